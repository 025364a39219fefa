package stepper

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/hanoi/hanoi/solver"
	"github.com/hanoi/hanoi/solver/solvertest"
	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/puzzle"
	"github.com/hanoi/hanoi/trace/term"
	"github.com/hanoi/hanoi/trace/view"
)

func open(t testing.TB, source *trace.Source) *Stepper {
	s := New(source, trace.Python)
	return s
}

// scan says where a motion from events[at] must land, by looking at each event in turn.
func scan(events []trace.Event, at, by int, motion string, breaks []func(trace.Event) bool) int {
	here := events[at]
	opening, closing := trace.Enter, trace.Return
	if by < 0 {
		opening, closing = closing, opening
	}
	opens := here.Kind == opening && here.Folded == nil
	depth := here.Depth
	if here.Kind == closing || here.Folded != nil {
		depth--
	}
	i := at
	for ; 0 <= i+by && i+by < len(events); i += by {
		switch e := events[i+by]; {
		case motion == "step", motion == "next" && !opens,
			(motion == "next" || motion == "out") && e.Kind == closing && e.Depth == depth,
			motion == "move" && e.Kind == trace.Move,
			motion == "continue" && slices.ContainsFunc(breaks, func(stops func(trace.Event) bool) bool { return stops(e) }):
			return i + by
		}
	}
	if motion == "move" {
		return at
	}
	return i
}

func TestMotionsLandWhereAScanSays(t *testing.T) {
	r := solvertest.Rand()
	for range 400 {
		source := solvertest.Part(t, r, 6)
		events := solvertest.Events(source)
		var snapshots []view.Snapshot
		for c, more := source.Start(), true; more; more = c.Next() {
			snapshots = append(snapshots, view.At(c))
		}
		s, at := open(t, source), 0
		var breaks []func(trace.Event) bool
		var history []string
		for range 60 {
			n := r.IntN(7)
			line := []string{"step", "next", "out", "move", "continue", "continue", "goto", "goto move", "break disk", "break depth", "break skip", "clear"}[r.IntN(12)]
			switch line {
			case "goto":
				at = r.IntN(len(events))
				line = fmt.Sprint("goto ", events[at].Step)
			case "goto move":
				if i := r.IntN(len(events)); events[i].Kind == trace.Move {
					at, line = i, fmt.Sprint("goto move ", events[i].Moves)
				}
			case "break disk":
				line, breaks = fmt.Sprint(line, " ", n), append(breaks, func(e trace.Event) bool { return e.Kind == trace.Move && e.Move.Disk == n })
			case "break depth":
				line, breaks = fmt.Sprint(line, " ", n), append(breaks, func(e trace.Event) bool { return e.Kind == trace.Enter && e.Depth == n })
			case "break skip":
				breaks = append(breaks, func(e trace.Event) bool { return e.Kind == trace.Skip })
			case "clear":
				breaks = nil
			default:
				if r.IntN(2) == 0 {
					at = scan(events, at, 1, line, breaks)
				} else {
					at, line = scan(events, at, -1, line, breaks), "rev "+line
				}
			}
			history = append(history, line)
			s.do(line)
			if got := s.snapshot(); !reflect.DeepEqual(got, snapshots[at]) {
				t.Fatalf("%s, steps %s..%s, fold %d: after %q, at step %s; want %s", source.Name, source.First, source.Last, source.Fold, history, got.Event.Step, events[at].Step)
			}
		}
	}
}

func TestABreakpointThatNeverComesIsNoSearchOfTheWholeRun(t *testing.T) {
	whole := solvertest.Solve(t, solver.Classic, puzzle.Classic(64))
	folded, _ := whole.Narrow(whole.First, whole.Last, 50)
	for source, where := range map[*trace.Source]string{whole: "skip", folded: "disk 1"} {
		s := open(t, source)
		s.do("break " + where)
		if s.do("continue"); s.cursor.Event().Step != whole.Last {
			t.Errorf("break %s stops at step %s", where, s.cursor.Event().Step)
		}
	}
}

func TestTheScreenFitsAndShowsTheCurrentLineCallAndRow(t *testing.T) {
	r := solvertest.Rand()
	for i := range 300 {
		source := solvertest.Whole(t, r, []int{4, 12, 70, 256}[i%4*min(1, i%5)])
		if i%3 == 0 {
			source.Puzzle.Names = puzzle.Names{"起点", "a rather long name for a peg", "x"}
			source.Notes = map[trace.Count]string{source.First: strings.Repeat("word ", 200)}
		}
		pen := term.NewPen(i%2 == 0, i%7 == 0)
		s := New(source, solver.Languages()[i%2])
		v := &screen{Stepper: s, pen: &pen}
		size := []tea.WindowSizeMsg{{Width: 80, Height: 24}, {Width: minWidth, Height: minHeight}, {Width: tallWidth, Height: tallHeight}, {Width: 160, Height: 50}, {Width: 200, Height: 24}}[r.IntN(5)]
		v.Update(size)
		for _, motion := range []string{"start", "move", "back", "next", "step", "out", "end"} {
			v.do(motion)
			view := ansi.Strip(v.View().Content)
			lines := strings.Split(view, "\n")
			if len(lines) != size.Height || slices.ContainsFunc(lines, func(l string) bool { return ansi.StringWidth(l) > size.Width }) {
				t.Fatalf("does not fit %v:\n%s", size, view)
			}
			if lit := fmt.Sprintf("▶%2d ", v.snapshot().Line(v.listing)+1); i%7 != 0 && (!strings.Contains(view, lit) || strings.Count(view, "▶") < 3) {
				t.Fatalf("the current line or row is out of view:\n%s", view)
			}
			if i%7 == 0 && i%3 != 0 && strings.ContainsFunc(view, func(r rune) bool { return r > '~' }) {
				t.Fatalf("not ASCII:\n%s", view)
			}
		}
	}
}

func TestPlayStopsAtABreakpointAndIgnoresStaleTicks(t *testing.T) {
	v := &screen{Stepper: open(t, solvertest.Solve(t, solver.Classic, puzzle.Classic(3)))}
	v.do("break disk 2")
	v.press(keyPlay)
	stale := tick{v.tickID}
	v.press(keyFaster)
	if v.Update(stale); v.cursor.Event().Step != trace.CountOf(2) {
		t.Errorf("a stale tick went to step %s", v.cursor.Event().Step)
	}
	for range 50 {
		v.Update(tick{v.tickID})
	}
	if v.cursor.Event().Step != trace.CountOf(10) || v.playing {
		t.Errorf("at step %s, playing: %v; want a pause at step 10", v.cursor.Event().Step, v.playing)
	}
}

func FuzzCommands(f *testing.F) {
	f.Add("break disk 2\nc\nrev out\ngoto move 2^2\nstack\ntree\nnote\nlist\npegs\nhelp")
	whole := solvertest.Solve(f, solver.Optimal, puzzle.Random(9, 1))
	part, _ := whole.Narrow(trace.CountOf(20), trace.CountOf(300), 6)
	f.Fuzz(func(t *testing.T, script string) {
		var out strings.Builder
		s := open(t, part)
		_ = s.Run(term.NewConsole(strings.NewReader(script), &out, term.Pen{}))
		if step := s.cursor.Event().Step; step.Less(part.First) || part.Last.Less(step) || strings.Contains(out.String(), "\x1b") {
			t.Errorf("at step %s after:\n%s", step, &out)
		}
	})
}

// BenchmarkFrame times a command and the drawing of the screen. The budget is 16 ms.
func BenchmarkFrame(b *testing.B) {
	for algorithm, p := range map[solver.Algorithm]puzzle.Puzzle{solver.Classic: puzzle.Classic(64), solver.Loop: puzzle.Classic(64)} {
		source := solvertest.Solve(b, algorithm, p)
		for _, script := range []string{"goto 1e19", "goto 1e19;back", "goto 2;next", "break disk 64;start;continue", "break disk 64;end;rev continue", "break skip;break depth 0;goto 2;continue"} {
			b.Run(string(algorithm)+"/"+script, func(b *testing.B) {
				pen := term.NewPen(true, false)
				v := &screen{Stepper: open(b, source), pen: &pen, width: 160, height: 50}
				for b.Loop() {
					for line := range strings.SplitSeq(script, ";") {
						v.enter(line)
					}
					v.View()
				}
			})
		}
	}
}
