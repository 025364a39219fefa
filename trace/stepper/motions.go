package stepper

import (
	"strings"

	"github.com/hanoi/hanoi/trace/text"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/input"
)

const stoppedRemark text.Key = "Stopped at a breakpoint."

type direction bool

const (
	forwards  direction = true
	backwards direction = false
)

func (s *Stepper) step(d direction) reply {
	switch {
	case d == backwards && s.line != noMoment: // the cursor is on the step before the line already
	case d == backwards && !s.cursor.Prev() || d == forwards && !s.cursor.Next():
		return s.atEdge(d)
	}
	s.stand(s.cursor)
	return reply{motion: true}
}

// opens reports whether the current event is where a walk in this direction goes into a call.
func (s *Stepper) opens(d direction) bool {
	e := s.snapshot().Event
	return d == forwards && e.Kind == trace.Enter && e.Folded == nil || d == backwards && e.Kind == trace.Return
}

func (s *Stepper) next(d direction) reply {
	if s.opens(d) {
		return s.out(d)
	}
	return s.step(d)
}

func (s *Stepper) out(d direction) reply {
	now := s.snapshot()
	e, stack := now.Event, now.Stack
	if isLeaving := (e.Kind == trace.Enter || e.Kind == trace.Return) && !s.opens(d); isLeaving {
		stack = stack[:len(stack)-1]
	}
	if len(stack) == 0 {
		return s.atEdge(d)
	}
	call := stack[len(stack)-1]
	if d == forwards {
		return s.landNear(call.ReturnStep())
	}
	return s.landNear(call.Step)
}

func (s *Stepper) move(d direction) reply {
	if !s.source.HasPegs() {
		return reply{motion: true, remark: text.Say("This program prints no moves, so there are no pegs.")}
	}
	return s.toNearest(d, atDisk, "No move comes after this step.", "No move comes before this step.")
}

func (s *Stepper) fault(d direction) reply {
	return s.toNearest(d, atFault,
		"No illegal move, crash or sign of a fault comes after this step.", "No illegal move, crash or sign of a fault comes before this step.")
}

// toNearest goes to the nearest event of a breakpoint's kind, or stays and says that there is none.
func (s *Stepper) toNearest(d direction, word string, noneAfter, noneBefore text.Key) reply {
	step, ok := s.find(d, []breakpoint{{word: word}})
	switch {
	case ok:
		return s.landNear(step)
	case d == forwards:
		return reply{motion: true, remark: text.Say(noneAfter)}
	}
	return reply{motion: true, remark: text.Say(noneBefore)}
}

func (s *Stepper) resume(d direction) reply {
	step, isAtStep := s.find(d, s.breakpoints)
	b, index := s.findMoment(d)
	if index != noMoment {
		// A line comes after the step that it is stored with.
		if after := trace.CountOf(uint64(s.source.Data.Moments()[index].Step)); !isAtStep || (d == forwards) == after.Less(step) {
			s.standAtMoment(index)
			return reply{motion: true, remark: s.whyStopped(b, index)}
		}
	}
	if isAtStep {
		s.stand(s.source.At(step))
		return reply{motion: true, remark: text.Say(stoppedRemark)}
	}
	if d == forwards {
		s.stand(s.source.End())
	} else {
		s.stand(s.source.Start())
	}
	return s.atEdge(d)
}

func (s *Stepper) toStart(string) reply {
	s.stand(s.source.Start())
	return reply{motion: true}
}

func (s *Stepper) toEnd(string) reply {
	s.stand(s.source.End())
	return reply{motion: true}
}

// landNear goes to a step, or as near to it as a saved window allows.
func (s *Stepper) landNear(step trace.Count) reply {
	switch {
	case s.source.Last.Less(step):
		s.stand(s.source.End())
		return s.atEdge(forwards)
	case step.Less(s.source.First):
		s.stand(s.source.Start())
		return s.atEdge(backwards)
	}
	s.stand(s.source.At(step))
	return reply{motion: true}
}

func (s *Stepper) atEdge(d direction) reply {
	edge := text.Say("This is the first step.")
	switch saved := s.source.IsWindow(); {
	case d == forwards && saved:
		edge = text.Say("This is the last saved step.")
	case d == forwards:
		edge = text.Say("This is the last step.")
	case saved:
		edge = text.Say("This is the first saved step.")
	}
	return reply{motion: true, remark: edge}
}

func (s *Stepper) goTo(argument string) reply {
	if err := s.GoTo(strings.ToLower(argument)); err != nil {
		return reply{remark: text.Sentence(err)}
	}
	if s.cursor.Event().Folded != nil {
		return reply{motion: true, remark: text.Say("This call was saved folded, so its inside cannot be shown.")}
	}
	return reply{motion: true}
}

// GoTo goes to "N" or to "move N".
func (s *Stepper) GoTo(place string) error {
	number, isMove := strings.CutPrefix(place, "move")
	number = strings.TrimSpace(strings.TrimPrefix(number, "step"))
	if number == "" {
		return text.Error("say where, as in goto 12 or goto move 3")
	}
	n, err := input.Number(number)
	if err != nil {
		return err
	}
	target, outside := s.source.At(n), text.Key("step {1} is out of range; the steps here are {2} to {3}")
	if isMove {
		if total := s.source.Root.Moves; n.IsZero() || total.Less(n) {
			return text.Error("there is no move {1}; this run has {2} {2|move|moves}, counted from 1", n, total)
		}
		target, outside = s.source.AtMove(n), "move {1} is out of range; the steps here are {2} to {3}"
	}
	step := target.Event().Step
	if step.Less(s.source.First) || s.source.Last.Less(step) || !isMove && (n.IsZero() || s.source.Last.Less(n)) {
		return text.Error(outside, n, s.source.Start().Event().Step, s.source.Last)
	}
	s.stand(target)
	return nil
}
