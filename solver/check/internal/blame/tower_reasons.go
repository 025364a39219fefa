package blame

import (
	"slices"

	"github.com/hanoi/hanoi/trace/puzzle"
	"github.com/hanoi/hanoi/trace/text"
)

// These say where a step is wrong and why. How to mend the line is left to the learner.

const (
	doesNotShrink  text.Key = "a call is no smaller than its caller"
	wrongSize      text.Key = "a call is for the wrong number of disks"
	noBaseCase     text.Key = "no base case stops the recursion"
	followsTooSoon text.Key = "the smaller disks follow before the largest has moved"
	moveTooEarly   text.Key = "a disk is moved before the smaller ones are out of the way"
)

func (r *reading) pegIn(c *call, peg puzzle.Peg) text.Text {
	return r.nameIn(c, peg, r.from, r.to, r.via)
}

func (r *reading) wrongStart(c *call, got, want task) *Fault {
	fault := func(kind text.Key, reason text.Text) *Fault { return faultAt(c.line, c.step, c.caller, kind, reason) }
	const wrongPegs = "the outermost call has the wrong pegs"
	if got.size != want.size {
		// A wrapper may only have passed on what it was given.
		size := binding(c, r.size)
		for value := c.arg(r.size).Value; c.caller.caller != nil && c.caller.isGiven(value); {
			c = c.caller
		}
		return fault("the outermost call is for the wrong number of disks",
			text.Say("the puzzle has {1} {1|disk|disks}, but this call starts the recursion with {2}", want.size, size))
	}
	for c.caller.caller != nil && len(r.pegsGiven(c.caller)) > 1 && r.isPassedOn(c) {
		c = c.caller
	}
	switch from, to, via := c.arg(r.from).Name, c.arg(r.to).Name, c.arg(r.via).Name; {
	case max(got.from, got.to, got.via) == puzzle.NoPeg:
		return fault(wrongPegs, text.Say("this call starts the recursion with a value that is none of the three pegs"))
	case got.from == got.to:
		return fault(wrongPegs, text.Say("this call starts the recursion with {1} as both {2} and {3}", r.name(got.to), code(from), code(to)))
	case got.from != want.from:
		return fault(wrongPegs, text.Say("the tower stands on {1}, but this call gives {2} for {3}, the peg that {4} takes it from",
			r.name(want.from), r.name(got.from), code(from), code(c.Func)))
	case got.to != want.to:
		return fault(wrongPegs, text.Say("the tower must end on {1}, but this call gives {2} for {3}, the peg that {4} takes it to",
			r.name(want.to), r.name(got.to), code(to), code(c.Func)))
	default:
		return fault(wrongPegs, text.Say("this call gives {1} for the spare peg {2}, but {1} is already in use", r.name(got.via), code(via)))
	}
}

// isPassedOn reports whether a call has its caller's arguments, in the same order.
func (r *reading) isPassedOn(c *call) bool { return slices.Equal(c.args, c.caller.args) }

func (r *reading) workOnNoDisks(c *call, work part) *Fault {
	if work.callee == nil {
		return faultAt(c.line, c.step, c.caller, "a call on no disks moves one",
			text.Say("this call has {1}, so there is no disk for it to move, yet it prints a move at line {2}", binding(c, r.size), work.line))
	}
	return faultAt(c.line, c.step, c.caller, noBaseCase,
		text.Say("this call has {1}, so there is nothing left to move, but no base case stops it: it goes on to {2}",
			binding(c, r.size), binding(work.callee, r.size)))
}

func (r *reading) baseGoesOn(c *call, move, next part) *Fault {
	return faultAt(next.line, next.step, c, "the base case does not return",
		text.Say("with {1}, line {2} has already moved the only disk, but the call does not return there: it goes on to this line",
			binding(c, r.size), move.line))
}

func (r *reading) unfinished(c *call, owed duty, t task) *Fault {
	end := c.last()
	fault := func(kind text.Key, reason text.Text) *Fault { return faultAt(end.line, end.step, c, kind, reason) }
	switch {
	case t.size == 1:
		return fault("the base case does not move its disk",
			text.Say("with {1} there is still a disk to move, from {2} to {3}, but the call returns here without moving it",
				binding(c, r.size), r.pegIn(c, t.from), r.pegIn(c, t.to)))
	case owed.kind == clearing:
		return fault("the recursion stops too soon",
			text.Say("with {1} there are {2} disks to move, but the call returns here without moving any", binding(c, r.size), t.size))
	case owed.kind == moving:
		return fault("a call does not move its own disk", text.Say("the call returns here, and has not moved disk {1}", t.size))
	}
	return fault("the smaller disks never follow the largest",
		text.Say("the call returns here while the smaller {1|disk is|disks are} still on {2}, not on {3}",
			owed.size, r.pegIn(c, owed.from), r.pegIn(c, owed.to)))
}

func (r *reading) extra(c *call, p part, t task) func() *Fault {
	return func() *Fault {
		const kind = "a call does more than the three steps"
		if p.callee == nil {
			return faultAt(p.line, p.step, c, kind,
				text.Say("with {1} a call makes just one move of its own, of disk {2}; this move is one too many", binding(c, r.size), t.size))
		}
		if got, _ := r.taskOf(p.callee); got.size >= t.size {
			return r.notSmaller(c, p)
		}
		return faultAt(p.line, p.step, c, kind, text.Say("the smaller disks need to go aside once and follow once; this call is one too many"))
	}
}

// early is for a part that comes while an earlier duty is still owed.
func (r *reading) early(c *call, p part, owed duty) func() *Fault {
	return func() *Fault {
		fault := func(kind text.Key, reason text.Text) *Fault { return faultAt(p.line, p.step, c, kind, reason) }
		switch {
		case owed.kind == clearing && p.callee == nil:
			return fault(moveTooEarly, text.Say("this line moves disk {1} while the smaller {2|disk is|disks are} still on top of it, on {3}",
				owed.size+1, owed.size, r.pegIn(c, owed.from)))
		case owed.kind == clearing:
			return fault("a call comes before the smaller disks are out of the way",
				text.Say("this call comes too soon: the smaller {1|disk is|disks are} still on {2}, on top of disk {3}",
					owed.size, r.pegIn(c, owed.from), owed.size+1))
		}
		return fault(followsTooSoon,
			text.Say("this call puts the smaller disks on {1}, but disk {2}, which must lie under them, has not been moved there",
				r.pegIn(c, owed.to), owed.size))
	}
}

func (r *reading) notSmaller(c *call, p part) *Fault {
	return faultAt(p.line, p.step, c, doesNotShrink,
		text.Say("a call with {1} makes this one with {2}: the tower gets no smaller, so the recursion never reaches its base case",
			binding(c, r.size), binding(p.callee, r.size)))
}

func (r *reading) wrongStep(c *call, p part, owed duty, t task) func() *Fault {
	switch {
	case p.callee == nil && owed.kind == moving:
		return r.wrongMove(c, p, owed)
	case p.callee == nil && owed.kind == clearing:
		return r.early(c, p, owed)
	case p.callee == nil:
		return r.extra(c, p, t)
	}
	return func() *Fault {
		got, ok := r.taskOf(p.callee)
		if ok && got.size >= t.size {
			return r.notSmaller(c, p)
		}
		if owed.kind == moving && got.size != 1 {
			return r.early(c, p, owed)()
		}
		kind, reason, param := r.wrongCall(c, p.callee, got, owed)
		return r.withAnswer(faultAt(p.line, p.step, c, kind, reason), p, p.callee.arg(param).Value)
	}
}

// wrongCall also returns the parameter that is wrong.
func (r *reading) wrongCall(c, callee *call, got task, owed duty) (text.Key, text.Text, int) {
	peg := func(peg puzzle.Peg) text.Text { return r.pegIn(c, peg) }
	kind := map[dutyKind]text.Key{
		clearing:  "the first call has the wrong pegs",
		moving:    "the call that moves the largest disk has the wrong pegs",
		following: "the second call has the wrong pegs",
	}[owed.kind]
	for _, param := range []int{r.from, r.to, r.via} {
		if param != none && !r.isPeg(callee, param) {
			return kind, text.Say("this call has {1}, which is none of the three pegs", binding(callee, param)), param
		}
	}
	switch {
	case owed.kind == moving:
		return kind, text.Say("disk {1} must go from {2} to {3} now, but this call moves a disk from {4} to {5}",
			owed.size, peg(owed.from), peg(owed.to), peg(got.from), peg(got.to)), none
	case got.size != owed.size:
		return wrongSize, text.Say("there {1|is|are} {1} smaller {1|disk|disks} to move, but this call has {2}",
			owed.size, binding(callee, r.size)), none
	case got.from != owed.from && owed.size == 1:
		return kind, text.Say("disk 1 is on {1} now, but this call takes it from {2}", peg(owed.from), peg(got.from)), r.from
	case got.from != owed.from:
		return kind, text.Say("the {1} smaller disks are on {2} now, but this call takes them from {3}",
			owed.size, peg(owed.from), peg(got.from)), r.from
	case got.to == got.from:
		return kind, text.Say("the smaller {1|disk|disks} must leave {2}, but this call takes {1|it|them} from there to the same peg",
			owed.size, peg(owed.from)), r.to
	case got.to != owed.to && owed.kind == clearing:
		return kind, text.Say("this call puts the smaller {1|disk|disks} on {2}, which is where disk {3} must go",
			owed.size, peg(got.to), owed.size+1), r.to
	case got.to != owed.to:
		return kind, text.Say("disk {1} is on {2} now, but this call takes the smaller {3|disk|disks} to {4}",
			owed.size+1, peg(owed.to), owed.size, peg(got.to)), r.to
	}
	return kind, text.Say("this call goes from {1} to {2}, and has {3} as its spare peg too: it is left with no third peg",
		peg(got.from), peg(got.to), r.name(got.via)), r.via
}

func (r *reading) wrongMove(c *call, p part, owed duty) func() *Fault {
	return func() *Fault {
		want := puzzle.Move{Disk: owed.size, From: owed.from, To: owed.to}
		return r.misprint(r.coding, c, p, want, func(peg puzzle.Peg) text.Text { return r.pegIn(c, peg) })
	}
}
