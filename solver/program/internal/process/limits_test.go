package process

import (
	"testing"
	"time"
)

func TestTheClockLeavesOutASuspension(t *testing.T) {
	now := time.Now()
	c := clock{last: now}
	var elapsed time.Duration
	for i := range 201 { // two seconds of running, with an hour's sleep in the middle
		if i == 100 {
			now = now.Add(time.Hour)
		}
		now = now.Add(10 * time.Millisecond)
		elapsed = c.advance(now)
	}
	if elapsed < 2*time.Second || elapsed > 3*time.Second {
		t.Errorf("the clock shows %v", elapsed)
	}
}
