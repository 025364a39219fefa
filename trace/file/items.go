package file

import (
	"bufio"
	"bytes"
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
}

func newItemReader(r io.Reader, s syntax) *itemReader {
	return &itemReader{syntax: s, r: bufio.NewReaderSize(r, 64<<10), start: s.itemStart(), limit: MaxSize}
}

// openItems reads the header, which is all that comes before the first item.
func openItems(r io.Reader) (*itemReader, input.Mapping, error) {
	buffered := bufio.NewReaderSize(r, 64<<10)
	first, _ := buffered.Peek(1)
	s := syntaxOf(first)
	items := newItemReader(buffered, s)
	if err := items.next(); err != nil {
		return nil, input.Mapping{}, err
	}
	if items.isLast || !bytes.HasSuffix(bytes.TrimSpace(items.item), []byte("\n"+s.indent+s.listKey("events"))) {
		return nil, input.Mapping{}, &layoutError{}
	}
	header, err := parse(string(items.item)+s.close, 0)
	if err != nil {
		return nil, header, &layoutError{err}
	}
	delete(header.Values, "events")
	return items, header, nil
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

// parse returns the event in the item.
func (r *itemReader) parse() (*yaml.Node, error) {
	if r.isJSON {
		node, err := r.parseJSON()
		if err != nil {
			return nil, &layoutError{err}
		}
		return node, nil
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

// parseJSON is several times as fast as the YAML library, and makes the same nodes.
func (r *itemReader) parseJSON() (*yaml.Node, error) {
	if err := input.CheckDecodedBelow(string(r.item), r.line-1); err != nil {
		return nil, err
	}
	p := jsonParser{Decoder: json.NewDecoder(bytes.NewReader(r.item)), line: r.line}
	p.UseNumber()
	node, err := p.value()
	if err != nil {
		return nil, input.AtLine(r.line, text.Error("this event is not well-formed JSON: {1}", err))
	}
	end := r.comma
	if r.isLast {
		end = "]}"
	}
	if rest := bytes.Join(bytes.Fields(r.item[p.InputOffset():]), nil); string(rest) != end {
		return nil, input.AtLine(r.line, text.Error("expected {1} after this event, "+
			"but found {2}", text.Quote(end), text.Quote(string(rest))))
	}
	return node, nil
}

const maxEventValues = 10_000

type jsonParser struct {
	*json.Decoder
	line, values int
}

func (p *jsonParser) value() (*yaml.Node, error) {
	token, err := p.Token()
	if err != nil {
		return nil, err
	}
	if p.values++; p.values > maxEventValues {
		return nil, text.Error("it has more than {1} values", maxEventValues)
	}
	node := &yaml.Node{Kind: yaml.ScalarNode, Line: p.line}
	switch token := token.(type) {
	case string:
		node.Value, node.Style = token, yaml.DoubleQuotedStyle
	case json.Number:
		node.Value = string(token)
	case bool:
		node.Value = fmt.Sprint(token)
	case nil:
		node.Value = "null"
	case json.Delim:
		node.Kind = yaml.SequenceNode
		if token == '{' {
			node.Kind = yaml.MappingNode
		}
		for p.More() {
			inner, err := p.value()
			if err != nil {
				return nil, err
			}
			node.Content = append(node.Content, inner)
		}
		_, err = p.Token()
	}
	return node, err
}
