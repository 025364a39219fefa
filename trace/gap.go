package trace

import (
	"slices"

	"github.com/hanoi/hanoi/trace/puzzle"
)

// A Gap is a stretch of one call that a saved part of a recording leaves out.
type Gap struct {
	Steps, Moves, Calls int
	Height              int // how many levels of calls lie in it
	Faults              int // how many of the moves are illegal; noted only of a folded call
}

// GapOf measures some parts of a recorded call.
func GapOf(parts []Part) Gap {
	call := Node{Parts: parts}
	call.measure() // which counts the call itself and its Enter too
	small := func(c Count) int {
		n, _ := c.Uint64()
		return int(n)
	}
	return Gap{Steps: small(call.Steps) - 1, Moves: small(call.Moves), Calls: small(call.Calls) - 1, Height: call.Height}
}

// SkipGap goes over a gap in the innermost open call. Afterwards the disks are on the
// given pegs, or where they were if that is nil. The gap becomes a call with no
// name, whose steps no source may show.
func (r *Recorder) SkipGap(gap Gap, pegs puzzle.State) {
	if gap.Steps == 0 {
		return
	}
	r.step += gap.Steps
	copy(r.game.Pegs, pegs)
	r.moved(len(r.game.Pegs))
	node := &Node{
		ID: len(r.run.Nodes), Call: recordedCall("", 0, nil), Parts: []Part{{Kind: Return, Detail: noDetail}},
		Size:   Size{Steps: CountOf(uint64(gap.Steps)), Moves: CountOf(uint64(gap.Moves)), Calls: CountOf(uint64(gap.Calls))},
		Height: gap.Height - 1, Faults: gap.Faults, pegsAfter: slices.Clone(r.game.Pegs),
	}
	r.run.Nodes = append(r.run.Nodes, node)
	r.parts = append(r.parts, Part{Kind: Enter, Callee: node, Detail: noDetail})
}

// IsGap reports whether c is no real call, but stands for a [Gap].
func (c Call) IsGap() bool { return c.Func == "" }
