package file

import (
	"strconv"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/puzzle"
	"github.com/hanoi/hanoi/trace/text"
)

// maxDepth is twice the depth at which a program is stopped.
const maxDepth = 20_000

// A validator passes events to a recorder, if they could have happened: their steps
// follow each other, their calls nest, and just the moves that break a rule say so.
type validator struct {
	recorder *trace.Recorder
	hasPegs  bool
	fold     int
	step     int      // the last so far
	open     []string // the functions of the open calls
}

func newValidator(p *puzzle.Puzzle) *validator {
	return &validator{recorder: trace.NewRecorder(p), hasPegs: p != nil, fold: trace.NoFold}
}

func (v *validator) add(e *recordedEvent) error {
	depth := len(v.open)
	if e.kind != trace.Enter {
		depth--
	}
	switch {
	case e.step != v.step+1:
		return outOfOrder(e.step)
	case v.step == 0 && e.kind != trace.Enter:
		return text.Error("expected the trace to begin with the outermost call")
	case v.step > 0 && len(v.open) == 0:
		return text.Error("the outermost call has returned; expected the trace to end there")
	case e.depth != depth:
		return text.Error(`"depth" is {1}, but the calls that are open make it {2}`, e.depth, depth)
	}
	v.step++
	switch e.kind {
	case trace.Enter:
		return v.enter(e)
	case trace.Move:
		return v.move(e)
	case trace.Print:
		v.recorder.Print(e.Text, e.Line)
	case trace.Yield:
		v.recorder.Yield(e.Text, e.Line, int(e.Up))
	case trace.Return:
		if e.call != v.open[depth] {
			return text.Error("{1} returns, but the call that is open is one of {2}", text.Quote(e.call), text.Quote(v.open[depth]))
		}
		v.leave(e.Detail, e.changed)
	}
	return nil
}

func (v *validator) enter(e *recordedEvent) error {
	switch {
	case e.depth > maxDepth:
		return text.Error("calls nest more than {1} deep, which is the limit", maxDepth)
	case e.Repeats >= e.step:
		return text.Error(`"repeats" is {1}, but expected an earlier step`, e.Repeats)
	case e.folded && e.depth != v.fold:
		return errFoldedElsewhere
	case !e.folded && e.depth == v.fold:
		return text.Error(`the header gives this depth as "fold", so expected this call to be folded`)
	}
	v.recorder.Enter(e.call, e.defined, e.args, e.Line)
	if e.Repeats > 0 {
		v.recorder.Repeats(e.Repeats)
	}
	v.open = append(v.open, e.call)
	if !e.folded {
		return nil
	}
	if err := v.skipGap(e.gap, e.pegs); err != nil {
		return err
	}
	v.step++
	v.leave(e.ending, e.changed)
	return nil
}

func (v *validator) leave(ending trace.Detail, changed []trace.Argument) {
	v.recorder.Return(ending.Text, ending.Line, ending.Cut, changed...)
	v.open = v.open[:len(v.open)-1]
}

func (v *validator) move(e *recordedEvent) error {
	switch rule := v.recorder.Move(e.move, e.Text, e.Line); {
	case e.illegal == rule.String():
		return nil
	case rule == puzzle.Legal:
		return text.Error(`this move is legal, but it is marked "illegal"`)
	default:
		return text.Error(`expected "illegal" to be {1}, because {2}`, strconv.Quote(rule.String()), v.recorder.Check(e.move))
	}
}

// skipGap goes over steps that were not saved. They leave the disks on the given pegs, or where they are if that is nil.
func (v *validator) skipGap(gap trace.Gap, pegs puzzle.State) error {
	switch {
	case gap == trace.Gap{}:
		return nil
	case len(v.open) == 0:
		return text.Error("the outermost call has returned; expected the trace to end there")
	case gap.Steps < gap.Moves+2*gap.Calls || gap.Height > min(gap.Calls, maxDepth) || gap.Faults > gap.Moves ||
		gap.Moves > 0 && !v.hasPegs:
		return text.Error("the steps that are left out here cannot hold that many moves and calls")
	case gap.Steps > maxNumber-v.step:
		return text.Error("the run has more than {1} steps, which is the limit", maxNumber)
	}
	v.step += gap.Steps
	v.recorder.SkipGap(gap, pegs)
	return nil
}
