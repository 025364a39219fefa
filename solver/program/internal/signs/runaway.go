package signs

import (
	"slices"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/text"
	"github.com/hanoi/hanoi/trace/view"
)

// A Loop is the steps of two calls with the same arguments and outer variables. The second is
// inside the first, and does not return. The zero Loop says that the run has no such calls.
type Loop struct{ First, Again int }

const callWidth = 44 // characters

// runaway explains a run that ran out of stack. A loop alone is no sign: a right
// program may call itself in the same state, and get out because it reads other input.
func runaway(run *trace.Run, loop Loop) *trace.Sign {
	if run.Outcome != trace.TooDeep || loop.First == 0 {
		return nil
	}
	stack := run.Whole().At(trace.CountOf(uint64(loop.Again))).Stack()
	first := slices.IndexFunc(stack, func(f trace.Frame) bool { return f.Step == trace.CountOf(uint64(loop.First)) })
	cycle, again := describe(run, stack, first, len(stack)-1), describe(run, stack, len(stack)-1, len(stack))[0]
	same := text.Say("At step {1}, {2} begins with the same arguments and variables as the call at step {3}, which is still open.",
		loop.Again, again, loop.First)
	if len(cycle) == 1 {
		return newSign(loop.Again, text.Say("{1} So it makes the same call again, and that is why the recursion never ends.", same))
	}
	const most = 6
	if len(cycle) > most {
		cycle = slices.Replace(cycle, most-2, len(cycle)-1, text.Plain.Of("…"))
	}
	return newSign(loop.Again, text.Say("{1} So these {2} calls come round again and again, and that is why the recursion never ends: {3}.",
		same, len(stack)-1-first, text.List(cycle)))
}

// HowArgumentsGo shows the first calls and the last of the deepest chain, or is nil if they tell
// nothing. That is no sign of a fault: a right recursion may run out of room on a large input.
func HowArgumentsGo(run *trace.Run) text.Text {
	const shown = 4
	stack := []trace.Frame{run.Outermost()}
	for top := stack[0]; top.Node.Height > 0; top = stack[len(stack)-1] {
		for callee := range top.Callees() {
			if callee.Node.Height == top.Node.Height-1 {
				stack = append(stack, callee)
				break
			}
		}
	}
	last := len(stack) - 1
	first := slices.IndexFunc(stack, func(f trace.Frame) bool { return isSameFunction(f.Node.Call, stack[last].Node.Call) })
	if first+shown >= last || len(stack[last].Node.Call.Arguments()) == 0 {
		return nil
	}
	return text.Say("The open calls go {1}, and so on to {2}.",
		text.List(describe(run, stack, first, first+shown)), describe(run, stack, last, last+1)[0])
}

// describe writes the calls of a stack from one depth up to another.
func describe(run *trace.Run, stack []trace.Frame, from, to int) (calls []text.Text) {
	for depth := from; depth < to; depth++ {
		calls = append(calls, view.CallWithin(run.Puzzle.Names, stack[depth].Node.Call, stack[max(0, depth-1)].Node.Call, callWidth))
	}
	return calls
}
