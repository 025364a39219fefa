package moves

import (
	"slices"

	"github.com/hanoi/hanoi/trace/puzzle"
)

// renumber gives the disks our numbers, if the program counts them from 0 or from the largest.
// It takes the numbering under which the most moves are legal before the first that is not.
func renumber(moves []Move, p puzzle.Puzzle) {
	n := int32(p.Disks())
	best := asPrinted
	most, _ := legalMoves(moves, p, best)
	for _, numbering := range []func(int32) int32{
		func(disk int32) int32 { return disk + 1 },
		func(disk int32) int32 { return n + 1 - disk },
		func(disk int32) int32 { return n - disk },
	} {
		isOutside := func(m Move) bool { return m.Disk != puzzle.NoDisk && (numbering(m.Disk) < 1 || numbering(m.Disk) > n) }
		if most == len(moves) || slices.ContainsFunc(moves, isOutside) {
			continue
		}
		// Under another numbering one or two wrong moves can be legal by chance.
		const enough = 3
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

func asPrinted(disk int32) int32 { return disk }

// legalMoves returns how many moves come before the first that is illegal, and the game by then.
func legalMoves(moves []Move, p puzzle.Puzzle, numbering func(int32) int32) (int, puzzle.Game) {
	game := p.Game()
	for i, m := range moves {
		if m.Disk != puzzle.NoDisk {
			m.Disk = numbering(m.Disk)
		}
		if _, rule := game.Play(m.AsPrinted()); rule != puzzle.Legal {
			return i, game
		}
	}
	return len(moves), game
}
