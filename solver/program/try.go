package program

import (
	"context"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/judge"
	"github.com/hanoi/hanoi/trace/text"
)

// newHanoi spreads the disks over the pegs, and taking the largest first is a shortest way.
const newHanoi = "3\n1 3\n2 2 1\n0\n1 1\n0\n2 3 2\n"

// lineByLine answers a program that asks for the size and for each name in turn.
const lineByLine = "3\nA\nB\nC\n"

// Try runs a program that was given no input. It tries a tower, a tower with
// names, on one line and on four, and a New Hanoi puzzle, and returns the first run that makes a move, or
// else the first of all. The remarks say which that was. The Input's Text and Puzzle are ignored.
func (p *Program) Try(ctx context.Context, in Input) (*Result, error) {
	var first *Result
	for _, in.Text = range []string{"3\n", "3 A B C\n", lineByLine, newHanoi} {
		asked, err := judge.Parse(in.Text)
		if err != nil {
			return nil, err
		}
		in.Puzzle, in.IsGuess = &asked.Puzzle, true
		result, err := p.Run(ctx, in)
		if err != nil {
			return nil, err
		}
		if first == nil || result.HasPegs() {
			first = result
		}
		outcome := result.Outcome
		ranAway := outcome == trace.TimedOut || outcome == trace.TooLong || outcome == trace.OutOfMemory
		if result.HasPegs() || in.NoPegs || !result.ReadInput || ranAway && !result.starved {
			break
		}
	}
	if first.ReadInput {
		first.Remarks = slices.Insert(first.Remarks, 0, given(first.Program.Input))
	}
	return first, nil
}

func given(input string) text.Text {
	if input == newHanoi {
		return text.Say("No input was named, so the program was given a New Hanoi puzzle of 3 disks.")
	}
	if input == lineByLine {
		return text.Say("No input was named, so the program was given 3, A, B and C, each on a line.")
	}
	return text.Say("No input was named, so the program was given {1}.", text.Quote(strings.TrimSpace(input)))
}
