package wording

import "github.com/hanoi/hanoi/trace/puzzle"

// AsPrinted returns the move for a [puzzle.Game] to play.
func (m Move) AsPrinted() puzzle.Move {
	return puzzle.Move{Disk: int(m.Disk), From: m.From, To: m.To}
}

// ByPegs is AsPrinted without the disk, if the pegs alone say which disk moves.
func (m Move) ByPegs() puzzle.Move {
	if m.From != puzzle.NoPeg {
		m.Disk = puzzle.NoDisk
	}
	return m.AsPrinted()
}
