package trace

import (
	"fmt"
	"slices"

	"github.com/hanoi/hanoi/trace/puzzle"
)

// NewRun traces a recursion. It trusts the recursion to make only legal moves,
// and panics unless that makes one outermost call and returns from every call.
// The run keeps its own copy of p.
func NewRun(name string, p puzzle.Puzzle, recursion func(*Tracer)) *Run {
	t := newTracer(p.Start)
	recursion(t)
	if len(t.open) > 0 {
		panic(fmt.Sprintf("trace: the recursion ended without a Return from its call of %s", t.open[0].situation.call.Func))
	}
	if len(t.parts) != 1 || t.parts[0].Callee == nil {
		panic("trace: the recursion must make one outermost call, and do everything inside it")
	}
	return &Run{Name: name, Puzzle: p.Clone(), Root: t.parts[0].Callee, Nodes: t.nodes, Outcome: Finished, entry: t.parts[0]}
}

// A Tracer is what a recursion reports to. It also keeps the pegs.
type Tracer struct {
	pegs  puzzle.State
	open  []openCall
	parts []Part // of all the open calls, outermost first
	known map[situation]*Node
	nodes []*Node
}

// A situation is all that a call's outcome depends on.
type situation struct {
	call Call
	pegs string // of disks 1 to call.Disk
}

type openCall struct {
	situation situation
	at        Site
	firstPart int
}

func newTracer(start puzzle.State) *Tracer {
	return &Tracer{pegs: slices.Clone(start), known: map[situation]*Node{}}
}

// Peg returns where a disk is now. Here and below, a disk must be one of the puzzle's.
func (t *Tracer) Peg(disk int) puzzle.Peg {
	return t.pegs.Peg(disk)
}

// Enter begins a call. If it returns false, an equal call has been traced
// before: the tracer has put the disks where that one left them, and the
// function must return at once, without calling Return.
func (t *Tracer) Enter(at Site, call Call) bool {
	if node, ok := t.known[situation{call, string(t.pegs[:call.Disk])}]; ok {
		copy(t.pegs, node.pegsAfter)
		t.parts = append(t.parts, Part{Kind: Enter, At: at, Callee: node, Detail: noDetail})
		return false
	}
	t.open = append(t.open, openCall{situation{call, string(t.pegs[:call.Disk])}, at, len(t.parts)})
	return true
}

// Move moves a disk from where it is.
func (t *Tracer) Move(at Site, disk int, to puzzle.Peg) {
	move := puzzle.Move{Disk: disk, From: t.Peg(disk), To: to}
	t.pegs.Apply(move)
	t.parts = append(t.parts, Part{Kind: Move, At: at, Move: move, Detail: noDetail})
}

// Skip leaves a disk where it is.
func (t *Tracer) Skip(at Site, disk int) {
	stay := puzzle.Move{Disk: disk, From: t.Peg(disk), To: t.Peg(disk)}
	t.parts = append(t.parts, Part{Kind: Skip, At: at, Move: stay, Detail: noDetail})
}

// Return ends the innermost open call. There must be one.
func (t *Tracer) Return(at Site) {
	if len(t.open) == 0 {
		panic("trace: Return without an open call")
	}
	done := t.open[len(t.open)-1]
	t.open = t.open[:len(t.open)-1]

	call := done.situation.call
	node := &Node{
		ID:        len(t.nodes),
		Call:      call,
		Parts:     slices.Concat(t.parts[done.firstPart:], []Part{{Kind: Return, At: at, Detail: noDetail}}),
		pegsAfter: slices.Clone(t.pegs[:call.Disk]),
	}
	node.measure()
	t.nodes = append(t.nodes, node)
	t.known[done.situation] = node
	t.parts = append(t.parts[:done.firstPart], Part{Kind: Enter, At: done.at, Callee: node, Detail: noDetail})
}
