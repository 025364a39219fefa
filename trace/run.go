package trace

import (
	"fmt"

	"github.com/hanoi/hanoi/trace/puzzle"
	"github.com/hanoi/hanoi/trace/text"
)

// A Run is everything that one recursion does on one puzzle.
type Run struct {
	Algorithm string
	Puzzle    puzzle.Puzzle
	Root      *Node
	Nodes     []*Node // each after all that it calls

	// What the solver can add, so that no view has to know which one it was.
	Listings []*Listing
	Shortcut text.Text // how to save moves, if the run makes more than the fewest

	Recording *Recording // set, and Algorithm empty, if this is somebody's own program
}

// A Node is what a call does. It stands for every call that has the same
// arguments and finds its disks on the same pegs.
type Node struct {
	Size
	ID     int // its index in Run.Nodes
	Call   Call
	Parts  []Part // in order; the last is its Return
	Height int    // how many levels of calls lie beneath it
	Faults int    // illegal moves in it and beneath it; only a recording has any

	end puzzle.State // where it leaves disks 1 to Call.Disk
}

// A Part is one thing that a call does itself.
type Part struct {
	Kind   Kind
	At     Site
	Callee *Node       // of an Enter
	Move   puzzle.Move // of a Move or Skip, as in Event
	Detail *Detail     // set in a recording
}

// IsIllegal reports whether the part is a move that breaks a rule.
func (p *Part) IsIllegal() bool { return p.Detail != nil && p.Detail.Illegal != puzzle.Legal }

// NewRun traces a recursion. It trusts the recursion to make only legal moves,
// and panics unless that makes one outermost call and returns from every call.
// The run keeps its own copy of p.
func NewRun(algorithm string, p puzzle.Puzzle, recursion func(*Tracer)) *Run {
	t := newTracer(p.Start)
	recursion(t)
	if len(t.open) > 0 {
		panic(fmt.Sprintf("trace: the recursion ended without a Return from its call of %s", t.open[0].situation.call.Func))
	}
	if len(t.parts) != 1 || t.parts[0].Callee == nil {
		panic("trace: the recursion must make one outermost call, and do everything inside it")
	}
	return &Run{Algorithm: algorithm, Puzzle: p.Clone(), Root: t.parts[0].Callee, Nodes: t.nodes}
}

// measure works out a node's size and height from its parts.
func (n *Node) measure() {
	one := CountOf(1)
	n.Steps, n.Calls = one, one
	for i := range n.Parts {
		part := &n.Parts[i]
		if callee := part.Callee; callee != nil {
			n.Steps = n.Steps.Add(callee.Steps)
			n.Moves = n.Moves.Add(callee.Moves)
			n.Calls = n.Calls.Add(callee.Calls)
			n.Skips = n.Skips.Add(callee.Skips)
			n.Height = max(n.Height, callee.Height+1)
			n.Faults += callee.Faults
			continue
		}
		n.Steps = n.Steps.Next()
		if part.IsIllegal() {
			n.Faults++
		}
		switch part.Kind {
		case Move:
			n.Moves = n.Moves.Next()
		case Skip:
			n.Skips = n.Skips.Next()
		}
	}
}
