package check

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/hanoi/hanoi/solver/program"
	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/judge"
	"github.com/hanoi/hanoi/trace/puzzle"
)

// An exam is a trial under way. It decides which input comes next.
type exam struct {
	Trial
	ctx     context.Context
	program *program.Program
	err     error // after which nothing is run

	form         form
	names        puzzle.Names // as the program prints them, once a run has shown all three
	attempts     []*attempt
	ignoresInput bool
	isSlow       bool // so the larger inputs were left out
}

func newExam(ctx context.Context, p *program.Program, t Trial) *exam {
	t.Timeout = cmp.Or(t.Timeout, program.DefaultTimeout)
	return &exam{Trial: t, ctx: ctx, program: p, names: t.Names}
}

// begin tries the inputs that were given, or else finds the form that the program reads.
func (e *exam) begin() {
	if len(e.Inputs) == 0 {
		e.findForm()
		return
	}
	written := cmp.Or(e.Text, e.Inputs[0].String())
	e.form = formOf(e.Inputs[0], written)
	e.keep(e.attempt(e.Inputs[0], written))
	for _, in := range e.Inputs[1:] {
		e.keep(e.attempt(in, in.String()))
	}
}

func (e *exam) findForm() {
	var best *attempt
	for _, written := range guesses {
		in, _ := judge.Parse(written)
		e.form = formOf(in, written)
		a := e.attempt(in, written)
		if e.err != nil {
			return
		}
		isUnderstood := a.state == passed || a.result.HasPegs() && !a.wentHungry()
		if isUnderstood || best == nil || !a.wentHungry() && (best.wentHungry() || best.result.Root.Calls.Less(a.result.Root.Calls)) {
			best = a
		}
		if isUnderstood || !a.result.ReadInput || a.isCostly() && !a.wentHungry() {
			break
		}
	}
	e.form = formOf(best.asked, best.input)
	e.form.mayTurn = e.form.isNewHanoi()
	e.keep(e.orTurned(best))
}

func (e *exam) keep(a *attempt) {
	if e.err != nil {
		return
	}
	e.attempts = append(e.attempts, a)
	if e.names == (puzzle.Names{}) && a.result.HasPegs() && trace.CountOf(2).Less(a.result.Root.Moves) &&
		(a.state == passed || !a.hasStrayPeg()) {
		e.names = a.result.Puzzle.Names
	}
}

// try returns the attempt at an input, and makes it if it is new.
func (e *exam) try(in judge.Input) *attempt {
	if i := slices.IndexFunc(e.attempts, func(a *attempt) bool { return a.asked.String() == in.String() }); i >= 0 {
		return e.attempts[i]
	}
	a := e.orTurned(e.attempt(in, e.form.write(in)))
	e.keep(a)
	return a
}

// orTurned lists the disks the other way up for a program that fails, if it may expect that.
func (e *exam) orTurned(a *attempt) *attempt {
	turned := e.form.turned()
	if !e.form.mayTurn || a.state == passed || a.isCostly() || turned.write(a.asked) == a.input {
		return a
	}
	if b := e.attempt(a.asked, turned.write(a.asked)); b.state == passed {
		e.form = turned
		return b
	} else if b.output == a.output {
		e.form.mayTurn = false
	}
	return a
}

// isFixed reports whether the program solves a puzzle of its own, whatever it is given.
func (e *exam) isFixed() bool { return e.ignoresInput || !e.attempts[0].result.ReadInput }

// climb goes up the ladder until it has the smallest input that fails, and enough others to find the line by.
func (e *exam) climb() {
	const evidence = 4 // disks
	for _, in := range e.form.ladder(!e.AnyPlan) {
		isPast := func(a *attempt) bool { return a.isCostly() && compareSizes(a.asked.Puzzle, in.Puzzle) <= 0 }
		isSettled := e.smallest(failed) != nil || !e.printsMoves() && !e.Count
		if e.err != nil || slices.ContainsFunc(e.attempts, isPast) || isSettled && in.Puzzle.Disks() > evidence {
			return
		}
		if e.isSlow = e.wouldBeSlow(in); e.isSlow {
			return
		}
		if a := e.try(in); e.err == nil && e.onlyPauses(a) {
			e.attempts, e.ignoresInput = e.attempts[:1], true
			return
		}
	}
}

// onlyPauses reports whether a program that did the same for two inputs reads only when all is done, as to wait for a key.
func (e *exam) onlyPauses(a *attempt) bool {
	first := e.attempts[0]
	if first.state != passed || a == first || a.output != first.output || len(e.attempts) > 2 {
		return false
	}
	if len(e.Inputs) == 0 && !e.Count {
		return true // any tower will do
	}
	unfed := e.attempt(first.asked, "")
	return e.err == nil && unfed.state == passed && !unfed.wentHungry()
}

// wouldBeSlow reports whether a program that sleeps between its moves has been kept long enough.
func (e *exam) wouldBeSlow(in judge.Input) bool {
	var spent time.Duration
	quickest, slowest := e.attempts[0], e.attempts[0]
	for _, a := range e.attempts {
		if spent += a.took; a.took < quickest.took {
			quickest = a
		} else if a.took > slowest.took {
			slowest = a
		}
	}
	// On a busy machine all runs are slow alike.
	sleeps := slowest.took > 2*quickest.took && slowest.took > e.Timeout/10 && slowest.asked.Puzzle.Disks() <= mostDisks
	return sleeps && in.Puzzle.Disks() > 2 && spent+e.pace()*time.Duration(in.Puzzle.Fewest().Big().Int64()) > e.Timeout
}

// pace returns the time for one move, in the longest solution that the program has finished.
func (e *exam) pace() (pace time.Duration) {
	var most uint64
	for _, a := range e.attempts {
		if a.state == passed && a.verdict.moves > most {
			most, pace = a.verdict.moves, a.took/time.Duration(a.verdict.moves)
		}
	}
	return pace
}

// shrink takes the largest disks off the smallest input that fails, for as long as it still does.
func (e *exam) shrink() {
	bad := e.smallest(failed)
	if bad == nil || bad.isCostly() || e.err != nil {
		return
	}
	p := bad.asked.Puzzle
	for works, fails := 0, p.Disks(); fails-works > 1 && e.err == nil; {
		if half := (works + fails) / 2; e.try(e.form.of(p.Start[:half], p.Goal[:half])).state == failed {
			fails = half
		} else {
			works = half
		}
	}
}

func (e *exam) smallest(s state) (smallest *attempt) {
	for _, a := range e.attempts {
		if e.stateOf(a) == s && (smallest == nil || compareSizes(a.asked.Puzzle, smallest.asked.Puzzle) < 0) {
			smallest = a
		}
	}
	return smallest
}

// stateOf is an attempt's state in the light of the others: a program that can print moves must.
func (e *exam) stateOf(a *attempt) state {
	if a.state == silent && e.printsMoves() {
		return failed
	}
	return a.state
}

func (e *exam) printsMoves() bool {
	return slices.ContainsFunc(e.attempts, func(a *attempt) bool { return a.verdict != nil && a.verdict.firstMove.number > 0 })
}

// isStillMoving tells a program that was making right moves when time ran out from one that had got stuck.
func (e *exam) isStillMoving(a *attempt) bool {
	if e.pace()*time.Duration(a.verdict.moves+1) > e.Timeout/2 {
		return true
	}
	if a.verdict.moves < 2 || a.verdict.game.Solved() {
		return false
	}
	sooner := e.run(a.asked, a.input, program.Input{Timeout: e.Timeout / 2})
	return e.err == nil && sooner.Root.Moves.Less(a.result.Root.Moves)
}
