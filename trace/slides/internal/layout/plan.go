package layout

import (
	"math"
	"slices"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/text"
	"github.com/hanoi/hanoi/trace/view"
)

// runawaySlides is how much is shown of a program that had to be stopped: the cause is at its beginning.
const runawaySlides = 30

// A moment is what one slide shows.
type moment struct {
	step   trace.Count
	start  bool // it sets the scene for the first move, and may lie just before the source
	asks   bool
	ending bool // it is there to say how the run ended

	// The snapshot is kept, because seeking the step again would walk all the parts of the
	// open calls, and one of them may have a million. A stack may be 10,000 calls deep, so
	// it is split in two: neighbouring moments share one copy of the outer calls.
	inner view.Snapshot
	outer []trace.Frame
}

// next returns the moment at a cursor that has moved on from m.
func (m moment) next(c *trace.Cursor) moment {
	const mostUnshared = 64
	stack := c.Stack()
	outer := m.outer[:min(len(m.outer), len(stack))]
	for len(outer) > 0 && outer[len(outer)-1] != stack[len(outer)-1] {
		outer = outer[:len(outer)-1]
	}
	if len(stack)-len(outer) > mostUnshared {
		outer = slices.Clone(stack)
	}
	inner := view.At(c)
	inner.Stack = slices.Clone(stack[len(outer):])
	return moment{step: inner.Event.Step, inner: inner, outer: outer}
}

func (m moment) snapshot() view.Snapshot {
	now := m.inner
	now.Stack = slices.Concat(m.outer, now.Stack)
	return now
}

func (d *Deck) hasSlide(e trace.Event) bool {
	return (d.options.Per == PerStep || e.Kind == trace.Move || e.Folded != nil) && d.options.Hide.Shows(e.Kind, e.Call)
}

// count returns how many slides the run's events get, without visiting them.
func (d *Deck) count() float64 {
	events := func(fold int, want trace.Kind) float64 {
		source := *d.source
		source.Fold = fold
		return source.CountEvents(func(kind trace.Kind, call trace.Call) bool {
			return (kind == want || want == "") && d.options.Hide.Shows(kind, call)
		})
	}
	source := d.source
	moves := events(source.Fold, trace.Move)
	count := 1 + moves
	switch {
	case d.options.Per == PerStep:
		count = events(source.Fold, "")
	case source.IsFolded() && source.Fold > 0:
		count += events(source.Fold, trace.Enter) - events(source.Fold-1, trace.Enter)
	case source.IsFolded():
		count += events(source.Fold, trace.Enter)
	}
	if d.options.Ask {
		count += moves
	}
	return count
}

// plan chooses the moments, and then sizes the pegs for the piles that those show.
func (d *Deck) plan() error {
	count, most, outcome := d.count(), math.MaxInt, d.source.Outcome
	endedBadly := outcome != trace.Finished && !d.source.IsWindow()
	ranAway := endedBadly && (outcome != trace.Crashed || count >= MaxSlides)
	switch {
	case ranAway:
		most = runawaySlides
	case count > MaxSlides:
		return text.Error("that is {1} slides, and the limit is 2,000.\nChoose fewer with --depth 2, --moves 1..20 or --steps 1..100",
			view.Estimate(count))
	case count == 0:
		return text.Error("--hide leaves none of these steps to show")
	}

	c := d.source.Start()
	unsolved := *d.source
	if unsolved.Fold == 0 {
		unsolved.Fold = trace.NoFold // with the outermost call folded, the first step already has the final pegs
	}
	first := unsolved.At(c.Event().Step.Prev())
	before, bundler := moment{}.next(first), newBundler(first.Pegs())
	before.start = true
	if d.options.Per == PerMove {
		d.moments = append(d.moments, before)
	}
	for more := true; more && len(d.moments) < most; more = c.Next() {
		e := c.Event()
		if !d.hasSlide(e) {
			continue
		}
		if d.options.Ask && e.Kind == trace.Move {
			before.asks = true
			d.moments = append(d.moments, before)
		}
		before = before.next(c)
		d.moments = append(d.moments, before)
		bundler.observe(c.Pegs())
	}
	cutShort := float64(len(d.moments)) < count
	if cutShort {
		d.warnings = append(d.warnings,
			text.Say("the program did not finish, so the slides show its beginning, up to step {1}, and its end; --steps chooses others",
				before.step))
	}
	if d.needsEnding(cutShort) {
		end := d.source.At(failingStep(d.source.Root))
		d.moments = append(d.moments, before.next(end))
		d.moments[len(d.moments)-1].ending = true
		bundler.observe(end.Pegs())
	}
	d.planBoards(bundler)
	return nil
}

// needsEnding reports whether the slides so far leave out how a program went wrong in the end.
func (d *Deck) needsEnding(cutShort bool) bool {
	if d.source.Last != d.source.Root.Steps {
		return false
	}
	return cutShort || d.options.Per == PerMove && d.source.Outcome != trace.Finished && len(d.moments) < MaxSlides
}

// failingStep returns the step at which the innermost of the calls that are open at a run's end is cut short.
func failingStep(node *trace.Node) trace.Count {
	step := node.Steps
	for len(node.Parts) > 1 {
		node = node.Parts[len(node.Parts)-2].Callee
		if node == nil || node.End().Cut == trace.NotCut {
			break
		}
		step = step.Prev()
	}
	return step
}
