package slides

import (
	"io"
	"testing"

	"github.com/hanoi/hanoi/solver"
	"github.com/hanoi/hanoi/solver/solvertest"
	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/puzzle"
)

func TestWhatCannotBeDrawnIsAnError(t *testing.T) {
	tower := solvertest.Solve(t, solver.Classic, puzzle.Classic(2))
	for _, options := range []Options{{Per: "week"}, {View: []Panel{"sky"}}, {Paper: "a3"}, {Paper: A4}} {
		if _, err := New(tower, options); err == nil {
			t.Errorf("%+v was taken", options)
		}
	}
	if _, err := New(nil, Options{}); err == nil {
		t.Error("no source was taken")
	}
	r := trace.NewRecorder(nil)
	r.Enter("main", 1, nil, 0)
	r.SkipGap(trace.Gap{Steps: 10}, nil)
	partial := r.Finish("", trace.Program{}, trace.Finished, nil).Whole()

	deck, err := NewEmpty(Options{})
	if err != nil {
		t.Fatal(err)
	}
	offTheBoard := Boards{Names: puzzle.DefaultNames(), Boards: []Board{{Pegs: puzzle.State{puzzle.NoPeg}}}}
	for _, block := range []Block{Trace{}, CallTree{}, Levels{}, Levels{partial}, Beside{Right: offTheBoard}} {
		if deck.AddPage(Page{Body: Column{block}}) == nil {
			t.Errorf("%+v was taken", block)
		}
	}
	if deck.Write(t.Context(), io.Discard, PDF) == nil {
		t.Error("a deck of no slides was written")
	}
}

func TestZeroValuesCanBeDrawn(t *testing.T) {
	for _, paper := range []Paper{"", Letter} {
		deck, err := NewEmpty(Options{Paper: paper})
		if err != nil {
			t.Fatal(err)
		}
		zeros := Column{nil, Paragraph{}, Listing{}, Calls{}, Boards{}, Room(0), Column{}, Beside{}, Reserved{}}
		for _, page := range []Page{{}, {Cover: true}, {Body: zeros}} {
			if err := deck.AddPage(page); err != nil {
				t.Fatal(err)
			}
		}
		for _, format := range []Format{PDF, PPTX, HTML} {
			if err := deck.Write(t.Context(), io.Discard, format); err != nil || deck.Len() != 3 {
				t.Errorf("%d pages as %s: %v", deck.Len(), format, err)
			}
		}
	}
}
