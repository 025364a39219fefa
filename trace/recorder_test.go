package trace_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/hanoi/hanoi/solver/solvertest"
	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/puzzle"
)

// record makes up a program with few different calls, so that many share a node
// and many only nearly do. It returns what each step should show.
func record(r *rand.Rand) (*trace.Run, []string) {
	p := puzzle.Classic(2)
	recorder, pegs, output := trace.NewRecorder(&p), slices.Clone(p.Start), ""
	var want []string
	var call func(depth int)
	note := func(kind trace.Kind, depth, line int) {
		want = append(want, fmt.Sprint(kind, depth, line, pegs, output))
	}
	call = func(depth int) {
		line := r.IntN(2)
		recorder.Enter("f", 1, []trace.Argument{{Name: "n", Value: fmt.Sprint(depth % 2)}}, line)
		note(trace.Enter, depth, min(line, depth))
		for range r.IntN(4 - min(depth, 2)) {
			if m := (puzzle.Move{Disk: 1 + r.IntN(2), From: puzzle.Peg(r.IntN(2)), To: puzzle.Peg(r.IntN(2))}); r.IntN(3) == 0 {
				if pegs.Check(m, p.Names) == nil {
					pegs.Apply(m)
				}
				output += fmt.Sprint(len(want))
				recorder.Move(m, fmt.Sprint(len(want)), 2)
				note(trace.Move, depth, 2)
			} else if r.IntN(5) == 0 {
				output += "x"
				recorder.Print("x", 3)
				note(trace.Print, depth, 3)
			} else if depth < 7 {
				call(depth + 1)
			}
		}
		recorder.Return("", 4, trace.NotCut)
		note(trace.Return, depth, 4)
	}
	call(0)
	return recorder.Finish("", trace.Program{}, trace.Finished, nil), want
}

func TestARecordingShowsWhatWasRecordedForwardsBackwardsAndAtAnyStep(t *testing.T) {
	r := solvertest.Rand()
	shown := func(c *trace.Cursor) string {
		e := c.Event()
		return fmt.Sprint(e.Kind, e.Depth, e.Line, c.Pegs(), c.Source().Output.Until(e.Step))
	}
	shared := 0
	for range 2000 {
		run, want := record(r)
		calls, _ := run.Root.Calls.Uint64()
		shared += int(calls) - len(run.Nodes)
		forwards, backwards := run.Whole().Start(), run.Whole().End()
		for i := range want {
			sought, back := run.Whole().At(trace.CountOf(uint64(i+1))), want[len(want)-1-i]
			if shown(forwards) != want[i] || shown(sought) != want[i] || shown(backwards) != back {
				t.Fatalf("step %d: got %q, %q and %q; want %q and %q", i+1, shown(forwards), shown(sought), shown(backwards), want[i], back)
			}
			if last := i == len(want)-1; forwards.Next() == last || backwards.Prev() == last {
				t.Fatalf("the run does not have %d steps", len(want))
			}
		}
	}
	if shared == 0 {
		t.Error("no call shared a node, so that was not tried")
	}
}

func TestOpenCallsAreCutShort(t *testing.T) {
	r := trace.NewRecorder(nil)
	for range 3 {
		r.Enter("f", 1, nil, 2)
	}
	r.Return("", 3, trace.NotCut)
	var got []string
	for _, e := range solvertest.Events(r.Finish("", trace.Program{}, trace.TooDeep, nil).Whole()) {
		got = append(got, string(e.Kind)+e.Cut.String())
	}
	if want := "enter enter enter return returnend returnend"; strings.Join(got, " ") != want {
		t.Errorf("got %q; want %q", got, want)
	}
}

func TestNewRunRefusesARecursionThatIsNotOneWholeCall(t *testing.T) {
	call := func(disk int) trace.Call { return trace.Call{Func: fmt.Sprint("f", disk), Disk: disk} }
	whole := func(tracer *trace.Tracer, disk int) {
		tracer.Enter(trace.AtStart, call(disk))
		tracer.Return(trace.AtEnd)
	}
	for want, recursion := range map[string]func(*trace.Tracer){
		"without a Return from its call of f2": func(tracer *trace.Tracer) { tracer.Enter(trace.AtStart, call(2)); whole(tracer, 1) },
		"must make one outermost call":         func(*trace.Tracer) {},
		"one outermost call":                   func(tracer *trace.Tracer) { whole(tracer, 1); whole(tracer, 2) },
	} {
		func() {
			defer func() {
				if got := fmt.Sprint(recover()); !strings.Contains(got, want) {
					t.Errorf("got %q; want %q", got, want)
				}
			}()
			trace.NewRun("broken", puzzle.Classic(2), recursion)
		}()
	}
}

func TestALongCallKeepsItsPartsWhenItsCallerGoesOn(t *testing.T) {
	r := trace.NewRecorder(nil)
	r.Enter("main", 0, nil, 0)
	want := ""
	for call := range 3 {
		r.Enter("flood", 1, nil, 2)
		for line := range 3000 {
			r.Print(fmt.Sprint(call, line), 3)
			want += fmt.Sprint(call, line)
		}
		r.Return("", 4, trace.NotCut)
	}
	var got strings.Builder
	for _, e := range solvertest.Events(r.Finish("", trace.Program{}, trace.Finished, nil).Whole()) {
		got.WriteString(e.Text)
	}
	if got.String() != want {
		t.Error("the events are not those that were recorded")
	}
}
