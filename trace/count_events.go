package trace

// CountEvents returns how many events of s the given function accepts, without
// visiting them. It is given each event's kind and call. The result is exact up
// to 2^53 and close beyond, which is enough to hold it against a limit.
func (s *Source) CountEvents(counts func(Kind, Call) bool) float64 {
	t := eventCounter{source: s, counts: counts, whole: map[shown]float64{}}
	return t.within(s.Root, 0, CountOf(1))
}

type eventCounter struct {
	source *Source
	counts func(Kind, Call) bool
	whole  map[shown]float64
}

// shown is a node, and how many levels are shown beneath it.
type shown struct{ node, levels int }

// within counts the part of one call that lies in the source's window.
func (t *eventCounter) within(node *Node, depth int, step Count) float64 {
	s := t.source
	if !step.Less(s.First) && !s.Last.Next().Less(step.Add(node.Steps)) {
		return t.all(node, s.Fold-depth)
	}
	if s.Last.Less(step) || !s.First.Less(step.Add(node.Steps)) {
		return 0
	}
	own := func(kind Kind) float64 {
		if step.Less(s.First) || s.Last.Less(step) {
			return 0
		}
		return t.one(kind, node)
	}
	sum := own(Enter)
	if depth == s.Fold {
		return sum
	}
	step = step.Next()
	for _, part := range node.Parts {
		if part.Kind == Enter {
			sum += t.within(part.Callee, depth+1, step)
			step = step.Add(part.Callee.Steps)
		} else {
			sum += own(part.Kind)
			step = step.Next()
		}
	}
	return sum
}

// all counts a whole call that is folded the given number of levels down.
func (t *eventCounter) all(node *Node, levels int) float64 {
	levels = min(levels, node.Height+1)
	if known, ok := t.whole[shown{node.ID, levels}]; ok {
		return known
	}
	sum := t.one(Enter, node)
	for i := 0; levels > 0 && i < len(node.Parts); i++ {
		if part := &node.Parts[i]; part.Callee != nil {
			sum += t.all(part.Callee, levels-1)
		} else {
			sum += t.one(part.Kind, node)
		}
	}
	t.whole[shown{node.ID, levels}] = sum
	return sum
}

func (t *eventCounter) one(kind Kind, node *Node) float64 {
	if t.counts(kind, node.Call) {
		return 1
	}
	return 0
}
