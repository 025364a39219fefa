package layout

import (
	"math"
	"slices"
	"unicode/utf8"

	"github.com/hanoi/hanoi/trace/slides/internal/scene"
	"github.com/hanoi/hanoi/trace/text"
	"github.com/hanoi/hanoi/trace/view"
)

// A sketch is a picture at size 1, with its origin at the top left. It can be
// measured before its place and its size are known, and is then put on a canvas.
type sketch struct {
	*Style
	extent
	marksChanges bool
	isAbridged   bool

	strokes []stroke
	frames  []frame
	words   []word

	object   scene.Rect // where an arrow from another sketch may end
	pointers []pointer
}

type (
	extent struct{ w, h float64 }
	point  struct{ x, y float64 }

	stroke struct {
		from, to point
		isHeavy  bool
	}
	frame struct {
		scene.Rect
		status view.Status
		radius float64
	}
	word struct {
		scene.Rect
		run   scene.TextRun
		scale float64
	}
	// A pointer is the start of an arrow to the object that another variable names.
	pointer struct {
		from point
		to   string
	}
)

// Lengths at size 1.
const (
	cellHeight, cellPadding, narrowestCell = 1.5, 0.4, 1.7

	small       = 0.75 // the scale of an index or a remark
	smallHeight = small * scene.Leading
)

func (e extent) union(other extent) extent { return extent{max(e.w, other.w), max(e.h, other.h)} }

func (k *sketch) reach(x, y float64) { k.extent = k.union(extent{x, y}) }

func (k *sketch) value(s string) scene.TextRun {
	return scene.TextRun{Text: s, Face: scene.Mono, Colour: k.Theme.Text}
}

func (k *sketch) faint(s string) scene.TextRun { return scene.TextRun{Text: s, Colour: k.Theme.Faint} }

func (k *sketch) measure(run scene.TextRun) float64 { return k.Fonts.Measure([]scene.TextRun{run}) }

// within cuts a run short until it has at most a width.
func (k *sketch) within(run scene.TextRun, width float64) scene.TextRun {
	whole, most := run.Text, utf8.RuneCountInString(run.Text)
	for taken := k.measure(run); taken > width && most > 1; taken = k.measure(run) {
		most = max(1, min(most-1, int(float64(utf8.RuneCountInString(run.Text))*width/taken)))
		run.Text = view.Shorten(whole, most)
	}
	return run
}

// write centres a run in a rectangle, which must be wide enough.
func (k *sketch) write(run scene.TextRun, in scene.Rect, scale float64) {
	width, height := k.measure(run)*scale, scene.Leading*scale
	in = scene.Rect{X: in.X + (in.W-width)/2, Y: in.Y + (in.H-height)/2, W: width, H: height}
	if run.Text != "" {
		k.words = append(k.words, word{in, run, scale})
		k.reach(in.X+in.W, in.Y+in.H)
	}
}

// writeIfFree writes a small run around a point, unless it would cover a box or other text.
func (k *sketch) writeIfFree(run scene.TextRun, at point) {
	width := k.measure(run) * small
	if in := (scene.Rect{X: max(0, at.x-width/2), Y: at.y - smallHeight/2, W: width, H: smallHeight}); k.isFree(in) {
		k.write(run, in, small)
	}
}

func (k *sketch) isFree(r scene.Rect) bool {
	return !slices.ContainsFunc(k.words, func(w word) bool { return intersect(w.Rect, r) }) &&
		!slices.ContainsFunc(k.frames, func(f frame) bool { return intersect(f.Rect, r) })
}

func intersect(a, b scene.Rect) bool {
	const touch = 1e-6
	return a.X+touch < b.X+b.W && b.X+touch < a.X+a.W && a.Y+touch < b.Y+b.H && b.Y+touch < a.Y+a.H
}

// remark writes, beneath all else, what is left out or not watched.
func (k *sketch) remark(t text.Text, left, right float64) {
	if t != nil {
		run := k.within(k.faint(k.plainString(t)), (right-left)/small)
		k.write(run, scene.Rect{X: left, Y: k.h + 0.15, W: k.measure(run) * small, H: smallHeight}, small)
	}
}

func (k *sketch) frame(in scene.Rect, status view.Status, radius float64) {
	k.frames = append(k.frames, frame{in, status, radius})
	k.reach(in.X+in.W, in.Y+in.H)
}

// cell draws a value in a box. One that has just changed is lit, and has a heavy outline.
func (k *sketch) cell(run scene.TextRun, in scene.Rect, changed bool, radius float64) {
	status := view.Waiting
	if changed && k.marksChanges {
		status = view.Current
	}
	k.frame(in, status, radius)
	k.write(run, in, 1)
}

func (k *sketch) cellWidth(run scene.TextRun) float64 {
	return max(narrowestCell, k.measure(run)+2*cellPadding)
}

// dot marks the start of an arrow inside a cell.
func (k *sketch) dot(at point) {
	const radius = 0.16
	k.frame(scene.Rect{X: at.x - radius, Y: at.y - radius, W: 2 * radius, H: 2 * radius}, solid, radius)
}

// solid is the status of a frame that is filled with the colour of text.
const solid view.Status = -1

// arrow draws lines through some points, with a head at the last. One that has just changed is heavy.
func (k *sketch) arrow(changed bool, points ...point) {
	const head, spread = 0.4, 0.45
	isHeavy := changed && k.marksChanges
	for i, p := range points[1:] {
		k.strokes = append(k.strokes, stroke{points[i], p, isHeavy})
		k.reach(p.x, p.y)
	}
	before, tip := points[len(points)-2], points[len(points)-1]
	back := math.Atan2(before.y-tip.y, before.x-tip.x)
	for _, angle := range []float64{back - spread, back + spread} {
		k.strokes = append(k.strokes, stroke{tip, point{tip.x + head*math.Cos(angle), tip.y + head*math.Sin(angle)}, isHeavy})
	}
}

// curve returns points along a cubic Bézier curve.
func curve(from, pull1, pull2, to point) (points []point) {
	const segments = 12
	for i := range segments + 1 {
		t := float64(i) / segments
		a, b, c, d := (1-t)*(1-t)*(1-t), 3*(1-t)*(1-t)*t, 3*(1-t)*t*t, t*t*t
		points = append(points, point{a*from.x + b*pull1.x + c*pull2.x + d*to.x, a*from.y + b*pull1.y + c*pull2.y + d*to.y})
	}
	return points
}

// underneath returns a curve that leaves one point downwards, sinks by a depth, and comes up to another.
func underneath(from, to point, depth float64) []point {
	low := max(from.y, to.y) + depth*4/3
	return curve(from, point{from.x, low}, point{to.x, low}, to)
}

// put draws a sketch with its origin at a point. Lit boxes come after the others, so that no neighbour covers their outlines.
func (c *canvas) put(k *sketch, at point, size float64) {
	scaled := func(r scene.Rect) scene.Rect {
		return scene.Rect{X: at.x + r.X*size, Y: at.y + r.Y*size, W: r.W * size, H: r.H * size}
	}
	for _, status := range []view.Status{view.Done, view.Waiting, view.Current, solid} {
		for _, f := range k.frames {
			if f.status != status {
				continue
			}
			box := c.boxOf(scaled(f.Rect), status)
			switch box.Radius = f.radius * size; status {
			case view.Waiting:
				box.Weight = 1.3
			case solid:
				box.Fill, box.Weight = c.Theme.Text, 0
			}
			c.add(box)
		}
	}
	for _, s := range k.strokes {
		weight := 1.6
		if s.isHeavy {
			weight = 4
		}
		c.line(at.x+s.from.x*size, at.y+s.from.y*size, at.x+s.to.x*size, at.y+s.to.y*size, weight, c.Theme.Text)
	}
	for _, w := range k.words {
		c.writeRuns([]scene.TextRun{w.run}, scaled(w.Rect).Inset(-0.5, 0), size*w.scale, scene.Centre)
	}
}
