// Package view works out what one step looks like: the pegs, the open
// calls, the lines of the listing, and a sentence that explains it. The
// stepper, the slides and the lessons all show this one value.
package view

import (
	"slices"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/puzzle"
)

// A Snapshot is a run at the moment after one event.
type Snapshot struct {
	Run   *trace.Run
	Event trace.Event
	Pegs  puzzle.State
	Stack []trace.Frame // outermost first; the last is the event's own call
}

// At returns the snapshot at a cursor. It stays as it is when the cursor moves on.
func At(c *trace.Cursor) Snapshot {
	return Snapshot{Run: c.Source().Run, Event: c.Event(), Pegs: slices.Clone(c.Pegs()), Stack: slices.Clone(c.Stack())}
}

// MovedDisk returns the disk that has just moved, or 0.
func (s Snapshot) MovedDisk() int {
	if s.Event.Kind == trace.Move && s.IllegalMove() == nil {
		return s.Event.Move.Disk
	}
	return 0
}

// Roles returns what the current call takes each peg for: from, to, via or "".
func (s Snapshot) Roles() [3]string {
	var roles [3]string
	for _, arg := range s.Event.Call.PegArguments() {
		roles[arg.Peg] = arg.Name
	}
	return roles
}

// IllegalMove returns the illegal move that has just been tried, or nil.
func (s Snapshot) IllegalMove() *puzzle.Move {
	if s.Event.Illegal == puzzle.Legal {
		return nil
	}
	return &s.Event.Move
}

func (s Snapshot) top() trace.Frame { return s.Stack[len(s.Stack)-1] }

// caller returns the call that waits for the current one. There must be one.
func (s Snapshot) caller() trace.Frame {
	return s.Stack[len(s.Stack)-2]
}
