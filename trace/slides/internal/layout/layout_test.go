package layout

import (
	"fmt"
	"image/color"
	"math"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/hanoi/hanoi/solver"
	"github.com/hanoi/hanoi/solver/solvertest"
	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/puzzle"
	"github.com/hanoi/hanoi/trace/slides/internal/scene"
)

var builtInFonts = sync.OnceValues(func() (*scene.Fonts, error) { return scene.NewFonts(nil) })

func options(t testing.TB, per Per) Options {
	fonts, err := builtInFonts()
	if err != nil {
		t.Fatal(err)
	}
	return Options{Per: per, Language: trace.Python, Theme: scene.Light(), Fonts: fonts}
}

func deck(t testing.TB, source *trace.Source, o Options) *Deck {
	t.Helper()
	d, err := New(source, o)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func overlap(a, b scene.Rect) bool {
	const touch = 0.1
	return min(a.X+a.W, b.X+b.W)-max(a.X, b.X) > touch && min(a.Y+a.H, b.Y+b.H)-max(a.Y, b.Y) > touch
}

func holds(outer, inner scene.Rect) bool {
	outer = outer.Inset(-0.6, -0.6)
	return outer.X <= inner.X && outer.Y <= inner.Y && inner.X+inner.W <= outer.X+outer.W && inner.Y+inner.H <= outer.Y+outer.H
}

// checkText holds the ink of each row against the other rows, the panels and the page.
func checkText(places []place, s scene.Scene) error {
	const capHeight, descent, smallest = 0.76, 0.2, 10
	var inks []scene.Rect
	grouped := 0
	for _, group := range s.Groups {
		if group.First != grouped || group.Description == "" {
			return fmt.Errorf("the group %q is out of order, or has no description", group.Name)
		}
		grouped = group.End
	}
	if grouped != len(s.Shapes) {
		return fmt.Errorf("%d shapes are in no group", len(s.Shapes)-grouped)
	}
	for _, shape := range s.Shapes {
		text, _ := shape.(scene.Text)
		for _, row := range text.Rows {
			ink := scene.Rect{X: row.X, Y: row.Baseline - capHeight*text.Size, W: row.Width, H: (capHeight + descent) * text.Size}
			leaves := func(p place) bool { return overlap(p.Rect, ink) && !holds(p.Rect, ink) }
			switch {
			case !holds(text.Rect, ink) || !holds(scene.Rect{W: s.Width, H: s.Height}, ink) || slices.ContainsFunc(places, leaves):
				return fmt.Errorf("%v leaves its place", row)
			case slices.ContainsFunc(inks, func(other scene.Rect) bool { return overlap(ink, other) }):
				return fmt.Errorf("%v overlaps other text", row)
			case text.Size < smallest:
				return fmt.Errorf("%v has size %.1f", row, text.Size)
			}
			inks = append(inks, ink)
		}
	}
	return nil
}

func TestNoTextOverlapsOrLeavesItsPanel(t *testing.T) {
	r := solvertest.Rand()
	allNames := []puzzle.Names{puzzle.DefaultNames(), {"left", "middle", "right"}, {strings.Repeat("W", 32), "起点起点起点", "i"}}
	for round := range 150 {
		source := solvertest.Part(t, r, 6)
		if round%3 == 0 {
			source = solvertest.Whole(t, r, []int{12, 64, 256}[r.IntN(3)])
			move := puzzle.Random(max(0, source.Puzzle.Disks()-2), r.Uint64()).Start.GatherCost(puzzle.A)
			middle := source.AtMove(move).Event().Step
			source, _ = source.Narrow(middle, middle.Add(trace.CountOf(30)), trace.NoFold)
		}
		source.Puzzle.Names = allNames[r.IntN(len(allNames))]
		source.Notes = map[trace.Count]string{source.Start().Event().Step: strings.Repeat("A long note. ", r.IntN(60))}
		o := options(t, []Per{PerMove, PerStep, PerRun}[r.IntN(3)])
		o.Ask, o.Language, o.Title = r.IntN(2) == 0, solver.Languages()[r.IntN(2)], strings.Repeat("Title ", r.IntN(30))
		o.Hide.BaseCalls = r.IntN(3) == 0 && source.First == trace.CountOf(1) && source.Puzzle.Disks() > 0
		o.View = slices.DeleteFunc(Panels(), func(Panel) bool { return r.IntN(4) == 0 })
		d := deck(t, source, o)
		if d.options.Per != PerRun && d.count() != float64(d.Len()) {
			t.Fatalf("round %d: reckoned with %v slides, and made %d", round, d.count(), d.Len())
		}
		for range 5 {
			i := r.IntN(d.Len())
			if err := checkText(d.places, d.Scene(i)); err != nil {
				t.Fatalf("round %d, %s on %d disks, per %s, %v, slide %d: %v",
					round, source.Name, source.Puzzle.Disks(), d.options.Per, d.options.View, i+1, err)
			}
		}
	}
}

func TestNothingJumps(t *testing.T) {
	d := deck(t, solvertest.Solve(t, solver.Classic, puzzle.Classic(4)), options(t, PerStep))
	outlines := func(i int) (tree, pegs []scene.Rect) {
		for _, shape := range d.Scene(i).Shapes {
			if box, ok := shape.(scene.Box); ok && holds(d.places[3].Rect, box.Rect) {
				tree = append(tree, box.Rect)
			}
		}
		for _, disk := range d.Scene(i).Pieces {
			pegs = append(pegs, disk.Rect)
		}
		return tree, pegs
	}
	for i := 1; i < d.Len(); i++ {
		oldTree, oldPegs := outlines(i - 1)
		tree, pegs := outlines(i)
		moved := slices.DeleteFunc(pegs, func(disk scene.Rect) bool { return slices.Contains(oldPegs, disk) })
		if len(tree) < 31 || !slices.Equal(tree, oldTree) || len(oldPegs) != 4 || len(moved) > 1 {
			t.Fatalf("on slide %d, %d disks moved, or the tree did", i+1, len(moved))
		}
	}
}

// The formula and the ratio are those of WCAG 2, level AA.
func TestTextHasContrastOnEveryGround(t *testing.T) {
	luminance := func(c color.RGBA) (sum float64) {
		for i, channel := range []uint8{c.R, c.G, c.B} {
			linear := math.Pow((float64(channel)/255+0.055)/1.055, 2.4)
			sum += linear * []float64{0.2126, 0.7152, 0.0722}[i]
		}
		return sum + 0.05
	}
	for _, theme := range []scene.Theme{scene.Light(), scene.Dark()} {
		for _, disk := range theme.Disks {
			if a, b := luminance(theme.Text), luminance(disk); max(a/b, b/a) < 4.5 {
				t.Errorf("text on the disk %v: %.1f", disk, max(a/b, b/a))
			}
		}
		for _, ink := range append(theme.Pegs[:], theme.Text, theme.Faint, theme.Fault) {
			for _, background := range theme.Backgrounds() {
				if a, b := luminance(ink), luminance(background); max(a/b, b/a) < 4.5 {
					t.Errorf("%v on %v: %.1f", ink, background, max(a/b, b/a))
				}
			}
		}
	}
}
