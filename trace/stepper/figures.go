package stepper

import (
	"cmp"
	"slices"
	"sort"
	"strconv"
	"strings"

	"github.com/hanoi/hanoi/trace/data"
	"github.com/hanoi/hanoi/trace/term"
	"github.com/hanoi/hanoi/trace/text"
	"github.com/hanoi/hanoi/trace/view"
)

// markChanged stands before whatever has just changed.
const markChanged = "●"

// A figureDrawer draws variables in lines of a given width.
type figureDrawer struct {
	pen   *term.Pen
	width int
}

// all draws as many figures as fit in a height. Those of one line share rows, and come first. The rows that are left
// go to the larger ones, first to those that have changed. If even one line each is too much, the last are left out.
func (d figureDrawer) all(figures []view.Figure, height int) []text.Text {
	full := make([][]text.Text, len(figures))
	var small, large []int
	for i, f := range figures {
		if full[i] = d.lines(f, height); len(full[i]) == 1 {
			small = append(small, i)
		} else {
			large = append(large, i)
		}
	}
	var rows []text.Text
	for dropped := 0; ; dropped++ {
		var cells []text.Text
		for _, i := range small {
			cells = append(cells, full[i][0])
		}
		if dropped > 0 {
			cells = append(cells, text.Faint.Say("… {1} more: press v", dropped))
		}
		if rows = d.flow(cells, "   ", ""); len(rows)+len(large) <= height || len(small)+len(large) == 0 {
			break
		}
		last := leastWanted(figures, slices.Concat(small, large))
		isLast := func(i int) bool { return i == last }
		small, large = slices.DeleteFunc(small, isLast), slices.DeleteFunc(large, isLast)
	}
	spare, heights := height-len(rows)-len(large), map[int]int{}
	for _, changed := range []bool{true, false} {
		for _, i := range large {
			if figures[i].Changed == changed {
				heights[i] = 1 + min(spare, len(full[i])-1)
				spare -= heights[i] - 1
			}
		}
	}
	for _, i := range large {
		rows = append(rows, d.lines(figures[i], heights[i])...)
	}
	return rows
}

// leastWanted returns the last of some figures that has not changed, or else the last of them.
func leastWanted(figures []view.Figure, among []int) int {
	rank := func(i int) int {
		if figures[i].Changed {
			return i - len(figures)
		}
		return i
	}
	return slices.MaxFunc(among, func(i, j int) int { return cmp.Compare(rank(i), rank(j)) })
}

// flow puts pieces on as few rows as hold them. Each row after the first is indented.
func (d figureDrawer) flow(pieces []text.Text, between, indent string) (rows []text.Text) {
	used := 0
	for i, piece := range pieces {
		width := d.pen.Width(piece)
		switch {
		case i == 0:
			rows, used = []text.Text{piece}, width
		case used+len(between)+width <= d.width:
			rows[len(rows)-1], used = text.Join(rows[len(rows)-1], text.Plain.Of(between), piece), used+len(between)+width
		default:
			rows, used = append(rows, text.Join(text.Plain.Of(indent), piece)), len(indent)+width
		}
	}
	return rows
}

// lines draws one figure in at most so many rows.
func (d figureDrawer) lines(f view.Figure, height int) []text.Text {
	switch {
	case f.Shape == view.Alias:
		return []text.Text{text.Join(nameOf(f), text.Faint.Say("{1}", f.AliasText()))}
	case f.Shape == view.Simple && f.Value.Kind() == data.Unset:
		return []text.Text{text.Join(nameOf(f), text.Faint.Say("not set yet"))}
	case f.Shape == view.Simple:
		return []text.Text{text.Join(nameOf(f), text.Verbatim.Of(f.Text))}
	case f.Root != nil:
		return d.linked(f, height)
	case f.Shape == view.Grid && height > 2:
		return d.grid(f, height)
	}
	const mostRows = 3
	return d.items(f, min(height, mostRows))
}

// nameOf returns "path = ", with the mark if it has just changed.
func nameOf(f view.Figure) text.Text { return text.Join(markedName(f), text.Faint.Of(" = ")) }

func markedName(f view.Figure) text.Text {
	if f.Changed {
		return text.Join(text.Warning.Of(markChanged), text.Verbatim.Of(f.Name))
	}
	return text.Verbatim.Of(f.Name)
}

// marked returns the text of an item, a cell or a node, which stands out if it has just changed.
func marked(s string, changed bool) text.Text {
	if changed {
		return text.Join(text.Warning.Of(markChanged), text.CurrentLine.Of(s))
	}
	return text.Verbatim.Of(s)
}

// items draws a list, a map or a record. If that is too long, equal items in a row become one, as in 0×17.
// If it is still too long it begins near the first item that has changed, and is cut short.
func (d figureDrawer) items(f view.Figure, height int) []text.Text {
	const shortestRun = 4
	rows := d.itemsFrom(f, 0, len(f.Items), len(f.Items)+1)
	if len(rows) > 1 {
		rows = d.itemsFrom(f, 0, len(f.Items), shortestRun)
	}
	first, changed := 0, slices.IndexFunc(f.Items, func(item view.Item) bool { return item.Changed })
	if len(rows) > height && len(d.itemsFrom(f, 0, changed+1, shortestRun)) > height {
		first = changed
	}
	if len(rows) <= height {
		return rows
	}
	fit := sort.Search(len(f.Items)-first, func(n int) bool { return len(d.itemsFrom(f, first, first+n+1, shortestRun)) > height })
	rows = d.itemsFrom(f, first, first+max(1, fit), shortestRun)
	return rows[:min(len(rows), height)]
}

func (d figureDrawer) itemsFrom(f view.Figure, first, end, shortestRun int) []text.Text {
	open, closed := f.Brackets()
	var pieces []text.Text
	if first > 0 {
		pieces = append(pieces, text.Faint.Of("…"))
	}
	for i := first; i < end; i++ {
		item, run := f.Items[i], 1
		for i+run < end && !item.Changed && isSameItem(f.Items[i+run], item) {
			run++
		}
		piece := marked(item.Text, item.Changed)
		if item.SameAs != "" {
			piece = text.Join(marked("", item.Changed), text.Enter.Of("→"), text.Verbatim.Of(item.SameAs))
		}
		switch {
		case item.Key != "":
			piece = text.Join(text.Verbatim.Of(item.Key), text.Faint.Of(": "), piece)
		case i == first && first > 0:
			piece = text.Join(text.Faint.Of("["+strconv.Itoa(i)+"]="), piece)
		case run >= shortestRun:
			piece, i = text.Join(piece, text.Faint.Of("×"+strconv.Itoa(run))), i+run-1
		}
		pieces = append(pieces, piece)
	}
	if end < f.Value.Len() {
		pieces = append(pieces, text.Faint.Say("… {1} more", f.Value.Len()-end))
	}
	for i := range pieces[:len(pieces)-1] {
		pieces[i] = text.Join(pieces[i], text.Plain.Of(","))
	}
	pieces[0] = text.Join(nameOf(f), text.Verbatim.Of(open), pieces[0])
	pieces[len(pieces)-1] = text.Join(pieces[len(pieces)-1], text.Plain.Of(closed))
	return d.flow(pieces, " ", "  ")
}

func isSameItem(a, b view.Item) bool {
	return a.Text == b.Text && a.Key == b.Key && a.SameAs == b.SameAs && a.Changed == b.Changed
}

// grid draws rows and columns with their indexes. Of a large grid it draws the part around the first cell that has changed.
func (d figureDrawer) grid(f view.Figure, height int) []text.Text {
	row, column, columns, cellWidth := 0, 0, 0, 1
	for i, r := range slices.Backward(f.Items) {
		columns = max(columns, len(r.Cells))
		for j, cell := range slices.Backward(r.Cells) {
			if cellWidth = max(cellWidth, d.pen.Width(text.Verbatim.Of(cellText(cell)))); cell.Changed {
				row, column = i, j
			}
		}
	}
	cellWidth = max(cellWidth, len(strconv.Itoa(columns-1)))
	name := markedName(f)
	margin := max(d.pen.Width(name)+2, len(strconv.Itoa(len(f.Items)))+1)
	across, down := max(1, min(columns, (d.width-margin)/(cellWidth+1))), min(len(f.Items), height-1)
	isPart := across < max(columns, f.Value.Item(0).Len()) || down < f.Value.Len()
	if isPart && down == height-1 {
		down-- // the last row says that this is a part
	}
	top, left := windowAround(row, down, len(f.Items)), windowAround(column, across, columns)

	pad := func(t text.Text, width int) text.Text {
		return text.Join(text.Plain.Of(strings.Repeat(" ", max(0, width-d.pen.Width(t)))), t)
	}
	// The columns' numbers stand in the top of a frame, so that they do not read as the value of the name.
	heading := text.Join(pad(name, margin-2), text.Faint.Of(" ┌"))
	for j := left; j < left+across; j++ {
		number := strconv.Itoa(j)
		heading = text.Join(heading, text.Faint.Of(strings.Repeat("─", cellWidth+1-len(number))+number))
	}
	lines := []text.Text{heading}
	for i := top; i < top+down; i++ {
		line, cells := pad(text.Faint.Of(strconv.Itoa(i)+"│"), margin), f.Items[i].Cells
		for _, cell := range cells[min(left, len(cells)):min(left+across, len(cells))] {
			line = text.Join(line, pad(marked(cellText(cell), cell.Changed), cellWidth+1))
		}
		if same := f.Items[i].SameAs; same != "" {
			line = text.Join(line, text.Faint.Say("  is {1}", text.Verbatim.Of(same)))
		}
		lines = append(lines, line)
	}
	if isPart {
		lines = append(lines, text.Faint.Say("  … a part of {1} rows by {2}", f.Value.Len(), max(columns, f.Value.Item(0).Len())))
	}
	return lines
}

// cellText writes a truth value as one letter, so that a board of them is as narrow as a board of digits.
func cellText(cell view.Item) string {
	return cmp.Or(map[string]string{"True": "T", "true": "T", "False": "F", "false": "F"}[cell.Text], cell.Text)
}

// windowAround returns where a window of some size begins. That is 0 for as long as it then holds a place.
func windowAround(place, size, total int) int {
	if place < size {
		return 0
	}
	return min(place-size/2, total-size)
}
