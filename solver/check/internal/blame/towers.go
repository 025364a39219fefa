package blame

import (
	"cmp"
	"maps"
	"slices"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/puzzle"
)

// Tower holds each call of a program that moves a tower against the three steps:
// the smaller disks go aside, the largest moves, and the smaller ones follow it.
// It returns nil if it can name no line.
func Tower(cases []Case) *Fault {
	p := newProgram(cases)
	var best []*reading
	for _, r := range p.readings() {
		r.check()
		switch {
		case len(best) == 0 || r.compare(best[0]) > 0:
			best = []*reading{r}
		case r.compare(best[0]) == 0:
			best = append(best, r)
		}
	}
	if len(best) == 0 && len(p.recursive) > 0 {
		return p.arrangement() // it may keep track of the disks, and be told only where they go
	}
	if len(best) == 0 || !best[0].fits() {
		return nil
	}
	// Of readings that do equally well, the one that gets furthest has the words for the fault.
	slices.SortStableFunc(best, func(a, b *reading) int { return cmp.Compare(b.first.step, a.first.step) })
	for _, r := range best {
		if r.first.explain != nil && !slices.ContainsFunc(best, func(other *reading) bool { return !other.marked[r.first.line] }) {
			return known(r.first.explain())
		}
	}
	return nil
}

// A reading takes one function for the recursion, and gives its parameters roles.
type reading struct {
	*program
	coding
	roles
	function function
	isSilent bool // the moves are printed elsewhere, so only its calls can be checked
	lowest   int  // the size that stands for one disk

	right, wrong map[int]bool // lines that have done one of the steps; lines that have done something else
	marked       map[int]bool // the wrong ones, and those where a step is early or missing
	first        mark         // in the first run
	run          *run         // that is being checked
}

func (p *program) readings() (all []*reading) {
	for _, f := range p.functions {
		calls := p.callsOf(f)
		if !p.isTowerRecursion(calls) {
			continue
		}
		for _, k := range p.codings() {
			for _, roles := range everyRoles(parameters(calls, isNumber), parameters(calls, k.isPeg)) {
				if roles.from != none {
					r := &reading{program: p, coding: k, roles: roles, function: f, isSilent: !makesMoves(calls)}
					r.lowest = r.lowestSize()
					if r.countsDown(calls) {
						all = append(all, r)
					}
				}
			}
		}
	}
	return all
}

// isTowerRecursion reports whether a function calls itself, and no other that moves. If nothing
// recurs, it may be one that stops at once; a loop would make more than one move.
func (p *program) isTowerRecursion(calls []*call) bool {
	f := calls[0].function
	if len(p.recursive) == 0 {
		return len(calls) == len(p.runs) && !slices.ContainsFunc(calls, func(c *call) bool { return c.moves != 1 || c.caller.caller != nil })
	}
	leansOnOther := func(c *call) bool {
		return slices.ContainsFunc(c.parts, func(p part) bool { return p.callee != nil && p.callee.function != f && p.callee.moves > 0 })
	}
	return p.recursive[f] && !slices.ContainsFunc(calls, leansOnOther)
}

// countsDown reports whether the size behaves as one: it shrinks somewhere, or else the recursion does not end.
// Where the pegs are numbers too, one of them might otherwise pass for it.
func (r *reading) countsDown(calls []*call) bool {
	return len(r.recursive) == 0 || slices.ContainsFunc(calls, func(c *call) bool {
		n, _ := c.number(r.size)
		above, _ := c.caller.number(r.size)
		return c.isCut || c.caller.function == r.function && n == above-1
	})
}

// lowestSize is 0 for a program that, where it is right, numbers the disks from 0.
func (r *reading) lowestSize() int {
	for _, run := range r.runs {
		if outer := r.outermost(run); !run.Failed && len(outer) == 1 {
			if size, ok := outer[0].number(r.size); ok && size == run.Puzzle.Disks()-1 {
				return 0
			}
		}
	}
	return 1
}

func (r *reading) outermost(run *run) []*call {
	return slices.DeleteFunc(slices.Clone(run.calls), func(c *call) bool { return c.function != r.function || c.isInside(r.function) })
}

func (r *reading) taskOf(c *call) (task, bool) {
	t, ok := r.task(c, r.roles)
	t.size += 1 - r.lowest
	return t, ok
}

// good counts the lines that always behave.
func (r *reading) good() (lines int) {
	for line := range maps.Keys(r.right) {
		if !r.wrong[line] {
			lines++
		}
	}
	return lines
}

func (r *reading) compare(other *reading) int {
	return cmp.Or(
		cmp.Compare(r.good(), other.good()),
		cmp.Compare(min(r.via, 0), min(other.via, 0)), // without a spare, a wrong one would show only further down
		cmp.Compare(len(other.marked), len(r.marked)))
}

// fits reports whether the function is enough like the three steps to be held to them.
// One that runs away may do nothing right before it is stopped.
func (r *reading) fits() bool {
	return (r.good() > 0 || r.runs[0].Run.Outcome != trace.Finished && r.via != none) && r.good() >= len(r.wrong)-1
}

func (r *reading) check() {
	r.right, r.wrong, r.marked = map[int]bool{}, map[int]bool{}, map[int]bool{}
	for _, r.run = range r.runs {
		outer := r.outermost(r.run)
		if len(outer) == 1 {
			r.checkOutermost(outer[0])
		}
		for _, c := range outer {
			r.checkCall(c)
		}
	}
}

func (r *reading) mark(line, step int, explain func() *Fault) {
	r.marked[line] = true
	if r.run == r.runs[0] && (r.first.explain == nil || step < r.first.step) {
		r.first = mark{line, step, explain}
	}
}

func (r *reading) checkOutermost(c *call) {
	from, to, _ := r.run.Puzzle.Tower()
	want := task{r.run.Puzzle.Disks(), from, to, puzzle.Third(from, to)}
	got, ok := r.taskOf(c)
	if r.via == none {
		got.via = want.via
	}
	isTower := got.size == want.size && got.from != got.to && max(got.from, got.to) < puzzle.NoPeg
	mayChoose := ok && r.run.AnyGoal && isTower && (r.via == none || got.via == puzzle.Third(got.from, got.to))
	switch {
	case got == want, mayChoose && got.from == want.from && !r.isSilent:
		r.right[c.line] = true
	case !ok, mayChoose:
	default:
		r.wrong[c.line] = true
		r.mark(c.line, c.step, func() *Fault { return r.wrongStart(c, got, want) })
	}
}

// A duty is one of the steps that a call owes.
type duty struct {
	task
	kind dutyKind
}

type dutyKind int

const (
	clearing dutyKind = iota // the smaller disks go aside
	moving
	following // they go back on top
)

// duties returns the steps of a task. A loop may do the last of them itself, some more rounds.
func (r *reading) duties(t task, rounds int) (all []duty) {
	for ; rounds > 0 && t.size > 0; rounds-- {
		all = append(all, duty{task{t.size - 1, t.from, t.via, t.to}, clearing}, duty{t, moving})
		t = task{t.size - 1, t.via, t.to, t.from}
	}
	return slices.DeleteFunc(append(all, duty{t, following}), func(d duty) bool { return d.size == 0 || d.kind == moving && r.isSilent })
}

// work returns the parts of a call that could be steps.
func (r *reading) work(c *call) []part {
	return slices.DeleteFunc(slices.Clone(c.parts), func(p part) bool {
		return p.kind != trace.Move && !r.isSpoiledMove(c, p) && (p.callee == nil || p.callee.function != r.function)
	})
}

func (r *reading) checkCall(c *call) {
	t, ok := r.taskOf(c)
	work := r.work(c)
	if ok && t.size <= 0 {
		if len(work) > 0 {
			r.mark(c.line, c.step, func() *Fault { return r.workOnNoDisks(c, work[0]) })
		}
		return
	}
	if r.via == none && t.from != t.to && max(t.from, t.to) < puzzle.NoPeg {
		t.via = puzzle.Third(t.from, t.to)
	}
	// With other arguments the call has no promise to keep, and its caller is marked.
	if ok && max(t.from, t.to) < puzzle.NoPeg && (t.via < puzzle.NoPeg || t.size == 1) {
		r.checkSteps(c, t, work)
	}
	for _, p := range work {
		if p.callee != nil {
			r.checkCall(p.callee)
		}
	}
}

func (r *reading) checkSteps(c *call, t task, work []part) {
	rounds := 0
	for _, p := range work {
		if p.callee != nil && p.line == work[0].line {
			rounds++
		}
	}
	isLoop := rounds > 1 && slices.ContainsFunc(work, func(p part) bool { return p.line != work[0].line })
	if !isLoop {
		rounds = 1
	}
	if t.size == 1 && r.goesOnAfterBase(c, work) {
		return
	}
	if t.size == 1 || isLoop { // a call on no disks is not needed, and does no harm
		work = slices.DeleteFunc(slices.Clone(work), r.isEmptyCall)
	}
	duties := r.duties(t, rounds)
	for len(work) > 0 {
		p := work[0]
		done := slices.IndexFunc(duties, func(d duty) bool { return r.does(p, d, t) })
		isPutOff := len(duties) > 0 && slices.ContainsFunc(work[1:], func(later part) bool { return r.does(later, duties[0], t) })
		isShort := len(work) < len(duties) && !c.isCut
		switch {
		case done == 0:
			r.right[p.line] = true
			r.checkDisk(c, p, duties[0])
			work, duties = work[1:], duties[1:]
		case len(work) > len(duties) && (isPutOff || len(duties) == 0):
			r.wrong[p.line] = true
			r.mark(p.line, p.step, r.extra(c, p, t))
			work = work[1:]
		case done > 0 && isPutOff:
			r.mark(p.line, p.step, r.early(c, p, duties[0]))
			duties = slices.Concat(duties[done:done+1], duties[:done], duties[done+1:])
		case isShort && (done > 0 || (p.callee == nil) != (duties[0].kind == moving)):
			if !r.isSilent { // else a cache may have answered
				r.mark(p.line, p.step, r.early(c, p, duties[0]))
			}
			duties = duties[1:]
		default:
			r.wrong[p.line] = true
			r.mark(p.line, p.step, r.wrongStep(c, p, duties[0], t))
			work, duties = work[1:], duties[1:]
		}
	}
	if len(duties) > 0 && !c.isCut && !r.isSilent {
		r.mark(c.last().line, c.last().step, func() *Fault { return r.unfinished(c, duties[0], t) })
	}
}

func (r *reading) isEmptyCall(p part) bool {
	if p.callee == nil {
		return false
	}
	t, ok := r.taskOf(p.callee)
	return ok && t.size <= 0
}

// goesOnAfterBase marks a call on one disk that moves it, and then starts on the steps for a tower.
func (r *reading) goesOnAfterBase(c *call, work []part) bool {
	if len(work) < 2 || work[0].kind != trace.Move || work[1].callee == nil {
		return false
	}
	move, next := work[0], work[1]
	isFirstStep := func(other *call) bool {
		steps := r.work(other)
		return len(steps) > 1 && steps[0].line == next.line && steps[1].line != move.line
	}
	if !slices.ContainsFunc(r.callsOf(r.function), isFirstStep) && !(c.isCut && r.isOnlyInBase(move.line)) {
		return false
	}
	r.mark(next.line, next.step, func() *Fault { return r.baseGoesOn(c, move, next) })
	return true
}

// isOnlyInBase reports whether larger calls begin with a call, and not with the move at this line.
func (r *reading) isOnlyInBase(line int) bool {
	beginsWithCall := false
	for _, c := range r.callsOf(r.function) {
		if t, _ := r.taskOf(c); t.size > 1 && len(r.work(c)) > 0 {
			if beginsWithCall = r.work(c)[0].line != line; !beginsWithCall {
				return false
			}
		}
	}
	return beginsWithCall
}

// does reports whether a part does a duty. A move and a call on one disk can stand for each other.
func (r *reading) does(p part, d duty, within task) bool {
	if p.callee == nil {
		return (d.kind == moving || d.size == 1) && p.move.From == d.from && p.move.To == d.to
	}
	t, ok := r.taskOf(p.callee)
	if d.kind == moving {
		d.size = 1
	}
	hasSpare := r.via == none || t.size == 1 || t.via == d.via
	return ok && t.size == d.size && t.size < within.size && t.from == d.from && t.to == d.to && hasSpare
}

// checkDisk marks a move that has the right pegs and another disk's number. That says
// nothing of the roles, and after an earlier fault the pegs may be anyhow.
func (r *reading) checkDisk(c *call, p part, d duty) {
	isMisnamed := p.illegal == puzzle.NoSuchDisk || p.illegal == puzzle.NotOnPeg || p.illegal == puzzle.NotOnTop
	if isMisnamed && p.move.Disk != d.size && r.run == r.runs[0] && (r.first.explain == nil || p.step < r.first.step) && r.isFirstIllegal(p) {
		r.mark(p.line, p.step, r.wrongMove(c, p, d))
	}
}

func (r *reading) isFirstIllegal(p part) bool {
	return r.run.Run.FirstFault == trace.CountOf(uint64(p.step))
}
