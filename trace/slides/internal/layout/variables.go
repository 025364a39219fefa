package layout

import (
	"maps"
	"math"
	"slices"

	"github.com/hanoi/hanoi/trace/data"
	"github.com/hanoi/hanoi/trace/slides/internal/scene"
	"github.com/hanoi/hanoi/trace/text"
	"github.com/hanoi/hanoi/trace/view"
)

// The panel of variables is made in stages. The snapshot's figures are joined into subjects, one for each
// picture (subjects.go). Each subject is drawn as a sketch (cells.go, grid.go, chain.go and linked_tree.go), and
// goes in the slot that the deck keeps for it (slots.go). Last come the arrows from one picture to another.

// A placedSketch is a subject's picture, with its origin in the panel at size 1.
type placedSketch struct {
	subject
	sketch *sketch
	at     point
}

func (s *slide) drawVariables(p place) {
	name, in, figures := text.Strong.Say("Variables"), p.inside(), s.now.Figures()
	callers := s.callersValues(s.now, figures)
	var instead text.Text
	switch {
	case s.asks:
		instead = text.Say("The variables are hidden, since they would give the answer away.")
	case !s.now.HasVariables():
		instead = s.now.WhyNoVariables()
	case len(figures)+len(callers) == 0:
		instead = text.Say("There are no variables here.")
	}
	if instead != nil {
		s.heading(p.heading(), name, nil)
		in.H = min(in.H, 90)
		s.write(instead.Faded(), in, headingSize, scene.Left)
		s.group(scene.Picture, p.Rect, name, instead)
		return
	}
	whose := s.now.Whose()
	s.drawVariablesHeading(p.heading(), name, whose, figures)

	in, size := in.Inset(variablesMargin, variablesMargin), s.deck.variablesPlan.size
	placed, missing := s.placeSubjects(append(subjectsOf(figures), callers...))
	for _, one := range placed {
		s.put(one.sketch, point{in.X + one.at.x*size, in.Y + one.at.y*size}, size)
	}
	s.put(s.pointerArrows(placed), point{in.X, in.Y}, size)
	if missing != nil {
		height := readable * scene.Leading
		s.write(text.Faint.Say("no room for {1}", text.List(missing)), scene.Rect{X: in.X, Y: in.Y + in.H - height, W: in.W, H: height}, readable, scene.Left)
	}
	description := text.Say("The variables {1}:", whose)
	for _, f := range figures {
		f.Changed = f.Changed && !s.isBetweenEvents
		description = sentences(description, f.InWords(), view.Unwatched(f.Value))
	}
	for _, value := range callers {
		description = sentences(description, value.InWords())
	}
	s.group(scene.Picture, p.Rect, name, description)
}

func (s *slide) drawVariablesHeading(in scene.Rect, name, whose text.Text, figures []view.Figure) {
	in = s.drawKeys(in, (s.width(name)+s.width(whose)+1)*headingSize, legendKey{word: "just changed", status: view.Current})
	isOuter := func(f view.Figure) bool { return f.Origin != data.Local && f.Root == nil && !f.IsIn }
	explained := text.Say("{1}; grey names are from outside it", whose)
	if s.now.Scope().Function != "" && slices.ContainsFunc(figures, isOuter) && (s.width(name)+s.width(explained)+1)*headingSize <= in.W {
		whose = explained
	}
	s.heading(in, name, whose.Faded())
}

// placeSubjects puts the subjects in the deck's slots if they fit there. If not, it packs this slide's
// alone, with less and less room for each. At last it leaves some out, and returns their names.
func (s *slide) placeSubjects(subjects []subject) (placed []placedSketch, missing []text.Text) {
	v, plan := s.deck.survey, s.deck.variablesPlan
	var sketches []*sketch
	try := func(keys []slotKey, extents map[slotKey]extent, height float64) bool {
		for i, subject := range subjects {
			if !slices.Contains(keys, subject.key()) {
				keys = append(keys, subject.key())
			}
			extents[subject.key()] = extents[subject.key()].union(sketches[i].extent)
		}
		places, used := pack(keys, extents, plan.panel.w)
		placed = nil
		for i, subject := range subjects {
			placed = append(placed, placedSketch{subject, sketches[i], places[subject.key()]})
		}
		return used <= height && !slices.ContainsFunc(sketches, func(k *sketch) bool { return k.w > plan.panel.w+0.1 })
	}
	alone := func(height float64) bool {
		keys := slices.DeleteFunc(slices.Clone(v.keys), func(key slotKey) bool {
			return !slices.ContainsFunc(subjects, func(s subject) bool { return s.key() == key })
		})
		return try(keys, map[slotKey]extent{}, height)
	}
	sketches = v.sketches(s.Style, subjects, plan.room, !s.isBetweenEvents)
	if try(v.keysIn(s.now.Scope().Function), maps.Clone(plan.extents), plan.panel.h) {
		return placed, nil
	}
	for _, share := range roomShares {
		if sketches = v.sketches(s.Style, subjects, extent{plan.panel.w, plan.panel.h * share}, !s.isBetweenEvents); alone(plan.panel.h) {
			return placed, nil
		}
	}
	// What has just changed gets room first, and then the variables from the inside outwards.
	all, drawn := subjects, sketches
	subjects, sketches = nil, nil
	height := plan.panel.h - (readable*scene.Leading+2)/plan.size
	for _, changed := range []bool{true, false} {
		for i, subject := range all {
			if subject.Changed != changed {
				continue
			}
			if subjects, sketches = append(subjects, subject), append(sketches, drawn[i]); !alone(height) {
				subjects, sketches = subjects[:len(subjects)-1], sketches[:len(sketches)-1]
				missing = append(missing, text.Verbatim.Of(subject.Name))
			}
		}
	}
	alone(height)
	return placed, missing
}

// pointerArrows draws an arrow from each item that is an object with a name to that object's picture.
func (s *slide) pointerArrows(placed []placedSketch) *sketch {
	arrows := &sketch{Style: s.Style}
	var obstacles []scene.Rect
	for _, one := range placed {
		for _, w := range one.sketch.words {
			obstacles = append(obstacles, one.moved(w.Rect))
		}
		obstacles = append(obstacles, one.moved(one.sketch.object))
	}
	for _, one := range placed {
		for _, p := range one.sketch.pointers {
			if i := slices.IndexFunc(placed, func(other placedSketch) bool { return other.isNamed(p.to) }); i >= 0 {
				from := point{one.at.x + p.from.x, one.at.y + p.from.y}
				way := route(from, one.at.y+one.sketch.h-pointerLane/4, placed[i], obstacles, s.deck.variablesPlan.panel)
				arrows.arrow(false, way...)
			}
		}
	}
	return arrows
}

func (p placedSketch) moved(r scene.Rect) scene.Rect {
	r.X, r.Y = r.X+p.at.x, r.Y+p.at.y
	return r
}

// route returns a way of level and upright lines that goes down from a point to a height, and on to the top, the
// bottom or the right end of a picture's object. Of the ways that cross the fewest obstacles, it is the shortest.
func route(from point, y float64, to placedSketch, obstacles []scene.Rect, panel extent) (best []point) {
	const inset, clearance, crossing, bend = 0.3, 0.8, 100, 1
	object, turn := to.moved(to.sketch.object), point{from.x, y}
	x, right, middle := object.X+inset, object.X+object.W, object.Y+min(object.H, cellHeight)/2
	top, bottom := point{x, object.Y - 0.05}, point{x, object.Y + object.H + 0.05}
	var ways [][]point
	if y < top.y {
		ways = append(ways, []point{from, turn, {x, y}, top})
	} else if y > bottom.y {
		ways = append(ways, []point{from, turn, {x, y}, bottom})
	}
	channels := []float64{panel.w}
	for _, r := range obstacles {
		channels = append(channels, min(r.X+r.W+clearance, panel.w))
	}
	slices.Sort(channels)
	for _, channel := range slices.Compact(channels) {
		if channel > right+inset {
			ways = append(ways, []point{from, turn, {channel, y}, {channel, middle}, {right + 0.05, middle}})
		}
		above := max(0, to.at.y-slotGapY/2)
		ways = append(ways, []point{from, turn, {channel, y}, {channel, above}, {x, above}, top})
	}
	least := math.Inf(1)
	for _, way := range ways {
		cost := 0.0
		for i, b := range way[1:] {
			a := way[i]
			line := scene.Rect{X: min(a.x, b.x), Y: min(a.y, b.y), W: math.Abs(a.x - b.x), H: math.Abs(a.y - b.y)}
			cost += line.W + line.H + bend
			for _, r := range obstacles {
				if intersect(line.Inset(-0.01, -0.01), r) {
					cost += crossing
				}
			}
		}
		if cost < least {
			least, best = cost, way
		}
	}
	return best
}
