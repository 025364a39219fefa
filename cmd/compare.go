package cmd

import (
	"github.com/spf13/cobra"

	"github.com/hanoi/hanoi/solver"
)

func (inv *invocation) compareCommand() *cobra.Command {
	var puzzle puzzleFlags
	var style styleFlags
	c := &cobra.Command{
		Use:   "compare PUZZLE",
		Short: "Set the recursions side by side",
		Long: `Count the calls, skips and moves of each recursion that fits the puzzle. Then show
what it costs to move the largest misplaced disk directly, and by a detour.`,
		Example: `  hanoi compare 64
  hanoi compare --start 'A:3 C:2,1' --goal 'A:2,1 C:3'`,
		RunE: func(_ *cobra.Command, args []string) error {
			given, err := puzzle.puzzle(inv, args)
			if err != nil {
				return err
			}
			report, err := solver.Compare(given.Puzzle, inv.catalogue)
			if err != nil {
				return err
			}
			return style.print(inv, report)
		},
	}
	puzzle.addTo(c)
	style.addTo(c)
	return c
}
