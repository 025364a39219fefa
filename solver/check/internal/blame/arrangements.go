package blame

import (
	"slices"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/puzzle"
	"github.com/hanoi/hanoi/trace/text"
)

// Arrangement replays a New Hanoi program on the true pegs. A call promises to put one disk,
// or that disk and all smaller ones, on a peg; each of its calls and moves must lie on
// a shortest way there. It returns nil if it can name no line.
func Arrangement(cases []Case) *Fault { return newProgram(cases).arrangement() }

func (p *program) arrangement() *Fault {
	hasMoved := slices.ContainsFunc(p.runs, func(r *run) bool { return r.root.moves > 0 })
	if !hasMoved && p.runs[0].Run.Outcome == trace.Crashed {
		return nil // nothing tells a call that is to move disks from one that is to count
	}
	if f := p.forgottenMove(); f != nil {
		return known(f)
	}
	best := p.bestTheory()
	if best == nil {
		return nil
	}
	firsts := make([]mark, len(p.runs))
	votes := map[int]int{}
	passed, misread := 0, 0
	for i, r := range p.runs {
		firsts[i] = best.replay(r).first
		switch isMarked := firsts[i].explain != nil; {
		case r.Failed && isMarked:
			votes[firsts[i].line]++
		case !r.Failed && r.root.moves > 1:
			if passed++; isMarked {
				misread++
			}
		}
	}
	if firsts[0].explain == nil || 2*misread > passed {
		return nil
	}
	// An input may stumble on an innocent line before it reaches the faulty one. With one disk it hardly can.
	for _, n := range votes {
		if n > 2*votes[firsts[0].line] && p.runs[0].Puzzle.Disks() > 1 {
			return nil
		}
	}
	fault := known(firsts[0].explain())
	// A slip in a cost, or in what it is worked out from, shows in no call and then looks like any other.
	if fault != nil && best.weighs && (len(votes) > 1 || !p.hasSolvedOne() || !fault.isBetweenCalls()) {
		return nil
	}
	return fault
}

// hasSolvedOne reports whether some run made the right moves, which shows that the program can read its input.
func (p *program) hasSolvedOne() bool {
	return slices.ContainsFunc(p.runs, func(r *run) bool { return !r.Failed && r.root.moves > 0 })
}

// isBetweenCalls reports whether a fault is in the arguments that one call gives another, and not in the choice of a plan.
func (f *Fault) isBetweenCalls() bool {
	return f.Within.Func != "" && slices.Contains([]text.Key{doesNotShrink, wrongSize, noBaseCase, sentToWrongPeg}, f.Kind)
}

// A theory says what each function promises. One that it leaves out works on its caller's promise.
type theory struct {
	*program
	coding
	lowest   int // the number of the smallest disk, in arguments
	purposes map[function]purpose
	weighs   bool // the program works out the cost of plans, so the choice of one is not a call's fault
}

type purpose struct {
	roles
	isTower bool // the smaller disks go too
}

// bestTheory improves the purpose of one function at a time, until none can be.
func (p *program) bestTheory() (best *theory) {
	var movers []function
	for _, f := range p.functions {
		if calls := p.callsOf(f); makesMoves(calls) || !returnsValues(calls) && (p.recursive[f] || len(p.recursive) == 0) {
			movers = append(movers, f)
		}
	}
	lowests := []int{1}
	if p.hasSolvedOne() {
		lowests = append(lowests, 0) // only a run that goes right can show that
	}
	bestScore := 0
	for _, k := range p.codings() {
		for _, lowest := range lowests {
			t := &theory{program: p, coding: k, lowest: lowest, purposes: map[function]purpose{}, weighs: p.weighsPlans()}
			score := t.score()
			for before := score - 1; score > before; {
				before = score
				for _, f := range slices.Backward(movers) {
					score = t.improve(f, score)
				}
			}
			if score > bestScore && slices.ContainsFunc(movers, func(f function) bool { _, ok := t.purposes[f]; return ok }) {
				best, bestScore = t, score
			}
		}
	}
	return best
}

func returnsValues(calls []*call) bool {
	return slices.ContainsFunc(calls, func(c *call) bool { return c.value != "" })
}

// weighsPlans reports whether something that moves nothing returns what may be a cost: a
// recursion, or a helper that is given more than the two pegs from which to tell the third.
func (p *program) weighsPlans() bool {
	isCost := func(c *call) bool { return c.value != "" && (p.recursive[c.function] || len(c.args) > 2) }
	for _, f := range p.functions {
		if calls := p.callsOf(f); !makesMoves(calls) && slices.ContainsFunc(calls, isCost) {
			return true
		}
	}
	return slices.ContainsFunc(p.runs, func(r *run) bool {
		return slices.ContainsFunc(r.calls, func(c *call) bool {
			return !c.isCut && slices.ContainsFunc(c.last().asked, func(helper *call) bool { return helper.moves == 0 && isCost(helper) })
		})
	})
}

func (t *theory) improve(f function, score int) int {
	calls := t.callsOf(f)
	for _, roles := range everyRoles(parameters(calls, isNumber), parameters(calls, t.isPeg)) {
		for _, isTower := range []bool{false, true} {
			old, had := t.purposes[f]
			t.purposes[f] = purpose{roles, isTower}
			if s := t.score(); s > score {
				score = s
			} else if t.purposes[f] = old; !had {
				delete(t.purposes, f)
			}
		}
	}
	return score
}

func (t *theory) score() (score int) {
	for _, r := range t.runs {
		score += t.replay(r).score
	}
	return score
}

// A promise is what a call is for. The program's own is the goal.
type promise struct {
	task
	isTower bool
	isGoal  bool
	by      *call
}

// A way says, for each disk up to the largest of a promise, the peg that it must
// reach before the next larger one can move.
type way = puzzle.State

// rightWeight is how many wrong steps a right one makes up for. A faulty line may be wrong
// at every turn, and then a theory that says nothing of it must not come out best.
const rightWeight = 4

// A replay is one run, held to a theory.
type replay struct {
	*theory
	start  puzzle.State
	goal   puzzle.State
	pegs   puzzle.State
	score  int // for steps that lie on the way, less one for each that does not
	first  mark
	isOver bool // after an illegal move the true pegs say nothing
}

func (t *theory) replay(r *run) *replay {
	re := &replay{theory: t, start: r.Puzzle.Start, goal: r.Puzzle.Goal, pegs: slices.Clone(r.Puzzle.Start)}
	re.call(r.root, promise{isGoal: true, by: r.root})
	return re
}

func (r *replay) judge(isRight bool, at part, explain func() *Fault) {
	if isRight {
		r.score += rightWeight
		return
	}
	if r.score--; r.first.explain == nil {
		// The pegs will have changed by the time that it is explained.
		pegs := slices.Clone(r.pegs)
		r.first = mark{at.line, at.step, func() *Fault { r.pegs = pegs; return explain() }}
	}
}

// ways returns the shortest ways to keep a promise: one, or for the goal perhaps two.
func (r *replay) ways(p promise) []way {
	if !p.isGoal {
		return []way{r.wayTo(p.size, p.to, p.isTower)}
	}
	k := len(r.pegs)
	for k > 0 && r.pegs.Peg(k) == r.goal.Peg(k) {
		k--
	}
	if k == 0 {
		return []way{r.goal}
	}
	ways := []way{append(r.wayTo(k, r.goal.Peg(k), false), r.goal[k:]...)}
	if plans := (puzzle.Puzzle{Start: r.pegs, Goal: r.goal}).Plans(); r.weighs || !plans.Direct.Less(plans.Detour) {
		ways = append(ways, append(r.wayTo(k, puzzle.Third(r.pegs.Peg(k), r.goal.Peg(k)), false), r.goal[k:]...))
	}
	return ways
}

func (r *replay) wayTo(disk int, to puzzle.Peg, isTower bool) way {
	w := slices.Clone(r.pegs[:max(disk, 0)])
	if disk <= 0 || !isTower && w.Peg(disk) == to {
		return w
	}
	for k := disk; k > 0; k-- {
		if w[k-1] = to; r.pegs.Peg(k) != to {
			to = puzzle.Third(r.pegs.Peg(k), to)
		}
	}
	return w
}

// next returns the move that is due on a way.
func (r *replay) next(w way) (m puzzle.Move, ok bool) {
	for i, peg := range w {
		if r.pegs[i] != peg {
			return puzzle.Move{Disk: i + 1, From: r.pegs[i], To: peg}, true
		}
	}
	return m, false
}

func (r *replay) call(c *call, p promise) {
	var previous *part // the last call that had a promise
	for i, at := range c.parts {
		switch {
		case r.isOver:
			return
		case r.isSpoiledMove(c, at):
			r.judge(false, at, func() *Fault { return r.offMove(c, at, p) })
			r.isOver = true
		case at.kind == trace.Move:
			r.move(c, at, p, previous)
		case at.kind == trace.Return && p.by == c:
			_, isOwed := r.next(r.ways(p)[0])
			r.judge(!isOwed, at, func() *Fault { return r.brokenPromise(c, at, p, previous) })
		case at.callee != nil:
			if inner, ok := r.promiseOf(at.callee); ok {
				r.enter(c, at, p, inner)
				previous = &c.parts[i]
			} else if at.callee.moves > 0 || at.callee.isCut || at.callee.value == "" {
				r.call(at.callee, p)
			}
		}
	}
}

func (r *replay) promiseOf(c *call) (promise, bool) {
	purpose, ok := r.purposes[c.function]
	if !ok {
		return promise{}, false
	}
	t, ok := r.task(c, purpose.roles)
	t.size += 1 - r.lowest
	return promise{task: t, isTower: purpose.isTower, by: c}, ok
}

func (r *replay) move(c *call, at part, p promise, previous *part) {
	isDue := slices.ContainsFunc(r.ways(p), func(w way) bool { m, ok := r.next(w); return ok && m == at.move })
	blamed, explain := at, func() *Fault { return r.offMove(c, at, p) }
	// A call on too few disks, or on none, does no harm until the move that it was to make room for.
	if !isDue && previous != nil && p.by == c && !p.isGoal {
		inner, _ := r.promiseOf(previous.callee)
		due, isOwed := r.next(r.ways(p)[0])
		switch {
		case isOwed && inner.isTower && inner.size < p.size-1 && due.Disk < p.size:
			blamed, explain = *previous, func() *Fault { return r.tooFew(c, *previous, p) }
		case !isOwed && !slices.ContainsFunc(c.parts, func(made part) bool { return made.kind == trace.Move && made.step < at.step }):
			blamed, explain = *previous, func() *Fault { return r.needless(c, *previous, p) }
		}
	}
	r.judge(isDue, blamed, explain)
	if r.isOver = at.illegal != puzzle.Legal; !r.isOver {
		r.pegs.Apply(at.move)
	}
}

func (r *replay) enter(c *call, at part, outer, inner promise) {
	explain := func() *Fault { return r.offCall(c, at, outer, inner) }
	if inner.size <= 0 {
		isIdle := !slices.ContainsFunc(at.callee.parts, func(p part) bool { return p.kind == trace.Move || p.callee != nil })
		if !isIdle || at.callee.isCut {
			r.judge(false, at, explain)
			r.isOver = true
		}
		return
	}
	if inner.size > len(r.pegs) || inner.to == puzzle.NoPeg || r.isNoSmaller(outer, inner) {
		r.judge(false, at, explain)
		r.isOver = true
		return
	}
	own := r.ways(inner)[0]
	_, hasWork := r.next(own)
	r.judge(slices.ContainsFunc(r.ways(outer), func(w way) bool {
		return len(own) <= len(w) && w.Peg(inner.size) == inner.to && (!hasWork || slices.Equal(own, w[:len(own)]))
	}), at, explain)
	if roles := r.purposes[at.callee.function].roles; roles.from != none {
		r.judge(inner.from == r.pegs.Peg(inner.size), at, explain)
		if roles.via != none && inner.size > 1 && inner.from != inner.to && inner.from != puzzle.NoPeg {
			r.judge(inner.via == puzzle.Third(inner.from, inner.to), at, explain)
		}
	}
	r.call(at.callee, inner)
}

func (r *replay) isNoSmaller(outer, inner promise) bool {
	return !outer.isGoal && (inner.size > outer.size || inner.size == outer.size && inner.by.function == outer.by.function)
}
