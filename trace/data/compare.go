package data

import (
	"strconv"
)

// Two cycles of m and n objects can make m × n pairs to compare, each inside the last. So a comparison
// has limits, which the 200 objects that a recorder watches do not come near in any other way.
const maxComparedDepth, maxComparedCells = 5000, 200_000

// nearObjects bounds the work that is done at every call or return. It is more than a recorder promises to watch.
const nearObjects = 250

// Differ reports whether two values are known to have different contents. What is
// not watched counts as the same, and so does what lies past the limits of a comparison, and the order of a set or a map.
func Differ(a, b Value) bool { return (&comparer{}).differ(a, b) }

type comparer struct {
	begun map[[2]ID]bool // pairs that are being compared or have been, which ends a cycle
	only  map[ID]bool    // if not nil, the objects whose changes count

	depth, cells int
}

func (c *comparer) differ(a, b Value) bool {
	switch {
	case a.ID() != 0 && a.ID() == b.ID() && c.only != nil && !c.only[a.ID()]:
		return false
	case a.Kind() == Unwatched || b.Kind() == Unwatched:
		return a.IsObject() != b.IsObject()
	case a.Kind() != b.Kind() || a.Len() != b.Len() || a.Type() != b.Type():
		return true
	case a.version == nil:
		return a.cell.Text != b.cell.Text
	case a.version == b.version && !a.version.hasLinks:
		return false
	case c.depth == maxComparedDepth || c.cells > maxComparedCells:
		return false
	}
	if a.version.hasLinks {
		if c.begun == nil {
			c.begun = map[[2]ID]bool{}
		}
		pair := [2]ID{a.ID(), b.ID()}
		if c.begun[pair] {
			return false
		}
		c.begun[pair] = true
	}
	c.depth, c.cells = c.depth+1, c.cells+len(a.version.cells)
	xs, ys, ok := aligned(a, b)
	if !ok {
		return true
	}
	for i := range min(len(xs), len(ys)) {
		x, y := xs[i], ys[i]
		if (x != y || x.Object != 0) && c.differ(a.history.Value(*x, a.time), b.history.Value(*y, b.time)) {
			return true
		}
	}
	c.depth--
	return false
}

// aligned returns the cells of two equally long objects, with those that belong together at the same index.
// In sets and maps they are those with equal keys. It returns false if one is known to lack a key of the other.
func aligned(a, b Value) (xs, ys []*Cell, ok bool) {
	const keyCells = 50
	if a.Kind() != Set && a.Kind() != Map || a.version == b.version {
		return a.version.cells, b.version.cells, true
	}
	width := a.Kind().Width()
	keyOf := func(v Value, i int) string {
		return v.history.Value(*v.version.cells[i*width], v.time).LiteralWithin(keyCells)
	}
	places := map[string][]int{}
	for j := range b.Watched() {
		key := keyOf(b, j)
		places[key] = append(places[key], j)
	}
	for i := range a.Watched() {
		if key := keyOf(a, i); len(places[key]) > 0 {
			j := places[key][0]
			places[key] = places[key][1:]
			xs, ys = append(xs, a.version.cells[i*width:][:width]...), append(ys, b.version.cells[j*width:][:width]...)
		} else if !b.Truncated() {
			return nil, nil, false
		}
	}
	return xs, ys, true
}

// Selector returns what picks an item out of the value: [2], ['key'] or .field.
func (v Value) Selector(i int) string {
	switch v.Kind() {
	case Record:
		return "." + v.Key(i).cell.Text
	case Map:
		return "[" + v.Key(i).Literal() + "]"
	}
	return "[" + strconv.Itoa(i) + "]"
}
