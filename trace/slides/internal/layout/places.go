package layout

import (
	"math"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/trace/slides/internal/scene"
	"github.com/hanoi/hanoi/trace/text"
)

// A Panel is a part of a slide.
type Panel string

// The panels.
const (
	Pegs   Panel = "pegs"
	Stack  Panel = "stack"
	Tree   Panel = "tree"
	Code   Panel = "code"
	Output Panel = "output"

	goal Panel = "goal" // it goes with the pegs, unless the title says it all
)

// Panels returns those of a run with pegs, if the teacher does not choose.
func Panels() []Panel { return []Panel{Pegs, Stack, Tree, Code} }

// A place is where a panel goes.
type place struct {
	Panel
	scene.Rect
}

const headingHeight = 26

func (p place) heading() scene.Rect { return scene.Rect{X: p.X, Y: p.Y, W: p.W, H: headingHeight} }

func (p place) inside() scene.Rect {
	return scene.Rect{X: p.X, Y: p.Y + headingHeight + 8, W: p.W, H: p.H - headingHeight - 8}
}

// chosenPanels leaves out what the run has nothing to show in.
func (d *Deck) chosenPanels() []Panel {
	usual, chosen := Panels(), slices.Clone(d.options.View)
	drop := func(panel Panel, why text.Text) {
		if slices.Contains(chosen, panel) {
			chosen, d.warnings = slices.DeleteFunc(chosen, func(p Panel) bool { return p == panel }), append(d.warnings, why)
		}
	}
	if d.source.Output == nil {
		drop(Output, text.Say("only a program of your own has an output panel"))
	}
	if !d.source.HasPegs() {
		usual = []Panel{Code, Stack, Tree}
		if d.source.Output.All() != "" {
			usual = append(usual, Output)
		}
		drop(Pegs, text.Say("this program prints no moves, so there are no pegs to show"))
	}
	if len(chosen) == 0 {
		chosen = usual
	}
	if _, _, tower := d.source.Puzzle.Tower(); !tower && slices.Contains(chosen, Pegs) {
		chosen = append(chosen, goal)
	}
	return chosen
}

// arrange shares the room among the panels. With pegs, those and the code stand
// above the stack and the tree. Without, the tree gets a column with the output.
func (d *Deck) arrange() {
	const rowGap = 12
	body, chosen := scene.Rect{X: margin, Y: 150, W: scene.Width - 2*margin, H: 530}, d.chosenPanels()
	shown := func(lists ...[]Panel) (kept [][]Panel) {
		for _, list := range lists {
			if list = slices.DeleteFunc(list, func(p Panel) bool { return !slices.Contains(chosen, p) }); len(list) > 0 {
				kept = append(kept, list)
			}
		}
		return kept
	}
	if slices.Contains(chosen, Pegs) || d.source.Output == nil {
		rows := shown([]Panel{Pegs, goal, Code}, []Panel{Stack, Tree, Output})
		if len(rows) == 2 && len(rows[0])+len(rows[1]) == 2 && rows[1][0] != Tree {
			rows = [][]Panel{{rows[0][0], rows[1][0]}} // a stack or the output wants height, not width
		}
		widths := map[Panel]float64{Pegs: 16, goal: 10, Code: 17, Stack: 11, Tree: 20, Output: 9}
		for i, row := range downwards(body, rowGap, slices.Repeat([]float64{1}, len(rows))) {
			d.put(rows[i], across(row, gap, sharesOf(rows[i], widths)))
		}
	} else {
		columns := shown([]Panel{Code, Stack}, []Panel{Tree, Output})
		printed := strings.Count(d.source.Output.All(), "\n")
		heights := map[Panel]float64{Code: 11, Stack: 9, Tree: 20, Output: float64(min(3+printed, 9))}
		for i, column := range across(body, gap, []float64{11, 19}[:len(columns)]) {
			d.put(columns[i], downwards(column, rowGap, sharesOf(columns[i], heights)))
		}
	}
	d.metrics = d.measureCode(d.placeOf(Code).inside())
}

func (d *Deck) put(panels []Panel, rects []scene.Rect) {
	for i, panel := range panels {
		d.places = append(d.places, place{panel, rects[i]})
	}
}

// placeOf returns where a panel is. One that is not shown has no size.
func (d *Deck) placeOf(panel Panel) place {
	if i := slices.IndexFunc(d.places, func(p place) bool { return p.Panel == panel }); i >= 0 {
		return d.places[i]
	}
	return place{}
}

func sharesOf(panels []Panel, all map[Panel]float64) (shares []float64) {
	for _, panel := range panels {
		shares = append(shares, all[panel])
	}
	return shares
}

// across cuts a rectangle into columns, with gaps between them.
func across(r scene.Rect, gap float64, shares []float64) (parts []scene.Rect) {
	sum, room := 0.0, r.W-gap*float64(len(shares)-1)
	for _, share := range shares {
		sum += share
	}
	for _, share := range shares {
		r.W = math.Floor(room * share / sum)
		parts = append(parts, r)
		r.X += r.W + gap
	}
	return parts
}

// downwards cuts a rectangle into rows.
func downwards(r scene.Rect, gap float64, shares []float64) []scene.Rect {
	turned := func(r scene.Rect) scene.Rect { return scene.Rect{X: r.Y, Y: r.X, W: r.H, H: r.W} }
	parts := across(turned(r), gap, shares)
	for i, part := range parts {
		parts[i] = turned(part)
	}
	return parts
}
