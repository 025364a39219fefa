package format

import (
	"math"

	"github.com/hanoi/hanoi/trace/slides/internal/scene"
)

// To paint a box or a line in a bitmap, we replace its round parts with short straight edges.

type point struct{ x, y float64 }

// appendArc appends the points of some quarter circles, clockwise from an angle in radians.
func appendArc(points []point, centre point, radius, from float64, quarters int) []point {
	const perQuarter = 6
	for i := range quarters*perQuarter + 1 {
		sin, cos := math.Sincos(from + float64(i)*math.Pi/2/perQuarter)
		points = append(points, point{centre.x + radius*cos, centre.y + radius*sin})
	}
	return points
}

func boxPolygon(r scene.Rect, radius float64) (points []point) {
	r = r.Inset(radius, radius)
	for i, corner := range []point{{r.X + r.W, r.Y + r.H}, {r.X, r.Y + r.H}, {r.X, r.Y}, {r.X + r.W, r.Y}} {
		points = appendArc(points, corner, radius, float64(i)*math.Pi/2, 1)
	}
	return points
}

func linePolygon(l scene.Line) []point {
	angle := math.Atan2(l.Y2-l.Y1, l.X2-l.X1)
	return appendArc(appendArc(nil, point{l.X2, l.Y2}, l.Weight/2, angle-math.Pi/2, 2), point{l.X1, l.Y1}, l.Weight/2, angle+math.Pi/2, 2)
}
