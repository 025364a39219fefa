package tutor

import (
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/hanoi/hanoi/lessons/internal/answer"
	"github.com/hanoi/hanoi/trace/text"
)

const help text.Key = `hint      a nudge
answer    the answer, with its reason
skip      leave this task out (pass does the same)
back      the task before
restart   this lesson from its start, afresh
practice  this lesson's questions on fresh puzzles
quit      stop; progress is saved after every answer`

// jumps gives the jump for each command that leaves the task. For any other command it gives noJump.
var jumps = map[answer.Command]answer.Command{
	answer.Skip: answer.Skip, answer.Pass: answer.Skip, answer.Back: answer.Back,
	answer.Restart: answer.Restart, answer.Practice: answer.Practice, answer.Quit: answer.Quit,
}

// say prints sentences; nil is a blank line.
func (s *session) say(texts ...text.Text) {
	var lines []string
	for _, t := range texts {
		lines = append(lines, s.page.Pen.Wrap(t, s.page.Width)...)
	}
	s.show(lines)
}

// show prints lines. On a screen, it waits before anything unread would scroll away.
func (s *session) show(lines []string) {
	width, height := s.console.Size()
	rows := func(lines ...string) (n int) {
		for _, line := range lines {
			n += max(1, (ansi.StringWidth(line)+width-1)/width)
		}
		return n
	}
	waitFor := func(more int) {
		if s.console.Drawn && s.unread > 1 && s.unread+more >= height && s.jump == noJump {
			s.readLine(text.Say("(Enter to go on) "))
		}
	}
	if whole := rows(lines...); whole < height {
		waitFor(whole)
	}
	for _, line := range lines {
		waitFor(rows(line))
		if s.jump == noJump {
			s.console.Write(line + "\n")
			s.unread += rows(line)
		}
	}
}

// write prints lines without ever waiting for the learner.
func (s *session) write(lines []string) { s.console.Write(strings.Join(lines, "\n") + "\n") }

// readLine prompts for a line. It answers help itself. For a jump, or at the end of the input, it sets s.jump
// and returns "". The commands in own are not treated so, and are returned like any other line.
func (s *session) readLine(prompt text.Text, own ...answer.Command) string {
	for s.jump == noJump {
		line, ok := s.console.Prompt(prompt)
		s.unread = 0
		if ok && !s.console.Live && line != "" {
			s.console.Print(text.Note.Of("> " + text.Visible(line)))
		}
		switch command := answer.CommandOf(line); {
		case !ok:
			s.jump = answer.Quit
		case slices.Contains(own, command):
			return line
		case jumps[command] != noJump:
			s.jump = jumps[command]
		case command == answer.Help:
			s.show(s.page.Paint(s.page.Pen.Catalogue.Lines(text.Say(help))))
		default:
			return line
		}
	}
	return ""
}
