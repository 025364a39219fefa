package layout

import (
	"slices"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/internal/calltree"
	"github.com/hanoi/hanoi/trace/view"
)

// A bounds says how much of a tree can be read in a panel.
type bounds struct{ levels, leaves int }

// visibleTree chooses the part of the call tree to draw. That is the whole tree if it fits.
// If not, it is the outermost open call that fits whole, so that the picture stays the same
// while that call runs. Failing that, it is the top levels of one of the open calls.
// It also returns the depth of the root, and how many levels to leave room for.
func (s *slide) visibleTree(whole, part bounds) (b *calltree.Node, depth, levels int) {
	stack, calls := s.now.Stack, s.deck.calls
	beneath := func(depth int) int { return min(calls.height(stack[depth].Node), s.deck.source.Fold-depth) }
	for depth := range stack {
		limit := part
		if depth == 0 {
			limit = whole
		}
		if levels := beneath(depth); levels < limit.levels && (levels > 1 || depth == 0) {
			if b := calls.grow(stack[depth], levels, limit.leaves); b.Leaves <= limit.leaves {
				return b, depth, max(levels+1, min(depth*part.levels, part.levels))
			}
		}
	}
	caller := max(0, len(stack)-2)
	for levels := part.levels - 1; levels > 1; levels-- {
		depth = caller / levels * levels // so the picture moves on a screenful at a time
		if b := calls.grow(stack[depth], min(levels, beneath(depth)), part.leaves); b.Leaves <= part.leaves {
			return b, depth, min(beneath(0)+1, part.levels)
		}
	}
	return s.pageOfCalls(stack[caller], part.leaves), caller, min(beneath(0)+1, part.levels)
}

// pageOfCalls returns a call with only some of its callees: the batch that holds the
// last one to have begun. It is for a loop, which may make a million calls.
func (s *slide) pageOfCalls(call trace.Frame, most int) *calltree.Node {
	callees := s.deck.calls.list(call)
	begun, _ := slices.BinarySearchFunc(callees, s.now.Event.Step.Next(), func(c trace.Frame, next trace.Count) int { return c.Step.Cmp(next) })
	first := max(0, begun-1) / most * most
	b := &calltree.Node{Frame: call}
	for _, c := range callees[first:min(first+most, len(callees))] {
		b.Children = append(b.Children, s.deck.calls.grow(c, 0, 1))
	}
	b.Leaves = max(1, len(b.Children))
	return b
}

// reached returns the last step that the slide stands for.
func (s *slide) reached() trace.Count {
	if e := s.now.Event; e.Folded != nil {
		return e.Step.Add(e.Folded.Steps).Prev()
	}
	return s.now.Event.Step
}

func (s *slide) status(b *calltree.Node) view.Status {
	switch now := s.reached(); {
	case b.Step == s.now.Stack[len(s.now.Stack)-1].Step && !s.isBetweenEvents:
		return view.Current
	case now.Less(b.Step):
		return view.Future
	case now.Next().Less(b.Step.Add(b.Node.Steps)):
		return view.Waiting
	}
	return view.Done
}
