package trace

import (
	"iter"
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

// A Frame is one call at its place in a run. Its node may stand for other calls too.
type Frame struct {
	Node        *Node
	Entry       *Part // the part of its caller that makes it
	Step        Count // of its Enter
	MovesBefore Count
	Part        int // the index of what it is doing in Node.Parts; -1 on its Enter
}

// ReturnStep returns the step on which the call returns.
func (f Frame) ReturnStep() Count {
	return f.Step.Add(f.Node.Steps).Prev()
}

// Callees yields the calls that f makes, each standing on its Enter.
func (f Frame) Callees() iter.Seq[Frame] {
	return func(yield func(Frame) bool) {
		step, moves := f.Step.Next(), f.MovesBefore
		for i := range f.Node.Parts {
			part := &f.Node.Parts[i]
			if part.Callee != nil && !yield(Frame{Node: part.Callee, Entry: part, Step: step, MovesBefore: moves, Part: -1}) {
				return
			}
			moreSteps, moreMoves := part.Length()
			step, moves = step.Add(moreSteps), moves.Add(moreMoves)
		}
	}
}

// Outermost returns the call that holds all the others, standing on its Enter.
func (r *Run) Outermost() Frame {
	return Frame{Node: r.Root, Entry: &r.entry, Step: CountOf(1), Part: -1}
}

func newCursor(s *Source) *Cursor {
	c := &Cursor{source: s, pegs: slices.Clone(s.Puzzle.Start), step: CountOf(1)}
	c.push(&s.entry)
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
	part := call.Entry
	if call.Part >= 0 {
		part = &call.Node.Parts[call.Part]
	}
	e := Event{
		Step: c.step, Moves: c.moves, Depth: len(c.stack) - 1, Call: call.Node.Call, Note: c.source.Notes[c.step],
		Kind: part.Kind, At: part.At, Move: part.Move, Detail: *part.Detail,
	}
	if c.folded() {
		e.Folded = &call.Node.Size
	}
	return e
}

// Next goes to the next event of the source. If there is none, it stays and
// returns false.
func (c *Cursor) Next() bool {
	return c.lastStep().Less(c.source.Last) && c.advance()
}

// Prev goes to the event before. If the source has none, it stays and returns false.
func (c *Cursor) Prev() bool {
	if !c.source.First.Less(c.step) {
		return false
	}
	call := c.top()
	if call.Part > 0 && call.Node.Parts[call.Part-1].Kind != Enter {
		// Stay in the call. Seeking would walk all its parts again, and it may print a million lines.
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
	c.jumpOver(call)
	call.Part = len(call.Node.Parts) - 1
	c.step = call.ReturnStep()
}

func (c *Cursor) top() *Frame { return &c.stack[len(c.stack)-1] }

func (c *Cursor) folded() bool { return len(c.stack)-1 == c.source.Fold }

// lastStep returns the last step that the event stands for.
func (c *Cursor) lastStep() Count {
	if c.folded() {
		return c.top().ReturnStep()
	}
	return c.step
}

// advance is Next without regard to where the source ends.
func (c *Cursor) advance() bool {
	next := c.lastStep().Next()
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
		c.push(part)
	case Move:
		if !part.IsIllegal() {
			c.pegs.Apply(part.Move)
		}
		c.moves = c.moves.Next()
	}
	return true
}

func (c *Cursor) push(entry *Part) {
	c.stack = append(c.stack, Frame{Node: entry.Callee, Entry: entry, Step: c.step, MovesBefore: c.moves, Part: -1})
	if c.folded() {
		c.jumpOver(c.top())
	}
}

// jumpOver makes all the moves of a call at once.
func (c *Cursor) jumpOver(call *Frame) {
	copy(c.pegs, call.Node.pegsAfter)
	c.moves = call.MovesBefore.Add(call.Node.Moves)
}
