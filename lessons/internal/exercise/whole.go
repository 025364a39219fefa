package exercise

import (
	"context"

	"github.com/hanoi/hanoi/solver/check"
	"github.com/hanoi/hanoi/solver/program"
	"github.com/hanoi/hanoi/trace/judge"
)

// checkWhole judges a program as hanoi check does.
func (c Checker) checkWhole(ctx context.Context, open Opener) (Verdict, error) {
	in, err := c.Script.Input(c.Task)
	if err != nil {
		return Verdict{}, err
	}
	p, err := open(ctx, program.Options{Variables: true, Memory: c.Memory})
	if err != nil {
		return Verdict{}, err
	}
	defer p.Close()
	e := c.Task.Exercise
	finding, err := check.Program(ctx, p, check.Trial{Inputs: []judge.Input{in}, Only: e.Only, AnyPlan: e.AnyPlan, Count: e.CountOnly})
	if err != nil || finding.Grade == check.Right {
		return Verdict{Right: err == nil}, err
	}
	report := finding.Report(c.Pen.Catalogue, e.FileName(c.Language), "")
	return Verdict{Report: report, Run: finding.Run, Step: finding.Step}, nil
}
