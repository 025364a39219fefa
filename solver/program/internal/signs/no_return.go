package signs

import (
	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/text"
)

// MissingReturn is the sign for a C or C++ function, from its first line to its last, that reached its end though it has a result
// type. It is at the first such return. A helper's calls are no steps, so for a helper it is at the end of the run.
func MissingReturn(run *trace.Run, function string, first, last int) trace.Sign {
	step := run.Outermost().ReturnStep()
	searched := make([]bool, len(run.Nodes))
	var search func(call trace.Frame) bool
	search = func(call trace.Frame) bool {
		if searched[call.Node.ID] {
			return false
		}
		searched[call.Node.ID] = true
		for callee := range call.Callees() {
			if search(callee) {
				return true
			}
		}
		if end := call.Node.End(); call.Node.Call.Line != first || end.Line != last || end.Text != "" || end.Cut != trace.NotCut {
			return false
		}
		step = call.ReturnStep()
		return true
	}
	search(run.Outermost())
	if run.Program.Language == trace.CPP {
		return trace.Sign{Step: step, Text: text.Say("{1}, which begins at line {2}, has a result type but reaches its end with no return. "+
			"C++ does not allow that, so run alone the program may do anything from here on. "+
			"This trace goes on with a made-up value. Return a value on every path, or make the function void.",
			name(function), first)}
	}
	return trace.Sign{Step: step, Text: text.Say("{1}, which begins at line {2}, reaches its end with no return, and the program uses its value. "+
		"Run alone, the caller gets whatever happens to be there. This trace goes on with a made-up value. Return a value on every path.",
		name(function), first)}
}
