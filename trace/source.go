package trace

import (
	"math"

	"github.com/hanoi/hanoi/trace/text"
)

// NoFold is the Fold of a source that shows every depth.
const NoFold = math.MaxInt

// A Source is the part of a run that is shown: the events from step First to
// step Last, where each call at depth Fold is its Enter alone.
type Source struct {
	*Run
	First, Last Count
	Fold        int
	Notes       map[Count]string // by step
}

// Whole returns every event of the run.
func (r *Run) Whole() *Source {
	return &Source{Run: r, First: CountOf(1), Last: r.Root.Steps, Fold: NoFold}
}

// Narrow returns the events of s from step first to step last, folded at the
// given depth. It is an error if that leaves none.
func (s *Source) Narrow(first, last Count, fold int) (*Source, error) {
	switch {
	case s == nil || s.Run == nil || s.Root == nil:
		return nil, text.Error("this trace has no steps")
	case fold < 0:
		return nil, text.Error("depth {1} is negative; the outermost call has depth 0", fold)
	case s.Last.Less(first) || last.Less(s.First):
		return nil, text.Error("this trace has only steps {1}..{2}", s.First, s.Last)
	case last.Less(first):
		return nil, text.Error("step {1} comes after step {2}; put the smaller first", first, last)
	}
	part := *s
	part.Fold = min(s.Fold, fold)
	if s.First.Less(first) {
		part.First = first
	}
	if last.Less(s.Last) {
		part.Last = last
	}
	if part.Start().step.Less(part.First) {
		return nil, text.Error("steps {1}..{2} lie inside one call that is folded at depth {3}", part.First, part.Last, part.Fold)
	}
	return &part, nil
}

// IsWindow reports whether s leaves out the beginning or the end of the run.
func (s *Source) IsWindow() bool {
	return s.First != CountOf(1) || s.Last != s.Root.Steps
}

// IsFolded reports whether the run has calls at the depth where s folds.
func (s *Source) IsFolded() bool {
	return s.Fold <= s.Root.Height
}

// Start returns a cursor on the first event of s.
func (s *Source) Start() *Cursor {
	c := s.At(s.First)
	if c.step.Less(s.First) {
		c.Next() // First is inside a folded call, which began too early
	}
	return c
}

// OpenAtStart returns the calls that began before the first event of s and are still open at it, outermost first.
func (s *Source) OpenAtStart() []Frame {
	stack := s.Start().stack
	if stack[len(stack)-1].Part < 0 {
		return stack[:len(stack)-1]
	}
	return stack
}

// End returns a cursor on the last event of s.
func (s *Source) End() *Cursor {
	return s.At(s.Last)
}

// At returns a cursor on the given step of the run, or on the folded call that
// holds it. A step that the run lacks gives the nearest one that it has.
func (s *Source) At(step Count) *Cursor {
	c := newCursor(s)
	for c.lastStep().Less(step) {
		if call := c.top(); call.Part < 0 && !c.folded() && !step.Less(call.ReturnStep()) {
			c.Finish()
		} else if !c.advance() {
			break
		}
	}
	return c
}

// AtMove is like At for the step that makes the given move, counted from 1.
func (s *Source) AtMove(move Count) *Cursor {
	c := newCursor(s)
	for c.moves.Less(move) {
		if call := c.top(); call.Part < 0 && !c.folded() && c.moves.Add(call.Node.Moves).Less(move) {
			c.Finish()
		} else if !c.advance() {
			break
		}
	}
	return c
}
