package quiz

import (
	"math/rand/v2"

	"github.com/hanoi/hanoi/solver"
	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/puzzle"
)

// Fresh returns a question of the same kind, on another puzzle of the same sort.
// It returns false for a question that has no such variants.
func (s Spec) Fresh(run *trace.Source, r *rand.Rand) (Spec, *trace.Source, bool) {
	const tries = 50
	if s.Kind == Choice || s.Kind == Solution || run.Program != nil {
		return s, nil, false
	}
	for range tries {
		fresh, err := solver.Algorithm(run.Name).Run(FreshPuzzle(run.Puzzle, r))
		if err != nil {
			break
		}
		spec, last := Spec{Kind: s.Kind, Of: s.Of}, fresh.Root.Steps
		if s.Kind == NextMove {
			last = fresh.Root.Moves
		}
		if n, _ := last.Uint64(); n > 0 {
			spec.Step = trace.CountOf(1 + r.Uint64N(n))
		}
		if _, err := spec.pose(fresh.Whole(), Look{}); err == nil {
			return spec, fresh.Whole(), true
		}
	}
	return s, nil, false
}

// FreshPuzzle returns another tower for a tower. For an arrangement it returns
// another that needs the detour if p does, and otherwise not.
func FreshPuzzle(p puzzle.Puzzle, r *rand.Rand) puzzle.Puzzle {
	const smallest, largest = 3, 5 // disks; what can be done in the head
	fresh, disks := p, min(max(p.Disks(), smallest)+r.IntN(2), largest)
	if _, _, tower := p.Tower(); tower {
		pegs := r.Perm(3)
		fresh.Start, fresh.Goal = puzzle.Tower(disks, puzzle.Peg(pegs[0])), puzzle.Tower(disks, puzzle.Peg(pegs[1]))
		return fresh
	}
	wanted := solver.PlansFor(p)
	for {
		fresh = puzzle.Random(disks, r.Uint64())
		fresh.Names = p.Names
		plans := solver.PlansFor(fresh)
		if plans.Disk >= smallest && plans.Detour.Less(plans.Direct) == wanted.Detour.Less(wanted.Direct) {
			return fresh
		}
	}
}
