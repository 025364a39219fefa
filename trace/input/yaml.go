package input

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"math/big"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/puzzle"
	"github.com/hanoi/hanoi/trace/text"
)

var (
	yamlErrorPattern  = regexp.MustCompile(`^yaml: (?:line (\d+): )?(.*)`)
	jsonEscapePattern = regexp.MustCompile(`(?i)\\ud[89ab]..\\ud[c-f]..|\\.`)
)

// ReadMapping reads one document of YAML or JSON. linesAbove is how many lines
// come before it in its file, and is added to every line number.
func ReadMapping(contents string, linesAbove int) (Mapping, error) {
	if json.Valid([]byte(contents)) {
		contents = jsonEscapePattern.ReplaceAllStringFunc(contents, yamlEscape)
	}
	decoder := yaml.NewDecoder(strings.NewReader(contents))
	var document, second yaml.Node
	if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
		return Mapping{}, AtLine(linesAbove, text.Error("expected keys with their values, but there is nothing here"))
	} else if err != nil {
		return Mapping{}, syntaxError(err, linesAbove)
	}
	switch err := decoder.Decode(&second); {
	case err != nil && !errors.Is(err, io.EOF):
		return Mapping{}, syntaxError(err, linesAbove)
	case err == nil && !IsNull(second.Content[0]):
		return Mapping{}, AtLine(linesAbove+second.Line, text.Error("a second document starts here; expected only one"))
	}
	if linesAbove > 0 {
		shift(&document, linesAbove)
	}
	return MappingOf(document.Content[0], text.Say("expected keys with their values, a line for each, as in key: value"))
}

func shift(node *yaml.Node, lines int) {
	node.Line += lines
	for _, child := range node.Content {
		shift(child, lines)
	}
}

// yamlEscape respells the two escapes of JSON that the YAML library lacks:
// \/, and the surrogate pair that stands for an emoji.
func yamlEscape(escape string) string {
	var char string
	if (escape == `\/` || len(escape) > len(`\u`)) && json.Unmarshal([]byte(`"`+escape+`"`), &char) == nil {
		return char
	}
	return escape
}

func syntaxError(err error, linesAbove int) error {
	line, cause := 0, err.Error()
	if parts := yamlErrorPattern.FindStringSubmatch(cause); parts != nil {
		line, _ = strconv.Atoi(parts[1])
		cause = parts[2]
	}
	return AtLine(linesAbove+max(line, min(linesAbove, 1)), text.Error("this is not well-formed YAML or JSON, here or just below: "+
		"{1}. Text with a colon or a sign in it needs double quotes",
		cause))
}

// Resolve follows an alias.
func Resolve(node *yaml.Node) *yaml.Node {
	if node.Kind == yaml.AliasNode {
		return node.Alias
	}
	return node
}

// IsNull reports whether a value is left out.
func IsNull(node *yaml.Node) bool { return node.ShortTag() == "!!null" }

// A Mapping holds the values of a YAML mapping by key. Taking a value removes it,
// so the keys that are left at the end are those that the reader does not know.
type Mapping struct {
	Line   int
	Values map[string]*yaml.Node
}

// MappingOf opens a node. If that is no mapping, the error is the sentence that says what was expected.
func MappingOf(node *yaml.Node, expected text.Text) (Mapping, error) {
	node = Resolve(node)
	m := Mapping{Line: node.Line, Values: map[string]*yaml.Node{}}
	if node.Kind != yaml.MappingNode {
		return m, AtLine(node.Line, text.Error("{1}", expected))
	}
	for i := 0; i < len(node.Content); i += 2 {
		key := Resolve(node.Content[i])
		if m.Values[key.Value] != nil {
			return m, AtLine(key.Line, text.Error("{1} appears twice; expected it once", text.Quote(key.Value)))
		}
		value := Resolve(node.Content[i+1])
		if value.Kind == yaml.ScalarNode && value.Value == "" {
			value.LineComment = cmp.Or(value.LineComment, key.LineComment) // as in "note: #1 moves first"
		}
		m.Values[key.Value] = value
	}
	return m, nil
}

// Has reports whether a key is there and not yet taken.
func (m Mapping) Has(key string) bool { return m.Values[key] != nil }

// Take takes a value of any kind.
func (m Mapping) Take(key string) (*yaml.Node, error) {
	node := m.Values[key]
	if node == nil {
		return nil, AtLine(m.Line, text.Error("the key {1} is missing", strconv.Quote(key)))
	}
	delete(m.Values, key)
	return node, nil
}

// Scalar takes a single value.
func (m Mapping) Scalar(key string) (*yaml.Node, error) {
	node, err := m.Take(key)
	if err == nil && node.Kind != yaml.ScalarNode {
		err = AtLine(node.Line, text.Error("expected one value for {1}, not a list or a mapping; if it is text, put it in double quotes",
			strconv.Quote(key)))
	}
	return node, err
}

// List takes the items of a list.
func (m Mapping) List(key string) ([]*yaml.Node, error) {
	node, err := m.Take(key)
	if err != nil {
		return nil, err
	}
	if node.Kind != yaml.SequenceNode && !IsNull(node) {
		return nil, AtLine(node.Line, text.Error("expected a list for {1}", strconv.Quote(key)))
	}
	return node.Content, nil
}

// Mapping takes an inner mapping.
func (m Mapping) Mapping(key string) (Mapping, error) {
	node, err := m.Take(key)
	if err != nil {
		return Mapping{}, err
	}
	return MappingOf(node, text.Say("expected {1}, as {key: value, ...}", strconv.Quote(key)))
}

// Count takes a whole number.
func (m Mapping) Count(key string) (trace.Count, error) {
	const longest = 100 // digits
	node, err := m.Scalar(key)
	if err != nil {
		return trace.Count{}, err
	}
	if n, ok := new(big.Int).SetString(fmt.Sprintf("%.*s", longest, node.Value), 10); ok && len(node.Value) < longest {
		if count, ok := puzzle.CountOfBig(n); ok {
			return count, nil
		}
	}
	return trace.Count{}, AtLine(node.Line, text.Error("expected a whole number with all its digits for {1}, but found {2}",
		strconv.Quote(key), text.Quote(node.Value)))
}

// Text takes a single value as it was typed, or "" if the key is not there.
func (m Mapping) Text(key string) (string, error) {
	if !m.Has(key) {
		return "", nil
	}
	node, err := m.Scalar(key)
	if err != nil {
		return "", err
	}
	if node.LineComment != "" && node.Style == 0 && !strings.HasPrefix(node.LineComment, "# ") {
		return "", AtLine(node.Line, text.Error("YAML takes {1} for a comment; put the whole text in double quotes, "+
			"or a space after the #",
			fmt.Sprintf("%.20q", node.LineComment)))
	}
	return strings.TrimSpace(node.Value), nil
}

// Leftover returns the first key, by the alphabet, that has not been taken, if there is one.
func (m Mapping) Leftover() (key string, line int, ok bool) {
	if len(m.Values) == 0 {
		return "", 0, false
	}
	key = slices.Min(slices.Collect(maps.Keys(m.Values)))
	return key, m.Values[key].Line, true
}
