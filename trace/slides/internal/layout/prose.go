package layout

import (
	"math"

	"github.com/hanoi/hanoi/trace/slides/internal/scene"
	"github.com/hanoi/hanoi/trace/text"
	"github.com/hanoi/hanoi/trace/view"
)

// A Paragraph is running text. See the type of this name in package slides.
type Paragraph struct {
	Text    text.Text
	Marker  string
	Depth   int
	Lit     bool
	Bold    bool
	Small   bool
	Centred bool
}

// measure returns the size of the text, how far it is indented, and the space above and below it.
func (p Paragraph) measure(s *Style, size float64) (_, indent, padding float64) {
	if p.Small {
		size = max(size*0.8, min(size, 12))
	}
	indent, padding = float64(p.Depth)*size*1.6, size*0.1
	if p.Marker != "" {
		indent, padding = indent+size*max(1.9, s.width(text.Strong.Of(p.Marker))+0.7), size*0.2
	} else if p.Lit {
		indent, padding = indent+size*0.5, size*0.3
	}
	return size, indent, padding
}

func (p Paragraph) runs(s *Style) []scene.TextRun {
	runs := s.runs(p.Text)
	for i, run := range runs {
		if p.Bold && run.Face == scene.Regular {
			runs[i].Face = scene.Bold
		}
	}
	return runs
}

func (p Paragraph) heights(s *Style, width, size float64) (least, most float64) {
	size, indent, padding := p.measure(s, size)
	rows := s.Fonts.Wrap(p.runs(s), scene.Rect{W: width - indent - padding, H: math.MaxInt32}, size, scene.Left).Rows
	height := float64(max(1, len(rows)))*size*scene.Leading + 2*padding
	return height, height
}

func (p Paragraph) draw(c *canvas, in scene.Rect, size float64) {
	size, indent, padding := p.measure(c.Style, size)
	if p.Lit {
		box := c.boxOf(in, view.Current)
		box.Weight = size / 12
		c.add(box)
	}
	if p.Marker != "" {
		start := float64(p.Depth)*size*1.6 + size*0.4
		at := scene.Rect{X: in.X + start, Y: in.Y + padding, W: indent - start, H: size * scene.Leading}
		c.write(text.Strong.Of(p.Marker), at, size, scene.Left)
	}
	align := scene.Left
	if p.Centred {
		align = scene.Centre
	}
	if c.writeRuns(p.runs(c.Style), scene.Rect{X: in.X + indent, Y: in.Y, W: in.W - indent - padding, H: in.H}, size, align) {
		c.cut.Store(true)
	}
	said := p.Text
	if p.Marker != "" {
		said = sentences(text.Plain.Of(p.Marker), said)
	}
	if p.Lit && p.Marker != "" { // the right one of several options; a screen reader cannot convey the highlight
		said = text.Say("Answer: {1}.", said)
	}
	c.group(scene.Prose, in, text.Say("Text"), said)
}

// Room is ruled lines to write on.
type Room int

const ruling = 1.9 // at size 1

func (r Room) heights(_ *Style, _, size float64) (least, most float64) {
	height := (float64(r)*ruling - 0.3) * size
	return height, height
}

func (r Room) draw(c *canvas, in scene.Rect, _ float64) {
	for i := 1; i <= int(r); i++ {
		y := in.Y + in.H*float64(i)/float64(r)
		c.line(in.X, y, in.X+in.W, y, 0.8, c.Theme.Rule)
	}
	c.group(scene.Picture, in, text.Say("Room"), text.Say("Room for your answer."))
}

// caption draws a picture's heading, if it has one, and returns the room under it.
func (c *canvas) caption(t text.Text, in scene.Rect, size float64) scene.Rect {
	if t == nil {
		return in
	}
	height := captionHeight(t, size)
	c.label(t, scene.Rect{X: in.X, Y: in.Y, W: in.W, H: height - size*0.2}, max(12, size*0.75), scene.Left)
	in.Y, in.H = in.Y+height, in.H-height
	return in
}

func captionHeight(t text.Text, size float64) float64 {
	if t == nil {
		return 0
	}
	return size * 1.3
}
