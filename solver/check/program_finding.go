package check

import (
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/hanoi/hanoi/solver/check/internal/blame"
	"github.com/hanoi/hanoi/solver/program"
	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/input"
	"github.com/hanoi/hanoi/trace/puzzle"
	"github.com/hanoi/hanoi/trace/text"
	"github.com/hanoi/hanoi/trace/view"
)

const needsOtherInput text.Key = "it needs some other input"

// finding sums up the attempts.
func (e *exam) finding() *Finding {
	if a, bad := e.smallest(stalled), e.smallest(failed); a != nil && (bad == nil || compareSizes(a.asked.Puzzle, bad.asked.Puzzle) < 0) {
		if !e.isStillMoving(a) {
			a.state = failed
		}
	}
	if bad := e.smallest(failed); bad != nil {
		if why := e.misuse(bad); why != nil {
			return e.unreadable(bad, needsOtherInput, why)
		}
		return e.wrong(bad)
	}
	first := e.attempts[0]
	switch {
	case !e.Count && !e.printsMoves() && e.smallest(silent) != nil:
		f := e.noMoves()
		if f.shown.output == "" && f.Run.Root.Height > 0 {
			f.remarks = f.shown.result.Remarks // its output may have been lost
		}
		return f
	case e.firstUnread() != nil:
		a := e.firstUnread()
		return e.unreadable(a, "its output cannot be read", text.OfError(input.In("output", a.doubt)))
	case e.smallest(passed) == nil && first.state == stalled:
		return e.unreadable(first, "it is too slow to be judged",
			text.Say("the program was still making right moves when time ran out. Give it longer, as with --timeout 2m."))
	case e.smallest(passed) == nil:
		return e.unreadable(first, "its puzzle is too large to follow",
			text.Say("this run is too long to follow, though all was right so far. Give a smaller puzzle, or pipe its output into hanoi check."))
	}
	return e.right()
}

func (e *exam) about(a *attempt, grade Grade) *Finding {
	return &Finding{Grade: grade, Tried: len(e.attempts), Input: a.input, Run: a.result.Run, shown: a}
}

func (e *exam) unreadable(a *attempt, kind text.Key, why text.Text) *Finding {
	f := e.about(a, Unreadable)
	f.Kind, f.Cause = text.Say(kind), why
	return f
}

// firstUnread passes over a list of one move or none, which is too short to show its wording, if longer ones were read.
func (e *exam) firstUnread() *attempt {
	isRead := slices.ContainsFunc(e.attempts, func(a *attempt) bool { return a.state == passed && a.verdict.moves > 1 })
	for _, a := range e.attempts {
		moves := a.asked.Puzzle.Fewest()
		isShort := moves.Less(trace.CountOf(2)) && a.result.Root.Moves == moves && (moves.IsZero() || a.result.Solved())
		if a.state == unread && !(isRead && isShort) {
			return a
		}
	}
	return nil
}

func (e *exam) noMoves() *Finding {
	const kind = "it prints no moves"
	a := e.attempts[slices.IndexFunc(e.attempts, func(a *attempt) bool { return a.state == silent })]
	count, err := JudgeCount(a.verdict.puzzle, strings.NewReader(a.output))
	switch why := e.misuse(a); {
	case why != nil:
		return e.unreadable(a, needsOtherInput, why)
	case a.output == "" && a.result.Root.Height == 0:
		return e.unreadable(a, kind, text.Say("the program calls none of its functions and prints nothing. Say what to run with --call."))
	case err == nil && count.Right() && strings.Count(a.output, "\n") <= 3 && count.unjudged.count == 0:
		return e.unreadable(a, "it prints only a count",
			text.Say("the program prints a count and no moves. To have the count judged, add --count."))
	case a.output == "":
		return e.unreadable(a, kind, text.Say("the program ends well, but prints nothing. Only moves that are printed can be judged."))
	}
	return e.unreadable(a, kind, text.Say("the program ends well, but prints nothing that reads as a move.\n"+
		"If it does print moves, give their wording with --line, or its pegs with --names.\nIf it prints only their number, add --count."))
}

var argumentsPattern = regexp.MustCompile(`\bargv\b\s*\[\s*1|\bargs\[0\]|\bargparse\b`)

// misuse says how a program that fails may merely have been run in the wrong way, or is nil.
func (e *exam) misuse(a *attempt) text.Text {
	first, isIdle := e.attempts[0], a.result.Root.Moves.IsZero()
	switch {
	case isIdle && len(e.Args) == 0 && !a.result.ReadInput && argumentsPattern.MatchString(a.result.Program.Source):
		return text.Say("the program seems to want arguments. Give them after --, as in\n  hanoi check {1} -- 3",
			text.Visible(input.ShellQuote(a.result.Name)))
	case len(e.Inputs) > 0:
		return nil
	case a == first && isIdle && a.wentHungry(), first.state == failed && !e.printsMoves() && first.wentHungry():
		return text.Say("the program asks for more input than a tower or a New Hanoi puzzle gives it. " +
			"Name a puzzle file in the form that it reads.")
	case first.input != guesses[0] && !e.printsMoves() && first.outcome() == trace.Crashed && first.result.Root.Height < 2:
		return text.Say("the program crashes before its recursion on each form of input that was tried. " +
			"Name a puzzle file in the form that it reads.")
	case e.form.isNewHanoi() && e.alwaysStartsAlike():
		return text.Say("the program seems to read neither a tower nor a New Hanoi puzzle. Name a puzzle file in the form that it reads.")
	case e.Count && e.isFixed() && isIdle && a.outcome() == trace.Finished:
		return text.Say("the program reads no input, so name the puzzle that its count is for.")
	}
	return nil
}

// alwaysStartsAlike reports whether a program takes its first disk from the same peg, wherever the input puts the disks.
func (e *exam) alwaysStartsAlike() bool {
	sources := map[string]bool{}
	for _, a := range e.attempts {
		for event := range blame.Events(a.result.Run) {
			if event.Kind == trace.Move {
				if from := event.Move.From; from < puzzle.NoPeg {
					sources[a.result.Puzzle.Names[from]] = true
				}
				break
			}
		}
	}
	return len(sources) == 1 && len(e.attempts) > 2
}

func (e *exam) right() *Finding {
	largest := e.smallest(passed)
	for _, a := range e.attempts {
		if a.state == passed && a.verdict.puzzle.Disks() > largest.verdict.puzzle.Disks() {
			largest = a
		}
	}
	first := e.attempts[slices.IndexFunc(e.attempts, func(a *attempt) bool { return a.state == passed })]
	remarks := e.remarksOn(first)
	if why := e.noDisks(); why != nil {
		remarks = append(remarks, why)
	}
	f := e.about(first, Right)
	f.symptom, f.remarks = e.praise(largest), remarks
	return f
}

func (e *exam) praise(largest *attempt) text.Text {
	n := 0
	for _, a := range e.attempts {
		if a.state == passed {
			n++
		}
	}
	v := largest.verdict
	disks := v.puzzle.Disks()
	switch {
	case e.Count:
		return text.Say("the count is right for {1} {1|input|inputs}, of up to {2} {2|disk|disks}. Only the count was judged.", n, disks)
	case e.AnyPlan && e.form.isNewHanoi():
		return text.Say("it solves {1} {1|puzzle|puzzles} of up to {2} {2|disk|disks}, with no move wasted on its plan.", n, disks)
	case n == 1:
		return text.Say("{1} {1|move|moves} for {2} {2|disk|disks}, all legal, and no solution is shorter.", v.moves, disks)
	case e.form.isNewHanoi():
		return text.Say("it solves {1} New Hanoi puzzles of up to {2} {2|disk|disks}, each in the fewest moves.", n, disks)
	}
	return text.Say("it solves {1} towers of up to {2} disks, each in the fewest moves.", n, disks)
}

// remarksOn returns what the author of a right program should still know.
func (e *exam) remarksOn(a *attempt) (remarks []text.Text) {
	say := func(when bool, remark text.Text) {
		if when {
			remarks = append(remarks, remark)
		}
	}
	p, asked := a.verdict.puzzle, a.asked.Puzzle
	from, to, isTower := p.Tower()
	say(e.isFixed() && !e.Only, text.Say("The program takes no puzzle from its input, so it was judged on its own alone."))
	say(!e.isFixed() && p.Disks() != asked.Disks(), text.Say("Given {1} {1|disk|disks}, it solves a tower of {2}.", asked.Disks(), p.Disks()))
	if isTower && haveOrder(p.Names) && asked.Disks() > 0 && !a.asked.IsClassicForm && (from != asked.Start[0] || to != asked.Goal[0]) {
		remarks = append(remarks, text.Say("Its tower goes from {1} to {2}. If a judge wants other pegs, name its puzzle.",
			view.Peg(p.Names, from), view.Peg(p.Names, to)))
	}
	say(e.form.isBottomUp && len(e.Inputs) == 0, text.Say("It needs each peg's disks listed from the bottom up."))
	say(e.isSlow || e.smallest(stalled) != nil, text.Say("It is slow, so it was judged only on the sizes that it finished in time."))
	if big := e.smallest(tooLarge); big != nil {
		remarks = append(remarks, text.Say("With {1} disks its run is too long to follow to the end, so that input was not judged.",
			big.asked.Puzzle.Disks()))
	}
	totals := a.verdict.totals
	say(e.form.isNewHanoi() && !e.AnyPlan && len(totals.before)+len(totals.after) == 0,
		text.Say("It prints no count of its moves. A New Hanoi judge wants one, after the last move."))
	say(a.result.Status != 0, text.Say("It ends with exit status {1}, which a judge may take for a crash.", a.result.Status))
	say(a.pauses, text.Say("When it is done it asks for more input, which a judge would not give it."))
	if unjudged := a.verdict.unjudged.lines; len(unjudged) > 0 {
		remarks = append(remarks, text.Say("Other numbers that it prints were not judged, as in {1}.", text.Note.Of(quote(unjudged[0].text))))
	}
	return remarks
}

// noDisks tries a right program on no disks, where many fail, and says if this one does.
func (e *exam) noDisks() text.Text {
	isTried := slices.ContainsFunc(e.attempts, func(a *attempt) bool { return a.asked.Puzzle.Disks() == 0 })
	if e.Only || e.isForMark || e.isFixed() || e.form.isNewHanoi() || isTried {
		return nil
	}
	// Its verdict does not hang on this run, so the limits are tight.
	const steps, patient = 2000, 2 * time.Second
	in := e.form.tower(0)
	a := e.attemptWith(in, in.String(), program.Input{MaxSteps: steps, Timeout: min(e.Timeout, patient+2*e.attempts[0].took)})
	if e.err != nil || a.state != failed && a.outcome() == trace.Finished {
		return nil
	}
	return text.Say("It fails on 0 disks, as most programs that stop at one disk do. Few judges ask for that.")
}
