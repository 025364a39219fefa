package trace

import (
	"cmp"
	"slices"
)

// Output is the text that a program prints, with the step that prints each piece.
type Output struct {
	text   string
	pieces []printed // in the order of their steps
}

// printed says where in the output the text of a step ends.
type printed struct{ step, end int }

// All returns the whole text. A nil Output is empty.
func (o *Output) All() string {
	if o == nil {
		return ""
	}
	return o.text
}

// Until returns all that has been printed by the end of a step, moves included.
func (o *Output) Until(step Count) string {
	if o == nil {
		return ""
	}
	n, _ := step.Uint64()
	after, _ := slices.BinarySearchFunc(o.pieces, n+1, func(p printed, n uint64) int { return cmp.Compare(uint64(p.step), n) })
	if after == 0 {
		return ""
	}
	return o.text[:o.pieces[after-1].end]
}

// At returns what is printed in one step.
func (o *Output) At(step Count) string {
	return o.Until(step)[len(o.Until(step.Prev())):]
}
