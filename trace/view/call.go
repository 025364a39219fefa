package view

import (
	"iter"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/puzzle"
	"github.com/hanoi/hanoi/trace/text"
)

// Call returns hanoi(3, from=A, to=C, via=B).
func Call(names puzzle.Names, call trace.Call) text.Text {
	return writeCall(names, call, shortened(call.Arguments(), longestValue), true)
}

// BareCall returns hanoi(3, A, C, B), for where there is no room for the parameters' names.
func BareCall(names puzzle.Names, call trace.Call) text.Text {
	return writeCall(names, call, shortened(call.Arguments(), longestValue), false)
}

// ShortCall returns hanoi(3), for speaking of a call that is in view.
func ShortCall(call trace.Call) string { return call.Func + "(" + strconv.Itoa(call.Disk) + ")" }

// CallForms yields ever shorter ways to write a call that another makes.
//
// What tells a call from its caller is the arguments that differ. So the others give way first:
// the long ones among them, then the tails of long ones that differ, and then the short ones,
// of which the last two stay. Only then do long lists go, and last the parameters' names.
func CallForms(names puzzle.Names, call, caller trace.Call) iter.Seq[text.Text] {
	const short, shortObject, fewest = 8, len("Node(key=50, .)"), 2
	return func(yield func(text.Text) bool) {
		full, callers := call.Arguments(), caller.Arguments()
		args, left := shortened(slices.Clone(full), longestValue), len(full)
		if !yield(writeCall(names, call, args, true)) {
			return
		}
		widestFirst := make([]int, len(full))
		for i := range full {
			widestFirst[i] = i
		}
		slices.SortStableFunc(widestFirst, func(i, j int) int { return len(full[j].Name+full[j].Value) - len(full[i].Name+full[i].Value) })
		isSame := func(arg trace.Argument) bool { return arg.Kind == 0 && slices.Contains(callers, arg) }
		isLong := func(arg trace.Argument) bool { return len(arg.Value) >= short }

		// Each of these yields one or more forms, and returns false once no more are wanted.
		leaveOut := func(keep int, may func(trace.Argument) bool) bool {
			for _, i := range widestFirst {
				if args[i] != leftOut && left > keep && may(full[i]) {
					args[i], left = leftOut, left-1
					if !yield(writeCall(names, call, args, true)) {
						return false
					}
				}
			}
			return true
		}
		shorten := func(most int, named bool) bool { return yield(writeCall(names, call, shortened(args, most), named)) }

		_ = leaveOut(0, func(arg trace.Argument) bool { return isSame(arg) && isLong(arg) }) &&
			shorten(36, true) && shorten(22, true) && shorten(shortObject, true) &&
			leaveOut(fewest, isSame) &&
			leaveOut(1, func(arg trace.Argument) bool { return isLong(arg) && arg.Value[0] == '[' }) &&
			shorten(shortObject, false) && shorten(short, false)
	}
}

// CallWithin returns the first of a call's forms that has at most so many characters, or else the last.
func CallWithin(names puzzle.Names, call, caller trace.Call, width int) (form text.Text) {
	for form = range CallForms(names, call, caller) {
		if utf8.RuneCountInString(form.String()) <= width {
			break
		}
	}
	return form
}

// leftOut stands in a list of arguments for one that is not shown. No real argument has this kind.
var leftOut = trace.Argument{Kind: ^trace.ArgumentKind(0)}

func shortened(args []trace.Argument, most int) []trace.Argument {
	for i := range args {
		args[i].Value = Shorten(args[i].Value, most)
	}
	return args
}

func writeCall(names puzzle.Names, call trace.Call, args []trace.Argument, named bool) text.Text {
	if call.IsGap() {
		return text.Faint.Say("steps that were not saved")
	}
	t := text.Join(text.Enter.Of(text.Visible(call.Func)), text.Plain.Of("("))
	before := ""
	for i, arg := range args {
		if arg == leftOut && i > 0 && args[i-1] == leftOut {
			continue
		}
		if named && arg.Name != "" {
			before += text.Visible(arg.Name) + "="
		}
		t = append(append(t, text.Plain.Of(before)...), argumentValue(names, arg)...)
		before = ", "
	}
	return append(t, text.Plain.Of(")")...)
}

// argumentValue gives text that is the name of a peg that peg's colour,
// unless it has no letter: a digit may as well be a number of disks.
func argumentValue(names puzzle.Names, arg trace.Argument) text.Text {
	switch peg := slices.Index(names[:], arg.Value); {
	case arg == leftOut:
		return text.Faint.Of("…")
	case arg.Kind == trace.DiskArgument:
		return text.Plain.Of(arg.Value)
	case arg.Kind == trace.PegArgument:
		return Peg(names, arg.Peg)
	case peg >= 0 && strings.ContainsFunc(arg.Value, unicode.IsLetter):
		return Peg(names, puzzle.Peg(peg))
	}
	return text.Verbatim.Of(text.Visible(arg.Value))
}

// Assignments returns path=[1, 2], n=3, with each value cut short if it is long.
func Assignments(list []trace.Argument) (t text.Text) {
	for i, arg := range list {
		if i > 0 {
			t = append(t, text.Plain.Of(", ")...)
		}
		t = text.Join(t, text.Verbatim.Of(text.Visible(arg.Name)+"="), shortValue(arg.Value))
	}
	return t
}
