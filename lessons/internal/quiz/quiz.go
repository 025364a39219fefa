// Package quiz poses questions about a run. It takes their answers from the
// solver, compares a learner's by meaning, and speaks to the mistake in a wrong one.
package quiz

import (
	"github.com/hanoi/hanoi/lessons/internal/markdown"
	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/puzzle"
	"github.com/hanoi/hanoi/trace/term"
	"github.com/hanoi/hanoi/trace/text"
	"github.com/hanoi/hanoi/trace/view"
)

// A Kind is what a question asks for.
type Kind string

// The kinds, spelled as in a lesson file.
const (
	NextMove  Kind = "next-move"
	NextEvent Kind = "next-event"
	Arguments Kind = "arguments"
	Return    Kind = "return"
	Count     Kind = "count"
	Solution  Kind = "solution"
	Choice    Kind = "choice"
	Value     Kind = "value" // of a recorded call
)

// Kinds returns them all.
func Kinds() []Kind {
	return []Kind{NextMove, NextEvent, Arguments, Return, Count, Solution, Choice, Value}
}

// A Spec is a question as a lesson file gives it. It holds no answer, but for a choice.
type Spec struct {
	Kind           Kind
	Ask, Hint, Why string      // in Markdown; each kind has its own to fall back on
	Step           trace.Count // that the question is about; for NextMove, the move
	Of             Measure
	Options        []Option
}

// A Question is a spec, worked out for one run.
type Question struct {
	Scene     []text.Text // what to look at
	Focus     *Focus      // what the Scene is made from, if it shows code
	Ask       text.Text
	Options   []text.Text
	Right     int       // the index of the right one
	Form      text.Text // how an answer may be typed
	Hint      text.Text
	Answer    text.Text
	Why       text.Text
	ManyLines bool // an answer ends at a blank line
	TakesSkip bool // "skip" is an answer here, and no command

	Judge func(answer string) Reply
}

// An Outcome is what an answer turned out to be.
type Outcome int

// The outcomes.
const (
	Unclear Outcome = iota // it could not be understood, and does not count
	Wrong
	Right
)

// A Reply is what to say to an answer.
type Reply struct {
	Outcome Outcome
	Says    text.Text
	Picture []text.Text
}

func wrong(key text.Key, args ...any) Reply {
	return Reply{Outcome: Wrong, Says: text.Say(key, args...)}
}

// A Look says how scenes are shown.
type Look struct {
	Pictures bool // or else words, for a screen reader
	Width    int
	Pen      term.Pen       // that will paint them
	Language trace.Language // of the code
}

// A poser has what the questions about a run have in common.
type poser struct {
	Spec
	Look
	run   *trace.Source
	names puzzle.Names
	code  *trace.Listing
}

// Pose works a question out. The run is nil for a Choice.
func (s Spec) Pose(run *trace.Source, look Look) (*Question, error) {
	q, err := s.pose(run, look)
	if err != nil {
		return nil, err
	}
	for _, own := range []struct {
		written string
		field   *text.Text
	}{{s.Ask, &q.Ask}, {s.Hint, &q.Hint}, {s.Why, &q.Why}} {
		if own.written != "" {
			*own.field = markdown.Sentence(own.written)
		}
	}
	return q, nil
}

func (s Spec) pose(run *trace.Source, look Look) (*Question, error) {
	if s.Kind == Choice {
		return s.choice()
	}
	p := poser{Spec: s, Look: look, run: run.Whole(), names: run.Puzzle.Names, code: run.Listing(look.Language)}
	switch isRecorded := run.Program != nil; {
	case isRecorded && s.Kind != Count && s.Kind != Value:
		return nil, text.Error("about the saved run of a program, a question is of kind count, value or choice")
	case !isRecorded && s.Kind == Value:
		return nil, text.Error("a question of kind value needs the saved run of a program")
	}
	switch s.Kind {
	case NextMove:
		return p.nextMove()
	case Count:
		return p.count()
	case Solution:
		return p.solution(), nil
	}
	if s.Step.IsZero() || run.Root.Steps.Less(s.Step) {
		return nil, text.Error("there is no step {1}; this run has steps 1 to {2}", s.Step, run.Root.Steps)
	}
	if s.Kind == Value {
		return p.value()
	}
	if e := p.run.At(s.Step).Event(); !s.Kind.fits(e) {
		return nil, text.Error("a question of kind {1} needs {2}, but step {3} is: {4}", s.Kind, s.Kind.needs(),
			s.Step, view.Event(p.names, e))
	}
	if s.Kind == Arguments {
		return p.arguments(), nil
	}
	return p.nextEvent(), nil
}

// fits reports whether a question of this kind can be asked about an event.
func (k Kind) fits(e trace.Event) bool {
	switch k {
	case Arguments:
		return e.Kind == trace.Enter && e.Depth > 0
	case Return:
		return e.Kind == trace.Return && e.Depth > 0
	}
	return e.Kind != trace.Return || e.Depth > 0
}

func (k Kind) needs() text.Key {
	switch k {
	case Arguments:
		return "the step where an inner call begins"
	case Return:
		return "the step where an inner call returns"
	}
	return "a step before the last"
}
