package tree

import (
	"testing"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/view"
)

func TestAProgramThatDoesTooMuchIsShownFromItsBeginning(t *testing.T) {
	for name, tt := range map[string]struct {
		calls, prints int
		outcome       trace.Outcome
		last          uint64
	}{
		"a runaway":         {1000, 0, trace.TooDeep, runawaySteps},
		"a flood":           {0, 3000, trace.TooLong, shownSteps},
		"a flood in a call": {1, 3000, trace.TooLong, shownSteps},
		"a short run":       {3, 100, trace.Finished, 108},
	} {
		r := trace.NewRecorder(nil)
		for range 1 + tt.calls {
			r.Enter("f", 1, nil, 1)
		}
		for range tt.prints {
			r.Print("x", 1)
		}
		shown, _ := Fit(r.Finish("", trace.Program{}, tt.outcome, nil).Whole(), view.Hide{})
		if shown.First != trace.CountOf(1) || shown.Last != trace.CountOf(tt.last) || shown.IsFolded() {
			t.Errorf("%s: shows steps %s..%s, folded at %d", name, shown.First, shown.Last, shown.Fold)
		}
	}
}
