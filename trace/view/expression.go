package view

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/hanoi/hanoi/trace/data"
	"github.com/hanoi/hanoi/trace/text"
)

// An expression is what the user types to name a value. It has no arithmetic and no calls:
//
//	expression = "*" expression | (name | "(" expression ")") {"." name | "->" name | "[" keys "]"}
//	keys       = key {"," key}
//	key        = number | quoted text | "(" keys ")" | "[" keys "]" | expression
type expression struct {
	form   form
	source string    // as it was typed
	name   string    // of a variable or a field
	cell   data.Cell // of a constant
	of     *expression
	key    *expression   // of an item
	parts  []*expression // of a tuple
}

type form uint8

const (
	variableForm form = iota
	fieldForm         // of.name
	itemForm          // of[key]
	pointeeForm       // *of
	constantForm      // only as a key
	tupleForm         // only as a key
)

const (
	nameSyntax   = `[\pL_$][\pL\pM\pN_$]*(?:::[\pL\pM\pN_$]+)*`
	numberSyntax = `-?\d+(?:\.\d+)?(?:[eE][-+]?\d+)?`
	// quotedSyntax is a regular expression for a string or a character in its quotes.
	quotedSyntax = `"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'`
)

var (
	namePattern   = regexp.MustCompile(`^` + nameSyntax)
	numberPattern = regexp.MustCompile(`^` + numberSyntax)
	quotedPattern = regexp.MustCompile(`^(?:` + quotedSyntax + `)`)

	constantWords = map[string]data.Kind{
		"True": data.Bool, "False": data.Bool, "true": data.Bool, "false": data.Bool, "None": data.None, "null": data.None, "NULL": data.None,
	}
)

// A parser reads an expression. After a mistake it takes nothing more, so its callers need not look for one until the end.
type parser struct {
	rest     string
	notation data.Notation
	failed   bool
}

func parse(source string, notation data.Notation) (*expression, error) {
	const longest = 1000 // bytes; this bounds how deep the parser goes
	p := parser{rest: strings.TrimSpace(source), notation: notation, failed: len(source) > longest}
	e := p.expression()
	if p.failed || p.rest != "" {
		return nil, text.Error("{1} cannot be worked out: only names, indexes and fields can, as in a[i] or node.left", text.Quote(source))
	}
	return e, nil
}

func (p *parser) take(sign string) bool {
	if p.failed || !strings.HasPrefix(p.rest, sign) {
		return false
	}
	p.rest = strings.TrimSpace(p.rest[len(sign):])
	return true
}

func (p *parser) expect(sign string) {
	if sign == "" || !p.take(sign) {
		p.failed = true
	}
}

func (p *parser) name() string {
	name := namePattern.FindString(p.rest)
	p.expect(name)
	return name
}

// finish gives an expression its source: all that has been read since start was the rest.
func (p *parser) finish(start string, e expression) *expression {
	e.source = strings.TrimSpace(start[:len(start)-len(p.rest)])
	return &e
}

func (p *parser) expression() (e *expression) {
	start := p.rest
	switch {
	case p.take("*"):
		return p.finish(start, expression{form: pointeeForm, of: p.expression()})
	case p.take("("):
		e = p.expression()
		p.expect(")")
	default:
		e = p.finish(start, expression{form: variableForm, name: p.name()})
	}
	for {
		switch {
		case p.take(".") || p.take("->"):
			e = p.finish(start, expression{form: fieldForm, of: e, name: p.name()})
		case p.take("["):
			e = p.finish(start, expression{form: itemForm, of: e, key: p.keys("]")})
		default:
			return e
		}
	}
}

// keys reads up to a closing bracket. With a comma they are a tuple, as in memo[r, c].
func (p *parser) keys(closing string) *expression {
	start, parts, hasComma := p.rest, []*expression{p.key()}, false
	for p.take(",") {
		if hasComma = true; !strings.HasPrefix(p.rest, closing) {
			parts = append(parts, p.key())
		}
	}
	tuple := p.finish(start, expression{form: tupleForm, parts: parts})
	if p.expect(closing); hasComma {
		return tuple
	}
	return parts[0]
}

func (p *parser) key() *expression {
	start := p.rest
	number, quoted, word := numberPattern.FindString(start), quotedPattern.FindString(start), namePattern.FindString(start)
	constant := func(kind data.Kind, s string) *expression {
		return p.finish(start, expression{form: constantForm, cell: data.Cell{Kind: kind, Text: s}})
	}
	switch kind, isConstant := constantWords[word]; {
	case number != "" && p.take(number):
		return constant(data.Number, number)
	case isConstant && p.take(word):
		return constant(kind, word)
	case quoted != "" && p.take(quoted):
		if quoted[0] == '\'' && p.notation != data.Python {
			return constant(data.Char, unquote(quoted))
		}
		return constant(data.String, unquote(quoted))
	case p.take("("):
		return p.keys(")")
	case p.take("["):
		return p.keys("]")
	}
	return p.expression()
}

// unquote returns the text between two quotes. A backslash that begins no escape stands for itself, as it does in Python.
func unquote(quoted string) string {
	var letters []byte
	for rest := quoted[1 : len(quoted)-1]; rest != ""; {
		char, isMultibyte, tail, err := strconv.UnquoteChar(rest, quoted[0])
		switch {
		case err != nil:
			letters, tail = append(letters, rest[0]), rest[1:]
		case isMultibyte:
			letters = append(letters, string(char)...)
		default:
			letters = append(letters, byte(char))
		}
		rest = tail
	}
	return string(letters)
}

// dottedName returns a.b.c for a name with only fields after it, and otherwise "".
// A variable's name may have a dot in it, as that of a class's own variable does.
func (e *expression) dottedName() string {
	if e.form == variableForm {
		return e.name
	}
	if e.form == fieldForm {
		if owner := e.of.dottedName(); owner != "" {
			return owner + "." + e.name
		}
	}
	return ""
}

// beginsWithOneOf reports whether the variable that an expression starts from has one of some names.
func (e *expression) beginsWithOneOf(names []string) bool {
	return slices.Contains(names, e.dottedName()) || e.of != nil && e.of.beginsWithOneOf(names)
}

// written returns the expression for a message.
func (e *expression) written() text.Text { return shortValue(e.source) }
