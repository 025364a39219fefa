package layout

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/hanoi/hanoi/trace/puzzle"
	"github.com/hanoi/hanoi/trace/text"
)

// mostWidths is how many disks can be told apart by their widths.
const mostWidths = 32

// A tower that is too tall to draw disk by disk is drawn in bundles: disks of
// neighbouring sizes that, within this deck, always move together or never move.
// So 64 disks may be just "1..63" and "64". bundles[k-1] is the number of the
// bundle that disk k is in, counted from 0 for the smallest.
type bundles []int

func (b bundles) count() int {
	if len(b) == 0 {
		return 0
	}
	return b[len(b)-1] + 1
}

// A bundler is shown the pegs of every slide, and then decides on the bundles.
type bundler struct {
	first        puzzle.State
	moved, apart []bool // for each disk: whether it ever leaves its first peg; and whether it is ever apart from the next larger disk
	tallest      int
}

func newBundler(first puzzle.State) *bundler {
	b := &bundler{first: slices.Clone(first), moved: make([]bool, len(first)), apart: make([]bool, len(first))}
	b.observe(first)
	return b
}

func (b *bundler) observe(pegs puzzle.State) {
	var heights [3]int
	for i, peg := range pegs {
		b.moved[i] = b.moved[i] || peg != b.first[i]
		b.apart[i] = b.apart[i] || i+1 < len(pegs) && peg != pegs[i+1]
		heights[peg]++
	}
	b.tallest = max(b.tallest, heights[0], heights[1], heights[2])
}

// board bundles the disks only if there is no room to draw them one by one.
func (b *bundler) board(names puzzle.Names, room int) board {
	single := b.tallest <= room && len(b.first) <= mostWidths
	ranks := make(bundles, len(b.first))
	for i := 1; i < len(ranks); i++ {
		ranks[i] = ranks[i-1]
		if single || b.apart[i-1] && (b.moved[i-1] || b.moved[i]) {
			ranks[i]++
		}
	}
	return board{names: names, bundles: ranks, rows: max(1, min(b.tallest, ranks.count(), room))}
}

// singleBoard returns a board that stands alone. If it needs bundles, they are neighbours on one peg.
func singleBoard(names puzzle.Names, pegs puzzle.State, room int) board {
	bundler := newBundler(pegs)
	bundler.moved = slices.Repeat([]bool{true}, len(pegs))
	b := bundler.board(names, room)
	b.pegs = pegs
	return b
}

// A slab is the disks of one bundle that are on one peg.
type slab struct {
	rank, smallest, largest, disks int
}

// slabs returns a peg's slabs from the top down. Past the given number, those under the top ones become one.
func (b bundles) slabs(pegs puzzle.State, peg puzzle.Peg, most int) []slab {
	var slabs []slab
	for _, disk := range pegs.On(peg) {
		if n := len(slabs); n == 0 || slabs[n-1].rank != b[disk-1] && n < most {
			slabs = append(slabs, slab{smallest: disk})
		}
		last := &slabs[len(slabs)-1]
		last.rank, last.largest, last.disks = b[disk-1], disk, last.disks+1
	}
	return slabs
}

func (s slab) label(role text.Role) text.Text {
	switch s.disks {
	case 1:
		return role.Of(strconv.Itoa(s.smallest))
	case s.largest - s.smallest + 1:
		return role.Of(fmt.Sprintf("%d..%d", s.smallest, s.largest))
	}
	return role.Say("{1} {1|disk|disks}", s.disks)
}
