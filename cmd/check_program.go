package cmd

import (
	"encoding/json"
	"strings"

	"github.com/spf13/pflag"

	"github.com/hanoi/hanoi/solver/check"
	"github.com/hanoi/hanoi/trace/input"
	"github.com/hanoi/hanoi/trace/judge"
	"github.com/hanoi/hanoi/trace/text"
)

// runProgram checks the PROGRAM that args begin with.
func (f *checkFlags) runProgram(inv *invocation, args []string, template judge.Template) error {
	if f.puzzle.has("answer") {
		return text.Error("--answer is for a list of moves, and {1} prints its own; leave one out", args[0])
	}
	words, own := f.program.splitArgs(args)
	trial := check.Trial{Args: own, Only: f.only, Count: f.count, Timeout: f.program.timeout, Line: template}
	file, err := f.setPuzzle(inv, words, &trial)
	if err != nil {
		return err
	}
	ctx, stop := untilInterrupted()
	defer stop()
	p, err := f.program.open(ctx, inv, args[0])
	if err != nil {
		return interrupted(ctx, err)
	}
	defer p.Close()
	finding, err := check.Program(ctx, p, trial)
	if err != nil {
		return interrupted(ctx, err)
	}

	command := ""
	if finding.Grade == check.Wrong && file != "" && finding.Input == trial.Text {
		command = f.stepCommand(args[0], input.ShellQuote(file), finding)
	} else if finding.Grade == check.Wrong {
		command = f.stepCommand(args[0], finding.PuzzleWords(), finding)
	}
	report := finding.Report(inv.catalogue, args[0], command)
	if f.format == "json" {
		err = json.NewEncoder(inv.stdout).Encode(finding)
	} else if finding.Grade != check.Unreadable {
		err = f.style.print(inv, report)
	}
	switch {
	case err != nil && !isClosedPipe(err), finding.Grade == check.Right:
		return err
	case finding.Grade == check.Wrong:
		return errWrong
	}
	var why text.Text
	for _, line := range report {
		why = text.Join(why, line, text.Plain.Of("\n"))
	}
	return text.Error("{1}", why)
}

// setPuzzle gives a trial the PUZZLE that is named or piped in, if there is one, and returns the file that held it.
func (f *checkFlags) setPuzzle(inv *invocation, words []string, trial *check.Trial) (file string, err error) {
	if trial.Names, err = parseNames(f.puzzle.command, f.puzzle.names); err != nil {
		return "", err
	}
	if len(words) == 0 && f.puzzle.readsStdin(nil) && !f.puzzle.has("seed") {
		if isTerminal(inv.stdin) {
			return "", nil
		}
		piped, err := inv.readAll("-")
		if err != nil || strings.TrimSpace(piped) == "" {
			return "", err
		}
		withPuzzle := *inv
		withPuzzle.stdin, withPuzzle.encoding = strings.NewReader(piped), input.Encoding{}
		inv = &withPuzzle
	}
	given, err := f.puzzle.puzzle(inv, words)
	if err != nil {
		return "", err
	}
	trial.Inputs, trial.Text = []judge.Input{given.Input}, given.asInput()
	return given.file, nil
}

// stepCommand returns the command that opens a program's run where it goes wrong.
func (f *checkFlags) stepCommand(path, puzzle string, finding *check.Finding) string {
	if strings.HasPrefix(path, "-") {
		path = "./" + path
	}
	command := "hanoi step " + input.ShellQuote(path)
	if puzzle != "" {
		command += " " + puzzle
	}
	var flags []string
	f.puzzle.command.Flags().Visit(func(flag *pflag.Flag) {
		switch flag.Name {
		case "call", "line", "names", "encoding", "timeout", "memory":
			flags = append(flags, "--"+flag.Name, flag.Value.String())
		}
	})
	ours, own := finding.Flags()
	if flags = append(flags, ours...); len(own) > 0 {
		flags = append(append(flags, "--"), own...)
	}
	return command + " " + input.ShellJoin(flags)
}
