package tutor

import (
	"strings"

	"github.com/hanoi/hanoi/lessons/internal/answer"
	"github.com/hanoi/hanoi/lessons/internal/page"
	"github.com/hanoi/hanoi/lessons/internal/quiz"
	"github.com/hanoi/hanoi/lessons/internal/script"
	"github.com/hanoi/hanoi/trace/text"
)

// Every wrong answer gets a reply. The second also gets the hint, and the third the right answer.
const missesToHint, missesToAnswer = 2, 3

// An answer that is not understood costs no try. After every third, the learner is reminded of hint, answer
// and pass.
const unclearToReminder = 3

func (s *session) ask(label text.Text, q *quiz.Question) result {
	s.pose(label, q)
	for misses := 1; ; misses++ {
		reply, gaveUp := s.readAnswer(q)
		switch {
		case s.jump != noJump:
			return ""
		case reply.Outcome == quiz.Right:
			s.respond(q, reply)
			return done
		case !gaveUp:
			s.respond(q, reply)
		}
		if gaveUp || misses == missesToAnswer {
			s.say(s.page.Answer(q))
			return shown
		}
		if misses == missesToHint {
			s.hint(q)
		}
	}
}

func (s *session) pose(label text.Text, q *quiz.Question) {
	s.show(append(s.page.Question(label, q), s.page.Wrap(q.Form.Faded())...))
}

func (s *session) hint(q *quiz.Question) { s.say(page.Join(text.Strong.Say("Hint:"), q.Hint)) }

func (s *session) respond(q *quiz.Question, reply quiz.Reply) {
	if reply.Outcome == quiz.Right {
		s.say(page.Join(page.Join(text.Move.Say("Right."), reply.Message), q.Why))
		return
	}
	s.say(page.Join(text.Warning.Say("Not quite."), reply.Message))
	s.show(s.page.Paint(reply.Picture))
}

// readAnswer prompts until it gets an answer that is understood, or the learner gives up or jumps away.
func (s *session) readAnswer(q *quiz.Question) (reply quiz.Reply, gaveUp bool) {
	var own []answer.Command
	if q.TakesSkip {
		own = append(own, answer.Skip)
	}
	for unclear := 0; s.jump == noJump; {
		line := s.readLine(text.Plain.Of("> "), own...)
		switch command := answer.CommandOf(line); {
		case line == "":
			continue
		case command == answer.Reveal:
			return reply, true
		case command == answer.Hint:
			s.hint(q)
			continue
		case q.ManyLines:
			line = s.readLines(line)
		}
		reply = q.Judge(line)
		if reply.Outcome != quiz.Unclear {
			break
		}
		if reply.Message == nil {
			reply.Message = text.Say("I could not read that as an answer.")
		}
		s.say(page.Join(reply.Message, q.Form))
		unclear++
		if unclear%unclearToReminder == 0 {
			s.say(text.Faint.Say("That cost you no try. You can also type hint, answer or pass."))
		}
	}
	return reply, false
}

// readLines returns the given line and those typed after it, up to an empty one.
func (s *session) readLines(first string) string {
	var b strings.Builder
	for line, ok := first, true; ok && line != "" && b.Len() < script.MaxSize; line, ok = s.console.Prompt(nil) {
		b.WriteString(line + "\n")
	}
	return b.String()
}
