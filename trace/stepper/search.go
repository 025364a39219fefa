package stepper

import (
	"fmt"
	"slices"

	"github.com/hanoi/hanoi/trace"
)

// find returns the nearest step, in a direction, that is one of the breakpoints.
func (s *Stepper) find(d direction, breakpoints []breakpoint) (trace.Count, bool) {
	if len(breakpoints) == 0 {
		return trace.Count{}, false
	}
	f := s.newSearch(breakpoints)
	f.direction, f.first, f.last = d, s.source.First, s.source.Last
	if here := s.cursor.Event().Step; d == forwards {
		f.first = here.Next()
	} else if f.last = here; s.line == noMoment {
		f.last = here.Prev()
	}
	step, ok := f.inCall(s.source.Root, 0, trace.CountOf(1))
	if !slices.Contains(breakpoints, breakpoint{word: atFault}) {
		return step, ok
	}
	for _, sign := range s.source.Signs {
		if f.covers(sign.Step) && (!ok || (d == forwards) == sign.Step.Less(step)) && s.source.At(sign.Step).Event().Step == sign.Step {
			step, ok = sign.Step, true
		}
	}
	return step, ok
}

// findMoment returns the nearest moment, in a direction, at which a breakpoint on a line or a variable stops; or noMoment.
func (s *Stepper) findMoment(d direction) (found breakpoint, index int) {
	index = noMoment
	for _, b := range s.breakpoints {
		if i, ok := s.nearest(d, s.stops[b]); ok && (index == noMoment || (d == forwards) == (i < index)) {
			found, index = b, i
		}
	}
	return found, index
}

// A search goes into a call only if it holds a breakpoint. So it passes over
// 2^63 events as quickly as over one, whether or not the breakpoint ever comes.
type search struct {
	direction   direction
	first, last trace.Count
	fold        int
	breakpoints []breakpoint
	listing     *trace.Listing

	known []int32 // by node: its levelsDown plus 1, or 0
}

const nowhere = 1 << 30

// newSearch keeps what it learns for the next search for the same breakpoints: a recording may have a million nodes.
func (s *Stepper) newSearch(breakpoints []breakpoint) *search {
	key := fmt.Sprint(breakpoints)
	if s.searched[key] == nil {
		if len(s.searched) >= maxSearchesKept {
			clear(s.searched)
		}
		s.searched[key] = make([]int32, len(s.source.Nodes))
	}
	return &search{fold: min(s.source.Fold, nowhere), breakpoints: breakpoints, listing: s.listing, known: s.searched[key]}
}

const maxSearchesKept = 4

// levelsDown returns how many levels beneath a node its nearest breakpoint is, or nowhere.
// It leaves out the breakpoints on a depth, since one node may be called at several depths.
func (f *search) levelsDown(node *trace.Node) int {
	if known := f.known[node.ID]; known > 0 {
		return int(known) - 1
	}
	nearest := nowhere
	for i := 0; i < len(node.Parts) && nearest > 0; i++ {
		if f.stopsAt(node, &node.Parts[i]) {
			nearest = 0
		}
	}
	for i := 0; i < len(node.Parts) && nearest > 1; i++ {
		if callee := node.Parts[i].Callee; callee != nil {
			nearest = min(nearest, f.levelsDown(callee)+1)
		}
	}
	f.known[node.ID] = int32(nearest) + 1
	return nearest
}

func (f *search) stopsAt(node *trace.Node, part *trace.Part) bool {
	return slices.ContainsFunc(f.breakpoints, func(b breakpoint) bool { return b.matches(node, part, f.listing) })
}

func (f *search) stopsOnEntering(shallowest, deepest int) bool {
	return slices.ContainsFunc(f.breakpoints, func(b breakpoint) bool {
		return b.word == atDepth && shallowest <= b.number && b.number <= min(deepest, f.fold)
	})
}

func (f *search) covers(step trace.Count) bool {
	return !step.Less(f.first) && !f.last.Less(step)
}

// inCall searches a call that is entered at the given depth and step.
func (f *search) inCall(node *trace.Node, depth int, enter trace.Count) (trace.Count, bool) {
	end := enter.Add(node.Steps)
	if f.last.Less(enter) || !f.first.Less(end) {
		return trace.Count{}, false
	}
	onEnter := f.covers(enter) && f.stopsOnEntering(depth, depth)
	holdsOne := depth+f.levelsDown(node) < f.fold || f.stopsOnEntering(depth+1, depth+node.Height)
	if onEnter && f.direction == forwards || !holdsOne {
		return enter, onEnter
	}

	edge := enter.Next() // between the parts that have been searched and the rest
	if f.direction == backwards {
		edge = end
	}
	for i := range node.Parts {
		if f.direction == backwards {
			i = len(node.Parts) - 1 - i
		}
		part, length := &node.Parts[i], trace.CountOf(1)
		if part.Callee != nil {
			length = part.Callee.Steps
		}
		step := edge
		if f.direction == forwards {
			edge = edge.Add(length)
		} else {
			edge = edge.Sub(length)
			step = edge
		}
		stops := f.covers(step) && f.stopsAt(node, part)
		if part.Callee != nil && (!stops || f.direction == backwards) {
			if step, ok := f.inCall(part.Callee, depth+1, step); ok {
				return step, true
			}
		}
		if stops {
			return step, true
		}
	}
	return enter, onEnter
}
