package layout

import (
	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/data"
)

// With PerLine, the lines that run between two steps of the source get a slide each.
// Those that run inside a folded call get none.

// showsLine reports whether a moment of the run's data is a line that gets a slide, if the step before it is in the source.
func (d *Deck) showsLine(m data.Moment) bool {
	return m.Line > 0 && trace.CountOf(uint64(m.Step)).Less(d.source.Last) && d.source.Data.Scope(m.Scope).Depth < d.source.Fold
}

func (d *Deck) countLines() (count int) {
	step, _ := d.source.Start().Event().Step.Uint64()
	first, _ := d.source.Data.AtStep(int(step))
	for _, m := range d.source.Data.Moments()[first:] {
		if d.showsLine(m) {
			count++
		}
	}
	return count
}

// addLines adds the lines that run after a cursor's event, until the deck has so many slides.
func (d *Deck) addLines(before moment, c *trace.Cursor, most int) {
	last := c.Event().Step
	if c.Event().Folded != nil {
		last = c.Stack()[len(c.Stack())-1].ReturnStep()
	}
	step, _ := last.Uint64()
	first, _ := d.source.Data.AtStep(int(step))
	all, m := d.source.Data.Moments(), before.next(c)
	for i := first; i < len(all) && all[i].Step == int(step) && len(d.moments) < most; i++ {
		if d.showsLine(all[i]) {
			m.step, m.dataIndex, m.nth = last, i, m.nth+1
			d.moments = append(d.moments, m)
			d.mostHelpers = max(d.mostHelpers, len(m.snapshot().Helpers()))
		}
	}
}
