package trace

import "github.com/hanoi/hanoi/trace/puzzle"

// A Node is what a call does. It stands for every call in the run that has the
// same arguments and does the same.
type Node struct {
	Size
	ID     int // its index in Run.Nodes
	Call   Call
	Parts  []Part // in order; the last is its Return
	Height int    // how many levels of calls lie beneath it
	Faults int    // illegal moves in it and beneath it

	pegsAfter puzzle.State // where it leaves the smallest disks; it moves no others
}

// A Part is one thing that a call does itself.
type Part struct {
	Kind    Kind
	At      Site
	Callee  *Node       // of an Enter
	Move    puzzle.Move // of a Move or Skip, as in Event
	*Detail             // never nil, and shared between parts
}

// noDetail is the Detail of a part about which nothing more is known.
var noDetail = &Detail{}

// IsIllegal reports whether the part is a move that breaks a rule.
func (p *Part) IsIllegal() bool { return p.Illegal != puzzle.Legal }

// Length returns how many steps and how many moves the part takes, with the whole call if it is an Enter.
func (p *Part) Length() (steps, moves Count) {
	switch {
	case p.Callee != nil:
		return p.Callee.Steps, p.Callee.Moves
	case p.Kind == Move:
		return CountOf(1), CountOf(1)
	}
	return CountOf(1), Count{}
}

// End returns the call's Return, which holds its result.
func (n *Node) End() *Part { return &n.Parts[len(n.Parts)-1] }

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
