package quiz

import (
	"slices"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/puzzle"
	"github.com/hanoi/hanoi/trace/text"
	"github.com/hanoi/hanoi/trace/view"
)

// An addend is one of the parts that a count adds up.
type addend struct {
	what  text.Text
	value trace.Count
}

var one = trace.CountOf(1)

// working shows about half of a sum, and leaves the rest to the learner.
func (p poser) working(terms []addend) []text.Text {
	const most = 4
	terms = slices.DeleteFunc(terms, func(t addend) bool { return t.value.IsZero() })
	if len(terms) < 2 {
		return nil
	}
	var rows [][]text.Text
	var sum trace.Count
	row := func(n trace.Count, what text.Text) {
		rows = append(rows, []text.Text{text.Plain.Of("  " + n.String()), what})
	}
	for _, t := range terms[:min(most, (len(terms)+1)/2)] {
		row(t.value, t.what)
		sum = sum.Add(t.value)
	}
	row(sum, text.Strong.Say("so far. What is still to come?"))
	return append([]text.Text{text.Say("The sum begins like this:")}, p.Pen.Catalogue.Table(rows)...)
}

// outermost returns the call whose parts a count is made of. A recording's own is only the program.
func (p poser) outermost() *trace.Node {
	if root := p.run.Root; p.run.Program != nil {
		if i := slices.IndexFunc(root.Parts, func(part trace.Part) bool { return part.Callee != nil }); i >= 0 {
			return root.Parts[i].Callee
		}
	}
	return p.run.Root
}

// partTerms counts something in each part of the outermost call. Of its own events, those of the given kinds count as one.
func (p poser) partTerms(inCall func(*trace.Node) trace.Count, kinds ...trace.Kind) (terms []addend) {
	outer := p.outermost()
	if slices.Contains(kinds, trace.Enter) {
		terms = append(terms, addend{text.Say("{1} itself", view.Call(p.names, outer.Call)), one})
	}
	for i, part := range outer.Parts {
		if part.Callee != nil {
			terms = append(terms, addend{text.Say("{1}, with all that it calls", view.Call(p.names, part.Callee.Call)),
				inCall(part.Callee)})
		} else if slices.Contains(kinds, part.Kind) {
			terms = append(terms, addend{view.Part(p.names, &outer.Parts[i]), one})
		}
	}
	return terms
}

// chainTerms are the calls that are open when the stack is deepest.
func (p poser) chainTerms() (terms []addend) {
	for node := p.outermost(); node != nil; {
		terms = append(terms, addend{view.Call(p.names, node.Call), one})
		height, parts := node.Height, node.Parts
		node = nil
		isDeepest := func(part trace.Part) bool { return part.Callee != nil && part.Callee.Height+1 == height }
		if i := slices.IndexFunc(parts, isDeepest); i >= 0 {
			node = parts[i].Callee
		}
	}
	return terms
}

// planTerms are the stages of the direct plan, or of the detour.
func (p poser) planTerms(disk int, detour bool) (terms []addend) {
	if disk == 0 {
		return nil
	}
	task := p.run.Puzzle
	from, goal := task.Start.Peg(disk), task.Goal.Peg(disk)
	stops := []puzzle.Peg{goal}
	if detour {
		stops = []puzzle.Peg{puzzle.Third(from, goal), goal}
	}
	smaller, spare := task.Start[:disk-1], puzzle.NoPeg
	for _, to := range stops {
		spare = puzzle.Third(from, to)
		terms = append(terms,
			addend{text.Say("the smaller disks to {1}", view.Peg(p.names, spare)), smaller.GatherCost(spare)},
			addend{view.MoveInWords(p.names, puzzle.Move{Disk: disk, From: from, To: to}), one})
		smaller, from = puzzle.Tower(disk-1, spare), to
	}
	return append(terms, addend{text.Say("the smaller disks to their goals"), task.Goal[:disk-1].GatherCost(spare)})
}
