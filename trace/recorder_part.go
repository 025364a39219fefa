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

// Pass goes over a gap in the innermost open call, after which the disks are on
// the given pegs. No source may show the gap's steps.
func (r *Recorder) Pass(gap Gap, pegs puzzle.State) {
	if gap.Steps == 0 {
		return
	}
	r.step += gap.Steps
	copy(r.game.Pegs, pegs)
	r.moved(len(r.game.Pegs))
	node := &Node{ID: len(r.nodes), Parts: []Part{{Kind: Return, Detail: &Detail{}}}, Height: gap.Height - 1, end: slices.Clone(r.game.Pegs)}
	node.Call = Call{From: puzzle.NoPeg, To: puzzle.NoPeg, Via: puzzle.NoPeg, Args: Arguments{string(pack(nil, nil))}}
	node.Faults = gap.Faults
	node.Size = Size{Steps: CountOf(uint64(gap.Steps)), Moves: CountOf(uint64(gap.Moves)), Calls: CountOf(uint64(gap.Calls))}
	r.nodes = append(r.nodes, node)
	r.parts = append(r.parts, Part{Kind: Enter, Callee: node, Detail: &Detail{}})
}

// Repeats says that the call just entered repeats the one at a step, which may lie in a gap.
func (r *Recorder) Repeats(step int) { r.open[len(r.open)-1].detail.Repeats = step }
