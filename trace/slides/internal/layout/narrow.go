package layout

import (
	"math"
	"slices"

	"github.com/hanoi/hanoi/trace/slides/internal/scene"
	"github.com/hanoi/hanoi/trace/view"
)

// On a phone the groups stand one under another, so there each has the same width, and the height that it needs.

// forPhones returns the style for narrow scenes. What is cut short there is no cause for a warning.
func (s *Style) forPhones() *Style {
	return &Style{Theme: s.Theme, Fonts: s.Fonts, Catalogue: s.Catalogue}
}

// narrowed returns the deck with its panels in one column.
func (d *Deck) narrowed() *Deck {
	narrow := *d
	narrow.Style, narrow.places = d.forPhones(), slices.Clone(d.places)
	depths := min(d.calls.height(d.source.Root), d.source.Fold) + 1 + d.mostHelpers
	pile := func(b board) float64 {
		return float64(b.rows+2)*max(thinnestDisk+2, min(28, 160/float64(b.rows+2))) + 100
	}
	heights := map[Panel]float64{
		Pegs: pile(d.board), goal: pile(d.goal), Code: 34 + 26*float64(min(d.metrics.rows, 12)),
		Stack: 35 + 34*float64(min(depths, 6)), Tree: 280, Output: 170,
	}
	if d.placeOf(Variables).W > 0 {
		const tallest, largest = 700, 22
		plan, _ := d.survey.plan(narrow.Style, scene.Rect{W: scene.NarrowWidth, H: tallest}, largest)
		if heights[Variables] = plan.panelHeight(); d.options.Ask || view.VariablesEnd(d.source) != nil {
			heights[Variables] = max(heights[Variables], headingRoom+90) // for the sentence that says why there are none
		}
	}
	y := 150.0
	for i, p := range narrow.places {
		narrow.places[i].Rect = scene.Rect{X: margin, Y: y, W: scene.NarrowWidth, H: heights[p.Panel]}
		y += heights[p.Panel] + gap
	}
	narrow.measurePanels()
	return &narrow
}

// NarrowSlide lays a page out in one column.
func (s *Style) NarrowSlide(p Page, number int) scene.Scene {
	const size = 22
	c := s.forPhones().canvas(scene.Width, scene.Height)
	c.slideTitle(p.Title)
	body := inOneColumn(p.Body)
	_, most := body.heights(c.Style, scene.NarrowWidth, size)
	body.draw(c, scene.Rect{X: margin, Y: 88, W: scene.NarrowWidth, H: math.Ceil(most)}, size)
	c.pageFooter(p, number)
	return c.scene
}

func inOneColumn(blocks []Block) (column Column) {
	for _, block := range blocks {
		switch block := block.(type) {
		case Reserved:
		case Column:
			column = append(column, inOneColumn(block)...)
		case Beside:
			column = append(column, inOneColumn([]Block{block.Left, block.Right})...)
		case Boards:
			block.Across = 1
			column = append(column, block)
		default:
			column = append(column, block)
		}
	}
	return column
}
