package file

import (
	"bytes"
	"encoding/json"
	"iter"
	"unicode"
	"unicode/utf8"

	"gopkg.in/yaml.v3"

	"github.com/hanoi/hanoi/trace/text"
)

// The most values that an event may have, or one of the entries in its long lists, and that a header may.
// A node takes some 200 bytes.
const maxEventValues, maxHeaderValues = 100_000, MaxSize / 4

// A flowParser reads JSON, and as much of YAML as this package writes: {...} and [...] around single
// words and strings in double quotes. It makes the same nodes as the YAML library, many times as fast.
// At anything else it fails, and the text can still go to the library.
//
// One event may have 100,000 lines of a loop in it. So the lists of [dataKey] and [linesKey] are at
// first only checked, and their nodes are made later, an entry at a time.
type flowParser struct {
	text     []byte
	isJSON   bool
	at, line int
	room     int // for more values
	failed   bool

	isChecking bool // it makes no nodes, and gives scratch for each
	scratch    yaml.Node
	putOff     map[*yaml.Node]int // the lists that were only checked, and where each begins
}

// take goes past some text, if that comes next.
func (p *flowParser) take(s string) bool {
	if len(p.text)-p.at < len(s) || string(p.text[p.at:p.at+len(s)]) != s {
		return false
	}
	p.at += len(s)
	return true
}

func (p *flowParser) expect(s string) { p.failed = p.failed || !p.take(s) }

func (p *flowParser) skipSpace() {
	for ; p.at < len(p.text); p.at++ {
		switch c := p.text[p.at]; {
		case c == '\n':
			p.line++
		case c != ' ' && c != '\r' && (c != '\t' || !p.isJSON):
			return
		}
	}
}

// endLine goes to the start of the next line. Nothing may come before that.
func (p *flowParser) endLine() {
	p.take("\r")
	p.expect("\n")
	p.line++
}

// rest returns the beginning of the text that has not been read, without its spaces.
func (p *flowParser) rest() string {
	const longest = 200
	var rest []byte
	for i := p.at; i < len(p.text) && len(rest) < longest; i++ {
		if c := p.text[i]; c != ' ' && c != '\t' && c != '\r' && c != '\n' {
			rest = append(rest, c)
		}
	}
	return string(rest)
}

func (p *flowParser) node(kind yaml.Kind) *yaml.Node {
	p.room--
	p.failed = p.failed || p.room < 0
	if p.isChecking {
		return &p.scratch
	}
	return &yaml.Node{Kind: kind, Line: p.line}
}

func (p *flowParser) add(parent *yaml.Node, children ...*yaml.Node) {
	if !p.isChecking {
		parent.Content = append(parent.Content, children...)
	}
}

// value reads a value that is inside so many others.
func (p *flowParser) value(depth int) *yaml.Node {
	const deepest = 100
	p.skipSpace()
	p.failed = p.failed || depth > deepest
	switch {
	case p.take("["):
		list := p.node(yaml.SequenceNode)
		for isFirst := true; p.more("]", isFirst); isFirst = false {
			p.add(list, p.value(depth+1))
		}
		return list
	case p.take("{"):
		mapping := p.node(yaml.MappingNode)
		for isFirst := true; p.more("}", isFirst); isFirst = false {
			key := p.key()
			if depth == 0 && (key.Value == dataKey || key.Value == linesKey) && p.take(" [") {
				p.add(mapping, key, p.checkList())
			} else {
				p.add(mapping, key, p.value(depth+1))
			}
		}
		return mapping
	}
	return p.scalar()
}

// more goes to the next item of a list or a mapping. If there is none, it goes past the end and returns false.
func (p *flowParser) more(end string, isFirst bool) bool {
	p.skipSpace()
	if p.take(end) {
		return false
	}
	if !isFirst {
		p.expect(",")
		p.skipSpace()
	}
	return !p.failed
}

// key reads a key and its colon.
func (p *flowParser) key() *yaml.Node {
	if !p.isJSON {
		p.take(longKeySign)
	}
	start := p.at
	key := p.scalar()
	isQuoted := p.at > start && p.text[start] == '"'
	if p.isJSON {
		p.skipSpace()
	}
	p.expect(":")
	// In YAML, a:b is one word.
	if !isQuoted && (p.isJSON || p.at == len(p.text) || p.text[p.at] > ' ') {
		p.failed = true
	}
	return key
}

// checkList goes over a list whose bracket has been read, and returns a node for [flowParser.items].
func (p *flowParser) checkList() *yaml.Node {
	list, room := p.node(yaml.SequenceNode), p.room
	if p.putOff == nil {
		p.putOff = map[*yaml.Node]int{}
	}
	p.putOff[list], p.isChecking = p.at, true
	for isFirst := true; p.more("]", isFirst); isFirst = false {
		p.room = maxEventValues
		p.value(1)
	}
	p.room, p.isChecking = room, false
	return list
}

// items yields the items of a list, which may be one that the parser has only checked, or one that it has never seen.
func (p *flowParser) items(list *yaml.Node) iter.Seq[*yaml.Node] {
	return func(yield func(*yaml.Node) bool) {
		for _, item := range list.Content {
			if !yield(item) {
				return
			}
		}
		if start, ok := p.putOff[list]; ok {
			again := flowParser{text: p.text, isJSON: p.isJSON, at: start, line: list.Line}
			for isFirst := true; again.more("]", isFirst); isFirst = false {
				again.room = maxEventValues
				if !yield(again.value(1)) {
					return
				}
			}
		}
	}
}

func (p *flowParser) scalar() *yaml.Node {
	node := p.node(yaml.ScalarNode)
	if p.take(`"`) {
		node.Value, node.Style = p.quoted(), yaml.DoubleQuotedStyle
		return node
	}
	start := p.at
	for p.at < len(p.text) {
		r, size := utf8.DecodeRune(p.text[p.at:])
		if !unicode.IsLetter(r) && !isDigit(r) && r != '-' && r != '+' && r != '.' && r != '/' {
			break
		}
		p.at += size
	}
	word := p.text[start:p.at]
	first, _ := utf8.DecodeRune(bytes.TrimPrefix(word, []byte("-")))
	if !unicode.IsLetter(first) && !isDigit(first) || p.isJSON && !json.Valid(word) {
		p.failed = true
	}
	if !p.isChecking {
		node.Value = string(word)
	}
	return node
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

// quoted reads a string whose first quote has been read.
func (p *flowParser) quoted() (s string) {
	start, hasEscapes := p.at, false
	for p.at < len(p.text) && p.text[p.at] != '"' {
		r, size := utf8.DecodeRune(p.text[p.at:])
		switch {
		case r == '\\':
			hasEscapes, size = true, min(2, len(p.text)-p.at)
		case r < ' ', r > '~' && !p.isJSON && text.IsControl(r): // YAML refuses some of these, and takes others for the end of a line
			p.failed = true
		}
		p.at += size
	}
	p.expect(`"`)
	switch {
	case p.failed:
	case hasEscapes:
		var unescaped string
		p.failed = json.Unmarshal(p.text[start-1:p.at], &unescaped) != nil
		return unescaped
	case !p.isChecking:
		return string(p.text[start : p.at-1])
	}
	return ""
}

// header reads all that comes before the first event. In YAML that has a key to a line, and a long list has an item to a line.
func (p *flowParser) header() *yaml.Node {
	if p.isJSON {
		return p.value(1)
	}
	header := p.node(yaml.MappingNode)
	for p.at < len(p.text) && !p.failed {
		key := p.key()
		if p.take(" ") {
			p.add(header, key, p.value(1))
			p.endLine()
			continue
		}
		list := p.node(yaml.SequenceNode)
		for p.endLine(); !p.failed && p.take("    - "); p.endLine() {
			p.add(list, p.value(1))
		}
		p.failed = p.failed || len(list.Content) == 0 && key.Value != "events"
		p.add(header, key, list)
	}
	return header
}
