package layout

import (
	"slices"
	"strconv"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/data"
	"github.com/hanoi/hanoi/trace/slides/internal/scene"
	"github.com/hanoi/hanoi/trace/text"
	"github.com/hanoi/hanoi/trace/view"
)

// A value that is not made of linked nodes has its names at the left, and then its cells: one for
// a number or a string, rows of them for a list or a map, and a block for a grid. Where cells are
// left out, a … stands in their place. The indexes go on counting, so they show how many those are.

const (
	longestName = 9   // at size 1
	nameArrow   = 1.5 // the room for the arrows from several names
	leftOut     = -1  // among indexes, it stands for a run of those that are not shown
)

// nameRun writes the call's own variables in bold, and the others in grey.
func (k *sketch) nameRun(name variableName) scene.TextRun {
	run := scene.TextRun{Text: name.text, Face: scene.Bold, Colour: k.Theme.Text}
	if name.origin != data.Local {
		run = k.faint(name.text)
	}
	return k.within(run, longestName)
}

// namesWidth returns the room that a subject's names need at its left.
func (k *sketch) namesWidth(s subject) (width float64) {
	for _, name := range s.names {
		width = max(width, k.measure(k.nameRun(name))+2*0.25+0.2)
	}
	if len(s.names) > 1 {
		width += nameArrow
	}
	return width
}

// drawNames writes the names beside the first cell, the outermost first. If there are several, each has an arrow to it.
// They are lit for a change that no cell shows, as when an item is taken off.
func (k *sketch) drawNames(s subject, first point, lit bool) {
	const step, most = 1.35, 4
	outermost := s.outermost()
	names := append([]variableName{outermost}, slices.DeleteFunc(slices.Clone(s.names), func(n variableName) bool { return n == outermost })...)
	if len(names) > most {
		names = append(names[:most-1], variableName{text: "+" + strconv.Itoa(len(names)-most+1), origin: data.Global})
	}
	right := first.x - 0.2
	if len(names) > 1 {
		right -= nameArrow
	}
	for i, name := range names {
		run := k.nameRun(name)
		at := scene.Rect{Y: first.y + 0.1 + float64(i)*step, W: min(right, k.measure(run)+2*0.25), H: cellHeight - 0.2}
		at.X = right - at.W
		if lit && k.marksChanges {
			k.frame(at, view.Current, 0.25)
		}
		k.write(run, at, 1)
		if len(names) > 1 {
			k.arrow(false, point{right + 0.15, at.Y + at.H/2}, point{first.x - 0.1, first.y + cellHeight*(0.5+0.5*float64(i)/float64(len(names)-1))})
		}
	}
}

// drawSimple draws a value in one box.
func (k *sketch) drawSimple(s subject, left, top float64, room extent) {
	const widest = 24
	run := k.value(s.Text)
	if s.Shape == view.Alias {
		run = k.faint(k.plainString(s.AliasText()))
	}
	run = k.within(run, min(widest, room.w-left-2*cellPadding))
	k.object = scene.Rect{X: left, Y: top, W: k.cellWidth(run), H: cellHeight}
	k.cell(run, k.object, s.Changed && s.Shape != view.Alias, 0)
	k.drawNames(s, point{left, top}, false)
	if s.Value.Truncated() {
		k.remark(text.Say("not all of it is watched"), left, room.w)
	}
}

// changes are the indexes of some items of a list, or of rows and columns of a grid.
type changes struct{ items, columns []int }

func changesIn(f view.Figure) (c changes) {
	for i, item := range f.Items {
		if item.Changed {
			c.items = append(c.items, i)
		}
		for column, cell := range item.Cells {
			if cell.Changed && !slices.Contains(c.columns, column) {
				c.columns = append(c.columns, column)
			}
		}
	}
	return c
}

// with returns c followed by more, unless those are all of so many items, and so say only that the list is new.
func (c changes) with(more changes, all int) changes {
	join := func(a, b []int) []int {
		return slices.Concat(a, slices.DeleteFunc(slices.Clone(b), func(i int) bool { return slices.Contains(a, i) }))
	}
	if len(more.items) == all {
		return c
	}
	return changes{join(c.items, more.items), join(c.columns, more.columns)}
}

// keep chooses so many of count indexes: the wanted ones in their order, the first and the last, and then
// the neighbours of the wanted. It returns them in order, with leftOut for each run of the others.
func keep(count, most int, wanted []int) (kept []int) {
	chosen := make([]bool, count)
	choose := func(indexes ...int) {
		for _, i := range indexes {
			if most > 0 && 0 <= i && i < count && !chosen[i] {
				chosen[i], most = true, most-1
			}
		}
	}
	choose(wanted...)
	choose(0, count-1)
	seeds := append(slices.Sorted(slices.Values(wanted)), 0)
	for distance := 1; distance < count && most > 0; distance++ {
		for _, i := range seeds {
			choose(i+distance, i-distance)
		}
	}
	for i := range count {
		if chosen[i] {
			kept = append(kept, i)
		} else if i == 0 || chosen[i-1] {
			kept = append(kept, leftOut)
		}
	}
	return kept
}

func countKept(kept []int) int {
	return len(slices.DeleteFunc(slices.Clone(kept), func(i int) bool { return i == leftOut }))
}

// An itemCell is an item, measured.
type itemCell struct {
	scene.Rect
	key, value scene.TextRun
}

// drawItems draws a row of cells, each under its index or key. The row wraps; if a few rows are too few, it is abridged to one.
// canPointAt reports whether a name has a picture for an arrow to end at.
func (k *sketch) drawItems(s subject, busy changes, left float64, room extent, canPointAt func(name string) bool) {
	const rowHeight, mostRows, widest, gapWidth = smallHeight + cellHeight + 0.25, 3, 16, 1.4
	cells, places, changed := make([]itemCell, len(s.Items)), map[string]int{}, changesIn(s.Figure)
	wanted := changes{}.with(changed, len(s.Items)).with(busy, -1).items
	rows, kind := max(1, min(mostRows, int((room.h-smallHeight)/rowHeight))), s.Value.Kind()
	for i, item := range s.Items {
		cell := itemCell{key: k.faint(item.Key), value: k.value(item.Text)}
		if kind == data.List || kind == data.Tuple {
			cell.key.Text = strconv.Itoa(i)
		}
		if _, isEarlier := places[item.SameAs]; isEarlier || item.SameAs != "" && canPointAt(item.SameAs) {
			cell.value.Text, rows = "", 1 // an arrow would cross the rows beneath
		}
		most := min(widest, room.w-left-2*gapWidth-2*cellPadding)
		cell.key, cell.value = k.within(cell.key, most/small), k.within(cell.value, most)
		cell.W, cell.H = max(k.cellWidth(cell.value), k.measure(cell.key)*small+2*cellPadding), cellHeight
		if cells[i] = cell; s.Value.Item(i).ID() != 0 {
			places[s.Name+text.Visible(s.Value.Selector(i))] = i
		}
	}
	var kept []int
	var gaps []scene.Rect
	if s.Value.Truncated() || len(cells) > rows*int(room.w/narrowestCell) {
		rows = 1
	}
	for most := min(len(cells), rows*int(room.w/narrowestCell)); ; most, rows = min(most-1, int(room.w/narrowestCell)), 1 {
		kept, gaps = keep(len(cells), most, wanted), nil
		if s.Value.Truncated() && (len(kept) == 0 || kept[len(kept)-1] != leftOut) {
			kept = append(kept, leftOut)
		}
		x, row := left, 0
		for _, i := range kept {
			at := &scene.Rect{W: gapWidth, H: cellHeight}
			if i != leftOut {
				at = &cells[i].Rect
			}
			if x+at.W > room.w && x > left {
				x, row = left, row+1
			}
			at.X, at.Y, x = x, smallHeight+float64(row)*rowHeight, x+at.W
			if i == leftOut {
				gaps = append(gaps, *at)
			}
		}
		if row < rows || most <= 1 {
			break
		}
	}
	for _, at := range gaps {
		k.write(k.faint("…"), at, 1)
	}
	for _, i := range slices.DeleteFunc(slices.Clone(kept), func(i int) bool { return i == leftOut }) {
		cell, item, radius := cells[i], s.Items[i], 0.0
		if kind == data.Set {
			radius = 0.6 // its items have no order, so they do not look like a list's
		}
		middle := point{cell.X + cell.W/2, cell.Y + cell.H/2}
		first, isEarlier := places[item.SameAs]
		switch {
		case cell.value.Text != "" || item.SameAs == "":
		case !isEarlier:
			k.dot(middle)
			k.pointers = append(k.pointers, pointer{middle, item.SameAs})
		case slices.Contains(kept, first):
			k.dot(middle)
			k.arrow(false, underneath(middle, point{cells[first].X + cells[first].W/2, cells[first].Y + cellHeight + 0.05}, 1.1)...)
		default:
			cell.value.Text = "…"
		}
		k.cell(cell.value, cell.Rect, item.Changed, radius)
		k.write(cell.key, scene.Rect{X: cell.X, Y: cell.Y - smallHeight - 0.05, W: cell.W, H: smallHeight}, small)
	}
	k.object = scene.Rect{X: left, Y: smallHeight, W: k.w - left, H: k.h - smallHeight}
	var class text.Text
	if kind == data.Record {
		class = text.Verbatim.Of(text.Visible(s.Value.Type()))
	}
	k.isAbridged = countKept(kept) < len(cells)
	k.remark(sentences(class, itemsRemark(s.Value, countKept(kept))), left+0.7, room.w)
	k.drawNames(s, point{left, smallHeight}, s.Changed && changed.items == nil)
}

func grouped(n int) string { return formatCount(trace.CountOf(uint64(n))) }

func itemsRemark(v data.Value, shown int) text.Text {
	switch {
	case v.Truncated():
		return text.Say("{1} items; only the first {2} are watched", grouped(v.Len()), grouped(v.Watched()))
	case shown < v.Len():
		return text.Say("{1} of {2} items are shown", shown, grouped(v.Len()))
	}
	return nil
}
