package tutor

import (
	"cmp"

	"github.com/hanoi/hanoi/lessons/internal/answer"
	"github.com/hanoi/hanoi/lessons/internal/page"
	"github.com/hanoi/hanoi/lessons/internal/quiz"
	"github.com/hanoi/hanoi/lessons/internal/script"
	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/stepper"
	"github.com/hanoi/hanoi/trace/text"
)

// step sets a step task. If it has a prediction, the learner answers first, then sees in the stepper what
// happens, and only then hears whether they were right.
func (s *session) step(label text.Text, task *script.Task, run *trace.Source) result {
	if task.Prediction == nil {
		return s.stepUntilDone(label, task, run)
	}
	q, err := task.Prediction.Pose(run, s.page.Look)
	if s.failed(err) {
		return ""
	}
	s.pose(label, q)
	reply, gaveUp := s.readAnswer(q)
	res := s.stepUntilDone(text.Say("Now see for yourself."), task, run)
	switch {
	case res == "":
	case reply.Outcome == quiz.Right:
		s.respond(q, reply)
	default:
		if !gaveUp {
			s.say(page.Join(text.Warning.Say("That was not what you predicted."), reply.Message))
		}
		s.say(s.page.Answer(q))
		res = shown
	}
	return res
}

// stepUntilDone opens the stepper, again if need be, until the learner has reached the task's last step.
func (s *session) stepUntilDone(label text.Text, task *script.Task, run *trace.Source) result {
	st := stepper.New(run, s.page.Language)
	st.ToDo = page.Instruction(task, run)
	if !task.Step.IsZero() {
		s.err = cmp.Or(s.err, st.GoTo(task.Step.String()))
	}
	s.say(nil, page.Join(label, st.ToDo))
	for first := true; s.jump == noJump && s.err == nil; first = false {
		if s.console.Drawn || !first {
			if answer.CommandOf(s.readLine(text.Say("Press Enter to open the stepper; q brings you back. "))) == answer.Reveal {
				return shown
			}
		}
		if s.jump == noJump {
			s.openStepper(st)
		}
		switch {
		case s.jump != noJump:
		case st.Skipped:
			s.jump = answer.Skip
		case st.Furthest().Less(task.Until):
			s.say(text.Say("You went as far as step {1}, and this task needs step {2}. Go on there, or type skip.",
				st.Furthest(), task.Until))
		default:
			return done
		}
	}
	return ""
}

func (s *session) openStepper(st *stepper.Stepper) {
	if !s.console.Drawn {
		s.say(text.Faint.Say("This is the stepper. Type step, back, next or help; quit leads back to the lesson."))
	}
	s.err = cmp.Or(s.err, st.Run(s.console))
	if s.console.Over() {
		s.jump = answer.Quit
	}
}
