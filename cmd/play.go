package cmd

import (
	"github.com/spf13/cobra"

	"github.com/hanoi/hanoi/lessons/play"
)

func (inv *invocation) playCommand() *cobra.Command {
	var puzzle puzzleFlags
	var console consoleFlags
	c := &cobra.Command{
		Use:   "play PUZZLE",
		Short: "Move the disks by hand",
		Long:  "Move the disks by hand, with undo, a hint, and your count beside the shortest.",
		Example: `  hanoi play 3
  hanoi play --start 'A:3 C:2,1' --goal 'A:2,1 C:3'
  hanoi play --random 4 --plain`,
		RunE: func(_ *cobra.Command, args []string) error {
			given, err := puzzle.puzzle(inv, args)
			if err != nil {
				return err
			}
			return console.interact(inv, puzzle.readsStdin(args), play.New(given.Puzzle).Run)
		},
	}
	puzzle.addTo(c)
	console.addTo(c)
	return c
}
