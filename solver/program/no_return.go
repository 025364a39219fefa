package program

import (
	"slices"

	"github.com/hanoi/hanoi/solver/program/internal/marks"
	"github.com/hanoi/hanoi/solver/program/internal/signs"
	"github.com/hanoi/hanoi/trace"
)

// addMissingReturn gives a run a sign for the first function that reached its end with no return, where that is a fault.
func (p *Program) addMissingReturn(run *trace.Run, log *marks.Log) {
	for _, first := range log.NoReturn {
		for _, f := range p.command.Functions {
			if f.First == first.Line && f.Name == first.Name && f.MustReturn {
				run.Signs = append(run.Signs, signs.MissingReturn(run, f.Name, f.First, f.Last))
				slices.SortStableFunc(run.Signs, func(a, b trace.Sign) int { return a.Step.Cmp(b.Step) })
				return
			}
		}
	}
}
