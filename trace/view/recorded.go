package view

import (
	"strings"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/puzzle"
	"github.com/hanoi/hanoi/trace/text"
)

// These sentences tell of somebody's own program. They say what it did, never what it meant.

// Ending says how a recorded run ended, and what became of its puzzle. Of another
// run it says only that it is solved.
func Ending(run *trace.Run) text.Text {
	r, moves := run.Recording, text.Grouped(run.Root.Moves)
	switch {
	case r == nil:
		return text.Say("The puzzle is solved, in {1} {1|move|moves}.", moves)
	case r.Outcome != trace.Finished && r.Faults > 0:
		return text.Say("{1} Its first illegal move is at step {2}.", r.Cause, r.FirstFault)
	case r.Outcome != trace.Finished:
		return r.Cause
	case r.Faults == 1:
		return text.Say("The program ends. Its move at step {1} is illegal.", r.FirstFault)
	case r.Faults > 1:
		return text.Say("The program ends. {1} of its {2} moves are illegal, the first at step {3}.",
			text.Grouped(trace.CountOf(uint64(r.Faults))), moves, r.FirstFault)
	case r.Solved:
		return text.Say("The program ends, and the puzzle is solved in {1} {1|move|moves}.", moves)
	case r.HasPegs:
		return text.Say("The program ends after {1} {1|move|moves}, and the disks are not at their goal.", moves)
	}
	return text.Say("The program ends.")
}

// Trouble says in a few words what went wrong in a run, or is nil.
func Trouble(run *trace.Run) text.Text {
	r := run.Recording
	switch {
	case r == nil && run.Shortcut != nil:
		return text.Say("too long")
	case r == nil:
		return nil
	case r.Outcome == trace.Crashed:
		return text.Say("crashed")
	case r.Outcome == trace.TooDeep:
		return text.Say("too many open calls")
	case r.Outcome == trace.TooLong:
		return text.Say("ran too long")
	case r.Outcome == trace.TimedOut:
		return text.Say("timed out")
	case r.Faults > 0:
		return text.Say("{1} illegal {1|move|moves}", r.Faults)
	case r.HasPegs && !r.Solved:
		return text.Say("not solved")
	}
	return nil
}

func (s Snapshot) recordedSentence() text.Text {
	switch e := s.Event; {
	case e.Folded != nil && s.top().Node.Faults > 0:
		return text.Say("{1} Done in one go here: {2} steps, with {3} illegal {3|move|moves}.",
			s.called(), text.Grouped(e.Folded.Steps), s.top().Node.Faults)
	case e.Folded != nil && Value(s.top().Node) != nil:
		return text.Say("{1} Done in one go here: {2} steps, and it returns {3}.", s.called(), text.Grouped(e.Folded.Steps), Value(s.top().Node))
	case e.Folded != nil:
		return text.Say("{1} Done in one go here: {2} steps.", s.called(), text.Grouped(e.Folded.Steps))
	case e.Kind == trace.Enter:
		return s.called()
	case e.Kind == trace.Print:
		return text.Say("The program prints {1}.", quoted(e.Text))
	case e.Kind == trace.Move:
		return s.printedMove()
	case e.Depth == 0:
		return Ending(s.Run)
	}
	return s.cameBack()
}

func (s Snapshot) called() text.Text {
	e, r := s.Event, s.Run.Recording
	call := Call(s.Run.Puzzle.Names, e.Call)
	switch {
	case e.Depth == 0 && r.Outcome != trace.Finished:
		return text.Say("The program starts, and will not end well. {1}", r.Cause)
	case e.Depth == 0:
		return text.Say("The program starts.")
	case e.Line == 0:
		return text.Say("A call begins: {1}.", call)
	case e.Repeats > 0:
		return text.Say("Line {1} calls {2}. The call at step {3} had the same arguments.", e.Line, call, e.Repeats)
	}
	return text.Say("Line {1} calls {2}, and waits for it to return.", e.Line, call)
}

func (s Snapshot) printedMove() text.Text {
	m, names := s.Event.Move, s.Run.Puzzle.Names
	if s.Event.Illegal == puzzle.Legal {
		return text.Say("The program prints a move: disk {1} goes from {2} to {3}.", m.Disk, s.peg(m.From), s.peg(m.To))
	}
	game := s.Run.Puzzle.GameAt(s.Pegs)
	for peg, name := range names {
		game.Puzzle.Names[peg] = text.Visible(name)
	}
	reason := Broken(names, m, s.Event.Illegal)
	if err := game.Check(m); err != nil {
		reason = text.OfError(err)
	}
	return text.Say("{1} The program prints {2}, but {3}. Nothing moves.",
		text.Warning.Say("Illegal move."), quoted(strings.TrimSpace(s.Run.Recording.Printed(s.Event.Step))), reason)
}

func (s Snapshot) cameBack() text.Text {
	e, caller := s.Event, s.caller()
	call, value := Call(s.Run.Puzzle.Names, e.Call), Value(s.top().Node)
	line := caller.Node.Parts[caller.Part].Detail.Line
	switch {
	case e.Cut == trace.CutByException:
		return text.Say("An exception cuts {1} short: it does not return.", call)
	case e.Cut == trace.CutByExit:
		return text.Say("The program exits while {1} is still open: it does not return.", call)
	case e.Cut == trace.CutByEnd:
		return text.Say("This call never returns. {1}", s.Run.Recording.Cause)
	case value != nil && line > 0:
		return text.Say("{1} returns {2} to line {3} of its caller.", call, value, line)
	case value != nil:
		return text.Say("{1} returns {2}.", call, value)
	case line > 0:
		return text.Say("{1} is done, and its caller goes on from line {2}.", call, line)
	}
	return text.Say("{1} is done.", call)
}

// Result says what became of a recorded call, or is nil if it returned nothing.
func Result(node *trace.Node) text.Text {
	if end := node.Parts[len(node.Parts)-1].Detail; end != nil && end.Cut != trace.NotCut {
		return text.Warning.Say("cut short")
	}
	if value := Value(node); value != nil {
		return text.Say("returns {1}", value)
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
