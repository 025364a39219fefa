package cmd

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/input"
	"github.com/hanoi/hanoi/trace/stepper"
	"github.com/hanoi/hanoi/trace/view"
)

type stepFlags struct {
	puzzle   puzzleFlags
	program  programFlags
	console  consoleFlags
	language trace.Language
	at       string
}

func (inv *invocation) stepCommand() *cobra.Command {
	var f stepFlags
	c := &cobra.Command{
		Use:   "step [PROGRAM] PUZZLE",
		Short: "Step through the recursion, forwards and backwards",
		Long: `Show the pegs, the code, the call stack and the call tree together, a step at a time.

` + strings.TrimSpace(stepper.Help(inv.catalogue)),
		Example: `  hanoi step 3
  hanoi step mine.cpp puzzle.in
  hanoi step 64 --at 1e19
  hanoi step --random 5 --seed 7 --algo loop --lang cpp
  echo 'goto move 4' | hanoi step 3 --plain`,
		RunE: func(_ *cobra.Command, args []string) error { return f.run(inv, args) },
	}
	f.puzzle.addTo(c)
	f.program.addTo(c, &f.puzzle)
	f.console.addTo(c)
	addLanguage(c, &f.language)
	addText(c, &f.at, "at", "start on this `STEP`, or on 'move N'")
	return c
}

func (f *stepFlags) run(inv *invocation, args []string) error {
	f.program.stdinHasCommands = f.console.plain || !isTerminal(inv.stdout) // the pipe holds the commands
	source, err := f.program.source(inv, args)
	if err != nil {
		return err
	}
	s := stepper.New(source, f.language)
	if f.at != "" {
		if err := s.GoTo(f.at); err != nil {
			return input.In("--at", err)
		}
	}
	inv.warn(view.NotShortest(source.Run))
	return f.console.interact(inv, f.program.readsStdin(args), s.Run)
}
