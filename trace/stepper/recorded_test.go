package stepper

import (
	"fmt"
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
)

func TestMotionsInARecordingLandWhereAScanDoes(t *testing.T) {
	r := solvertest.Rand()
	for range 300 {
		source := solvertest.Recording(r)
		source.Signs, source.Data = nil, nil // the scan knows only steps
		events, s, line := solvertest.Events(source), open(t, source), 1+r.IntN(5)
		s.do(fmt.Sprint("break line ", line))
		stops := []func(trace.Event) bool{func(e trace.Event) bool {
			return e.Line == line || e.Kind == trace.Enter && e.Call.Line == line
		}}
		if source.Outcome == trace.Finished {
			s.do("break fault")
			stops = append(stops, func(e trace.Event) bool { return e.Illegal != puzzle.Legal })
		}
		for at, turn := 0, 0; turn < 30; turn++ {
			motion, by := []string{"step", "next", "out", "move", "continue"}[r.IntN(5)], 1
			command := motion
			if r.IntN(3) == 0 {
				command, by = "rev "+motion, -1
			}
			s.do(command)
			from := at
			at = scan(events, at, by, motion, stops)
			if got := s.cursor.Event(); got != events[at] {
				t.Fatalf("%s from step %d went to step %s; want %d", command, from+1, got.Step, at+1)
			}
		}
	}
}

func TestFaultGoesToWhereACrashStrikes(t *testing.T) {
	r := trace.NewRecorder(nil)
	for range 4 {
		r.Enter("f", 1, nil, 2)
	}
	s := open(t, r.Finish("", trace.Program{}, trace.Crashed, nil).Whole())
	s.do("fault")
	if again := s.do("fault"); s.cursor.Event().Step != trace.CountOf(5) || again.remark == nil {
		t.Errorf("at step %s; want 5, the innermost call's end", s.cursor.Event().Step)
	}
}

func TestARecordingFitsTheScreenAndStaysText(t *testing.T) {
	r := solvertest.Rand()
	for i := range 150 {
		pen := term.NewPen(false, false)
		v := &screen{Stepper: open(t, solvertest.Recording(r)), pen: &pen}
		size := []tea.WindowSizeMsg{{Width: 80, Height: 24}, {Width: minWidth, Height: minHeight}, {Width: tallWidth, Height: tallHeight}}[i%3]
		v.Update(size)
		for _, motion := range []string{"start", "step", "move", "fault", "next", "out", "end"} {
			v.do(motion)
			shown := v.View().Content
			lines := strings.Split(shown, "\n")
			tooWide := slices.ContainsFunc(lines, func(l string) bool { return ansi.StringWidth(l) > size.Width })
			if len(lines) != size.Height || tooWide || strings.Contains(shown, "\x1b") || strings.Contains(shown, "Pegs") != v.source.HasPegs() {
				t.Fatalf("at %v:\n%s", size, shown)
			}
		}
	}
}

func TestLongCallsKeepTheirIndentation(t *testing.T) {
	p := puzzle.Classic(5)
	p.Names = puzzle.Names{"left", "middle", "right"}
	pen := term.NewPen(false, false)
	v := &screen{Stepper: open(t, solvertest.Solve(t, solver.Classic, p)), pen: &pen}
	v.do("goto 30")
	rows, current := v.snapshot().Outline(20)
	for i, line := range v.treePanel(v.snapshot(), 42, 100).lines {
		if got := strings.Count(line.String(), "│"); got != rows[i].Level {
			t.Errorf("row %d of which %d is current: %q is at level %d", i, current, line, rows[i].Level)
		}
	}
}

// BenchmarkRecordedFrame is BenchmarkFrame on 1.3 million steps, of which no two calls are alike.
func BenchmarkRecordedFrame(b *testing.B) {
	p := puzzle.Classic(18)
	r, calls := trace.NewRecorder(&p), 0
	var hanoi func(n int, from, to puzzle.Peg)
	hanoi = func(n int, from, to puzzle.Peg) {
		calls++
		r.Enter("hanoi", 1, []trace.Argument{{Name: "count", Value: fmt.Sprint(calls)}}, 3)
		if n > 0 {
			hanoi(n-1, from, puzzle.Third(from, to))
			r.Move(puzzle.Move{Disk: puzzle.NoDisk, From: from, To: to}, "a move\n", 4)
			hanoi(n-1, puzzle.Third(from, to), to)
		}
		r.Return("", 5, trace.NotCut)
	}
	hanoi(18, puzzle.A, puzzle.C)
	source := r.Finish("", trace.Program{}, trace.Finished, nil).Whole()
	for _, script := range []string{"goto 1000000", "goto 1000000;back", "goto 1000000;move", "start;fault", "break disk 18;start;continue"} {
		b.Run(script, func(b *testing.B) {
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
