package view

import (
	"strings"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/puzzle"
	"github.com/hanoi/hanoi/trace/text"
)

// whatHappened is the sentence for an event with no site. It says what a program did, and never what it meant.
func (s Snapshot) whatHappened() text.Text {
	switch e := s.Event; {
	case e.Folded != nil && s.top().Node.Faults > 0:
		return text.Say("{1} Done in one go here: {2} steps, with {3} illegal {3|move|moves}.",
			s.called(), text.Grouped(e.Folded.Steps), s.top().Node.Faults)
	case e.Folded != nil && Value(s.top().Node) != nil:
		return text.Say("{1} Done in one go here: {2} steps, and it returns {3}.", s.called(), text.Grouped(e.Folded.Steps), Value(s.top().Node))
	case e.Folded != nil:
		return text.Say("{1} Done in one go here: {2} steps.", s.called(), text.Grouped(e.Folded.Steps))
	case e.Kind == trace.Line && s.Helpers() != nil:
		return text.Say("Line {1} is about to run, in {2}. That is a helper, so the tree leaves its call out.", e.Line, functionName(e.Call.Func))
	case e.Kind == trace.Line && e.Depth == 0:
		return text.Say("Line {1} is about to run.", e.Line)
	case e.Kind == trace.Line:
		return text.Say("Line {1} is about to run, in the call of {2} that began at step {3}.", e.Line, functionName(e.Call.Func), s.Stack[e.Depth].Step)
	case e.Kind == trace.Yield:
		return text.Say("{1} yields {2}, and waits at line {3} until the next value is wanted.",
			s.callAt(max(0, e.Depth-int(e.Up))), shortValue(e.Text), e.Line)
	case e.Kind == trace.Enter:
		return s.called()
	case e.Kind == trace.Print:
		return text.Say("The program prints {1}.", quoted(e.Text))
	case e.Kind == trace.Move:
		return s.printedMove()
	case e.Depth == 0:
		return Ending(s.Run)
	}
	return s.ended()
}

// callAt writes the open call at a depth, short enough for a sentence.
func (s Snapshot) callAt(depth int) text.Text {
	const width = 72
	return CallWithin(s.Run.Puzzle.Names, s.Stack[depth].Node.Call, s.CallerOf(depth), width)
}

func functionName(name string) text.Text { return text.Enter.Of(text.Visible(name)) }

func (s Snapshot) called() text.Text {
	e, r := s.Event, s.Run
	call := s.callAt(e.Depth)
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
	printed := strings.TrimSpace(s.Run.Output.At(s.Event.Step))
	if s.Event.Illegal == puzzle.Legal && printed == "" {
		return text.Say("The program makes a move: disk {1} goes from {2} to {3}.", m.Disk, s.peg(m.From), s.peg(m.To))
	}
	if s.Event.Illegal == puzzle.Legal {
		return text.Say("The program prints a move: disk {1} goes from {2} to {3}.", m.Disk, s.peg(m.From), s.peg(m.To))
	}
	game := s.Run.Puzzle.GameAt(s.Pegs)
	for peg, name := range names {
		game.Puzzle.Names[peg] = text.Visible(name)
	}
	reason := BrokenRule(names, m, s.Event.Illegal)
	if err := game.Check(m); err != nil {
		reason = text.OfError(err)
	}
	if printed == "" {
		return text.Say("{1} The program makes a move from {2} to {3}, but {4}. Nothing moves.", text.Warning.Say("Illegal move."), s.peg(m.From), s.peg(m.To), reason)
	}
	return text.Say("{1} The program prints {2}, but {3}. Nothing moves.", text.Warning.Say("Illegal move."), quoted(printed), reason)
}

func (s Snapshot) ended() text.Text {
	e, line := s.Event, s.top().Entry.Line
	call, value, changed := s.callAt(e.Depth), Value(s.top().Node), Changed(e.Detail)
	switch {
	case e.Cut == trace.CutByException:
		return text.Say("An exception cuts {1} short: it does not return.", call)
	case e.Cut == trace.CutByExit:
		return text.Say("The program exits while {1} is still open: it does not return.", call)
	case e.Cut == trace.CutByEnd:
		return text.Say("This call never returns. {1}", s.Run.Cause)
	// The arguments may no longer be what they were when the call began, so these two leave them out.
	case changed != nil && value != nil:
		return text.Say("This call of {1} returns {2}, and leaves {3}.", functionName(e.Call.Func), value, changed)
	case changed != nil:
		return text.Say("This call of {1} is done, and leaves {2}.", functionName(e.Call.Func), changed)
	case value != nil && line > 0:
		return text.Say("{1} returns {2} to line {3} of its caller.", call, value, line)
	case value != nil:
		return text.Say("{1} returns {2}.", call, value)
	case line > 0:
		return text.Say("{1} is done, and its caller goes on from line {2}.", call, line)
	}
	return text.Say("{1} is done.", call)
}
