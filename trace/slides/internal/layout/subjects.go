package layout

import (
	"cmp"
	"slices"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/data"
	"github.com/hanoi/hanoi/trace/text"
	"github.com/hanoi/hanoi/trace/view"
)

// A subject is what gets one picture among the variables: a value with all the names that
// it has, a tree with the variables that hold its nodes, or all the chains that share a node.
type subject struct {
	view.Figure
	names []variableName
	slot  slotKey      // if it is not that of its outermost name
	chain []*view.Node // the nodes of its chains, each once
}

type variableName struct {
	text    string
	origin  data.Origin
	object  data.ID
	changed bool
}

// outermost returns the name that lasts longest. It gives the subject its place, so a list stays where it is when it is passed to a call.
func (s subject) outermost() variableName {
	return slices.MaxFunc(s.names, func(a, b variableName) int { return int(a.origin) - int(b.origin) })
}

// key tells which subjects of different slides are the same, and so have one place.
func (s subject) key() slotKey { return cmp.Or(s.slot, slotKey(s.outermost().text)) }

func (s subject) isNamed(name string) bool {
	return slices.ContainsFunc(s.names, func(n variableName) bool { return n.text == name })
}

// callersValues returns, as a call begins, the numbers and strings that its caller has worked out, such as the middle
// of a binary search. They explain the arguments, and a recursion that never returns would show them on no other step.
func (s *Style) callersValues(now view.Snapshot, own []view.Figure) (subjects []subject) {
	if now.Event.Kind != trace.Enter || now.Event.Depth < 2 || !now.HasVariables() {
		return nil
	}
	now.Up = 1
	for _, v := range now.Variables() {
		name := text.Visible(v.Name)
		isTaken := slices.ContainsFunc(own, func(f view.Figure) bool { return f.Name == name })
		if v.Origin == data.Local && v.Value.Kind() > data.None && !v.Value.IsObject() && !isTaken {
			f := view.Figure{Name: s.plainString(text.Say("caller's {1}", text.Verbatim.Of(name))), Value: v.Value, Text: text.Visible(v.Value.Literal())}
			subjects = append(subjects, subject{Figure: f, slot: slotKey(name), names: []variableName{{text: f.Name, origin: data.Enclosing}}})
		}
	}
	return subjects
}

// subjectsOf joins the figures that show one thing.
func subjectsOf(figures []view.Figure) (subjects []subject) {
	nameOf := func(f view.Figure) variableName { return variableName{f.Name, f.Origin, f.Value.ID(), f.Changed} }
	for _, f := range figures {
		if f.Shape != view.Alias {
			s := subject{Figure: f, names: []variableName{nameOf(f)}}
			if f.Shape == view.Chain {
				s.chain = nodesOf(f.Root)
			}
			subjects = append(subjects, s)
		}
	}
	for _, f := range figures {
		if f.Shape != view.Alias {
			continue
		}
		if i := slices.IndexFunc(subjects, func(s subject) bool { return s.Name == f.Of }); i >= 0 {
			subjects[i].names = append(subjects[i].names, nameOf(f))
		} else { // the object is drawn field by field, so there is no picture to point at
			subjects = append(subjects, subject{Figure: f, names: []variableName{nameOf(f)}})
		}
	}
	for i := 0; i < len(subjects); i++ {
		for j := range subjects {
			if i != j && subjects[i].absorb(subjects[j]) {
				subjects, i = slices.Delete(subjects, j, j+1), -1
				break
			}
		}
	}
	order := func(n variableName) int {
		return slices.IndexFunc(figures, func(f view.Figure) bool { return nameOf(f) == n })
	}
	for _, s := range subjects {
		slices.SortFunc(s.names, func(a, b variableName) int { return order(a) - order(b) })
	}
	return subjects
}

// absorb takes another subject into this one's picture, if that is a part of this tree, or a chain that runs into this one.
func (s *subject) absorb(other subject) bool {
	switch {
	case s.Root == nil || other.Root == nil:
		return false
	case s.chain != nil:
		own := slices.DeleteFunc(slices.Clone(other.chain), func(n *view.Node) bool { return indexOfNode(s.chain, n.ID) >= 0 })
		if len(own) == len(other.chain) {
			return false
		}
		s.chain = append(s.chain, own...)
	case indexOfNode(nodesOf(s.Root), other.Root.ID) < 0:
		return false
	}
	s.names, s.Changed = append(s.names, other.names...), s.Changed || other.Changed
	return true
}

func nodesOf(root *view.Node) (nodes []*view.Node) {
	root.Walk(func(n *view.Node) { nodes = append(nodes, n) })
	return nodes
}

func indexOfNode(nodes []*view.Node, id data.ID) int {
	return slices.IndexFunc(nodes, func(n *view.Node) bool { return n.ID == id })
}

// namesOf returns the variables that hold a node.
func (s subject) namesOf(n *view.Node) []variableName {
	return slices.DeleteFunc(slices.Clone(s.names), func(name variableName) bool { return name.object != n.ID })
}

func hasChanged(n *view.Node) bool {
	return n.Changed || slices.ContainsFunc(n.Links, func(l view.Link) bool { return l.Changed })
}

// isNewlyHeld reports whether a variable has just come to hold a node. That can be told only if no node has changed.
func isNewlyHeld(names []variableName, nodes []*view.Node) bool {
	return slices.ContainsFunc(names, func(n variableName) bool { return n.changed }) && !slices.ContainsFunc(nodes, hasChanged)
}

// wantedNodes returns the indexes of the nodes that must stay in view: those that
// have just changed and those that variables hold, the most important first.
func (s subject) wantedNodes(nodes []*view.Node) (wanted []int) {
	var changed []int
	for i, n := range nodes {
		if hasChanged(n) {
			changed = append(changed, i)
		}
	}
	for _, name := range s.names {
		if i := indexOfNode(nodes, name.object); i >= 0 {
			wanted = append(wanted, i)
		}
	}
	const few = 3 // when more have changed, the whole is new
	if len(changed) <= few {
		return append(changed, wanted...)
	}
	return append(wanted, changed...)
}
