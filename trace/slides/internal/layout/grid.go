package layout

import (
	"slices"
	"strconv"

	"github.com/hanoi/hanoi/trace/slides/internal/scene"
	"github.com/hanoi/hanoi/trace/text"
)

// drawGrid draws a block of equal cells, with the columns' indexes above and the rows' at the left.
func (k *sketch) drawGrid(s subject, busy changes, left float64, room extent) {
	const height, widest = 1.35, 7
	width, columns := height, 0
	changed := changesIn(s.Figure)
	wanted := changes{}.with(changed, len(s.Items)).with(busy, -1)
	for _, row := range s.Items {
		columns = max(columns, len(row.Cells))
		for _, cell := range row.Cells {
			width = max(width, min(widest, k.measure(k.value(cell.Text)))+0.5)
		}
	}
	gutter := k.measure(k.faint(strconv.Itoa(len(s.Items)-1)))*small + 0.5
	rows := window(len(s.Items), int((room.h-2*smallHeight-0.2)/height), changed.items, wanted.items)
	shown := window(columns, int((room.w-left-gutter)/width), changed.columns, wanted.columns)
	cellAt := func(y, x int) scene.Rect {
		return scene.Rect{X: left + gutter + float64(x)*width, Y: smallHeight + float64(y)*height, W: width, H: height}
	}
	for x, c := range shown {
		if c != leftOut {
			k.write(k.faint(strconv.Itoa(c)), scene.Rect{X: cellAt(0, x).X, Y: -0.05, W: width, H: smallHeight}, small)
		}
	}
	for y, r := range rows {
		if r != leftOut {
			k.write(k.faint(strconv.Itoa(r)), scene.Rect{X: left, Y: cellAt(y, 0).Y, W: gutter, H: height}, small)
		}
		for x, c := range shown {
			switch {
			case r == leftOut && c != leftOut:
				k.write(k.faint("⋮"), cellAt(y, x), small)
			case r != leftOut && c == leftOut:
				k.write(k.faint("…"), cellAt(y, x), small)
			case r != leftOut && c < len(s.Items[r].Cells):
				cell := s.Items[r].Cells[c]
				k.cell(k.within(k.value(cell.Text), widest), cellAt(y, x), cell.Changed, 0)
			}
		}
	}
	k.object = scene.Rect{X: left + gutter - 0.1, Y: smallHeight, W: k.w - left - gutter, H: k.h - smallHeight}
	k.markRows(s, rows, height, room)
	k.isAbridged = countKept(rows) < len(s.Items) || countKept(shown) < columns
	switch all := max(columns, s.Value.Item(0).Len()); {
	case s.Value.Truncated() || all > columns:
		k.remark(text.Say("{1} by {2}; only {3} by {4} are watched", grouped(s.Value.Len()), grouped(all), len(s.Items), columns), left, room.w)
	case k.isAbridged:
		k.remark(text.Say("{1} by {2} of {3} by {4} are shown", countKept(rows), countKept(shown), len(s.Items), columns), left, room.w)
	}
	k.drawNames(s, point{left, smallHeight}, s.Changed && changed.items == nil)
}

// markRows writes beside a row of a grid the variable that names it, if there is room.
func (k *sketch) markRows(s subject, rows []int, height float64, room extent) {
	right := k.w
	for y, r := range rows {
		if r == leftOut || s.Items[r].SameAs == "" {
			continue
		}
		run := k.within(k.faint(s.Items[r].SameAs), longestName)
		if at := (scene.Rect{X: right + 1.2, Y: smallHeight + float64(y)*height, W: k.measure(run), H: height}); at.X+at.W <= room.w {
			k.arrow(false, point{at.X - 0.15, at.Y + height/2}, point{right + 0.1, at.Y + height/2})
			k.write(run, at, 1)
		}
	}
}

// window is like keep for the rows or the columns of a grid, where each run that is left out takes one of the
// places. Neighbours mean much in a grid, so it keeps one stretch if it can: around all that is wanted, or around what has changed.
func window(count, places int, changed, wanted []int) []int {
	size := max(1, places-2)
	if count <= places {
		return keep(count, count, nil)
	}
	if len(changed) == count {
		changed = nil
	}
	for _, inView := range [][]int{wanted, changed} {
		low, high := 0, 0
		if len(inView) > 0 {
			low, high = slices.Min(inView), slices.Max(inView)
		}
		if high-low < size {
			first := max(0, min(low-(size-1-high+low)/2, count-size))
			stretch := make([]int, size)
			for i := range stretch {
				stretch[i] = first + i
			}
			return keep(count, size, stretch)
		}
	}
	for most := places; ; most-- {
		if kept := keep(count, max(1, most), changed); len(kept) <= places || most <= 1 {
			return kept
		}
	}
}
