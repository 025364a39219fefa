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

// partialSum shows the first half of the addends, four at most, with their sum. The rest is left to the
// learner.
func (b builder) partialSum(addends []addend) []text.Text {
	const most = 4
	addends = slices.DeleteFunc(addends, func(t addend) bool { return t.value.IsZero() })
	if len(addends) < 2 {
		return nil
	}
	var rows [][]text.Text
	var sum trace.Count
	row := func(n trace.Count, what text.Text) {
		rows = append(rows, []text.Text{text.Plain.Of("  " + n.String()), what})
	}
	for _, t := range addends[:min(most, (len(addends)+1)/2)] {
		row(t.value, t.what)
		sum = sum.Add(t.value)
	}
	row(sum, text.Strong.Say("so far. What is still to come?"))
	return append([]text.Text{text.Say("The sum begins like this:")}, b.Pen.Catalogue.Table(rows)...)
}

// outermost returns the call whose parts a count is made of. The root of a recording is the program itself, so
// there it is the first call that the program makes.
func (b builder) outermost() *trace.Node {
	if root := b.run.Root; b.run.Program != nil {
		if i := slices.IndexFunc(root.Parts, func(part trace.Part) bool { return part.Callee != nil }); i >= 0 {
			return root.Parts[i].Callee
		}
	}
	return b.run.Root
}

// partAddends splits a count among the parts of the outermost call. Each call that it makes adds inCall of
// that call, and each of its own events of the given kinds adds one.
func (b builder) partAddends(inCall func(*trace.Node) trace.Count, kinds ...trace.Kind) (addends []addend) {
	outer := b.outermost()
	if slices.Contains(kinds, trace.Enter) {
		addends = append(addends, addend{text.Say("{1} itself", view.Call(b.names, outer.Call)), one})
	}
	for i, part := range outer.Parts {
		if part.Callee != nil {
			addends = append(addends, addend{text.Say("{1}, with all that it calls", view.Call(b.names, part.Callee.Call)),
				inCall(part.Callee)})
		} else if slices.Contains(kinds, part.Kind) {
			addends = append(addends, addend{view.Part(b.names, &outer.Parts[i]), one})
		}
	}
	return addends
}

// chainAddends returns one addend for each call that is open when the stack is deepest.
func (b builder) chainAddends() (addends []addend) {
	node := b.outermost()
	for {
		addends = append(addends, addend{view.Call(b.names, node.Call), one})
		i := slices.IndexFunc(node.Parts, func(part trace.Part) bool { return part.Callee != nil && part.Callee.Height+1 == node.Height })
		if i < 0 {
			return addends
		}
		node = node.Parts[i].Callee
	}
}

// planAddends returns one addend for each stage of the direct plan, or of the detour.
func (b builder) planAddends(detour bool) (addends []addend) {
	for _, stage := range Stages(b.run.Puzzle, detour) {
		addends = append(addends, addend{stage.what, stage.Moves})
	}
	return addends
}

// A Stage is one part of a plan: a move of the largest misplaced disk, or all the moves of the smaller disks
// before or after it.
type Stage struct {
	Move    *puzzle.Move // of the largest misplaced disk, or nil in a stage of the smaller disks
	Smaller puzzle.State // where a stage of the smaller disks leaves them
	Moves   trace.Count
	what    text.Text
}

// Stages splits the direct plan of a puzzle, or its detour, into stages. A puzzle that is solved has none.
func Stages(p puzzle.Puzzle, detour bool) (stages []Stage) {
	disk := p.Plans().Disk
	if disk == 0 {
		return nil
	}
	from, goal := p.Start.Peg(disk), p.Goal.Peg(disk)
	stops := []puzzle.Peg{goal}
	if detour {
		stops = []puzzle.Peg{puzzle.Third(from, goal), goal}
	}
	smaller, spare := p.Start[:disk-1], puzzle.NoPeg
	for _, to := range stops {
		spare = puzzle.Third(from, to)
		tower, move := puzzle.Tower(disk-1, spare), puzzle.Move{Disk: disk, From: from, To: to}
		toSpare := text.Say("the smaller disks to {1}", view.Peg(p.Names, spare))
		stages = append(stages,
			Stage{Smaller: tower, Moves: smaller.GatherCost(spare), what: toSpare},
			Stage{Move: &move, Moves: one, what: view.MoveInWords(p.Names, move)})
		smaller, from = tower, to
	}
	// Every move can be undone, so spreading a tower out to the goal takes as many moves as gathering it from there.
	smaller = p.Goal[:disk-1]
	return append(stages, Stage{Smaller: smaller, Moves: smaller.GatherCost(spare), what: text.Say("the smaller disks to their goals")})
}
