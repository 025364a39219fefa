package typeface

import "math"

// SignsSource is the Source of every glyph that [Sign] returns.
const SignsSource = "Signs"

// Sign draws one of the signs that hanoi's own text uses and the Go fonts lack,
// so that they do not depend on what is installed. The sign is scaled to the given advance.
//
// A ready-made font would be less code, but it is not small: DejaVu Sans, in two weights, adds
// 1.5 MB and a licence to the program for these 18 signs, and DejaVu Sans Mono lacks ⋮.
func Sign(char rune, advance float64, weight Weight) (Glyph, bool) {
	thickness := 0.085
	if weight == Bold {
		thickness = 0.125
	}
	const cell = 0.8 // the width that the signs are drawn for
	var contours []Contour
	// line draws through the points x1, y1, x2, y2 and so on.
	line := func(xy ...float64) {
		for ; len(xy) >= 4; xy = xy[2:] {
			contours = append(contours, stroke(Point{X: xy[0], Y: xy[1]}, Point{X: xy[2], Y: xy[3]}, thickness/2))
		}
	}
	switch char {
	case '✓', '✔':
		line(0.12, 0.3, 0.3, 0.06, 0.7, 0.68)
	case '✗', '✘':
		line(0.16, 0.06, 0.66, 0.66)
		line(0.18, 0.64, 0.62, 0.08)
	case '↺', '↻':
		const steps, radius = 14, 0.28
		var path []float64
		for i := range steps + 1 {
			sin, cos := math.Sincos(2.6 + 4.9*float64(i)/steps) // anticlockwise, from the upper left to the top
			path = append(path, cell/2+radius*cos, 0.32+radius*sin)
		}
		line(path...)
		contours = append(contours, Contour{{X: 0.28, Y: 0.64}, {X: 0.58, Y: 0.75}, {X: 0.48, Y: 0.42}})
	case '▶', '◀':
		contours = []Contour{{{X: 0.12, Y: 0.02}, {X: 0.12, Y: 0.68}, {X: 0.72, Y: 0.35}}}
	case '▷', '◁':
		thickness *= 0.7
		line(0.15, 0.06, 0.15, 0.64, 0.67, 0.35, 0.15, 0.06)
	case '⋮', '⋯':
		thickness *= 1.5
		for _, offset := range []float64{-0.27, 0, 0.27} {
			if char == '⋮' {
				line(cell/2, 0.34+offset, cell/2, 0.34+offset)
			} else {
				line(cell/2+offset, 0.34, cell/2+offset, 0.34)
			}
		}
	case '↦':
		line(0.1, 0.16, 0.1, 0.52)
		line(0.1, 0.34, 0.7, 0.34)
		line(0.52, 0.16, 0.7, 0.34, 0.52, 0.52)
	case '⇒', '⇐':
		thickness *= 0.8
		line(0.1, 0.24, 0.58, 0.24)
		line(0.1, 0.44, 0.58, 0.44)
		line(0.46, 0.08, 0.72, 0.34, 0.46, 0.6)
	case '━':
		thickness *= 1.8
		line(0, 0.34, cell, 0.34)
	case '┄', '┊':
		for _, offset := range []float64{-0.27, 0, 0.27} {
			if char == '┊' {
				line(cell/2, 0.26+1.5*offset, cell/2, 0.42+1.5*offset)
			} else {
				line(0.36+offset, 0.34, 0.44+offset, 0.34)
			}
		}
	default:
		return Glyph{}, false
	}
	mirrored := char == '↻' || char == '◀' || char == '◁' || char == '⇐'
	for _, contour := range contours {
		for i, p := range contour {
			if mirrored {
				p.X = cell - p.X
			}
			contour[i] = Point{X: p.X * advance / cell, Y: 0.34 + (p.Y-0.34)*advance/cell}
		}
	}
	return Glyph{char, advance, contours, SignsSource}, true
}

// stroke returns the contour of a line with round ends. Every contour of a sign must run
// clockwise: where two contours of opposite directions overlap, they leave a hole.
func stroke(from, to Point, radius float64) (c Contour) {
	const steps = 6
	angle := math.Atan2(to.Y-from.Y, to.X-from.X) + math.Pi/2
	for end, centre := range []Point{to, from} {
		for i := range steps + 1 {
			sin, cos := math.Sincos(angle - math.Pi*(float64(end)+float64(i)/steps))
			c = append(c, Point{X: centre.X + radius*cos, Y: centre.Y + radius*sin})
		}
	}
	return c
}
