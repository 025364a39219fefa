package solver

import (
	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/puzzle"
)

// PlansFor returns the cost of the two plans that [Optimal] chooses between. p must be valid.
// It is the library's name for [puzzle.Puzzle.Plans].
func PlansFor(p puzzle.Puzzle) puzzle.Plans { return p.Plans() }

// solveOptimally is solveByGather with one more choice: the largest misplaced
// disk goes by way of the spare peg if that saves moves.
func solveOptimally(t *trace.Tracer, p puzzle.Puzzle) {
	plans := PlansFor(p)
	t.Enter(trace.AtStart, call("solve", p.Disks()))
	for k := p.Disks(); k >= 1; k-- {
		if t.Peg(k) == p.Goal.Peg(k) {
			t.Skip(trace.AtPlaced, k)
			continue
		}
		if k == plans.Disk && plans.Detour.Less(plans.Direct) {
			place(t, trace.AtDetour, k, puzzle.Third(t.Peg(k), p.Goal.Peg(k)))
		}
		place(t, trace.AtToGoal, k, p.Goal.Peg(k))
	}
	t.Return(trace.AtEnd)
}
