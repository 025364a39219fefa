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
	Pegs      Panel = "pegs"
	Stack     Panel = "stack"
	Tree      Panel = "tree"
	Code      Panel = "code"
	Output    Panel = "output"
	Variables Panel = "vars"

	goal Panel = "goal" // it goes with the pegs, unless the title says it all
)

// Panels returns all that a teacher can choose.
func Panels() []Panel { return []Panel{Pegs, Stack, Tree, Code, Output, Variables} }

// A place is where a panel goes.
type place struct {
	Panel
	scene.Rect
}

const (
	headingHeight = 26
	headingRoom   = headingHeight + 8
	rowGap        = 12
)

func (p place) heading() scene.Rect { return scene.Rect{X: p.X, Y: p.Y, W: p.W, H: headingHeight} }

func (p place) inside() scene.Rect {
	return scene.Rect{X: p.X, Y: p.Y + headingRoom, W: p.W, H: p.H - headingRoom}
}

// chosenPanels leaves out what the run has nothing to show in.
func (d *Deck) chosenPanels() []Panel {
	usual, chosen := []Panel{Pegs, Stack, Tree, Code}, slices.Clone(d.options.View)
	drop := func(panel Panel, why text.Text) {
		if slices.Contains(chosen, panel) {
			chosen, d.warnings = slices.DeleteFunc(chosen, func(p Panel) bool { return p == panel }), append(d.warnings, why)
		}
	}
	if d.source.Output == nil {
		drop(Output, text.Say("only a program of your own has an output panel"))
	}
	if !d.hasVariables() {
		drop(Variables, text.Say("this run has no variables to show; they are recorded for a program of your own"))
	}
	if !d.source.HasPegs() {
		usual = []Panel{Code, Stack, Tree}
		if d.source.Output.All() != "" {
			usual = append(usual, Output)
		}
		drop(Pegs, text.Say("this program prints no moves, so there are no pegs to show"))
	}
	mayBeUsual := len(chosen) == 0 && !d.source.HasPegs() && d.hasVariables()
	if mayBeUsual || slices.Contains(chosen, Variables) {
		d.survey = d.surveyVariables()
	}
	if mayBeUsual && len(d.survey.keys) > 0 {
		usual = append(usual, Variables)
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
// above the stack and the tree. Without, the tree gets a column with the variables and the output.
func (d *Deck) arrange() {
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
		rows := shown([]Panel{Pegs, goal, Code}, []Panel{Stack, Variables, Tree, Output})
		if len(rows) == 2 && len(rows[0])+len(rows[1]) == 2 && rows[1][0] != Tree {
			rows = [][]Panel{{rows[0][0], rows[1][0]}} // a stack or the output wants height, not width
		}
		widths := map[Panel]float64{Pegs: 16, goal: 10, Code: 17, Stack: 11, Tree: 20, Output: 9, Variables: 20}
		for i, row := range downwards(body, rowGap, slices.Repeat([]float64{1}, len(rows))) {
			d.put(rows[i], across(row, gap, sharesOf(rows[i], widths)))
		}
	} else {
		columns := shown([]Panel{Code, Stack}, []Panel{Variables, Tree, Output})
		printed := strings.Count(d.source.Output.All(), "\n")
		heights := map[Panel]float64{Code: 11, Stack: 9, Tree: 20, Output: float64(min(3+printed, 9))}
		rects := across(body, gap, []float64{11, 19}[:len(columns)])
		for i, column := range rects {
			if columns[i][0] == Variables && len(columns[i]) > 1 {
				height, fits := d.heightOfVariables(column, columns[i][1:])
				if !fits && len(columns) == 2 {
					d.places = nil
					d.arrangeAroundVariables(body, column, shown([]Panel{Code}, []Panel{Stack, Tree, Output}))
					break
				}
				d.put(columns[i][:1], []scene.Rect{{X: column.X, Y: column.Y, W: column.W, H: height}})
				columns[i], column.Y, column.H = columns[i][1:], column.Y+height+rowGap, column.H-height-rowGap
				if len(columns[i]) == 2 { // a line of output needs its height, however little is left
					heights[Output] = max(headingRoom+26, min(heights[Output]*18, column.H/3))
					heights[Tree] = column.H - rowGap - heights[Output]
				}
			}
			if len(columns[i]) == 1 {
				heights[columns[i][0]] = 1
			}
			d.put(columns[i], downwards(column, rowGap, sharesOf(columns[i], heights)))
		}
	}
	d.measurePanels()
}

// heightOfVariables returns what the variables need of a column that they share with other panels,
// and whether that is enough to show them whole, in text that is large enough.
func (d *Deck) heightOfVariables(column scene.Rect, others []Panel) (height float64, fits bool) {
	const largest, smallest = 22, 18
	least := map[Panel]float64{Tree: 215, Output: 70}
	for _, panel := range others {
		column.H -= least[panel] + rowGap
	}
	plan, fits := d.survey.plan(d.Style, place{Rect: column}.inside(), largest)
	return plan.panelHeight(), fits && plan.abridged == 0 && plan.size >= smallest
}

// arrangeAroundVariables gives large variables most of a column, or of the slide's width if
// there is no code to stand beside them. The last of the rows goes beneath.
func (d *Deck) arrangeAroundVariables(body, column scene.Rect, rows [][]Panel) {
	const tallest, lowest, largest = 350, 250, 22
	if len(rows) == 1 {
		column = body
	}
	column.H = tallest
	plan, _ := d.survey.plan(d.Style, place{Rect: column}.inside(), largest)
	if plan.abridged == 0 {
		column.H = max(lowest, plan.panelHeight())
	}
	if len(rows) == 2 {
		d.put(rows[0], []scene.Rect{{X: body.X, Y: body.Y, W: column.X - gap - body.X, H: column.H}})
	}
	d.put([]Panel{Variables}, []scene.Rect{column})
	body.Y, body.H = body.Y+column.H+rowGap, body.H-column.H-rowGap
	beneath := rows[len(rows)-1]
	d.put(beneath, across(body, gap, sharesOf(beneath, map[Panel]float64{Stack: 11, Tree: 15, Output: 5})))
}

// measurePanels settles the sizes that depend on the panels' places.
func (d *Deck) measurePanels() {
	const largestVariables = 34
	d.metrics = d.measureCode(d.placeOf(Code).inside())
	if p := d.placeOf(Variables); p.W > 0 {
		d.variablesPlan, _ = d.survey.plan(d.Style, p.inside(), largestVariables)
	}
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
