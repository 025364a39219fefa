// Package stepper walks a trace forwards and backwards at the user's command,
// on a full screen or in plain lines.
//
// Both modes share one table of commands (commands.go). A command moves the
// cursor (motions.go, and moments.go for lines), sets a breakpoint, or returns a page of text (pages.go).
// Plain mode prints the reply (plain.go). The full screen turns keys into the
// same commands (screen.go), and then draws a heading, the panels and a footer
// (draw.go). Each panel is a function from a view.Snapshot to lines (panels.go, variables.go),
// and arrange.go gives each its place and size.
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
	listing     *trace.Listing
	cursor      *trace.Cursor
	line        int                  // the moment of the line that it stands on, after the cursor's step; or noMoment
	levelsUp    int                  // whose variables are in view
	lines       []int                // the moments that are lines, once they have been asked for
	stops       map[breakpoint][]int // the moments of each breakpoint that is on lines or on a variable
	pen         *term.Pen            // nil in plain mode
	furthest    trace.Count
	breakpoints []breakpoint
	searched    map[string][]int32 // see newSearch

	title, breakHelp text.Text
	isProgram        bool // a learner's lines and calls may be of any width, and their moves may be illegal
}

// New returns a stepper on the first event of a source. The language is that of
// the listing, if the run has several.
func New(source *trace.Source, language trace.Language) *Stepper {
	s := &Stepper{source: source, listing: source.Listing(language), searched: map[string][]int32{}, stops: map[breakpoint][]int{}}
	s.stand(source.Start())
	if source.Program == nil {
		s.title = text.Say("{1} · {2}", view.Title(source.Run), view.Name(source.Run))
		s.breakHelp = text.Say("Say where to stop: break disk 3, break depth 2 or break skip.")
	} else {
		s.title, s.isProgram = text.Strong.Of(view.Name(source.Run)), true
		s.breakHelp = text.Say("Say where to stop: break line 6, break fault, break depth 2 or break disk 3.")
	}
	if trouble := view.Problem(source.Run); trouble != nil {
		s.title = text.Join(s.title, text.Warning.Say(" ({1})", trouble))
	}
	return s
}

// Run takes commands until the user quits.
func (s *Stepper) Run(c *term.Console) error {
	if c.Drawn {
		s.pen = &c.Pen
		return fullscreen.Show(c, &screen{Stepper: s, pen: &c.Pen, speed: defaultSpeed, remark: s.firstRemark()})
	}
	s.runPlain(c)
	return c.Err()
}

// Furthest returns the latest step that the user has seen.
func (s *Stepper) Furthest() trace.Count { return s.furthest }

// firstRemark points to the first illegal move or sign of a fault, if that is still to come.
func (s *Stepper) firstRemark() text.Text {
	if s.cursor.Event().Step.Less(s.source.FirstFault) {
		return text.Say("Step {1} is an illegal move: press f to go there, or → to step.", s.source.FirstFault)
	}
	if signs := s.source.Signs; len(signs) > 0 && s.cursor.Event().Step.Less(signs[0].Step) {
		return text.Say("Step {1} shows a sign of a fault: press f to go there, or → to step.", signs[0].Step)
	}
	return nil
}

func (s *Stepper) snapshot() view.Snapshot {
	now := view.At(s.cursor)
	if s.line != noMoment {
		now = now.BeforeLine(s.line)
	}
	now.Up = s.levelsUp
	if s.furthest.Less(now.Event.Step) {
		s.furthest = now.Event.Step
	}
	return now
}

// A reply is the answer to a command.
type reply struct {
	motion  bool        // the command was a motion, so the answer is the step it came to
	remark  text.Text   // why it stopped there, what was set, or what was wrong
	page    []text.Text // something that was asked to be seen
	isShort bool        // if the page is one short line, a screen need not give up its panels for it
	help    bool        // the list of commands was asked for, to which a screen adds its keys
	quit    bool
}
