package layout

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/hanoi/hanoi/solver"
	"github.com/hanoi/hanoi/solver/solvertest"
	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/puzzle"
	"github.com/hanoi/hanoi/trace/slides/internal/scene"
)

// written returns each paragraph of the named groups, or of all.
func written(s scene.Scene, names ...string) (paragraphs []string) {
	for _, group := range s.Groups {
		for _, shape := range s.Shapes[group.First:group.End] {
			text, ok := shape.(scene.Text)
			if !ok || names != nil && !slices.Contains(names, group.Name) {
				continue
			}
			paragraph := ""
			for _, row := range text.Rows {
				for _, run := range row.Runs {
					paragraph += run.Text
				}
			}
			paragraphs = append(paragraphs, paragraph)
		}
	}
	return paragraphs
}

func boxes(s scene.Scene, name string, wanted func(scene.Box) bool) (count int) {
	for _, group := range s.Groups {
		for _, shape := range s.Shapes[group.First:group.End] {
			if box, ok := shape.(scene.Box); ok && group.Name == name && wanted(box) {
				count++
			}
		}
	}
	return count
}

// The pegs get names that nothing else has. On a question, they may stand under the
// poles and in the title, and nowhere else: not in a call, an arrow or a description.
func TestAQuestionGivesNothingAwayAndLightsNothing(t *testing.T) {
	r, pegName, questions := solvertest.Rand(), regexp.MustCompile(`Q[XYZ]`), 0
	for round := range 150 {
		source := solvertest.Part(t, r, 5)
		source.Puzzle.Names = puzzle.Names{"QX", "QY", "QZ"}
		if round%10 == 0 {
			source = swappedTower(source.Puzzle.Names, 1+r.IntN(4))
		}
		o := options(t, []Per{PerMove, PerStep}[r.IntN(2)])
		o.Ask, o.Title = true, "Week 3"
		d := deck(t, source, o)
		for range 6 {
			i := r.IntN(d.Len())
			s := d.Scene(i)
			if !s.IsQuestion {
				continue
			}
			questions++
			fail := func(format string, args ...any) {
				t.Fatalf("round %d, slide %d: "+format, append([]any{round, i + 1}, args...)...)
			}
			answer := d.moments[i+1].snapshot().Event
			before := source.Whole().At(answer.Step.Prev()).Pegs()
			if answer.Kind != trace.Move || !slices.Equal(d.moments[i].snapshot().Pegs, before) {
				fail("the next slide is not a move from these pegs")
			}
			for _, group := range s.Groups {
				words := written(s, group.Name)
				if group.Name == "Pegs" || group.Name == "Goal" {
					words = slices.DeleteFunc(words, func(w string) bool { return pegName.FindString(w) == w })
				} else {
					words = append(words, group.Description)
				}
				all := strings.Join(append(words, s.Title, s.Summary, s.Notes), "|")
				if pegName.MatchString(all) || strings.Contains(all, "to =") {
					fail("%s says %s", group.Name, all)
				}
				lit := func(b scene.Box) bool {
					return b.Y > group.Y+headingHeight && (b.Fill == o.Theme.Now || b.Weight > 2.5)
				}
				if boxes(s, group.Name, lit) > 0 {
					fail("something is lit in %s", group.Name)
				}
			}
			if boxes(s, "Pegs", func(b scene.Box) bool { return b.Weight > 1 }) > 0 {
				fail("a disk is marked, or has left an outline")
			}
		}
	}
	if questions < 100 {
		t.Errorf("only %d questions were seen", questions)
	}
}

func TestDisksAreFlatAndUnlike(t *testing.T) {
	for disks := 1; disks <= 8; disks++ {
		for _, view := range [][]Panel{nil, {Pegs}, {Pegs, Stack}} {
			o := options(t, PerMove)
			o.View = view
			s := deck(t, solvertest.Solve(t, solver.Classic, puzzle.Classic(disks)), o).Scene(0)
			if len(s.Pieces) != disks {
				t.Fatalf("%d disks are %d pieces", disks, len(s.Pieces))
			}
			for i, disk := range s.Pieces {
				sameColour := func(b scene.Box) bool { return b.Fill == s.Shapes[disk.First].(scene.Box).Fill }
				if disk.W < 2*disk.H || i > 0 && disk.W < s.Pieces[i-1].W+10 || boxes(s, "Pegs", sameColour) != 1 {
					t.Errorf("of %d disks in %v, disk %d is %.0f by %.0f, or is like another", disks, view, disk.ID, disk.W, disk.H)
				}
			}
		}
	}
}

func TestAMovedDiskLeavesAnOutline(t *testing.T) {
	d := deck(t, solvertest.Solve(t, solver.Classic, puzzle.Classic(3)), options(t, PerMove))
	was, s := d.Scene(0).Pieces[0], d.Scene(1)
	if boxes(s, "Pegs", func(b scene.Box) bool { return b.X == was.X && holds(was.Rect, b.Rect) && b.Fill == d.Theme.Page }) != 1 {
		t.Error("nothing shows where disk 1 was")
	}
}

func TestTheGoalOfTwentyDisksIsDrawn(t *testing.T) {
	whole := solvertest.Solve(t, solver.Optimal, puzzle.Random(20, 7))
	source, _ := whole.Narrow(whole.First, whole.AtMove(trace.CountOf(3)).Event().Step, trace.NoFold)
	s := deck(t, source, options(t, PerMove)).Scene(1)
	if drawn := boxes(s, "Goal", func(scene.Box) bool { return true }); drawn != 20 || !slices.Contains(written(s, "Goal"), "20") {
		t.Errorf("the goal has %d disks: %q", drawn, written(s, "Goal"))
	}
}

func TestOnlyTheLastSlideSaysSolved(t *testing.T) {
	r := solvertest.Rand()
	for range 30 {
		source := solvertest.Whole(t, r, 3)
		d := deck(t, source, options(t, []Per{PerMove, PerStep}[r.IntN(2)]))
		for i := range d.Len() {
			if says := d.Scene(i).Summary; strings.Count(says, "solved") != map[bool]int{true: 1}[i == d.Len()-1] {
				t.Fatalf("%s, slide %d of %d: %s", source.Name, i+1, d.Len(), says)
			}
		}
	}
}

func TestBaseCallsCanBeHidden(t *testing.T) {
	o := options(t, PerStep)
	o.Hide.BaseCalls = true
	d := deck(t, solvertest.Solve(t, solver.Classic, puzzle.Classic(3)), o)
	// 7 calls enter, move and return.
	if tree := strings.Join(written(d.Scene(0), "Call tree"), " "); d.Len() != 21 || strings.ContainsAny(tree, "0→") {
		t.Errorf("%d slides, with the tree %s", d.Len(), tree)
	}
}
