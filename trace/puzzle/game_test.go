package puzzle

import (
	"slices"
	"testing"
)

func TestAGameCompletesAMoveAndPlaysOnlyALegalOne(t *testing.T) {
	game := Classic(2).Game()
	for i, tt := range []struct {
		given, played Move
		rule          Rule
		pegs          State
		left          uint64
	}{
		{Move{NoDisk, A, B}, Move{1, A, B}, Legal, State{B, A}, 2},
		{Move{2, NoPeg, B}, Move{2, A, B}, OnSmaller, State{B, A}, 2},
		{Move{NoDisk, C, A}, Move{0, C, A}, EmptyPeg, State{B, A}, 2},
		{Move{0, A, C}, Move{0, A, C}, NoSuchDisk, State{B, A}, 2},
		{Move{3, NoPeg, C}, Move{3, NoPeg, C}, NoSuchPeg, State{B, A}, 2},
		{Move{1, B, C}, Move{1, B, C}, Legal, State{C, A}, 3},
		{Move{1, C, B}, Move{1, C, B}, Legal, State{B, A}, 2},
		{Move{2, NoPeg, C}, Move{2, A, C}, Legal, State{B, C}, 1},
		{Move{NoDisk, B, C}, Move{1, B, C}, Legal, State{C, C}, 0},
	} {
		if foreseen, err := game.Breaks(tt.given), game.Check(tt.given); foreseen != tt.rule || (err == nil) != (tt.rule == Legal) {
			t.Errorf("move %d: Breaks gives %q and Check gives %v; want %q", i+1, foreseen, err, tt.rule)
		}
		played, rule := game.Play(tt.given)
		if played != tt.played || rule != tt.rule || !slices.Equal(game.Pegs, tt.pegs) {
			t.Errorf("move %d: got %v, %q and %v; want %v, %q and %v", i+1, played, rule, game.Pegs, tt.played, tt.rule, tt.pegs)
		}
		if left := game.MovesLeft(); left != CountOf(tt.left) || game.Solved() != (tt.left == 0) {
			t.Errorf("move %d: %v moves are left, and Solved is %v; want %d", i+1, left, game.Solved(), tt.left)
		}
	}
	if !slices.Equal(game.Puzzle.Start, State{A, A}) {
		t.Errorf("playing changed the puzzle's start to %v", game.Puzzle.Start)
	}
}
