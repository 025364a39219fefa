package play

import (
	"slices"
	"strings"
	"testing"

	"github.com/hanoi/hanoi/solver/solvertest"
	"github.com/hanoi/hanoi/trace/puzzle"
)

// played returns a game after some typed lines, and what the last was told.
func played(p puzzle.Puzzle, lines string) (g *Game, said string) {
	g = New(p)
	for line := range strings.SplitSeq(lines, ",") {
		said = ""
		for _, t := range g.Answer(line) {
			said += t.String() + "\n"
		}
	}
	return g, said
}

func TestWhatIsRefusedOrUndoneIsNotCounted(t *testing.T) {
	if g, said := played(puzzle.Classic(2), "ac,ac,ba,sideways,undo,undo,ab,reset,ab,ac,bc"); !g.IsShortest() {
		t.Error(said)
	}
}

func TestALongerSolutionIsSolvedButNotShortest(t *testing.T) {
	if g, said := played(puzzle.Classic(1), "ab,bc"); !g.Solved() || g.IsShortest() ||
		!strings.Contains(said, "has 1. The first wasted move was move 1, disk 1 from A to B") {
		t.Error(said)
	}
}

func TestTheFirstWastedMoveIsNamed(t *testing.T) {
	// Disk 1 goes to C by way of A, where one move would do.
	if _, said := played(puzzle.Classic(2), "从A到B,ac,ba,提示"); !strings.Contains(said,
		"move 3, disk 1 from B to A: the goal was 1 move away") {
		t.Error(said)
	}
}

func TestFollowingTheHintsIsShortest(t *testing.T) {
	r := solvertest.Rand()
	for range 50 {
		g := New(puzzle.Random(4, r.Uint64()))
		for moves := 0; !g.Solved() && moves < 15; moves++ {
			hint := g.hint().String()
			g.Answer(hint[len("Hint: "):strings.IndexAny(hint, ",.")])
		}
		if !g.IsShortest() {
			t.Fatalf("%v: %v", g.Puzzle, g.moves)
		}
	}
}

func TestPegsWhoseNamesAreCommandsGoByNumber(t *testing.T) {
	p := puzzle.Classic(1)
	p.Names = puzzle.Names{"p", "q", "r"}
	if keys := (&screen{Game: New(p)}).pegKeys(); !slices.Equal(keys, []string{"1", "2", "3"}) {
		t.Error(keys)
	}
}
