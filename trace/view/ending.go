package view

import (
	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/data"
	"github.com/hanoi/hanoi/trace/text"
)

// Ending says how a run ended, and what became of its puzzle.
func Ending(run *trace.Run) text.Text {
	faults, moves := run.Root.Faults, text.Grouped(run.Root.Moves)
	switch {
	case run.Program == nil:
		return text.Say("The puzzle is solved, in {1} {1|move|moves}.", moves)
	case run.Outcome != trace.Finished && faults > 0:
		return text.Say("{1} Its first illegal move is at step {2}.", run.Cause, run.FirstFault)
	case run.Outcome != trace.Finished:
		return run.Cause
	case faults == 1:
		return text.Say("The program ends. Its move at step {1} is illegal.", run.FirstFault)
	case faults > 1:
		return text.Say("The program ends. {1} of its {2} moves are illegal, the first at step {3}.",
			text.Grouped(trace.CountOf(uint64(faults))), moves, run.FirstFault)
	case run.Solved():
		return text.Say("The program ends, and the puzzle is solved in {1} {1|move|moves}.", moves)
	case run.HasPegs():
		return text.Say("The program ends after {1} {1|move|moves}, and the disks are not at their goal.", moves)
	}
	return text.Say("The program ends.")
}

// Problem says in a few words what went wrong in a run, or is nil.
func Problem(run *trace.Run) text.Text {
	faults := run.Root.Faults
	switch {
	case run.Shortcut != nil:
		return text.Say("too long")
	case run.Outcome == trace.Crashed:
		return text.Say("crashed")
	case run.Outcome == trace.TooDeep:
		return text.Say("too many open calls")
	case run.Outcome == trace.TooLong:
		return text.Say("ran too long")
	case run.Outcome == trace.TimedOut:
		return text.Say("timed out")
	case run.Outcome == trace.OutOfMemory:
		return text.Say("out of memory")
	case faults > 0:
		return text.Say("{1} illegal {1|move|moves}", faults)
	case run.HasPegs() && !run.Solved():
		return text.Say("not solved")
	}
	return nil
}

// Sign returns a sign of a fault as a remark.
func Sign(sign trace.Sign) text.Text {
	return text.Say("{1} {2}", text.Warning.Say("Sign of a fault:"), sign.Text)
}

// VariablesEnd says where the variables of a source end, if that is before the source does. Otherwise it is nil.
func VariablesEnd(source *trace.Source) text.Text {
	moments := source.Data.Moments()
	if len(moments) == 0 || !trace.CountOf(uint64(moments[len(moments)-1].Step)).Less(source.End().Event().Step) {
		return nil
	}
	return variablesEndAt(moments)
}

func variablesEndAt(moments []data.Moment) text.Text {
	return text.Say("The run is too long to keep all its variables: they end at step {1}, and after that only its calls are shown.",
		moments[len(moments)-1].Step)
}
