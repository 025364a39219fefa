package quiz

import (
	"github.com/hanoi/hanoi/lessons/internal/markdown"
	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/puzzle"
	"github.com/hanoi/hanoi/trace/term"
	"github.com/hanoi/hanoi/trace/text"
	"github.com/hanoi/hanoi/trace/view"
)

// A Spec is a question as a lesson file gives it. Only a choice holds its own answer.
type Spec struct {
	Kind           Kind
	Ask, Hint, Why string      // in Markdown; where one is empty, the kind's own text is used
	Step           trace.Count // the step that the question is about; for NextMove, the number of the move
	Of             Measure     // what a Count counts
	Options        []Option    // of a Choice
}

// A Question is a spec, worked out for one run.
type Question struct {
	Scene     []text.Text // what to look at
	Focus     *Focus      // what the Scene is made from, if it shows code
	Ask       text.Text
	Options   []text.Text
	Right     int       // the index of the right option
	Form      text.Text // says how to type an answer
	Hint      text.Text
	Answer    text.Text
	Why       text.Text
	ManyLines bool // an answer ends at a blank line
	TakesSkip bool // "skip" is a possible answer here, so the tutor must not treat it as a command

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

// A Reply is the judgement of one answer, and what to tell the learner about it.
type Reply struct {
	Outcome Outcome
	Message text.Text
	Picture []text.Text
}

func wrong(key text.Key, args ...any) Reply {
	return Reply{Outcome: Wrong, Message: text.Say(key, args...)}
}

// A Look says how scenes are shown.
type Look struct {
	Pictures bool // false puts the pegs into words, for a screen reader
	Width    int
	Pen      term.Pen       // that will paint them
	Language trace.Language // of the code
}

// A builder holds what is needed to make a Question. Each kind of question is one of its methods.
type builder struct {
	Spec
	Look
	run   *trace.Source
	names puzzle.Names
	code  *trace.Listing
}

// Pose works a question out for a run, which may be nil if the kind needs no puzzle.
func (s Spec) Pose(run *trace.Source, look Look) (*Question, error) {
	b, row := builder{Spec: s, Look: look}, s.Kind.row()
	if s.Kind.NeedsPuzzle() {
		b.run, b.names, b.code = run.Whole(), run.Puzzle.Names, run.Listing(look.Language)
		switch isRecorded := run.Program != nil; {
		case isRecorded && !row.recorded:
			return nil, text.Error("about the saved run of a program, a question is of kind count, value or choice")
		case !isRecorded && !row.builtIn:
			return nil, text.Error("a question of kind value needs the saved run of a program")
		case row.key == "step" && (s.Step.IsZero() || run.Root.Steps.Less(s.Step)):
			return nil, text.Error("there is no step {1}; this run has steps 1 to {2}", s.Step, run.Root.Steps)
		}
	}
	q, err := row.build(b)
	if err != nil {
		return nil, err
	}
	q.Ask, q.Hint, q.Why = writtenOr(s.Ask, q.Ask), writtenOr(s.Hint, q.Hint), writtenOr(s.Why, q.Why)
	return q, nil
}

// writtenOr returns what the lesson's author wrote, or the kind's own text if they wrote nothing.
func writtenOr(written string, fallback text.Text) text.Text {
	if written == "" {
		return fallback
	}
	return markdown.Sentence(written)
}

// wrongStep returns the error for a spec whose step is not the sort of event that its kind needs.
func (b builder) wrongStep(needs text.Key) error {
	return text.Error("a question of kind {1} needs {2}, but step {3} is: {4}", b.Kind, needs,
		b.Step, view.Event(b.names, b.run.At(b.Step).Event()))
}
