package file

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/hanoi/hanoi/trace/input"
	"github.com/hanoi/hanoi/trace/text"
)

// A layoutError says that a trace cannot be read an item at a time. It may still be a
// good trace: an item may use a YAML alias, say, that is defined in another.
type layoutError struct {
	syntax error // what is wrong with the item when it is read alone, or nil
}

func (e *layoutError) Error() string { return fmt.Sprint("not our own layout: ", e.syntax) }

// endsWithEvents reports whether no key of the header follows the first item. If one
// did, reading item by item would hold the events against a header that is not whole.
func endsWithEvents(contents []byte) bool {
	s := syntaxOf(contents)
	first := bytes.Index(contents, []byte("\n"+s.itemStart()))
	if first < 0 {
		return false
	}
	var rest []byte // the lines that are indented less than an item, but for blank ones and comments
	for line := range bytes.Lines(contents[first:]) {
		words := bytes.TrimSpace(line)
		if !bytes.HasPrefix(line, []byte(s.indent+"  ")) && !bytes.HasPrefix(words, []byte("#")) {
			rest = append(rest, words...)
		}
	}
	return string(rest) == strings.Join(strings.Fields(s.close), "")
}

// An itemReader cuts a trace in our own layout into items, without parsing it.
// An item runs from a line that begins as our events do up to the next such line.
type itemReader struct {
	syntax
	r     *bufio.Reader
	start string
	limit int // on the bytes of an item

	item   []byte
	line   int // where the item begins
	lines  int // that have been read
	isLast bool

	flow      flowParser // of the last item that was parsed
	slowBytes int        // that have gone to the YAML library
}

func newItemReader(r io.Reader, s syntax) *itemReader {
	return &itemReader{syntax: s, r: bufio.NewReaderSize(r, 64<<10), start: s.itemStart(), limit: MaxSize}
}

// openItems reads the header, which is all that comes before the first item.
func openItems(r io.Reader) (*itemReader, input.Mapping, error) {
	buffered := bufio.NewReaderSize(r, 64<<10)
	first, _ := buffered.Peek(64)
	s := syntaxOf(first)
	items := newItemReader(buffered, s)
	if bytes.Contains(first, []byte(recordingFormat)) {
		items.limit = maxText // the header of a part has the arguments of every open call
	}
	if err := items.next(); err != nil {
		return nil, input.Mapping{}, err
	}
	if items.isLast || !bytes.HasSuffix(bytes.TrimSpace(items.item), []byte("\n"+s.indent+s.listKey("events"))) {
		return nil, input.Mapping{}, &layoutError{}
	}
	header, err := parseHeader(append(items.item, s.close...), s)
	if err != nil {
		return nil, header, &layoutError{err}
	}
	delete(header.Values, "events")
	return items, header, nil
}

func parseHeader(contents []byte, s syntax) (input.Mapping, error) {
	if err := input.CheckDecodedBelow(string(contents), 0); err != nil {
		return input.Mapping{}, err
	}
	p := flowParser{text: contents, isJSON: s.isJSON, line: 1, room: maxHeaderValues}
	switch header := p.header(); {
	case !p.failed && p.rest() == "":
		return input.MappingOf(header, nil)
	case len(contents) > MaxSize:
		return input.Mapping{}, ErrTooLarge
	}
	return parse(string(contents), 0)
}

// next reads an item. It must not be called after the last.
func (r *itemReader) next() error {
	r.item, r.line = r.item[:0], r.lines+1
	for {
		part, err := r.r.ReadSlice('\n')
		r.item = append(r.item, part...)
		switch {
		case len(r.item) > r.limit:
			return ErrTooLarge
		case err == nil:
			r.lines++
			if next, _ := r.r.Peek(len(r.start)); string(next) == r.start {
				return nil
			}
		case err == io.EOF:
			r.isLast = true
			return nil
		case !errors.Is(err, bufio.ErrBufferFull):
			return err
		}
	}
}

// parse returns the event in the item. Its long lists are to be read through r.flow.
func (r *itemReader) parse() (*yaml.Node, error) {
	if err := input.CheckDecodedBelow(string(r.item), r.line-1); err != nil {
		return nil, &layoutError{err}
	}
	r.flow = flowParser{text: r.item, isJSON: r.isJSON, line: r.line, room: maxEventValues}
	r.flow.expect(r.syntax.item)
	node, end := r.flow.value(0), r.comma
	if r.isJSON && r.isLast {
		end = "]}"
	}
	switch {
	case !r.flow.failed && r.flow.rest() == end:
		return node, nil
	case r.isJSON:
		return nil, &layoutError{input.AtLine(r.line, r.jsonError(end))}
	}
	if r.slowBytes += len(r.item); r.slowBytes > MaxSize {
		return nil, ErrTooLarge
	}
	m, err := parse("events:\n"+string(r.item), r.line-2)
	if err != nil {
		return nil, &layoutError{err}
	}
	events, err := m.List("events")
	if err != nil || len(events) != 1 || len(m.Values) > 0 {
		return nil, &layoutError{}
	}
	return events[0], nil
}

// jsonError says why the item is not an event in JSON, followed by an end.
func (r *itemReader) jsonError(end string) error {
	if !r.flow.failed {
		return text.Error("expected {1} after this event, "+
			"but found {2}", text.Quote(end), text.Quote(r.flow.rest()))
	}
	err := json.NewDecoder(bytes.NewReader(r.item)).Decode(new(json.RawMessage))
	return text.Error("this event is not well-formed JSON: {1}", cmp.Or(err, text.Error("it has more than {1} values", maxEventValues)))
}
