package view

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/puzzle"
	"github.com/hanoi/hanoi/trace/text"
)

// Peg returns a peg's name, or nil for puzzle.NoPeg.
func Peg(names puzzle.Names, peg puzzle.Peg) text.Text {
	if peg >= puzzle.NoPeg {
		return nil
	}
	return (text.PegA + text.Role(peg)).Of(text.Visible(names[peg]))
}

// Call returns hanoi(3, from=A, to=C, via=B).
func Call(names puzzle.Names, call trace.Call) text.Text { return writeCall(names, call, true) }

// BareCall returns hanoi(3, A, C, B), for where there is no room for the parameters' names.
func BareCall(names puzzle.Names, call trace.Call) text.Text { return writeCall(names, call, false) }

func writeCall(names puzzle.Names, call trace.Call, named bool) text.Text {
	if call.IsGap() {
		return text.Faint.Say("steps that were not saved")
	}
	t := text.Join(text.Enter.Of(text.Visible(call.Func)), text.Plain.Of("("))
	before := ""
	for _, arg := range call.Arguments() {
		if named && arg.Name != "" {
			before += text.Visible(arg.Name) + "="
		}
		t = append(append(t, text.Plain.Of(before)...), argumentValue(names, arg)...)
		before = ", "
	}
	return append(t, text.Plain.Of(")")...)
}

// argumentValue returns an argument's value. Text that is the name of a peg gets that
// peg's colour, unless it has no letter: a digit may as well be a number of disks.
func argumentValue(names puzzle.Names, arg trace.Argument) text.Text {
	switch peg := slices.Index(names[:], arg.Value); {
	case arg.Kind == trace.DiskArgument:
		return text.Plain.Of(arg.Value)
	case arg.Kind == trace.PegArgument:
		return Peg(names, arg.Peg)
	case peg >= 0 && strings.ContainsFunc(arg.Value, unicode.IsLetter):
		return Peg(names, puzzle.Peg(peg))
	}
	return text.Verbatim.Of(text.Visible(arg.Value))
}

// ShortCall returns hanoi(3), for speaking of a call that is in view.
func ShortCall(call trace.Call) string {
	return fmt.Sprintf("%s(%d)", call.Func, call.Disk)
}

// Part returns what a call does in one of its parts.
func Part(names puzzle.Names, part *trace.Part) text.Text {
	e := trace.Event{Kind: part.Kind, Move: part.Move, Detail: *part.Detail}
	if part.Callee != nil {
		e.Call = part.Callee.Call
	}
	return Event(names, e)
}

// MoveInWords returns "disk 1 from A to C".
func MoveInWords(names puzzle.Names, m puzzle.Move) text.Text {
	return text.Say("disk {1} from {2} to {3}", m.Disk, Peg(names, m.From), Peg(names, m.To))
}

// Event returns an event as the call tree writes it.
func Event(names puzzle.Names, e trace.Event) text.Text {
	m := e.Move
	switch {
	case e.Kind == trace.Enter:
		return Call(names, e.Call)
	case e.Illegal != puzzle.Legal && e.Illegal != puzzle.NoSuchDisk && m.Disk == 0:
		return text.Say("{1}  {2} → {3}", text.Warning.Say("✗ move"), unknownPeg(names, m.From), unknownPeg(names, m.To))
	case e.Illegal != puzzle.Legal:
		return text.Say("{1}  {2} → {3}", text.Warning.Say("✗ move disk {1}", m.Disk), unknownPeg(names, m.From), unknownPeg(names, m.To))
	case e.Kind == trace.Move:
		return text.Say("{1}  {2} → {3}", text.Move.Say("move disk {1}", m.Disk), Peg(names, m.From), Peg(names, m.To))
	case e.Kind == trace.Skip:
		return text.Say("{1}  already on {2}", text.Skip.Say("skip disk {1}", m.Disk), Peg(names, m.To))
	case e.Kind == trace.Print:
		return text.Skip.Say("print {1}", quoted(e.Text))
	case e.Cut != trace.NotCut:
		return text.Warning.Say("no return: cut short")
	case e.Text != "":
		return text.Return.Say("return {1}", text.Verbatim.Of(text.Visible(e.Text)))
	}
	return text.Return.Say("return")
}

// Pegs returns A: 1 2 | B: - | C: 3, with each peg's disks from the top down.
func Pegs(names puzzle.Names, state puzzle.State) text.Text {
	var t text.Text
	for peg := range puzzle.NoPeg {
		t = text.Join(t, PegLabel(names, peg), text.Plain.Of(string(AppendDisks(nil, state, peg))))
	}
	return t
}

// PegLabel returns what Pegs puts before a peg's disks.
func PegLabel(names puzzle.Names, peg puzzle.Peg) text.Text {
	if peg == puzzle.A {
		return text.Join(Peg(names, peg), text.Plain.Of(": "))
	}
	return text.Join(text.Faint.Of(" | "), Peg(names, peg), text.Plain.Of(": "))
}

// AppendDisks appends a peg's disks, with a run of five or more as 1..60.
func AppendDisks(b []byte, state puzzle.State, peg puzzle.Peg) []byte {
	start := len(b)
	for i := 0; i < len(state); i++ {
		if state[i] != peg {
			continue
		}
		end := i + 1
		for end < len(state) && state[end] == peg {
			end++
		}
		if b = strconv.AppendInt(b, int64(i+1), 10); end-i >= 5 {
			b, i = strconv.AppendInt(append(b, ".."...), int64(end), 10), end-1
		}
		b = append(b, ' ')
	}
	if len(b) == start {
		return append(b, '-')
	}
	return b[:len(b)-1]
}

// KindRole returns the role of a kind of event.
func KindRole(kind trace.Kind) text.Role {
	switch kind {
	case trace.Enter:
		return text.Enter
	case trace.Move:
		return text.Move
	case trace.Skip, trace.Print:
		return text.Skip
	}
	return text.Return
}

// BrokenRule names the rule that a move breaks, without looking at the pegs.
func BrokenRule(names puzzle.Names, m puzzle.Move, rule puzzle.Rule) text.Text {
	switch rule {
	case puzzle.SamePeg:
		return text.Say("it goes to the peg that it comes from")
	case puzzle.EmptyPeg:
		return text.Say("peg {1} is empty", Peg(names, m.From))
	case puzzle.NoSuchDisk:
		return text.Say("there is no disk {1}", m.Disk)
	case puzzle.NotOnPeg:
		return text.Say("disk {1} is not on {2}", m.Disk, Peg(names, m.From))
	case puzzle.NotOnTop:
		return text.Say("disk {1} is not on top", m.Disk)
	case puzzle.OnSmaller:
		return text.Say("a smaller disk is on {1}", Peg(names, m.To))
	}
	return text.Say("there is no such peg")
}

// Value returns what a call returns, or nil if it returns nothing.
func Value(node *trace.Node) text.Text {
	if end := node.End(); end.Text != "" {
		return text.Verbatim.Of(text.Visible(end.Text))
	}
	return nil
}

// quoted returns a print as one short line. Nearly every print ends in a line break, which is left out.
func quoted(output string) text.Text {
	const longest = 100
	if line := strings.TrimSuffix(strings.TrimSuffix(output, "\n"), "\r"); line != "" {
		output = line
	}
	count := 0
	for i := range output {
		if count++; count > longest {
			return text.Join(text.Verbatim.Of(`"`+text.Visible(output[:i])), text.Faint.Of("…"), text.Verbatim.Of(`"`))
		}
	}
	return text.Verbatim.Of(`"` + text.Visible(output) + `"`)
}

func unknownPeg(names puzzle.Names, peg puzzle.Peg) text.Text {
	if peg >= puzzle.NoPeg {
		return text.Plain.Of("?")
	}
	return Peg(names, peg)
}
