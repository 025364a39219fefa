package tree

import (
	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/text"
	"github.com/hanoi/hanoi/trace/view"
)

const (
	maxTerminalLines = 2000
	runawaySteps     = 12 // of a run that goes too deep; with the heading and the ending, they fill one screen
	shownSteps       = 40 // of a run that cannot be folded to fit
	fewestLines      = 6  // a program's tree that is folded to fewer says nothing about it
)

// Fit returns as much of a source as a person can take in on a terminal. If that
// is not all of it, there is also a sentence on how to see more.
func Fit(source *trace.Source, hide view.Hide) (*trace.Source, text.Text) {
	lines := source.CountEvents(hide.Shows)
	if source.Outcome == trace.TooDeep && !source.IsWindow() && lines > shownSteps {
		events := runawaySteps
		for _, sign := range source.Signs {
			if step, _ := sign.Step.Uint64(); step <= shownSteps {
				events = max(events, int(step))
			}
		}
		return beginning(source, events) // the first calls show why it goes too deep
	}
	if lines <= maxTerminalLines {
		return source, nil
	}
	folded := foldToFit(source, hide)
	if lines := folded.CountEvents(hide.Shows); source.Program != nil && (lines > maxTerminalLines || lines < fewestLines) {
		return beginning(source, shownSteps) // folding does not help where one call has a long loop
	}
	return folded, text.Say("Folded at depth {1} to fit. See more with --depth {2}, --steps A..B or --all.", folded.Fold, folded.Fold+1)
}

func beginning(source *trace.Source, events int) (*trace.Source, text.Text) {
	c := source.Start()
	for range events - 1 {
		c.Next()
	}
	part := *source
	part.Last = c.Event().Step
	return &part, text.Say("This is only the beginning. See more with --steps {1}..{2} or --all.",
		part.First, part.Last.Add(trace.CountOf(100)))
}

// foldToFit folds a source at the greatest depth at which it fills no more than a
// screen or two. It goes past that rather than show nothing.
func foldToFit(source *trace.Source, hide view.Hide) *trace.Source {
	lines := 64.0
	if len(source.Last.String()) > 6 {
		lines = 32 // with such numbers, each line wraps
	}
	folded := *source
	for folded.Fold = 1; folded.Fold < min(source.Fold, source.Root.Height+1); folded.Fold++ {
		deeper := folded
		deeper.Fold++
		if folded.CountEvents(hide.Shows) > 0 && deeper.CountEvents(hide.Shows) > lines {
			break
		}
	}
	folded.Fold = min(folded.Fold, source.Fold)
	return &folded
}
