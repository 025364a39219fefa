package check

import (
	"cmp"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/solver/check/internal/blame"
	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/puzzle"
	"github.com/hanoi/hanoi/trace/text"
	"github.com/hanoi/hanoi/trace/view"
)

// wrong says what a judge would see of an attempt that failed, and looks for the line.
func (e *exam) wrong(a *attempt) *Finding {
	e.tryPlainly(a)
	f := e.about(a, Wrong)
	kind, symptom, step := a.symptom()
	f.Kind, f.Cause, f.symptom, f.Step = text.Say(kind), symptom, symptom, trace.CountOf(uint64(step))
	f.remarks = e.remarksOnFailure(a)
	if v := a.verdict; v != nil && v.isLargestFirst() {
		f.Cause = v.planCounts()
	}
	fault := e.blame(a, step)
	if fault == nil {
		if e.form.isNewHanoi() && a.asked.Puzzle.Disks() == 1 && a.outcome() == trace.Finished && !e.Count {
			f.remarks = append(f.remarks, text.Say("One disk needs no recursion: look at how the input is read, and at the outermost loop."))
		}
		return f
	}
	f.Kind, f.Cause, f.Step, f.within = text.Say(fault.Kind), fault.Suspects[0].Reason, trace.CountOf(uint64(fault.Step)), fault.Within
	for _, suspect := range fault.Suspects {
		f.Lines, f.reasons = append(f.Lines, suspect.Line), append(f.reasons, suspect.Reason)
	}
	return f
}

// tryPlainly finds out whether a short command, which writes the input in the usual way, can repeat an attempt.
func (e *exam) tryPlainly(a *attempt) {
	if a.input != a.asked.String() && !a.isCostly() {
		plain := e.attempt(a.asked, a.asked.String())
		a.isAlsoPlain = e.err == nil && plain.output == a.output && plain.result.Root.Steps == a.result.Root.Steps
	}
}

func (v *Verdict) planCounts() text.Text {
	return text.Say("taking disk {1} straight to its goal needs {2} moves here; a detour by way of the spare peg needs {3}",
		v.plans.Disk, v.plans.Direct, v.plans.Detour)
}

// hasWrongMove reports whether one of the moves that were printed is illegal or wasted.
func (a *attempt) hasWrongMove() bool {
	return a.verdict != nil && !a.verdict.countOnly && (a.verdict.illegal != nil || a.verdict.wasted != nil)
}

// symptom returns the first thing that a judge would hold against an attempt, and its step.
func (a *attempt) symptom() (kind text.Key, sentence text.Text, step int) {
	v, run := a.verdict, a.result.Run
	if a.outcome() != trace.Finished && !a.hasWrongMove() {
		kind = map[trace.Outcome]text.Key{
			trace.Crashed: "it crashes", trace.TooDeep: "its recursion never ends",
			trace.TooLong: "it never stops", trace.TimedOut: "it never stops", trace.OutOfMemory: "it runs out of memory",
		}[a.outcome()]
		return kind, text.Say(kind), a.lastStep()
	}
	fewest, names := v.fewest, v.puzzle.Names
	wrongPeg, isOnWrongPeg := v.towerOnWrongPeg()
	switch claim := v.wrongTotal; {
	case claim != nil:
		return "the count is wrong", text.Say("it gives the count as {1}, and a shortest solution has {2} {2|move|moves}", claim.Written, fewest),
			printing(run, claim.number, claim.Written).Step
	case v.countOnly:
		return "it prints no count", text.Say("it reports an error, and prints no count"), a.lastStep()
	case v.illegal != nil:
		return "a move is illegal", text.Say("move {1} is illegal: {2}", v.illegal.number, v.illegal.broken), a.stepOfMove(v.illegal.number)
	case v.isLargestFirst():
		return "it misses the detour", text.Say("it takes {1} moves, where {2} suffice", v.moves, fewest), a.stepOfMove(v.wasted.number)
	case isOnWrongPeg && a.outcome() == trace.Finished:
		return "the tower ends on the wrong peg",
			text.Say("the tower ends on {1}, not on {2}", view.Peg(names, wrongPeg), view.Peg(names, v.puzzle.Goal[0])),
			a.stepOfMove(v.departure().number)
	case v.wasted != nil && v.game.Solved() && a.outcome() == trace.Finished:
		return "it takes too many moves",
			text.Say("it takes {1} {1|move|moves}, where {2} {2|suffices|suffice}", v.moves, fewest), a.stepOfMove(v.wasted.number)
	case v.wasted != nil:
		return "a move is wasted",
			text.Say("move {1} takes {2}, which no shortest solution does", v.wasted.number, v.moveText(v.wasted.Move)),
			a.stepOfMove(v.wasted.number)
	case v.moves == 0:
		return "it stops short of the goal", text.Say("it prints no move, and a shortest solution has {1}", fewest), a.lastStep()
	case !v.game.Solved() || v.misnumbered == nil:
		return "it stops short of the goal",
			text.Say("it stops after {1} {1|move|moves}, and a shortest solution has {2}", v.moves, fewest), a.lastStep()
	}
	return "the moves are numbered wrongly",
		text.Say("the moves are right, but move {1} is numbered {2}", v.misnumbered.move, v.misnumbered.as), a.stepOfMove(v.misnumbered.move)
}

// lastStep returns the step at which the program ends or is cut short. Of a runaway it is the first call, for the cause is near there.
func (a *attempt) lastStep() (step int) {
	isRunaway := a.outcome() == trace.TooDeep || a.outcome() == trace.TooLong
	for e := range blame.Events(a.result.Run) {
		if step = e.Step; isRunaway || e.Cut == trace.CutByEnd || e.Cut == trace.CutByException && a.outcome() == trace.Crashed {
			break
		}
	}
	return step
}

func (a *attempt) stepOfMove(number uint64) int {
	for e := range blame.Events(a.result.Run) {
		if e.Kind == trace.Move {
			if number--; number == 0 {
				return e.Step
			}
		}
	}
	return a.lastStep()
}

// printing returns the event that prints some words on a line of the output.
func printing(run *trace.Run, line int, words string) (event blame.Event) {
	offset := 0
	for text := range strings.Lines(run.Output.All()) {
		if line--; line == 0 {
			offset += max(0, strings.LastIndex(text, words))
			break
		}
		offset += len(text)
	}
	for event = range blame.Events(run) {
		if len(run.Output.Until(trace.CountOf(uint64(event.Step)))) > offset {
			break
		}
	}
	return event
}

func (e *exam) remarksOnFailure(a *attempt) (remarks []text.Text) {
	if a.outcome() != trace.Finished && (a.outcome() != trace.TooLong || a.isRightSoFar()) {
		remarks = append(remarks, a.result.Cause)
	} else if a.outcome() == trace.TooLong {
		remarks = append(remarks, text.Say("It went on and on, and was stopped."))
	}
	if a.outcome() != trace.Finished && a.wentHungry() && len(e.Inputs) > 0 {
		remarks = append(remarks, text.Say("If it reads a puzzle in another form, name one in that form."))
	}
	if e.isFixed() && len(e.Inputs) > 0 && a.result.HasPegs() {
		remarks = append(remarks, text.Say("It reads no input. To have it judged on its own tower, name no puzzle."))
	}
	switch v := a.verdict; {
	case v == nil:
	case v.isLargestFirst():
		remarks = append(remarks, text.Say("The direct plan, largest disk first, takes {1} moves. The detour takes {2}:\n"+
			"it moves disk {3} twice, by way of the spare peg. Work out both, and take the shorter.", v.plans.Direct, v.plans.Detour, v.plans.Disk))
	case v.wrongTotal != nil:
		if why := v.countCause(*v.wrongTotal); why != nil {
			remarks = append(remarks, text.Say("{1}: {2}", text.Strong.Say("Likely cause"), why))
		}
	case e.form.isNewHanoi() && v.illegal == nil && v.game.Solved() && trace.CountOf(v.moves) == v.plans.Detour && v.wasted != nil:
		remarks = append(remarks, text.Say("It takes the detour, which needs {1} moves. Here the direct plan needs {2}.",
			v.plans.Detour, v.plans.Direct))
	}
	return remarks
}

// blame returns the fault behind an attempt, with its step in the run that the user sees; or nil.
func (e *exam) blame(a *attempt, step int) *blame.Fault {
	v := a.verdict
	fault := e.blameCalls(a)
	switch {
	case fault != nil || a.hasWrongMove():
	case a.outcome() == trace.TooDeep:
		fault = blame.Runaway(a.fullRun())
	case a.outcome() == trace.Crashed && !a.result.Starved:
		fault = blame.Crash(a.fullRun(), a.result.EndLine)
	}
	if fault != nil {
		fault.Step = blame.FoldedStep(a.fullRun(), a.result.Run, fault.Step)
		return fault
	}
	at := func(line int, kind text.Key, reason text.Text) *blame.Fault {
		if line == 0 {
			return nil
		}
		return &blame.Fault{Kind: kind, Suspects: []blame.Suspect{{Line: line, Reason: reason}}, Step: step}
	}
	switch {
	case a.hasWrongMove(), v == nil, a.outcome() != trace.Finished:
		return nil
	case v.wrongTotal != nil && !v.isLargestFirst():
		return at(printing(a.result.Run, v.wrongTotal.number, v.wrongTotal.Written).Line, "the count is wrong",
			text.Say("the count that this line prints is {1}; follow it back to where it is worked out", v.wrongTotal.Written))
	case v.solved() && v.misnumbered != nil:
		return at(printing(a.result.Run, v.misnumbered.number, "").Line, "the moves are numbered wrongly",
			text.Say("this line numbers move {1} as {2}; follow that number back to where it is counted", v.misnumbered.move, v.misnumbered.as))
	}
	return nil
}

func (e *exam) blameCalls(a *attempt) *blame.Fault {
	v, cases := a.verdict, e.cases(a)
	switch {
	case cases == nil:
		return nil
	case v != nil && v.wrongTotal != nil && a.outcome() == trace.Finished:
		if e.form.isNewHanoi() {
			return blame.Tally(cases, v.wrongTotal.Written)
		}
		return blame.Count(cases, v.wrongTotal.Written)
	case v != nil && v.isLargestFirst():
		return blame.LargestFirst(cases)
	case v != nil && !v.countOnly && v.solved() && a.outcome() == trace.Finished:
		return nil
	case e.form.isNewHanoi():
		return blame.Arrangement(cases)
	}
	return blame.Tower(cases)
}

func (a *attempt) fullRun() *trace.Run { return cmp.Or(a.result.Unfolded, a.result.Run) }

// cases returns the runs to find the line by, with a given one first; or nil if that one will not serve.
func (e *exam) cases(first *attempt) (cases []blame.Case) {
	for i, a := range slices.Concat([]*attempt{first}, e.attempts) {
		c := blame.Case{Run: a.fullRun(), Puzzle: a.asked.Puzzle, Failed: e.stateOf(a) != passed, AnyGoal: a.anyGoal}
		if a.verdict != nil {
			c.Puzzle = a.verdict.puzzle
		}
		isSound := e.showsWhatWasJudged(a, c.Puzzle)
		switch {
		case i == 0 && !isSound:
			return nil
		case i == 0, a != first && isSound && c.Puzzle.Disks() <= mostDisks && c.Puzzle.Disks() > 0:
			cases = append(cases, c)
		}
	}
	return cases
}

// showsWhatWasJudged reports whether an attempt's run has the moves of its verdict, under the same names.
func (e *exam) showsWhatWasJudged(a *attempt, judged puzzle.Puzzle) bool {
	if shown := a.result.Puzzle; a.result.HasPegs() {
		return slices.EqualFunc(shown.Names[:], judged.Names[:], strings.EqualFold) && shown.Disks() == judged.Disks()
	}
	return e.Count || a.verdict == nil && a.output == "" || a.verdict != nil && a.verdict.firstMove.number == 0
}
