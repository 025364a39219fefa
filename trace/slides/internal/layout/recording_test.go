package layout

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/hanoi/hanoi/solver/solvertest"
	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/puzzle"
	"github.com/hanoi/hanoi/trace/slides/internal/scene"
	"github.com/hanoi/hanoi/trace/text"
)

// record runs a program whose source is 900 lines of "code N".
func record(p *puzzle.Puzzle, outcome trace.Outcome, program func(*trace.Recorder)) *trace.Source {
	var source strings.Builder
	for line := 1; line <= 900; line++ {
		fmt.Fprintln(&source, "    code", line, strings.Repeat("x", line%7*20))
	}
	r := trace.NewRecorder(p)
	r.Enter("main", 1, nil, 0)
	program(r)
	var cause text.Text
	if outcome == trace.Finished {
		r.Return("", 900, trace.NotCut)
	} else {
		cause = text.Plain.Of("It had to be stopped.")
	}
	return r.Finish("mine.py", trace.Program{Language: trace.Python, Source: source.String()}, outcome, cause).Whole()
}

func number(n int) []trace.Argument { return []trace.Argument{{Name: "n", Value: strconv.Itoa(n)}} }

func fibonacci(n int) *trace.Source {
	return record(nil, trace.Finished, func(r *trace.Recorder) {
		var fib func(n, line int) int
		firstSteps := map[int]int{}
		fib = func(n, line int) (value int) {
			r.Enter("fib", 500, number(n), line)
			if firstSteps[n] > 0 {
				r.Repeats(firstSteps[n])
			} else {
				firstSteps[n] = r.Step()
			}
			if value = n; n > 1 {
				value = fib(n-1, 503) + fib(n-2, 503)
			}
			r.Return(strconv.Itoa(value), 503, trace.NotCut)
			return value
		}
		r.Print(fmt.Sprintln("the answer is", fib(n, 880)), 880)
	})
}

// swappedTower passes its pegs on without rotating them, so its second move is illegal.
func swappedTower(names puzzle.Names, disks int) *trace.Source {
	p := puzzle.Classic(disks)
	p.Names = names
	return record(&p, trace.Finished, func(r *trace.Recorder) {
		var tower func(n int)
		tower = func(n int) {
			pegs := []trace.Argument{{Name: "src", Value: names[0]}, {Name: "dst", Value: names[2]}}
			r.Enter("tower", 10, append(number(n), pegs...), 12)
			if n > 0 {
				tower(n - 1)
				r.Move(puzzle.Move{Disk: n, From: puzzle.A, To: puzzle.C}, fmt.Sprintln(n, names[0], names[2]), 13)
				tower(n - 1)
			}
			r.Return("", 14, trace.NotCut)
		}
		tower(disks)
	})
}

func runaway(frames int) *trace.Source {
	return record(nil, trace.TooDeep, func(r *trace.Recorder) {
		for n := range frames {
			r.Enter("down", 3, number(-n), 4)
		}
	})
}

// longLoop makes one call with so many parts.
func longLoop(parts int) *trace.Source {
	return record(nil, trace.Finished, func(r *trace.Recorder) {
		for n := range parts / 2 {
			r.Print("tick\n", 7)
			r.Enter("f", 3, number(n%50), 8)
			r.Return("", 4, trace.NotCut)
		}
	})
}

func wantAll(t *testing.T, s scene.Scene, group string, wants ...string) {
	t.Helper()
	all := strings.Join(written(s, group), "|")
	for _, want := range wants {
		if !strings.Contains(all, want) {
			t.Errorf("%s lacks %q: %s", group, want, all)
		}
	}
}

func TestARunWithoutMovesHasASlideForEachStepAndNoPegs(t *testing.T) {
	d := deck(t, fibonacci(4), options(t, ""))
	if d.Len() != 21 { // 9 calls and main enter and return, and one print
		t.Fatalf("%d slides", d.Len())
	}
	first, last := d.Scene(1), d.Scene(19)
	if written(last, "Pegs") != nil || slices.Contains(written(first, "Call tree"), "= 3") {
		t.Error("there are pegs, or a call shows its value before it returns")
	}
	wantAll(t, first, "Code", "code 500", "code 880")
	wantAll(t, first, "Stack", "fib(n=4)", "at line 880")
	wantAll(t, last, "Call tree", "fib(n=4)", "= 3")
	wantAll(t, last, "Output", "the answer is 3")
	// Of fib(4)'s 9 calls, 5 have new arguments. Each other is two boxes, and so is the legend's key.
	if tinted := boxes(last, "Call tree", func(b scene.Box) bool { return b.Fill == d.Theme.Repeat() }); tinted != 2*(4+1) {
		t.Errorf("%d boxes mark repeated calls", tinted)
	}
}

func TestAnIllegalMoveIsAnAttempt(t *testing.T) {
	d := deck(t, swappedTower(puzzle.DefaultNames(), 2), options(t, ""))
	faults := func(i int, group string) int {
		return boxes(d.Scene(i), group, func(b scene.Box) bool { return b.Outline == d.Theme.Fault })
	}
	if faults(1, "Pegs") != 0 || faults(2, "Pegs") == 0 || faults(2, "Call tree") <= faults(1, "Call tree") {
		t.Error("move 2 should be the first that is marked, on the pegs and in the tree")
	}
	if !slices.EqualFunc(d.Scene(1).Pieces, d.Scene(2).Pieces, func(a, b scene.Piece) bool { return a.Rect == b.Rect }) {
		t.Error("the attempt moved a disk")
	}
	if says := d.Scene(d.Len() - 1).Summary; !strings.Contains(says, "The program ends") || strings.Contains(says, "solved") {
		t.Errorf("the last slide says %q", says)
	}
}

func TestARunawayShowsItsBeginningAndItsEnd(t *testing.T) {
	d := deck(t, runaway(10_000), options(t, ""))
	wantAll(t, d.Scene(2), "Call tree", "main()", "down(n=0)", "down(n=-1)")
	wantAll(t, d.Scene(d.Len()-1), "Stack", "10,000 open calls", "down(n=-9999)")
	if says := d.Scene(d.Len() - 1).Summary; d.Len() > 50 || says != "It had to be stopped." || len(d.Warnings()) != 1 {
		t.Errorf("%d slides that end with %q, and the warnings %v", d.Len(), says, d.Warnings())
	}
	wantAll(t, deck(t, runaway(10_000), options(t, PerRun)).Scene(0), "Call tree", "down(n=0)")
}

func TestTheTextOfRecordingsKeepsItsPlace(t *testing.T) {
	r := solvertest.Rand()
	sources := []*trace.Source{fibonacci(1), fibonacci(9), runaway(300), longLoop(400), swappedTower(puzzle.DefaultNames(), 6)}
	for round := range 60 {
		source := sources[round%len(sources)]
		if round%4 == 0 {
			source, _ = source.Narrow(source.First, source.Last, r.IntN(4))
		}
		o := options(t, []Per{"", PerMove, PerStep, PerRun}[r.IntN(4)])
		o.Ask, o.View = r.IntN(3) == 0, slices.DeleteFunc(Panels(), func(Panel) bool { return r.IntN(3) == 0 })
		d := deck(t, source, o)
		for _, i := range []int{0, r.IntN(d.Len()), r.IntN(d.Len()), d.Len() - 1} {
			if err := checkText(d.places, d.Scene(i)); err != nil {
				t.Fatalf("round %d, per %s, %v, slide %d: %v", round, d.options.Per, o.View, i+1, err)
			}
		}
	}
}

// BenchmarkAwkwardRecordings lays out 256 slides from the middle of each run. The first is there to compare with.
func BenchmarkAwkwardRecordings(b *testing.B) {
	for _, run := range []struct {
		name  string
		whole *trace.Source
	}{{"fibonacci", fibonacci(12)}, {"10000-frames", runaway(10_000)}, {"million-parts", longLoop(1_000_000)}} {
		steps, _ := run.whole.Last.Uint64()
		source, _ := run.whole.Narrow(trace.CountOf(steps/2), trace.CountOf(steps/2+255), trace.NoFold)
		b.Run(run.name, func(b *testing.B) {
			for b.Loop() {
				d := deck(b, source, options(b, PerStep))
				for i := range d.Len() {
					d.Scene(i)
				}
			}
		})
	}
}

func TestADeepStackIsKeptAsItWas(t *testing.T) {
	whole := runaway(300)
	source, _ := whole.Narrow(trace.CountOf(2), whole.Last, trace.NoFold)
	for _, m := range deck(t, source, options(t, PerStep)).moments {
		if !slices.Equal(m.snapshot().Stack, whole.At(m.step).Stack()) {
			t.Fatalf("the stack differs at step %s", m.step)
		}
	}
}

func TestALongLineThatRunsIsShownWhole(t *testing.T) {
	// Line 500 has 60 of them, which is too many for one row.
	wantAll(t, deck(t, fibonacci(2), options(t, "")).Scene(1), "Code", strings.Repeat("x", 60))
}
