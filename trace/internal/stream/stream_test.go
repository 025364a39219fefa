package stream

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/hanoi/hanoi/solver"
	"github.com/hanoi/hanoi/solver/solvertest"
	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/puzzle"
)

// Each format is written twice: with holes, and with Sprintf.
var formats = []struct {
	reuse Reuse
	holes Format
	plain func(trace.Event) string
}{
	{AtSameDepth, func(l *Line, c *trace.Cursor) {
		e := c.Event()
		l.Step(4)
		l.Text(fmt.Sprint("|", e.Kind, e.Depth, e.Call.Disk, e.Call.To, e.At, e.Note, "|"))
		l.MoveNumber(0)
		l.Text("\n")
	}, func(e trace.Event) string {
		return fmt.Sprintf("%-4s%s%s\n", e.Step, fmt.Sprint("|", e.Kind, e.Depth, e.Call.Disk, e.Call.To, e.At, e.Note, "|"), e.Moves)
	}},
	{Anywhere, func(l *Line, c *trace.Cursor) {
		if e := c.Event(); e.Kind == trace.Move {
			l.Text(fmt.Sprintln(e.Move))
		}
	}, func(e trace.Event) string {
		if e.Kind != trace.Move {
			return ""
		}
		return fmt.Sprintln(e.Move)
	}},
	{Anywhere, func(l *Line, c *trace.Cursor) {
		if e := c.Event(); e.Kind == trace.Skip || e.Move.Disk == 1 {
			l.Step(0)
		}
	}, func(e trace.Event) string {
		if e.Kind != trace.Skip && e.Move.Disk != 1 {
			return ""
		}
		return e.Step.String()
	}},
}

func TestTemplatesWriteWhatAPlainLoopWrites(t *testing.T) {
	r := solvertest.Rand()
	var sources []*trace.Source
	for range 80 {
		source := solvertest.Part(t, r, 10)
		steps, _ := source.Last.Uint64()
		source.Notes = map[trace.Count]string{trace.CountOf(r.Uint64N(steps)): "a", trace.CountOf(r.Uint64N(2 * steps)): "b"}
		sources = append(sources, source)
	}
	// Across 2^64, and across a power of ten, where numbers gain a digit.
	huge := solvertest.Solve(t, solver.Loop, puzzle.Random(80, 1))
	for _, middle := range []trace.Count{trace.CountOf(1<<64 - 1), trace.CountOf(1e19)} {
		part, err := huge.Narrow(middle.Sub(trace.CountOf(3000)), middle.Add(trace.CountOf(3000)), trace.NoFold)
		if err != nil {
			t.Fatal(err)
		}
		sources = append(sources, part)
	}
	// Folded calls of every size, and numbers that are long enough for a printout.
	for _, disks := range []int{12, 16, 20, 100} {
		folded := solvertest.Solve(t, solver.Gather, puzzle.Random(disks, 3))
		folded.Fold = 10
		sources = append(sources, folded)
	}
	tower := solvertest.Solve(t, solver.ClassicBase1, puzzle.Classic(20))
	tower.First, tower.Last = trace.CountOf(380_000), trace.CountOf(420_000)
	for _, source := range append(sources, tower) {
		events := solvertest.Events(source)
		for i, format := range formats {
			var got, want strings.Builder
			for _, e := range events {
				want.WriteString(format.plain(e))
			}
			if err := Write(&got, source, format.holes, format.reuse); err != nil || got.String() != want.String() {
				t.Fatalf("format %d differs on %s, steps %s..%s, fold %d (error: %v)",
					i, source.Name, source.First, source.Last, source.Fold, err)
			}
		}
	}
}

// A fullDisk has room for so many writes.
type fullDisk struct{ room int }

var errFull = errors.New("full")

func (d *fullDisk) Write(p []byte) (int, error) {
	if d.room--; d.room < 0 {
		return 0, errFull
	}
	return len(p), nil
}

func TestAFailedWriteEndsAnEndlessRun(t *testing.T) {
	source := solvertest.Solve(t, solver.Classic, puzzle.Classic(64))
	style := &PegStyle{AppendDisks: func(b []byte, _ puzzle.State, _ puzzle.Peg) []byte { return append(b, "some disks"...) }}
	format := func(l *Line, c *trace.Cursor) {
		l.Step(0)
		if e := c.Event(); e.Kind == trace.Move {
			l.Pegs(e.Move, style)
		}
	}
	for room := range 20 {
		if err := Write(&fullDisk{room}, source, format, Anywhere); !errors.Is(err, errFull) {
			t.Errorf("got %v; want %v", err, errFull)
		}
	}
}

func TestPegsAreThoseOfACursor(t *testing.T) {
	r := solvertest.Rand()
	style := &PegStyle{[3]string{"\n", "|", "/"}, func(b []byte, pegs puzzle.State, peg puzzle.Peg) []byte {
		return fmt.Append(b, pegs.On(peg))
	}}
	format := func(l *Line, c *trace.Cursor) {
		if e := c.Event(); e.Kind == trace.Move {
			l.Step(0)
			l.Pegs(e.Move, style)
		}
	}
	for i := range 100 {
		source := solvertest.Part(t, r, 9)
		if i == 0 { // long enough for printouts
			source = solvertest.Solve(t, solver.Loop, puzzle.Random(14, 2))
		}
		source.Fold = trace.NoFold
		var got strings.Builder
		var want []byte
		for c, more := source.Start(), true; more; more = c.Next() {
			if c.Event().Kind == trace.Move {
				want = fmt.Appendf(want, "%s\n%v|%v/%v", c.Event().Step,
					c.Pegs().On(puzzle.A), c.Pegs().On(puzzle.B), c.Pegs().On(puzzle.C))
			}
		}
		if err := Write(&got, source, format, Anywhere); err != nil || got.String() != string(want) {
			t.Fatalf("%s, steps %s..%s (error: %v)", source.Name, source.First, source.Last, err)
		}
	}
}
