package tutor

import (
	"github.com/hanoi/hanoi/lessons/internal/answer"
	"github.com/hanoi/hanoi/lessons/internal/page"
	"github.com/hanoi/hanoi/lessons/internal/quiz"
	"github.com/hanoi/hanoi/lessons/internal/script"
	"github.com/hanoi/hanoi/lessons/play"
	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/text"
)

func (s *session) play(label text.Text, task *script.Task, run *trace.Source) result {
	s.say(nil, page.Join(label, page.Instruction(task, run)))
	for s.jump == noJump {
		game := play.New(run.Puzzle)
		game.InLesson = true
		switch gaveUp, err := s.playOnce(game); {
		case s.failed(err):
			return ""
		case gaveUp:
			s.say(s.page.Answer(&quiz.Question{Answer: quiz.Moves(run.Puzzle)}))
			return shown
		case game.IsShortest() || game.Solved() && !task.Shortest:
			return done
		case game.Solved():
			s.say(text.Say("Try again for the shortest. The hint shows the way; or type answer, or skip."))
		}
	}
	return ""
}

func (s *session) playOnce(game *play.Game) (gaveUp bool, err error) {
	if s.console.Drawn {
		switch command := answer.CommandOf(s.readLine(text.Say("Press Enter to play, or type skip. "))); {
		case s.jump != noJump || command == answer.Reveal:
			return command == answer.Reveal, nil
		case command == answer.Hint:
			s.say(game.Answer(string(command))...)
			return false, nil
		}
		err = game.Run(s.console)
		if game.Solved() {
			s.say(game.Result())
		}
		return false, err
	}
	s.say(game.Opening()...)
	for !game.Solved() {
		line := s.readLine(text.Say("move> "), answer.Help)
		gaveUp = answer.CommandOf(line) == answer.Reveal
		if s.jump != noJump || gaveUp {
			break
		}
		s.say(game.Answer(line)...)
	}
	return gaveUp, nil
}
