package puzzle

import (
	"slices"
)

// A State says where each disk is: disk k is on peg State[k-1].
// The disks on a peg have only one legal order, so that is all there is to say.
type State []Peg

// Tower returns n disks, all on one peg. n must not be negative.
func Tower(n int, on Peg) State {
	return slices.Repeat(State{on}, n)
}

// Peg returns the peg that a disk is on. The disk must be from 1 to len(s).
func (s State) Peg(disk int) Peg {
	return s[disk-1]
}

// On returns the disks on a peg, from the top down.
func (s State) On(peg Peg) []int {
	var disks []int
	for i, p := range s {
		if p == peg {
			disks = append(disks, i+1)
		}
	}
	return disks
}

// Top returns the top disk of a peg, or 0 if the peg is empty.
func (s State) Top(peg Peg) int {
	return slices.Index(s, peg) + 1
}

// AllOn reports whether every disk is on the given peg.
func (s State) AllOn(peg Peg) bool {
	return !slices.ContainsFunc(s, func(p Peg) bool { return p != peg })
}

// A Move takes one disk from the top of a peg to the top of another.
type Move struct {
	Disk     int
	From, To Peg
}

// Reversed returns the move that undoes m.
func (m Move) Reversed() Move { return Move{Disk: m.Disk, From: m.To, To: m.From} }

// Apply repeats a move that is known to be legal. Any other move goes through a [Game].
func (s State) Apply(m Move) {
	s[m.Disk-1] = m.To
}
