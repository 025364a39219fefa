// Package view works out what one step looks like: the pegs, the open
// calls, the lines of the listing, and a sentence that explains it. The
// stepper, the slides and the lessons all show this one value.
package view

import (
	"slices"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/data"
	"github.com/hanoi/hanoi/trace/puzzle"
)

// A Snapshot is a run at the moment after one event, or before one line.
type Snapshot struct {
	Run   *trace.Run
	Event trace.Event
	Pegs  puzzle.State
	Stack []trace.Frame // outermost first; the last is the event's own call

	Moment data.Moment // its Step is 0 if the variables are not known here
	Up     int         // the variables in view are those of the call so many levels up from the running one
	since  data.Time   // what differs from this time has just changed
}

// At returns the snapshot at a cursor. It stays as it is when the cursor moves on.
func At(c *trace.Cursor) Snapshot {
	s := Snapshot{Run: c.Source().Run, Event: c.Event(), Pegs: slices.Clone(c.Pegs()), Stack: slices.Clone(c.Stack())}
	step, _ := s.Event.Step.Uint64()
	if i, ok := s.Run.Data.AtStep(int(step)); ok {
		s.setMoment(i)
	}
	return s
}

// BeforeLine returns the snapshot at a line that is about to run. The line is given by its index among the
// moments of the run, and s must be the snapshot of the last step before it.
func (s Snapshot) BeforeLine(index int) Snapshot {
	if s.Event.Kind == trace.Return || s.Event.Folded != nil {
		s.Stack = s.Stack[:max(1, len(s.Stack)-1)]
	}
	s.setMoment(index)
	scope := s.Run.Data.Scope(s.Moment.Scope)
	depth := min(scope.Depth, len(s.Stack)-1)
	s.Event = trace.Event{Step: s.Event.Step, Moves: s.Event.Moves, Kind: trace.Line, Depth: depth, Call: s.Stack[depth].Node.Call}
	s.Event.Line = s.Moment.Line
	if scope.IsHelper {
		s.Event.Call.Func, s.Event.Call.Line = scope.Function, scope.Defined
	}
	return s
}

// setMoment compares a step with the step before it, and a line with the line before it.
func (s *Snapshot) setMoment(index int) {
	moments := s.Run.Data.Moments()
	s.Moment, s.since = moments[index], moments[index].Time
	for _, earlier := range slices.Backward(moments[:index]) {
		if s.since = earlier.Time; (earlier.Line > 0) == (s.Moment.Line > 0) {
			break
		}
	}
}

// Since returns the snapshot in which what has just changed is what differs from an earlier one.
func (s Snapshot) Since(earlier Snapshot) Snapshot {
	if earlier.HasVariables() {
		s.since = earlier.Moment.Time
	}
	return s
}

// CallsAmong returns how many of so many outermost frames are calls. A program is not one of its own calls.
func (s Snapshot) CallsAmong(frames int) int {
	if s.Run.Program != nil {
		return max(0, frames-1)
	}
	return frames
}

// CallerOf returns the call that made the open call at a depth. For the outermost, it is a call with no arguments.
func (s Snapshot) CallerOf(depth int) trace.Call {
	if depth == 0 {
		return noCall
	}
	return s.Stack[depth-1].Node.Call
}

var noCall = trace.Call{Disk: puzzle.NoDisk, From: puzzle.NoPeg, To: puzzle.NoPeg, Via: puzzle.NoPeg}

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
