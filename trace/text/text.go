package text

import (
	"fmt"
	"slices"
)

// A Key is a message in English. It must be a constant, so that it can be found and translated.
type Key string

// A Text is a line or a sentence that has not yet been put into a language.
// Texts are joined with [Join] or append, and nil is the empty one.
type Text []piece

// A piece is a literal or a message.
type piece struct {
	role    Role
	literal string
	message *message
}

type message struct {
	key     Key
	args    []Text
	capital bool // its first letter is to be a capital
}

// Say returns a message with no role of its own: it is Plain, or takes the role
// of the message that it is an argument of. An argument that is a Text, a Key or
// an error is translated with it. Any other is written as by fmt.Sprint.
func Say(key Key, args ...any) Text { return inherited.Say(key, args...) }

func argument(arg any) Text {
	switch arg := arg.(type) {
	case Text:
		return arg
	case Key:
		return Say(arg)
	case error:
		return OfError(arg)
	case string:
		return inherited.Of(arg)
	}
	return inherited.Of(fmt.Sprint(arg))
}

// Join returns the parts one after another. It is for laying out a line; a
// sentence is one message.
func Join(parts ...Text) Text { return slices.Concat(parts...) }

// Or returns "a, b or c". There must be an item.
func Or[Item any](items []Item) Text {
	last := len(items) - 1
	if last == 0 {
		return argument(items[0])
	}
	return Say("{1} or {2}", List(items[:last]), items[last])
}

// List returns "a, b, c".
func List[Item any](items []Item) Text {
	var list Text
	for i, item := range items {
		if i > 0 {
			list = append(list, Say(", ")...)
		}
		list = append(list, argument(item)...)
	}
	return list
}

// Quote returns the first 40 characters of what a user wrote, in quotes.
func Quote(s string) string { return fmt.Sprintf("%.40q", s) }

// Grouped returns a count with its digits in threes, if it has more than four: 1,048,575.
func Grouped(count fmt.Stringer) string {
	digits := count.String()
	if len(digits) <= 4 {
		return digits
	}
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

// String returns t in English, without its roles. What people read goes through their [Catalogue] instead.
func (t Text) String() string { return Catalogue{}.String(t) }

// Faded returns t greyed out. The user's own text keeps its role, unless that is Verbatim,
// so that a peg's name has the same colour everywhere.
func (t Text) Faded() Text {
	faded := slices.Clone(t)
	for i, p := range faded {
		if p.role == inherited || p.role == Verbatim || !p.role.IsUserText() {
			faded[i].role = Faint
		}
		if p.message != nil {
			m := &message{key: p.message.key, capital: p.message.capital}
			for _, arg := range p.message.args {
				m.args = append(m.args, arg.fadedArgument())
			}
			faded[i].message = m
		}
	}
	return faded
}

// fadedArgument is Faded for a message's argument. A piece with no role of its own still inherits the message's.
func (t Text) fadedArgument() Text {
	faded := t.Faded()
	for i, p := range t {
		if p.role == inherited {
			faded[i].role = inherited
		}
	}
	return faded
}
