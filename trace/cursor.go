package trace

import (
	"slices"

	"github.com/hanoi/hanoi/trace/puzzle"
)

// A Cursor stands on one event of a source.
type Cursor struct {
	source *Source
	stack  []Frame
	pegs   puzzle.State
	step   Count
	moves  Count
}

// A Frame is a call that is open at a cursor.
type Frame struct {
	Node        *Node
	At          Site  // where its caller made it
	Step        Count // of its Enter
	MovesBefore Count
	Part        int // the index of what it is doing in Node.Parts; -1 on its Enter
}

// ReturnStep returns the step on which the call returns.
func (f Frame) ReturnStep() Count {
	return f.Step.Add(f.Node.Steps).Prev()
}

func newCursor(s *Source) *Cursor {
	c := &Cursor{source: s, pegs: slices.Clone(s.Puzzle.Start), step: CountOf(1)}
	c.push(AtStart, s.Root)
	return c
}

// Source returns what the cursor walks.
func (c *Cursor) Source() *Source { return c.source }

// Stack returns the open calls, outermost first. The last is the event's own
// call, on its Enter and its Return too. The slice is good until c moves.
func (c *Cursor) Stack() []Frame { return c.stack }

// Pegs returns where the disks are after the event. It is good until c moves.
func (c *Cursor) Pegs() puzzle.State { return c.pegs }

// Event returns the event that the cursor stands on.
func (c *Cursor) Event() Event {
	call := c.top()
	e := Event{
		Step:  c.step,
		Moves: c.moves,
		Kind:  Enter,
		Depth: len(c.stack) - 1,
		At:    call.At,
		Call:  call.Node.Call,
		Note:  c.source.Notes[c.step],
	}
	var part *Part
	if call.Part >= 0 {
		part = &call.Node.Parts[call.Part]
		e.Kind, e.At, e.Move = part.Kind, part.At, part.Move
	} else if e.Depth > 0 {
		caller := &c.stack[e.Depth-1]
		part = &caller.Node.Parts[caller.Part]
	}
	if part != nil && part.Detail != nil {
		e.Detail = *part.Detail
	}
	if c.folded() {
		e.Folded = &call.Node.Size
	}
	return e
}

// Next goes to the next event of the source. If there is none, it stays and
// returns false.
func (c *Cursor) Next() bool {
	return c.reach().Less(c.source.Last) && c.advance()
}

// Prev goes to the event before. If the source has none, it stays and returns false.
func (c *Cursor) Prev() bool {
	if !c.source.First.Less(c.step) {
		return false
	}
	call := c.top()
	if call.Part > 0 && call.Node.Parts[call.Part-1].Kind != Enter { // as in a long list of output, which seeking would walk
		if part := &call.Node.Parts[call.Part]; part.Kind == Move {
			c.undo(part)
		}
		call.Part--
		c.step = c.step.Prev()
		return true
	}
	before := c.source.At(c.step.Prev())
	if before.step.Less(c.source.First) {
		return false
	}
	*c = *before
	return true
}

func (c *Cursor) undo(move *Part) {
	c.moves = c.moves.Prev()
	if !move.IsIllegal() {
		c.pegs.Apply(move.Move.Reversed())
	}
}

// Finish goes straight to the Return of the event's own call, even where that
// is past the end of the source. On a folded call it stays.
func (c *Cursor) Finish() {
	if c.folded() {
		return
	}
	call := c.top()
	c.applyWhole(call)
	call.Part = len(call.Node.Parts) - 1
	c.step = call.ReturnStep()
}

func (c *Cursor) top() *Frame { return &c.stack[len(c.stack)-1] }

func (c *Cursor) folded() bool { return len(c.stack)-1 == c.source.Fold }

// reach returns the last step that the event stands for.
func (c *Cursor) reach() Count {
	if c.folded() {
		return c.top().ReturnStep()
	}
	return c.step
}

// advance is Next without regard to where the source ends.
func (c *Cursor) advance() bool {
	next := c.reach().Next()
	if call := c.top(); c.folded() || call.Part == len(call.Node.Parts)-1 {
		if len(c.stack) == 1 {
			return false
		}
		c.stack = c.stack[:len(c.stack)-1]
	}
	c.step = next
	call := c.top()
	call.Part++
	switch part := &call.Node.Parts[call.Part]; part.Kind {
	case Enter:
		c.push(part.At, part.Callee)
	case Move:
		if !part.IsIllegal() {
			c.pegs.Apply(part.Move)
		}
		c.moves = c.moves.Next()
	}
	return true
}

func (c *Cursor) push(at Site, node *Node) {
	c.stack = append(c.stack, Frame{Node: node, At: at, Step: c.step, MovesBefore: c.moves, Part: -1})
	if c.folded() {
		c.applyWhole(c.top())
	}
}

func (c *Cursor) applyWhole(call *Frame) {
	copy(c.pegs, call.Node.end)
	c.moves = call.MovesBefore.Add(call.Node.Moves)
}
