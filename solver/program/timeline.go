package program

import (
	"github.com/hanoi/hanoi/solver/program/internal/marks"
	"github.com/hanoi/hanoi/trace/data"
)

// A timeline puts the steps of a run among the looks that were taken at its data.
//
// The recorder looked before each line, call and return, but which of those are steps, and where
// one print ends and the next begins, is settled only in the replay. So before each step the
// replay lets the timeline catch up with it, and the lines that ran meanwhile become moments too.
type timeline struct {
	log   *marks.Log
	looks []marks.Look // that are still to come
	now   data.Moment  // the last one added, with the time and the scope of the last look
	line  int          // of the last look, or 0
}

// newTimeline begins at the first step. A log with no data gives a timeline that does nothing.
func newTimeline(log *marks.Log) *timeline {
	t := &timeline{log: log, looks: log.Looks}
	if len(t.looks) > 0 {
		t.take()
		t.addStep(1)
	}
	return t
}

// isKnown reports whether the variables are known at the point that the timeline has reached.
func (t *timeline) isKnown() bool { return len(t.looks) > 0 || t.log.AllLooked }

// print adds a step that prints the output up to an offset. Its variables are as they were when its statement began.
func (t *timeline) print(step, end int) {
	for len(t.looks) > 0 && int(t.looks[0].Output) < end {
		t.pass()
	}
	if t.isKnown() {
		t.addStep(step)
	}
}

// change adds a step for a change that a look is the first to see. Its variables are as they are after the change.
func (t *timeline) change(step, look int) {
	for len(t.looks) > 0 && len(t.log.Looks)-len(t.looks) < look {
		t.pass()
	}
	if len(t.looks) > 0 {
		t.now.Time = t.looks[0].Time
	}
	if t.isKnown() {
		t.addStep(step)
	}
}

// lineAbove returns the line that is running, if that is in a call above some depth, as it is while a generator waits. Otherwise it is 0.
func (t *timeline) lineAbove(depth int) int {
	if t.line == 0 || !t.isKnown() {
		return 0
	}
	if scope := t.log.Data.Scope(t.now.Scope); scope.IsHelper || scope.Depth >= depth {
		return 0
	}
	return t.line
}

// event adds the step of the log's event at an index, and returns its moment. That has Step 0 if its variables are not known.
func (t *timeline) event(step, index int) data.Moment {
	for len(t.looks) > 0 && !(t.looks[0].IsEvent && int(t.looks[0].Event) == index) {
		t.pass()
	}
	if len(t.looks) == 0 {
		return data.Moment{}
	}
	t.take()
	t.addStep(step)
	at, scope := t.now, t.log.Data.Scope(t.now.Scope)
	switch t.log.Events[index].Kind {
	case marks.Enter:
		scope.Depth = t.log.Data.Scope(scope.Caller).Depth + 1
	case marks.Return, marks.Cut, marks.Abandoned:
		t.now.Scope = scope.Caller
	}
	return at
}

// end adds the steps from first to last, in which the calls that are still open end, the innermost first.
func (t *timeline) end(first, last int) {
	for len(t.looks) > 0 {
		t.pass()
	}
	for step := first; step <= last && t.log.AllLooked; step++ {
		for scope := t.log.Data.Scope(t.now.Scope); scope.Depth > last-step || scope.IsHelper && step > first; scope = t.log.Data.Scope(t.now.Scope) {
			t.now.Scope = scope.Caller
		}
		t.addStep(step)
	}
}

func (t *timeline) take() marks.Look {
	look := t.looks[0]
	t.looks, t.now.Time, t.now.Scope, t.line = t.looks[1:], look.Time, look.Scope, int(look.Line)
	return look
}

// pass goes over a look that is no step: a line, or the call or the return of a helper.
func (t *timeline) pass() {
	before, history := t.now, t.log.Data
	look := t.take()
	scope := history.Scope(look.Scope)
	switch {
	case look.Line > 0:
		// A line with several statements is one stop, unless something changes between them, as in a loop.
		if before.Line != int(look.Line) || before.Scope != look.Scope || history.ChangedBetween(before.Time, look.Time) {
			t.now.Line = int(look.Line)
			history.AddMoment(t.now)
		}
	case !look.IsEvent || t.log.Events[look.Event].Kind == marks.Yield:
	case t.log.Events[look.Event].Kind == marks.Enter:
		scope.Depth, scope.IsHelper = history.Scope(scope.Caller).Depth, true
	default:
		t.now.Scope, t.now.Line = scope.Caller, 0
	}
}

func (t *timeline) addStep(step int) {
	t.now.Step, t.now.Line = step, 0
	t.log.Data.AddMoment(t.now)
}
