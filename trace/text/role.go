package text

// A Role is what a piece of text stands for.
type Role uint8

// The roles. Those from PegA on hold the user's own text.
const (
	Plain Role = iota
	Strong
	Emphasis
	Faint
	Enter
	Move
	Skip
	Return
	Warning
	Code   // a name or a command, in a sentence
	Markup // signs that stand in for a colour, and are shown only when colour is off
	PoleA  // a drawing of a peg
	PoleB
	PoleC
	PegA // a peg's name
	PegB
	PegC
	Note        // a teacher's note in a saved trace
	Verbatim    // a program's source, values or output
	CurrentLine // the line of a program that is running

	inherited // the piece takes the role of the message around it
)

// IsUserText reports whether text of this role came from the user, and so must be shown as it was typed.
func (r Role) IsUserText() bool { return r >= PegA }

// Of returns s in this role, to be shown as it is in every language: a name, a
// number, code or a drawing.
func (r Role) Of(s string) Text { return Text{{role: r, literal: s}} }

// Say returns a message in this role. It takes its arguments as [Say] does.
func (r Role) Say(key Key, args ...any) Text {
	m := &message{key: key, args: make([]Text, len(args))}
	for i, arg := range args {
		m.args[i] = argument(arg)
	}
	return Text{{role: r, message: m}}
}
