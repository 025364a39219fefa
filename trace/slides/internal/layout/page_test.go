package layout

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/hanoi/hanoi/solver"
	"github.com/hanoi/hanoi/solver/solvertest"
	"github.com/hanoi/hanoi/trace/puzzle"
	"github.com/hanoi/hanoi/trace/text"
	"github.com/hanoi/hanoi/trace/view"
)

func style(t *testing.T) *Style {
	o := options(t, "")
	return &Style{Theme: o.Theme, Fonts: o.Fonts}
}

func someBlock(t *testing.T, r *rand.Rand) Block {
	words := func(most int) text.Text { return text.Plain.Of(strings.Repeat("some words ", 1+r.IntN(most))) }
	switch r.IntN(9) {
	case 0:
		return Listing{Caption: words(3), Lines: slices.Repeat([]text.Text{words(12)}, r.IntN(14)), First: r.IntN(3), Lit: 2}
	case 1:
		return Calls{Caption: words(3), Calls: slices.Repeat([]text.Text{words(4)}, 1+r.IntN(5)), Lit: 1}
	case 2:
		p := puzzle.Random([]int{0, 3, 8, 64}[r.IntN(4)], r.Uint64())
		return Boards{Names: p.Names, Boards: []Board{{Caption: words(4), Pegs: p.Start}, {Pegs: p.Goal}}, Across: 1 + r.IntN(6)}
	case 3:
		return TraceOf(solvertest.Part(t, r, 3), view.Hide{BaseCalls: r.IntN(2) == 0})
	case 4:
		return CallTree{Source: solvertest.Whole(t, r, r.IntN(9)), Blanks: r.IntN(2) == 0}
	case 5:
		return Levels{solvertest.Whole(t, r, []int{0, 1, 4, 64}[r.IntN(4)])}
	case 6:
		return Beside{Paragraph{Text: words(9)}, Room(2), 0.5}
	}
	return Paragraph{Text: words(40), Marker: []string{"", "12."}[r.IntN(2)], Depth: r.IntN(3), Lit: r.IntN(2) == 0, Small: r.IntN(2) == 0}
}

func TestTheTextOfPagesKeepsItsPlace(t *testing.T) {
	r, s := solvertest.Rand(), style(t)
	for round := range 150 {
		page := Page{Title: text.Plain.Of("Title"), Footer: text.Plain.Of("Footer")}
		for range 1 + r.IntN(4) {
			page.Body = append(page.Body, someBlock(t, r))
		}
		for i, drawn := range append(s.Sheets(page, 794, 1123), s.Slide(page, 1, 1)) {
			if err := checkText(nil, drawn); err != nil {
				t.Fatalf("round %d, scene %d, of %T and %d more: %v", round, i, page.Body[0], len(page.Body)-1, err)
			}
		}
	}
}

func TestASheetLosesNothingAndKeepsATaskTogether(t *testing.T) {
	s, page := style(t), Page{Title: text.Plain.Of("Title")}
	for range 30 {
		page.Body = append(page.Body, Column{Paragraph{Text: text.Plain.Of("ask")}, Room(5), Paragraph{Text: text.Plain.Of("end")}})
	}
	asks := 0
	for i, sheet := range s.Sheets(page, 816, 1056) {
		all := strings.Join(written(sheet, "Text"), " ")
		if asks += strings.Count(all, "ask"); !strings.HasPrefix(all, "ask") || !strings.HasSuffix(all, "end") {
			t.Errorf("sheet %d reads %q", i+1, all)
		}
	}
	if asks != 30 || s.Warnings() != nil {
		t.Errorf("%d of 30 tasks, and the warnings %v", asks, s.Warnings())
	}
}

func TestTooMuchForASlideIsReported(t *testing.T) {
	s := style(t)
	if s.Slide(Page{Body: []Block{Paragraph{Text: text.Plain.Of(strings.Repeat("word ", 3000))}}}, 1, 1); s.Warnings() == nil {
		t.Error("no warning")
	}
}

func TestTheLevelsAddUp(t *testing.T) {
	for _, c := range []struct {
		levels Levels
		want   string
	}{
		{Levels{solvertest.Solve(t, solver.Classic, puzzle.Classic(4))}, "1 + 2 + 4 + 8 = 2⁴ − 1 = 15 moves"},
		{Levels{solvertest.Solve(t, solver.Classic, puzzle.Classic(64))},
			"1 + 2 + 4 + 8 + … + 2⁶³ = 2⁶⁴ − 1 = 18,446,744,073,709,551,615 moves"},
		{Levels{fibonacci(4)}, "1 + 2 + 4 + 2 = 9 calls"},
	} {
		wantAll(t, style(t).Slide(Page{Body: []Block{c.levels}}, 1, 1), "Text", c.want)
	}
}
