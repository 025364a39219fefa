package layout

import (
	"cmp"
	"slices"

	"github.com/hanoi/hanoi/trace/data"
	"github.com/hanoi/hanoi/trace/slides/internal/scene"
	"github.com/hanoi/hanoi/trace/view"
)

// Each variable has a slot, as large as its picture ever is in the deck, so nothing else moves when it
// grows or has yet to be set. The globals' slots come first, and are the same for every function.
//
// The plan is made from a sample of the slides. It tries sizes of text from the largest down, and then less and
// less height for any one picture, and takes what abridges the fewest. A slide that does not fit the plan,
// because it was not in the sample or there are too many variables, is packed by itself (variables.go).

// A slotKey is the name of a variable.
type slotKey string

// A slot is what the deck knows of one subject.
type slot struct {
	origin    data.Origin
	isSimple  bool              // it is never more than one box
	isRagged  bool              // its rows are not always equally long, so it is never drawn as a grid
	names     float64           // the width of its names
	order     []data.ID         // of the nodes of its chains
	paths     map[treePath]bool // of the nodes of its trees
	busy      changes           // the items that change at some time, which stay in view if they can
	functions map[string]bool   // in which it is seen
}

// A survey is what the sample shows, whatever the room.
type survey struct {
	slides [][]subject
	keys   []slotKey // in the order of packing
	slots  map[slotKey]*slot
	top    float64 // the room above a lone box, so that it is level with the cells of a list
}

// A variablesPlan is the sizes for one panel.
type variablesPlan struct {
	size     float64
	panel    extent // at size 1, as are the others
	room     extent // for one picture
	extents  map[slotKey]extent
	height   float64 // that the fullest function takes
	abridged int     // how many slots are ever abridged
}

const (
	slotGapX, slotGapY = 1.2, 0.45
	pointerLane        = 0.7 // beneath a list, for the arrows from its items to run along
	variablesMargin    = 4   // for heavy outlines, and the heads of arrows
)

func (d *Deck) surveyVariables() *survey {
	const sample = 150
	v, pen := &survey{slots: map[slotKey]*slot{}}, &sketch{Style: d.Style}
	count := min(sample, len(d.moments))
	for i := range count {
		now := d.moments[i*(len(d.moments)-1)/max(1, count-1)].snapshot()
		figures := now.Figures()
		subjects := append(subjectsOf(figures), d.callersValues(now, figures)...)
		v.slides = append(v.slides, subjects)
		for _, s := range subjects {
			if v.slots[s.key()] == nil {
				v.keys = append(v.keys, s.key())
				v.slots[s.key()] = &slot{isSimple: true, paths: map[treePath]bool{}, functions: map[string]bool{}}
			}
			if s.Items != nil {
				v.top = smallHeight
			}
			v.slots[s.key()].observe(s, now.Scope().Function, pen)
		}
	}
	rank := func(key slotKey) (rank int) {
		if v.slots[key].isSimple {
			rank++
		}
		return rank - 2*int(v.slots[key].origin)
	}
	slices.SortStableFunc(v.keys, func(a, b slotKey) int { return cmp.Compare(rank(a), rank(b)) })
	return v
}

func (t *slot) observe(s subject, function string, pen *sketch) {
	const mostRemembered = 400
	t.functions[function] = true
	if s.slot == "" {
		t.origin = max(t.origin, s.outermost().origin)
	}
	t.isSimple = t.isSimple && s.Root == nil && s.Items == nil
	t.isRagged = t.isRagged || s.Shape == view.Items && len(s.Items) > 1 && s.Value.Item(0).IsObject() && s.Value.Item(1).IsObject()
	t.busy = t.busy.with(changesIn(s.Figure), len(s.Items))
	switch {
	case s.Root == nil:
		t.names = max(t.names, pen.namesWidth(s))
	case len(t.order)+len(t.paths) > mostRemembered:
	case s.chain != nil:
		t.order = rememberOrder(t.order, s.chain)
	default:
		for _, n := range levelByLevel(s.Root) {
			t.paths[n.path] = true
		}
	}
}

// sketches draws each of a slide's subjects within a room.
func (v *survey) sketches(style *Style, subjects []subject, room extent, marksChanges bool) []*sketch {
	canPointAt := func(name string) bool {
		return slices.ContainsFunc(subjects, func(s subject) bool { return s.Root == nil && s.isNamed(name) })
	}
	all := make([]*sketch, len(subjects))
	for i, s := range subjects {
		k, t := &sketch{Style: style, marksChanges: marksChanges}, cmp.Or(v.slots[s.key()], &slot{})
		switch left := max(t.names, k.namesWidth(s)); {
		case s.chain != nil:
			k.drawChain(s, t.order, room)
		case s.Root != nil:
			k.drawLinkedTree(s, t.paths, room)
		case s.Shape == view.Grid && !t.isRagged:
			k.drawGrid(s, t.busy, left, room)
		case s.Items != nil:
			k.drawItems(s, t.busy, left, room, canPointAt)
		default:
			k.drawSimple(s, left, v.top, room)
		}
		if len(k.pointers) > 0 {
			k.h += pointerLane
		}
		all[i] = k
	}
	return all
}

// variableSizes are the sizes of text to try.
var variableSizes = []float64{34, 30, 26, 22, 20, 18, readable}

// roomShares are the parts of a panel's height that one picture may take.
var roomShares = []float64{1, 0.8, 0.65, 0.5, 0.35, 0.2}

// plan chooses the sizes for the inside of a panel, with text of at most a size. It reports whether every slot has room.
func (v *survey) plan(style *Style, in scene.Rect, largest float64) (best variablesPlan, fits bool) {
	const largestAbridged = 20
	in = in.Inset(variablesMargin, variablesMargin)
	for _, share := range roomShares {
		for _, size := range variableSizes {
			if size > largest {
				continue
			}
			p := v.measure(style, extent{in.W / size, in.H / size}, share)
			p.size = size
			switch {
			case p.height > p.panel.h || p.abridged > 0 && size > largestAbridged:
			case p.abridged == 0:
				return p, true
			case !fits || p.abridged < best.abridged:
				best, fits = p, true
			}
		}
		if fits {
			return best, true
		}
		largest = min(largest, largestAbridged)
	}
	best = v.measure(style, extent{in.W / readable, in.H / readable}, 1)
	best.size = readable
	return best, false
}

func (v *survey) measure(style *Style, panel extent, share float64) variablesPlan {
	p := variablesPlan{panel: panel, room: extent{panel.w, panel.h * share}, extents: map[slotKey]extent{}}
	abridged, functions := map[slotKey]bool{}, map[string]bool{}
	for _, subjects := range v.slides {
		for i, k := range v.sketches(style, subjects, p.room, true) {
			key := subjects[i].key()
			if p.extents[key] = p.extents[key].union(k.extent); k.isAbridged {
				abridged[key] = true
			}
		}
	}
	for _, t := range v.slots {
		for function := range t.functions {
			functions[function] = true
		}
	}
	for function := range functions {
		_, height := pack(v.keysIn(function), p.extents, panel.w)
		p.height = max(p.height, height)
	}
	p.abridged = len(abridged)
	return p
}

// keysIn returns the slots that there are while a function runs.
func (v *survey) keysIn(function string) []slotKey {
	return slices.DeleteFunc(slices.Clone(v.keys), func(key slotKey) bool { return v.slots[key].origin != data.Global && !v.slots[key].functions[function] })
}

// pack puts each slot in turn as high as it can go without coming above the one before, and then as far to the left.
// It also returns the height of them all.
func pack(keys []slotKey, extents map[slotKey]extent, width float64) (places map[slotKey]point, height float64) {
	places = map[slotKey]point{}
	var taken []scene.Rect
	xs, ys, last := []float64{0}, []float64{0}, point{}
	for _, key := range keys {
		e := extents[key]
		at := scene.Rect{W: e.w + slotGapX, H: e.h + slotGapY}
	search:
		for _, at.Y = range ys {
			for _, at.X = range xs {
				isInOrder := at.Y > last.y || at.Y == last.y && at.X >= last.x
				if isInOrder && (at.X == 0 || at.X+e.w <= width) && !slices.ContainsFunc(taken, func(r scene.Rect) bool { return intersect(r, at) }) {
					break search
				}
			}
		}
		last = point{at.X, at.Y}
		places[key], taken, height = last, append(taken, at), max(height, at.Y+e.h)
		xs, ys = append(xs, at.X+at.W), append(ys, at.Y+at.H)
		slices.Sort(xs)
		slices.Sort(ys)
	}
	return places, height
}

// panelHeight returns how tall a panel must be for the plan.
func (p variablesPlan) panelHeight() float64 {
	const least = 48 // for a sentence in place of the variables
	return max(least, min(p.height, p.panel.h)*p.size+2*variablesMargin+1) + headingRoom
}
