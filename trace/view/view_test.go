package view_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/hanoi/hanoi/solver"
	"github.com/hanoi/hanoi/solver/solvertest"
	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/puzzle"
	"github.com/hanoi/hanoi/trace/view"
)

func TestEachMoveOfTheDetourSaysWhatItIsFor(t *testing.T) {
	source := solvertest.Solve(t, solver.Optimal, solvertest.Detour())
	for i, want := range []string{"This is the detour", "clear the way for disk 2", "clear the way for disk 3", "clear the way for disk 3", "ends its detour"} {
		if got := view.At(source.AtMove(trace.CountOf(uint64(i + 1)))).Sentence().String(); !strings.Contains(got, want) {
			t.Errorf("move %d: %q; want %q", i+1, got, want)
		}
	}
}

func TestADiskThatIsSaidToStayNeverMovesAgain(t *testing.T) {
	r := solvertest.Rand()
	for range 300 {
		source := solvertest.Whole(t, r, 5)
		stays := map[int]bool{}
		for c := source.Start(); c.Next(); {
			if e := c.Event(); e.Kind == trace.Move {
				if stays[e.Move.Disk] {
					t.Fatalf("%s on %v: disk %d moves again at step %s", source.Name, source.Puzzle, e.Move.Disk, e.Step)
				}
				stays[e.Move.Disk] = strings.Contains(view.At(c).Sentence().String(), "there it stays")
			}
		}
	}
}

func TestAnExcerptHoldsEveryLineThatTheStackSpeaksOf(t *testing.T) {
	r := solvertest.Rand()
	for range 100 {
		source := solvertest.Whole(t, r, 5)
		listing, rows := source.Listing(solver.Languages()[r.IntN(2)]), 7+r.IntN(8)
		for c := source.Start(); c.Next(); {
			now := view.At(c)
			shown := now.Excerpt(listing, rows)
			for _, line := range append(now.WaitingLines(listing), now.Line(listing)) {
				if !slices.Contains(shown, line) || len(shown) > rows {
					t.Fatalf("%s, step %s: %d rows show %v, and should hold %d", source.Name, now.Event.Step, rows, shown, line)
				}
			}
		}
	}
}

func TestADeepStackKeepsItsEnds(t *testing.T) {
	now := view.At(solvertest.Solve(t, solver.Classic, puzzle.Classic(20)).At(trace.CountOf(10)))
	var got []int
	for _, row := range now.StackRows(5, 21, 1) {
		got = append(got, row.Depth-100*row.Hidden)
	}
	if want := []int{0, 1 - 600, 7, 8, 9}; !slices.Equal(got, want) {
		t.Errorf("got %v; want %v", got, want)
	}
}

func TestARecordingsSentencesClaimOnlyWhatItDid(t *testing.T) {
	p := puzzle.Classic(2)
	r := trace.NewRecorder(&p)
	r.Enter("main", 0, nil, 0)
	r.Print("n? \x1b", 9)
	r.Enter("f", 1, []trace.Argument{{Name: "n", Value: "2"}, {Name: "to", Value: "C"}}, 9)
	r.Move(puzzle.Move{Disk: 2, From: puzzle.A, To: puzzle.C}, "2: A-C\n", 2)
	r.Move(puzzle.Move{Disk: puzzle.NoDisk, From: puzzle.A, To: puzzle.C}, "A-C\n", 3)
	r.Return("7", 4, trace.NotCut)
	r.Return("", 9, trace.NotCut)
	c := r.Finish("", trace.Program{}, trace.Finished, nil).Whole().Start()
	for _, want := range []string{
		"The program starts.",
		`The program prints "n? \x1b".`,
		"Line 9 calls f(n=2, to=C), and waits for it to return.",
		`Illegal move. The program prints "2: A-C", but disk 2 is not on top of A: disk 1 lies above it. Nothing moves.`,
		"The program prints a move: disk 1 goes from A to C.",
		"f(n=2, to=C) returns 7 to line 9 of its caller.",
		"The program ends. Its move at step 4 is illegal.",
	} {
		if got := view.At(c).Sentence().String(); got != want {
			t.Errorf("got %q; want %q", got, want)
		}
		c.Next()
	}
	if got := view.At(c).Output(5); len(got) != 2 || got[0].String() != `  n? \x1b2: A-C` || got[1].String() != "  A-C" {
		t.Errorf("the output is %q", got)
	}
}
