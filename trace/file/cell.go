package file

import (
	"regexp"
	"slices"
	"strconv"

	"gopkg.in/yaml.v3"

	"github.com/hanoi/hanoi/trace/data"
	"github.com/hanoi/hanoi/trace/input"
	"github.com/hanoi/hanoi/trace/text"
)

// A cell is saved as a plain value where every reader of YAML or JSON takes that for the same:
// 3, "A", true or null. Any other is a mapping from its kind to its text, as in {number: "inf"}.

// kindWords are the kinds as they are spelled in a saved trace.
var kindWords = []string{
	data.Unset: "unset", data.Opaque: "opaque", data.None: "none", data.Bool: "bool", data.Number: "number", data.Char: "char",
	data.String: "string", data.Name: "name",
	data.List: "list", data.Tuple: "tuple", data.Set: "set", data.Map: "map", data.Record: "record", data.Box: "box",
	data.Unwatched: "unwatched",
}

// plainWords are how each notation writes true, false and null.
var plainWords = map[data.Notation]map[string]data.Cell{
	data.Python: plainWordsOf("True", "False", "None"),
	data.C:      plainWordsOf("true", "false", "NULL"),
	data.Java:   plainWordsOf("true", "false", "null"),
}

func plainWordsOf(yes, no, none string) map[string]data.Cell {
	return map[string]data.Cell{"true": {Kind: data.Bool, Text: yes}, "false": {Kind: data.Bool, Text: no}, "null": {Kind: data.None, Text: none}}
}

var (
	// JavaScript rounds a whole number of more than 15 digits, and YAML 1.1 takes 1e+20 for a word.
	plainNumberPattern = regexp.MustCompile(`^-?(0|[1-9]\d{0,14})(\.\d{1,20})?$`)
	numberPattern      = regexp.MustCompile(`^-?\d+(\.\d+)?([eE][-+]?\d+)?$`)
)

// asSaved returns a cell without what has no meaning for its kind, and so is not saved.
func asSaved(c data.Cell) data.Cell {
	switch {
	case c.Object != 0:
		return data.Cell{Object: c.Object, IsPointer: c.IsPointer}
	case c.Kind == data.Unset:
		return data.Cell{}
	case c.Kind >= data.List:
		return data.Cell{Kind: data.Unwatched}
	}
	return c
}

func (w *dataWriter) cell(c data.Cell) string {
	var pairs []string
	switch {
	case c.Object != 0:
		pairs = append(pairs, w.number("object", w.numberOf(c.Object)))
	case c.Kind == data.Unset || c.Kind == data.Unwatched:
		pairs = append(pairs, w.pair(kindWords[c.Kind], "true"))
	case c == data.Cell{Kind: data.String, Text: c.Text}:
		return doubleQuote(c.Text)
	case c == data.Cell{Kind: data.Number, Text: c.Text} && plainNumberPattern.MatchString(c.Text):
		return c.Text
	default:
		for word, plain := range w.plainWords {
			if c == plain {
				return word
			}
		}
		pairs = append(pairs, w.pair(kindWords[c.Kind], doubleQuote(c.Text)))
	}
	if c.IsPointer {
		pairs = append(pairs, w.pair("pointer", "true"))
	}
	if c.IsCut {
		pairs = append(pairs, w.pair("cut", "true"))
	}
	return object(pairs...)
}

func (r *dataReader) cell(node *yaml.Node) (c data.Cell) {
	node = input.Resolve(node)
	if node.Kind == yaml.ScalarNode {
		r.spend(len(node.Value))
		plain, isPlain := r.plainWords[node.Value]
		switch {
		case node.Style != 0:
		case isPlain:
			return plain
		case numberPattern.MatchString(node.Value):
			return data.Cell{Kind: data.Number, Text: node.Value}
		}
		return data.Cell{Kind: data.String, Text: node.Value}
	}
	keys := r.keys(node, errNoValue)
	c.IsPointer, c.IsCut = keys.flag("pointer"), keys.flag("cut")
	key, _, _ := keys.Leftover()
	switch kind := slices.Index(kindWords, key); {
	case len(keys.Values) == 1 && key == "object":
		c.Object = r.object(keys, "object")
	case len(keys.Values) == 1 && (kind >= 0 && kind < int(data.List) || kind == int(data.Unwatched)):
		c.Kind, c.Text = data.Kind(kind), keys.text(key)
	default:
		r.fail(errNoValue)
	}
	return asSaved(c)
}

var errNoValue = text.Error(`expected a value such as 3, "A", true, null or {object: 7}`)

// index reads the place of an item, which may be just past the last of so many.
func (r *dataReader) index(node *yaml.Node, count int) int {
	r.spend(len(node.Value))
	i, err := strconv.Atoi(node.Value)
	if err != nil || i < 0 || i > count {
		r.fail(text.Error("expected a whole number from 0 to {1} for {2}, but found {3}", count, `"set"`, text.Quote(node.Value)))
		return 0
	}
	return i
}
