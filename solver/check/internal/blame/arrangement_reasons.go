package blame

import (
	"regexp"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/puzzle"
	"github.com/hanoi/hanoi/trace/text"
)

// largestOwed returns the largest disk that must still move on a way, or 0.
func (r *replay) largestOwed(w way) int {
	k := len(w)
	for k > 0 && w.Peg(k) == r.pegs.Peg(k) {
		k--
	}
	return k
}

// brokenPromise is nil for the program itself: its last line is not what left a disk out.
func (r *replay) brokenPromise(c *call, at part, p promise, previous *part) *Fault {
	if p.isGoal {
		return nil
	}
	w := r.ways(p)[0]
	disk := r.largestOwed(w)
	on, to := r.name(r.pegs.Peg(disk)), r.name(w.Peg(disk))
	if previous != nil && disk == p.size {
		if inner, _ := r.promiseOf(previous.callee); inner.size <= 0 && inner.to == p.to {
			return faultAt(previous.line, previous.step, c, followsTooSoon,
				text.Say("this call goes on to the smaller disks, but disk {1} has not been moved to {2}: it is still on {3}", disk, to, on))
		}
	}
	return faultAt(at.line, at.step, c, "a call returns before its disks are in place",
		text.Say("{1} returns here, but disk {2}, which it was to put on {3}, is on {4}", code(c.Func), disk, to, on))
}

func (r *replay) tooFew(c *call, at part, p promise) *Fault {
	size := binding(at.callee, r.purposes[at.callee.function].size)
	return faultAt(at.line, at.step, c, wrongSize,
		text.Say("disk {1} has {2} smaller {2|disk|disks} to get out of its way, but this call has {3}", p.size, p.size-1, size))
}

func (r *replay) needless(c *call, at part, p promise) *Fault {
	fault := faultAt(at.line, at.step, c, movedInPlace,
		text.Say("disk {1} is already on {2}, but nothing stops the call from coming here to move it", p.size, r.name(p.to)))
	if at.callee.function != c.function { // it may count on its callers to look first
		fault.Suspects = append(fault.Suspects, Suspect{c.line, text.Say("or else this call should not be made for a disk that is in place")})
	}
	return fault
}

const (
	movedInPlace   text.Key = "a disk that is in place is moved"
	sentToWrongPeg text.Key = "a call sends a disk to the wrong peg"
)

// mayBeMisread reports whether a first move is too far out for one slip in printing it, in
// a program that solves nothing. Then its pegs are as likely to have been read wrongly.
func (r *replay) mayBeMisread(at part, due puzzle.Move) bool {
	got := at.move
	isReversed := got.From == due.To && got.To == due.From
	isFarOut := at.kind == trace.Print || got.From != due.From && got.To != due.To && !isReversed
	return isFarOut && len(r.pegs) == 1 && slices.Equal(r.pegs, r.start) && !r.hasSolvedOne()
}

func (r *replay) offMove(c *call, at part, p promise) *Fault {
	fault := func(kind text.Key, reason text.Text) *Fault { return faultAt(at.line, at.step, c, kind, reason) }
	w := r.ways(p)[0]
	due, ok := r.next(w)
	switch disk := at.move.Disk; {
	case !ok:
		return fault(movedInPlace, text.Say("all that this call was to move is already in place, yet this line prints a move"))
	case r.mayBeMisread(at, due):
		return nil
	case disk == due.Disk && at.move.To == due.To && at.move.From != due.From && due.From == r.start.Peg(disk) && at.helper == nil:
		return fault("a disk is taken from a peg that the input does not give it",
			text.Say("the input has disk {1} on {2}, but this line takes it from {3}: it prints the wrong peg, or the input was misread",
				disk, r.name(due.From), r.name(at.move.From)))
	case disk > due.Disk && disk == r.largestOwed(w):
		early := fault(moveTooEarly,
			text.Say("this line moves disk {1} while the smaller disk {2} is still in its way, on {3}", disk, due.Disk, r.name(due.From)))
		if len(r.recursive) == 0 && c.caller != nil { // so nothing has shown whether this function is a mere helper
			early.Suspects = append(early.Suspects, Suspect{c.line, text.Say("or else the way should have been cleared before this call")})
		}
		return early
	case disk != due.Disk && at.printed == "" && (at.move.From != due.From || at.move.To != due.To):
		return fault("the wrong disk is moved",
			text.Say("disk {1} must go from {2} to {3} next, but this line prints another move", due.Disk, r.name(due.From), r.name(due.To)))
	}
	return r.misprint(r.coding, c, at, due, r.name)
}

func (r *replay) offCall(c *call, at part, outer, inner promise) *Fault {
	roles := r.purposes[at.callee.function].roles
	size := binding(at.callee, roles.size)
	fault := func(kind text.Key, reason text.Text) *Fault { return faultAt(at.line, at.step, c, kind, reason) }
	wrongPeg := func(reason text.Text) *Fault {
		return r.withAnswer(fault(sentToWrongPeg, reason), at, at.callee.arg(roles.to).Value)
	}
	switch {
	case inner.size <= 0:
		idle := fault(noBaseCase, text.Say("this call has {1}, so it has no disk to move, but nothing stops it from going on", size))
		reached := at.callee.cutAt
		if len(at.callee.parts) > 0 {
			reached = at.callee.parts[0].line
		}
		idle.Suspects = append(idle.Suspects, Suspect{reached, text.Say("or else a base case should keep {1} from this line", size)})
		return idle
	case inner.size > len(r.pegs):
		return fault(wrongSize, text.Say("this call has {1}, but the puzzle has only {2} {2|disk|disks}", size, len(r.pegs)))
	case inner.to == puzzle.NoPeg:
		return wrongPeg(text.Say("this call has {1}, which is none of the three pegs", binding(at.callee, roles.to)))
	case r.isNoSmaller(outer, inner):
		return fault(doesNotShrink, text.Say("to make way for disk {1} only smaller disks need to move, but this call has {2}", outer.size, size))
	}
	w := r.ways(outer)[0]
	owed, to := r.largestOwed(w), r.name(inner.to)
	disk := inner.size
	switch {
	case w.Peg(disk) == inner.to && roles.from != none && inner.from != r.pegs.Peg(disk):
		return fault("a call takes a disk from the wrong peg",
			text.Say("disk {1} is on {2} now, but this call has {3}", disk, r.name(r.pegs.Peg(disk)), binding(at.callee, roles.from)))
	case w.Peg(disk) == inner.to && roles.via != none:
		return fault("a call has the wrong spare peg", text.Say("this call has {1}, but that peg is not free", binding(at.callee, roles.via)))
	case w.Peg(disk) == inner.to:
		return fault("a call moves more disks than it should",
			text.Say("disk {1} is already on {2}, but this call brings the smaller disks there too, which is not where they are needed", disk, to))
	case owed > disk:
		above := disk + 1
		for w.Peg(above) == r.pegs.Peg(above) {
			above++
		}
		return wrongPeg(text.Say("disk {1} must go from {2} to {3} first, and this call puts disk {4} in its way, on {5}",
			above, r.name(r.pegs.Peg(above)), r.name(w.Peg(above)), disk, to))
	case owed < disk:
		return wrongPeg(text.Say("disk {1} is already where it is needed, on {2}, but this call sends it to {3}", disk, r.name(w.Peg(disk)), to))
	}
	return wrongPeg(text.Say("disk {1} is needed on {2}, but this call sends it to {3}", disk, r.name(w.Peg(disk)), to))
}

// forgottenMove finds a line whose moves the program never remembers: whenever
// it comes back to such a disk, it takes it from where it was before.
func (p *program) forgottenMove() *Fault {
	type made struct {
		part
		in *call
	}
	forgotten, remembered := map[int]bool{}, map[int]bool{}
	var shown []made // the legal moves of the first run
	for _, r := range p.runs {
		last, isOver := map[int]made{}, false
		r.root.eachMove(func(in *call, m part) {
			if isOver {
				return
			}
			if before, ok := last[m.move.Disk]; ok && before.in != in {
				forgotten[before.printedAt] = forgotten[before.printedAt] || m.move.From == before.move.From
				remembered[before.printedAt] = remembered[before.printedAt] || m.move.From == before.move.To
			}
			if isOver = m.illegal != puzzle.Legal; !isOver && r == p.runs[0] {
				shown = append(shown, made{m, in})
			}
			last[m.move.Disk] = made{m, in}
		})
	}
	i := slices.IndexFunc(shown, func(m made) bool { return forgotten[m.printedAt] && !remembered[m.printedAt] })
	if i < 0 {
		return nil
	}
	m, names := shown[i], coding{printed: p.runs[0].Puzzle.Names}
	fault := faultAt(m.printedAt, m.step, m.in, "a move is printed, but never recorded",
		text.Say("this line prints that disk {1} goes to {2}, but the program does not record that: it goes on as if the disk were still on {3}",
			m.move.Disk, names.name(m.move.To), names.name(m.move.From)))
	source := strings.Split(p.runs[0].Run.Program.Source, "\n")
	for line := m.printedAt + 1; line <= min(m.printedAt+2, len(source)); line++ {
		if storePattern.MatchString(source[line-1]) {
			reason := text.Say("if this line is meant to record the move, it does not change what is looked up for disk {1}", m.move.Disk)
			fault.Suspects = append(fault.Suspects[:1], Suspect{line, reason})
		}
	}
	return fault
}

// storePattern matches a line that stores into an array.
var storePattern = regexp.MustCompile(`^\s*[\w.]+\[.*\]\s*=`)

// LargestFirst is for a run that takes the direct plan where the detour is shorter. It names the
// call that sends the largest disk to its goal, unless the program weighs the plans and chose badly.
func LargestFirst(cases []Case) *Fault {
	p := newProgram(cases)
	t := p.bestTheory()
	if t == nil || t.weighs || slices.ContainsFunc(p.runs, takesDetour) {
		return nil
	}
	r := p.runs[0]
	disk := r.Puzzle.Plans().Disk
	from, to := r.Puzzle.Start.Peg(disk), r.Puzzle.Goal.Peg(disk)
	for _, c := range r.calls {
		if promise, ok := (&replay{theory: t}).promiseOf(c); ok && promise.size == disk && promise.to == to && c.moves > 0 {
			return known(faultAt(c.line, c.step, c.caller, "it always takes the largest disk straight to its goal",
				text.Say("this call takes disk {1} straight from {2} to {3}, and here it is shorter to take it by way of {4}",
					disk, t.name(from), t.name(to), t.name(puzzle.Third(from, to)))))
		}
	}
	return nil
}

func takesDetour(r *run) bool {
	disk, moves := r.Puzzle.Plans().Disk, 0
	r.root.eachMove(func(_ *call, m part) {
		if m.move.Disk == disk {
			moves++
		}
	})
	return moves > 1
}
