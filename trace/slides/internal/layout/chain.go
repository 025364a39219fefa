package layout

import (
	"math"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/trace/data"
	"github.com/hanoi/hanoi/trace/slides/internal/scene"
	"github.com/hanoi/hanoi/trace/text"
	"github.com/hanoi/hanoi/trace/view"
)

// The nodes of a chain stand in a row, under the names of the variables that hold them. A link to a
// neighbour is a straight arrow, and any other curves underneath. The nodes keep the order in which the
// deck first showed them, so when a list is reversed its arrows turn and its nodes stay. Once that
// order would tangle the arrows, as after a sort, the nodes stand in the order of their links instead.

const tagHeight, nodeRadius = 1.1, 0.45

// rememberOrder adds new nodes to an order: each after the node that leads to it, or else before the one that it leads to.
func rememberOrder(order []data.ID, chain []*view.Node) []data.ID {
	at := len(order)
	if i := slices.IndexFunc(chain, func(n *view.Node) bool { return slices.Contains(order, n.ID) }); i >= 0 {
		at = slices.Index(order, chain[i].ID)
	}
	for _, n := range chain {
		if known := slices.Index(order, n.ID); known >= 0 {
			at = known + 1
		} else {
			order, at = slices.Insert(order, at, n.ID), at+1
		}
	}
	return order
}

func inOrder(chain []*view.Node, order []data.ID) []*view.Node {
	order = rememberOrder(slices.Clone(order), chain)
	remembered := slices.Clone(chain)
	slices.SortFunc(remembered, func(a, b *view.Node) int { return slices.Index(order, a.ID) - slices.Index(order, b.ID) })
	if countCurves(remembered) > countCurves(chain)+1 {
		return chain
	}
	return remembered
}

func countCurves(row []*view.Node) (count int) {
	for i, n := range row {
		for _, link := range n.Links {
			if link.To != nil && indexOfNode(row[max(0, i-1):min(len(row), i+2)], link.To.ID) < 0 {
				count++
			}
		}
	}
	return count
}

// tagRun returns the names of the variables that hold a node, as one label.
func (k *sketch) tagRun(names []variableName) scene.TextRun {
	var all []string
	for _, name := range names {
		all = append(all, name.text)
	}
	return k.within(scene.TextRun{Text: strings.Join(all, ", "), Face: scene.Bold, Colour: k.Theme.Text}, 2*longestName)
}

const tagScale = 0.85

// tag draws a label on top of a node, as near to x as the other labels let it be.
func (k *sketch) tag(run scene.TextRun, lit bool, x, bottom float64, room extent) scene.Rect {
	at := scene.Rect{Y: bottom - tagHeight, W: k.measure(run)*tagScale + 0.5, H: tagHeight}
	for at.X = max(0, min(x, room.w-at.W)); !k.isFree(at); {
		at.X += 0.25
	}
	status := view.Done
	if lit && k.marksChanges {
		status = view.Current
	}
	k.frame(at, status, 0.2)
	k.write(run, at, tagScale)
	return at
}

func (k *sketch) drawChain(s subject, order []data.ID, room extent) {
	const link, top, gapWidth, widest, ending = 1.7, tagHeight + 0.9, 1.2, 14, 4.2
	row := inOrder(s.chain, order)
	wanted, boxes := s.wantedNodes(row), make([]scene.Rect, len(row))
	labelOf := func(i int) scene.TextRun { return k.within(k.value(row[i].Label), min(widest, room.w/3)) }
	var kept []int
	var gaps []scene.Rect
	for most := min(len(row), int(room.w/(narrowestCell+link))); ; most-- {
		kept, gaps = keep(len(row), max(1, most), wanted), nil
		x := 0.6
		for _, i := range kept {
			at := scene.Rect{X: x, Y: top, W: gapWidth, H: cellHeight}
			if i == leftOut {
				gaps = append(gaps, at)
			} else {
				at.W = max(2.2, k.cellWidth(labelOf(i)))
				boxes[i] = at
			}
			x += at.W + link
		}
		if x-link+ending <= room.w || most <= 1 {
			break
		}
	}
	// A link to a node that is left out ends at the … that stands for it.
	places, spots := make([]int, len(row)), make([]scene.Rect, len(kept))
	for spot, next := 0, 0; spot < len(kept); spot++ {
		if kept[spot] != leftOut {
			spots[spot], places[next], next = boxes[next], spot, next+1
			k.cell(labelOf(kept[spot]), spots[spot], row[kept[spot]].Changed, nodeRadius)
			continue
		}
		spots[spot], gaps = gaps[0], gaps[1:]
		k.write(k.faint("…"), spots[spot], 1)
		for ; next < len(row) && !slices.Contains(kept, next); next++ {
			places[next] = spot
		}
	}
	for i, n := range row {
		from := spots[places[i]]
		for _, l := range n.Links {
			if l.To == nil && kept[places[i]] != leftOut {
				k.drawEmptyLink(l, from, places[i] == len(kept)-1 && len(n.Links) == 1)
			} else if l.To != nil {
				k.drawChainLink(l, row, i, places, spots)
			}
		}
		if names := s.namesOf(n); len(names) > 0 && kept[places[i]] != leftOut {
			run := k.tagRun(names)
			at := k.tag(run, isNewlyHeld(names, row), from.X+from.W/2-k.measure(run)*tagScale/2-0.25, tagHeight, room)
			x := from.X + from.W/2
			k.arrow(false, point{max(at.X+0.2, min(x, at.X+at.W-0.2)), tagHeight}, point{x, top - 0.08})
		}
	}
	k.isAbridged = countKept(kept) < len(row)
	k.remark(nodesRemark(row, countKept(kept)), 0, room.w)
}

func (k *sketch) drawChainLink(l view.Link, row []*view.Node, i int, places []int, spots []scene.Rect) {
	j := indexOfNode(row, l.To.ID)
	if j < 0 || j != i && places[i] == places[j] {
		return
	}
	from, to, distance := spots[places[i]], spots[places[j]], places[j]-places[i]
	leadsBack := slices.ContainsFunc(row[j].Links, func(back view.Link) bool { return back.To != nil && back.To.ID == row[i].ID })
	isSecond := len(row[i].Links) > 1 && l.Role != view.NextLink
	if !isSecond && (distance == 1 || distance == -1 && !leadsBack) {
		start, end, y := from.X+from.W, to.X-0.08, from.Y+from.H/2
		if distance < 0 {
			start, end = from.X, to.X+to.W+0.08
		}
		if l.IsTwoWay {
			k.arrow(false, point{end, y + 0.3}, point{start + math.Copysign(0.08, end-start), y + 0.3})
			y -= 0.3
		}
		k.arrow(l.Changed, point{start, y}, point{end, y})
		return
	}
	side := math.Copysign(0.5, float64(distance)-0.5)
	start, end := point{from.X + from.W/2 + side, from.Y + from.H}, point{to.X + to.W/2 - side, to.Y + to.H + 0.08}
	depth := min(2, 0.8+0.25*math.Abs(float64(distance)))
	points := underneath(start, end, depth)
	k.arrow(l.Changed, points...)
	if l.IsTwoWay {
		k.arrow(false, points[1], points[0])
	}
	if isSecond {
		k.writeIfFree(k.within(k.faint(l.Name), longestName), point{(start.x + end.x) / 2, start.y + depth + 0.65})
	}
}

// drawEmptyLink draws an arrow to None: onwards from the end of the row, and otherwise down.
func (k *sketch) drawEmptyLink(l view.Link, from scene.Rect, isLast bool) {
	run := k.within(k.faint(l.Empty), 3.4)
	width := k.measure(run) * small
	start, end := point{from.X + from.W, from.Y + from.H/2}, point{from.X + from.W + 1.2, from.Y + from.H/2}
	at := scene.Rect{X: end.x + 0.2, Y: from.Y, W: width, H: from.H}
	if !isLast {
		start, end = point{from.X + from.W/2, from.Y + from.H}, point{from.X + from.W/2, from.Y + from.H + 0.8}
		at = scene.Rect{X: end.x - width/2, Y: end.y + 0.1, W: width, H: smallHeight}
	}
	if k.isFree(at) {
		k.arrow(l.Changed, start, end)
		k.write(run, at, small)
	}
}

func nodesRemark(nodes []*view.Node, shown int) text.Text {
	goesOn := slices.ContainsFunc(nodes, func(n *view.Node) bool {
		return slices.ContainsFunc(n.Links, func(l view.Link) bool { return l.IsUnwatched })
	})
	switch {
	case goesOn:
		return text.Say("{1} {1|node is|nodes are} shown; only {2} {2|is|are} watched", shown, len(nodes))
	case shown < len(nodes):
		return text.Say("{1} of {2} nodes are shown", shown, len(nodes))
	}
	return nil
}
