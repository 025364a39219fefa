package program

import (
	"cmp"
	"slices"

	"github.com/hanoi/hanoi/solver/internal/wording"
	"github.com/hanoi/hanoi/solver/program/internal/marks"
	"github.com/hanoi/hanoi/trace/puzzle"
	"github.com/hanoi/hanoi/trace/text"
)

// A board is a program's moves, and the puzzle that they are played on.
type board struct {
	puzzle  *puzzle.Puzzle // nil if there are no moves
	moves   []wording.Move
	remarks []text.Text
}

// boardOf finds the moves in a log, and decides what they are meant to solve.
func boardOf(log *marks.Log, in Input, finished, isGuess bool) board {
	if in.NoPegs {
		return board{}
	}
	hints := wording.Hints{Names: in.Names, Template: in.Line, Values: argumentValues(log)}
	if in.Puzzle != nil {
		hints.Names, hints.Disks = cmp.Or(in.Names, in.Puzzle.Names), in.Puzzle.Disks()
	}
	found, ok := wording.Find(log.Output, hints)
	if !ok {
		return board{}
	}
	e := evidence{moves: found.Moves, asked: in.Puzzle, finished: finished, size: sizeArgument(log, found.Moves[0].End)}
	// The places of the pegs that were asked for mean little among names of the program's own.
	e.keepsPegs = in.Puzzle != nil && !isGuess && (found.Names == hints.Names || in.Puzzle.Names == puzzle.DefaultNames())
	var p puzzle.Puzzle
	if in.Strict && in.Puzzle != nil {
		p = *in.Puzzle
	} else {
		p = e.puzzle()
	}
	p.Names = found.Names
	renumber(found.Moves, p)
	b := board{puzzle: &p, moves: found.Moves}
	if in.Puzzle != nil {
		b.remarks = differences(p, *in.Puzzle, found.Names != hints.Names, isGuess)
	}
	return b
}

// isSolved reports whether the moves are all legal, and reach the goal.
func (b board) isSolved() bool {
	if b.puzzle == nil {
		return false
	}
	legal, game := legalMoves(b.moves, *b.puzzle, asPrinted)
	return legal == len(b.moves) && game.Solved()
}

// differences says how the puzzle that is shown differs from the one that was asked for.
func differences(shown, asked puzzle.Puzzle, hasOwnNames, isGuess bool) []text.Text {
	from, to, _ := shown.Tower()
	switch {
	case slices.Equal(shown.Start, asked.Start) && slices.Equal(shown.Goal, asked.Goal):
		if hasOwnNames && !isGuess {
			return []text.Text{text.Say("The program has its own names for the pegs: {1}.", text.List(shown.Names[:]))}
		}
		return nil
	case isGuess:
		return []text.Text{text.Say("The program works on a tower of {1} {1|disk|disks}, from {2} to {3}.",
			shown.Disks(), shown.Names[from], shown.Names[to])}
	}
	return []text.Text{text.Say("The program works on a tower of {1} {1|disk|disks}, from {2} to {3}, which is not the puzzle given.",
		shown.Disks(), shown.Names[from], shown.Names[to])}
}

// renumber gives the disks our numbers, if the program counts them from 0 or from the largest.
// It takes the numbering under which the most moves are legal before the first that is not.
func renumber(moves []wording.Move, p puzzle.Puzzle) {
	n := int32(p.Disks())
	numberings := []func(int32) int32{
		asPrinted,
		func(disk int32) int32 { return disk + 1 },
		func(disk int32) int32 { return n + 1 - disk },
		func(disk int32) int32 { return n - disk },
	}
	best := numberings[0]
	most, _ := legalMoves(moves, p, best)
	for _, numbering := range numberings[1:] {
		// Under another numbering one or two wrong moves can be legal by chance.
		const enough = 3
		if most == len(moves) || slices.ContainsFunc(moves, func(m wording.Move) bool { return isOutside(m.Disk, numbering, n) }) {
			continue
		}
		if legal, _ := legalMoves(moves, p, numbering); legal > most && (legal >= enough || legal == 1<<n-1) {
			best, most = numbering, legal
		}
	}
	for i := range moves {
		if moves[i].Disk != puzzle.NoDisk {
			moves[i].Disk = best(moves[i].Disk)
		}
	}
}

func isOutside(disk int32, numbering func(int32) int32, disks int32) bool {
	return disk != puzzle.NoDisk && (numbering(disk) < 1 || numbering(disk) > disks)
}

func asPrinted(disk int32) int32 { return disk }

// legalMoves plays the moves up to the first that is illegal. It returns how many that was, and the game by then.
func legalMoves(moves []wording.Move, p puzzle.Puzzle, numbering func(int32) int32) (int, puzzle.Game) {
	game := p.Game()
	for i, printed := range moves {
		if printed.Disk != puzzle.NoDisk {
			printed.Disk = numbering(printed.Disk)
		}
		if _, rule := game.Play(printed.AsPrinted()); rule != puzzle.Legal {
			return i, game
		}
	}
	return len(moves), game
}
