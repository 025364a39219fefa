// Package calltree unfolds a run into a tree of calls, for the views that draw one.
//
// A run shares one trace.Node among equal calls, so it is no tree, and unfolded it
// may have 2^257 calls. A picture needs a box for each call. So [Grow] unfolds only
// so many levels and leaves, and [Gather] refuses a source with too many calls.
package calltree

import (
	"iter"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/text"
	"github.com/hanoi/hanoi/trace/view"
)

// maxCalls is the most nodes that one picture or graph may have.
const maxCalls = 5000

// A Node is one call in a tree.
type Node struct {
	trace.Frame
	Children []*Node
	Leaves   int  // at or beneath it
	Pruned   bool // it makes calls for which there is no level left
}

// Callees yields those calls of a call that belong in a tree.
type Callees func(trace.Frame) iter.Seq[trace.Frame]

// Grow returns the tree of a call, with at most so many levels beneath it. It stops
// early once it has more than maxLeaves leaves, which the root's Leaves then shows.
func Grow(call trace.Frame, callees Callees, levels, maxLeaves int) *Node {
	n := &Node{Frame: call}
	for callee := range callees(call) {
		n.Pruned = levels == 0
		if n.Pruned || n.Leaves > maxLeaves {
			break
		}
		child := Grow(callee, callees, levels-1, maxLeaves-n.Leaves)
		n.Children, n.Leaves = append(n.Children, child), n.Leaves+child.Leaves
	}
	n.Leaves = max(1, n.Leaves)
	return n
}

// Gather returns the tree of all the calls in a source, or an error if there are
// too many. The calls that are open at its start are never hidden.
func Gather(source *trace.Source, hide view.Hide) (*Node, error) {
	if calls := countCalls(source, hide); calls > maxCalls {
		return nil, tooMany(source, hide, calls)
	}
	first := source.Start().Event().Step
	inSource := func(caller trace.Frame) iter.Seq[trace.Frame] {
		return func(yield func(trace.Frame) bool) {
			for call := range caller.Callees() {
				isShown := !call.ReturnStep().Less(first) && (call.Step.Less(first) || hide.Shows(trace.Enter, call.Node.Call))
				if source.Last.Less(call.Step) || isShown && !yield(call) {
					return
				}
			}
		}
	}
	return Grow(source.Outermost(), inSource, source.Fold, maxCalls), nil
}

func countCalls(source *trace.Source, hide view.Hide) float64 {
	begun := source.CountEvents(func(kind trace.Kind, call trace.Call) bool { return kind == trace.Enter && hide.Shows(kind, call) })
	return begun + float64(len(source.OpenAtStart()))
}

// tooMany advises a depth only after trying it.
func tooMany(source *trace.Source, hide view.Hide, calls float64) error {
	for depth := min(3, source.Fold-1); depth > 0; depth-- {
		if folded, err := source.Narrow(source.First, source.Last, depth); err == nil && countCalls(folded, hide) <= maxCalls {
			return text.Error("that is {1} calls, and the limit for one picture is 5,000 nodes.\nDraw less with --depth {2} or --steps {3}..{4}",
				view.Estimate(calls), depth, source.First, source.First.Add(trace.CountOf(99)))
		}
	}
	return text.Error("that is {1} calls, and the limit for one picture is 5,000 nodes.\nDraw less with --steps 1..100", view.Estimate(calls))
}

// Walk visits the nodes in the order of their calls. The root's parent is nil.
func (n *Node) Walk(parent *Node, visit func(parent, node *Node)) {
	visit(parent, n)
	for _, child := range n.Children {
		child.Walk(n, visit)
	}
}
