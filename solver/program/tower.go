package program

import (
	"math/bits"
	"slices"

	"github.com/hanoi/hanoi/solver/internal/wording"
	"github.com/hanoi/hanoi/trace/puzzle"
)

// evidence is what a run shows of the puzzle that its program works on.
type evidence struct {
	moves     []wording.Move
	finished  bool
	size      int            // the argument that its recursion counts down from, or 0
	asked     *puzzle.Puzzle // or nil
	keepsPegs bool           // a program that solves nothing is held to the pegs that were asked for
}

// puzzle returns the tower that the moves solve. Failing that, it returns what they were most likely meant for.
func (e evidence) puzzle() puzzle.Puzzle {
	solved, isSolved := e.solvedTower()
	if e.asked == nil {
		if isSolved {
			return solved
		}
		return e.likeliestTower(e.disks())
	}
	from, to, isTower := e.asked.Tower()
	// A recursion that starts from the size asked for, and leaves moves out, may solve a smaller tower by accident.
	fallsShort := e.size == e.asked.Disks() && solved.Disks() < e.size
	switch {
	case !isTower && (!isSolved || e.fits(*e.asked) || solved.Disks() < min(3, e.asked.Disks())):
		return *e.asked
	case isSolved && !fallsShort:
		return solved
	case e.keepsPegs:
		return tower(e.disks(), from, to)
	}
	return e.likeliestTower(e.disks())
}

func tower(disks int, from, to puzzle.Peg) puzzle.Puzzle {
	return puzzle.Puzzle{Start: puzzle.Tower(disks, from), Goal: puzzle.Tower(disks, to)}
}

// fits reports whether all the moves are legal in a puzzle.
func (e evidence) fits(p puzzle.Puzzle) bool {
	legal, _ := legalMoves(e.moves, p, asPrinted)
	return legal == len(e.moves)
}

// solvedTower plays the moves on a tower that is as tall as they need.
func (e evidence) solvedTower() (p puzzle.Puzzle, ok bool) {
	if !e.finished {
		return p, false
	}
	from, to := e.moves[0].From, e.moves[len(e.moves)-1].To
	sources := []puzzle.Peg{from}
	if from == puzzle.NoPeg {
		sources = []puzzle.Peg{puzzle.A, puzzle.B, puzzle.C}
	}
	for _, from := range sources {
		if disks := e.disksTaken(from, to); disks > 0 && from != to {
			return tower(disks, from, to), true
		}
	}
	return p, false
}

// disksTaken returns how many disks the moves take from one peg to another, or 0 if that is not what they do.
func (e evidence) disksTaken(from, to puzzle.Peg) int {
	tallest := bits.Len(uint(len(e.moves)))
	game, taken := tower(tallest, from, to).Game(), 0
	for _, printed := range e.moves {
		m, rule := game.Play(printed.ByPegs())
		if rule != puzzle.Legal {
			return 0
		}
		taken = max(taken, m.Disk)
	}
	if !game.Pegs[:taken].AllOn(to) {
		return 0
	}
	return taken
}

// disks returns the size of a tower that the moves do not solve.
func (e evidence) disks() int {
	largest := 0
	for _, m := range e.moves {
		largest = max(largest, int(m.Disk))
	}
	asked := 0
	if e.asked != nil {
		asked = e.asked.Disks()
	}
	if e.size == asked-1 && slices.ContainsFunc(e.moves, func(m wording.Move) bool { return m.Disk == 0 }) {
		return asked // it counts from 0
	}
	for _, disks := range []int{e.size, asked, largest} {
		if 1 <= disks && disks <= puzzle.MaxDisks {
			return disks
		}
	}
	return bits.Len(uint(len(e.moves)))
}

// likeliestTower returns the tower whose shortest solution has most in common
// with the moves, place by place. On a tie it is the one asked for, or the usual one.
func (e evidence) likeliestTower(disks int) puzzle.Puzzle {
	bestFrom, bestTo := puzzle.A, puzzle.C
	if e.asked != nil {
		bestFrom, bestTo, _ = e.asked.Tower()
	}
	most := e.agreement(disks, bestFrom, bestTo)
	for _, ends := range [][2]puzzle.Peg{{0, 2}, {0, 1}, {1, 0}, {1, 2}, {2, 0}, {2, 1}} {
		if agreed := e.agreement(disks, ends[0], ends[1]); agreed > most {
			bestFrom, bestTo, most = ends[0], ends[1], agreed
		}
	}
	return tower(disks, bestFrom, bestTo)
}

func (e evidence) agreement(disks int, from, to puzzle.Peg) (agreed int) {
	// Move k of a tower goes from peg k&(k-1) to peg (k|(k-1))+1, counted round this circle.
	circle := [3]puzzle.Peg{from, puzzle.Third(from, to), to}
	if disks%2 == 0 {
		circle[1], circle[2] = circle[2], circle[1]
	}
	for i, m := range e.moves {
		k := i + 1
		if bits.Len(uint(k)) > disks {
			break
		}
		if (m.From == puzzle.NoPeg || m.From == circle[(k&i)%3]) && m.To == circle[((k|i)+1)%3] {
			agreed++
		}
	}
	return agreed
}
