package solver

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/puzzle"
	"github.com/hanoi/hanoi/trace/text"
	"github.com/hanoi/hanoi/trace/view"
)

// Compare returns a table of the recursions that fit, and the cost of the two plans.
// The catalogue is the one that will print it, and settles the width of the columns.
func Compare(p puzzle.Puzzle, catalogue text.Catalogue) ([]text.Text, error) {
	if err := p.Validate(); err != nil {
		return nil, err
	}
	fewest := p.Fewest()
	rows := [][]text.Text{{
		text.Say("recursion"), text.Say("calls"), text.Say("skips"), text.Say("moves"), text.Say("depth"), text.Say("shortest"),
	}}
	for _, algorithm := range Algorithms() {
		if !algorithm.Fits(p) {
			continue
		}
		run, err := algorithm.Run(p)
		if err != nil {
			return nil, err
		}
		root, shortest := run.Root, text.Say("yes")
		if root.Moves != fewest {
			shortest = text.Say("no, {1} too many", root.Moves.Sub(fewest))
		}
		var row []text.Text
		for _, cell := range []string{run.Name, root.Calls.String(), root.Skips.String(), root.Moves.String(), strconv.Itoa(root.Height)} {
			row = append(row, text.Plain.Of(cell))
		}
		rows = append(rows, append(row, shortest))
	}
	gap := []text.Text{nil}
	return slices.Concat(view.Puzzle(p, nil), gap, catalogue.Table(rows), gap, explainPlans(p)), nil
}

// A leg is a part of a plan.
type leg struct {
	moves trace.Count
	does  text.Text
}

func explainPlans(p puzzle.Puzzle) []text.Text {
	plans := p.Plans()
	k := plans.Disk
	if k == 0 {
		return []text.Text{text.Say("Every disk is already in place: the direct plan and the detour both cost 0 moves.")}
	}
	from, to := p.Start.Peg(k), p.Goal.Peg(k)
	spare := puzzle.Third(from, to)
	name := func(peg puzzle.Peg) text.Text { return view.Peg(p.Names, peg) }

	move := func(from, to puzzle.Peg) leg {
		return leg{trace.CountOf(1), text.Move.Say("move {1} from {2} to {3}", text.Move.Say("disk {1}", k), name(from), name(to))}
	}
	gather := func(state puzzle.State, on puzzle.Peg, does text.Key) leg {
		return leg{state[:k-1].GatherCost(on), text.Say(does, name(on))}
	}
	const in, out text.Key = "gather the smaller disks on {1}", "take the smaller disks from {1} to their goals"

	lines := slices.Concat(
		[]text.Text{text.Say("The largest misplaced disk is disk {1}. It can go from {2} to {3} in two ways.", k, name(from), name(to)), nil},
		plan("Direct: {1} {1|move|moves}", plans.Direct, gather(p.Start, spare, in), move(from, to), gather(p.Goal, spare, out)),
		plan("Detour: {1} {1|move|moves}", plans.Detour,
			gather(p.Start, to, in), move(from, spare),
			gather(puzzle.Tower(k, to), from, "move the smaller disks, as a tower, to {1}"), move(spare, to),
			gather(p.Goal, from, out)))

	switch plans.Detour.Cmp(plans.Direct) {
	case -1:
		return append(lines,
			text.Strong.Say("The detour wins by {1} {1|move|moves}.", text.Grouped(plans.Direct.Sub(plans.Detour))),
			text.Say("The direct plan sends the smaller disks on two long trips, to {1} and away again.", name(spare)),
			text.Say("The detour sends them on one, from {1} to {2}.", name(to), name(from)),
			text.Say("That saves more moves than the second move of disk {1} costs.", k))
	case 0:
		return append(lines, text.Strong.Say("The two plans tie: this puzzle has two shortest solutions."))
	}
	return append(lines, text.Strong.Say("The direct plan wins by {1} {1|move|moves}.", text.Grouped(plans.Detour.Sub(plans.Direct))))
}

func plan(title text.Key, total trace.Count, legs ...leg) []text.Text {
	lines := []text.Text{text.Strong.Say(title, total)}
	for _, l := range legs {
		lines = append(lines, text.Join(text.Plain.Of(fmt.Sprintf("  %*s  ", len(total.String()), l.moves)), l.does))
	}
	return append(lines, nil)
}
