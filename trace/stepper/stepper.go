// Package stepper walks a trace forwards and backwards at the user's command,
// on a full screen or in plain lines.
package stepper

import (
	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/term"
	"github.com/hanoi/hanoi/trace/term/fullscreen"
	"github.com/hanoi/hanoi/trace/text"
	"github.com/hanoi/hanoi/trace/view"
)

// A Stepper is a place in a trace, and the breakpoints that have been set.
type Stepper struct {
	ToDo    text.Text // what a lesson has asked the user to do here
	Skipped bool      // the user has declined to do it

	source      *trace.Source
	title       text.Text
	listing     *trace.Listing
	cursor      *trace.Cursor
	furthest    trace.Count
	breakpoints []breakpoint
	searched    map[string][]int32 // see newSearch
}

// New returns a stepper on the first event of a source. The language is that of
// the listing, if the run has several.
func New(source *trace.Source, language trace.Language) *Stepper {
	title := text.Strong.Of(view.Solver(source.Run))
	if source.Recording == nil {
		title = text.Say("{1} · {2}", view.Title(source.Run), view.Solver(source.Run))
	}
	if trouble := view.Trouble(source.Run); trouble != nil {
		title = text.Join(title, text.Warning.Say(" ({1})", trouble))
	}
	return &Stepper{source: source, title: title, listing: source.Listing(language), cursor: source.Start(), searched: map[string][]int32{}}
}

// Run takes commands until the user quits.
func (s *Stepper) Run(c *term.Console) error {
	if c.Drawn {
		return fullscreen.Show(c, &screen{Stepper: s, pen: &c.Pen, speed: defaultSpeed, remark: s.opening()})
	}
	s.converse(c)
	return c.Err()
}

// Furthest returns the latest step that the user has seen.
func (s *Stepper) Furthest() trace.Count { return s.furthest }

// opening points to the first illegal move, if that is still to come.
func (s *Stepper) opening() text.Text {
	if r := s.source.Recording; r != nil && s.cursor.Event().Step.Less(r.FirstFault) {
		return text.Say("Step {1} is an illegal move: press f to go there, or → to step.", r.FirstFault)
	}
	return nil
}

func (s *Stepper) snapshot() view.Snapshot {
	now := view.At(s.cursor)
	if s.furthest.Less(now.Event.Step) {
		s.furthest = now.Event.Step
	}
	return now
}

// A reply is the answer to a command.
type reply struct {
	motion bool        // the command was a motion, so the answer is the step it came to
	remark text.Text   // why it stopped there, what was set, or what was wrong
	page   []text.Text // something that was asked to be seen
	help   bool        // the list of commands was asked for, to which a screen adds its keys
	quit   bool
}
