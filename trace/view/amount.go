package view

import (
	"fmt"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/text"
)

// Rough returns n exactly if it has at most the given number of digits, and as ~1.84e19 if not.
func Rough(n trace.Count, digits int) string {
	s := n.String()
	if len(s) <= max(digits, 3) {
		return s
	}
	return fmt.Sprintf("~%s.%se%d", s[:1], s[1:3], len(s)-1)
}

// Size returns "7 moves, 37 steps".
func Size(size trace.Size) text.Text {
	return text.Say("{1} {1|move|moves}, {2} {2|step|steps}", size.Moves, size.Steps)
}

// CutMiddle cuts the middle out of a long number. Its last digits are those that a step changes.
func CutMiddle(n trace.Count, digits int) string {
	s := n.String()
	if len(s) <= digits {
		return s
	}
	keep := (digits - len("...")) / 2
	return s[:keep] + "…" + s[len(s)-keep:]
}

// Estimate writes a result of [trace.Source.CountEvents], which is exact while it is small.
func Estimate(count float64) text.Text {
	if count < 1<<53 {
		return text.Say("{1}", int64(count))
	}
	return text.Say("about {1}", fmt.Sprintf("%.2e", count))
}
