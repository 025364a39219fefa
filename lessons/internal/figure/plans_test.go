package figure

import (
	"slices"
	"testing"

	"github.com/hanoi/hanoi/trace/puzzle"
)

func TestThePlansReachTheGoalInTheSolversCounts(t *testing.T) {
	for seed := range uint64(300) {
		p := puzzle.Random(1+int(seed%9), seed)
		plans := p.Plans()
		if plans.Disk == 0 {
			continue
		}
		direct, detour := drawPlan(p, false), drawPlan(p, true)
		arrive := slices.Equal(direct.now(), p.Goal) && slices.Equal(detour.now(), p.Goal)
		if direct.total != plans.Direct || detour.total != plans.Detour || !arrive {
			t.Errorf("seed %d: %s and %s moves, to %v and %v", seed, direct.total, detour.total, direct.now(), detour.now())
		}
	}
}
