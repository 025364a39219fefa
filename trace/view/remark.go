package view

import (
	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/text"
)

// Remark says why a call is made, or where its caller goes on after it.
func Remark(e trace.Event, stack []trace.Frame) text.Text {
	switch {
	case e.At == trace.NoSite:
		return lineRemark(e, stack)
	case e.Folded != nil:
		return withDots(Why(e.At), text.Say("folded: {1}", Size(*e.Folded)))
	case e.Kind == trace.Enter:
		return Why(e.At)
	case e.Kind == trace.Skip:
		return nil
	case e.Depth == 0:
		return text.Say("solved")
	}
	caller := stack[e.Depth-1]
	if next := nextInCaller(caller); next != nil {
		return text.Say("back in {1}: {2}", ShortCall(caller.Node.Call), next)
	}
	return text.Say("back in {1}: nothing left", ShortCall(caller.Node.Call))
}

// lineRemark gives an event's line, where it is not known why the event happens.
func lineRemark(e trace.Event, stack []trace.Frame) text.Text {
	switch {
	case e.Kind == trace.Enter:
		return withDots(AtLine(e.Line), Repeats(e.Repeats), folded(e, stack[e.Depth].Node))
	case e.Cut == trace.CutByException:
		return withDots(AtLine(e.Line), text.Say("by an exception"))
	case e.Cut == trace.CutByExit:
		return withDots(AtLine(e.Line), text.Say("the program exits"))
	case e.Kind == trace.Yield && e.Up > 0:
		return withDots(AtLine(e.Line), text.Say("by the call at depth {1}", max(0, e.Depth-int(e.Up))))
	case e.Kind == trace.Print || e.Kind == trace.Yield || e.Cut == trace.CutByEnd || e.Depth == 0:
		return AtLine(e.Line)
	}
	if line := stack[e.Depth].Entry.Line; line > 0 {
		return withDots(AtLine(e.Line), text.Say("back at line {1}", line))
	}
	return AtLine(e.Line)
}

func folded(e trace.Event, node *trace.Node) text.Text {
	if e.Folded == nil {
		return nil
	}
	size := text.Say("folded: {1} steps", e.Folded.Steps)
	if !e.Folded.Moves.IsZero() {
		size = text.Say("folded: {1}", Size(*e.Folded))
	}
	return withDots(size, Faults(node), Result(node), Leaves(node))
}

// AtLine returns "line 6", or nil for a line that is not known.
func AtLine(line int) text.Text {
	if line == 0 {
		return nil
	}
	return text.Say("line {1}", line)
}

// withDots joins the remarks that there are.
func withDots(remarks ...text.Text) (all text.Text) {
	for _, remark := range remarks {
		if all != nil && remark != nil {
			all = append(all, text.Say(" · ")...)
		}
		all = append(all, remark...)
	}
	return all
}

// Result says what became of a call, or is nil if it returned nothing.
func Result(node *trace.Node) text.Text {
	if node.End().Cut != trace.NotCut {
		return text.Warning.Say("cut short")
	}
	if value := Value(node); value != nil {
		return text.Say("returns {1}", value)
	}
	return nil
}

// Leaves says what a call leaves changed, or is nil.
func Leaves(node *trace.Node) text.Text {
	if changed := Changed(*node.End().Detail); changed != nil {
		return text.Say("leaves {1}", changed)
	}
	return nil
}

// Repeats marks a call that has the arguments of the one at an earlier step. It is nil for step 0.
func Repeats(step int) text.Text {
	if step == 0 {
		return nil
	}
	return text.Skip.Say("↺ repeats step {1}", step)
}

// Faults marks a folded call that hides illegal moves, and is nil for any other.
func Faults(node *trace.Node) text.Text {
	if node.Faults == 0 {
		return nil
	}
	return text.Warning.Say("✗ {1} illegal {1|move|moves}", node.Faults)
}
