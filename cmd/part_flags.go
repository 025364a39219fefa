package cmd

import (
	"cmp"

	"github.com/spf13/cobra"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/input"
	"github.com/hanoi/hanoi/trace/text"
)

// partFlags choose a part of a run.
type partFlags struct {
	command      *cobra.Command
	depth        int
	steps, moves string
}

func (f *partFlags) addTo(c *cobra.Command) {
	f.command = c
	c.Flags().IntVar(&f.depth, "depth", 0, "fold each call at depth `D` into one step; the outermost has depth 0")
	completeWith[string](c, "depth", nil)
	addText(c, &f.steps, "steps", "only steps `A..B`; write numbers like 1,000, 1e19 or 2**63")
	addText(c, &f.moves, "moves", "only the stretch of moves `A..B`")
}

func (f *partFlags) narrow(source *trace.Source) (*trace.Source, error) {
	if err := exclusive(f.command, "steps", "moves"); err != nil {
		return nil, err
	}
	given := f.command.Flags().Changed
	var err error
	switch {
	case given("steps"):
		source, err = narrowToSteps(source, f.steps)
	case given("moves"):
		source, err = narrowToMoves(source, f.moves)
	}
	if err != nil || !given("depth") {
		return source, err
	}
	if source, err = source.Narrow(source.First, source.Last, f.depth); err != nil {
		return nil, text.Error("--depth {1}: {2}; give a greater depth", f.depth, err)
	}
	return source, nil
}

func narrowToSteps(source *trace.Source, typed string) (*trace.Source, error) {
	steps, err := input.ParseRange(typed)
	if err == nil {
		source, err = source.Narrow(cmp.Or(steps.First, source.First), cmp.Or(steps.Last, source.Last), trace.NoFold)
	}
	if err != nil {
		return nil, text.Error("--steps {1}: {2}", typed, err)
	}
	return source, nil
}

func narrowToMoves(source *trace.Source, typed string) (*trace.Source, error) {
	moves, err := input.ParseRange(typed)
	if err == nil && source.Root.Moves.Less(moves.First) {
		err = text.Error("this run has only {1} {1|move|moves}", source.Root.Moves)
	}
	if err == nil {
		first, last := stepOfMove(source, moves.First, source.First), stepOfMove(source, moves.Last, source.Last)
		source, err = source.Narrow(first, last, trace.NoFold)
	}
	if err != nil {
		return nil, text.Error("--moves {1}: {2}", typed, err)
	}
	return source, nil
}

// stepOfMove returns the step that makes a move. Move 0 is the open end of a range, and gives otherwise.
func stepOfMove(source *trace.Source, move, otherwise trace.Count) trace.Count {
	switch {
	case move.IsZero():
		return otherwise
	case source.Program == nil:
		return source.Whole().AtMove(move).Event().Step
	// Of a saved recording there may be no more than the source.
	case source.End().Event().Moves.Less(move):
		return source.Last.Next()
	case !movesBefore(source).Less(move):
		return source.First.Prev()
	}
	return source.AtMove(move).Event().Step
}

// movesBefore counts the moves that come before a source's first event.
func movesBefore(source *trace.Source) trace.Count {
	first := source.Start().Event()
	switch {
	case first.Folded != nil:
		return first.Moves.Sub(first.Folded.Moves)
	case first.Kind == trace.Move:
		return first.Moves.Prev()
	}
	return first.Moves
}
