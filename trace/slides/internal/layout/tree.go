package layout

import (
	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/internal/calltree"
	"github.com/hanoi/hanoi/trace/puzzle"
	"github.com/hanoi/hanoi/trace/slides/internal/scene"
	"github.com/hanoi/hanoi/trace/text"
	"github.com/hanoi/hanoi/trace/view"
)

func (s *slide) drawTree(p place) {
	in, twoRows := p.inside().Inset(3, 3), s.deck.calls.hasValues
	level, leaf := 28.0, 19.0 // the least room for each
	if twoRows {
		level = 37
	}
	if s.now.Event.Call.Disk == puzzle.NoDisk {
		leaf = 28 // the shortest label is not just the number of a disk
	}
	whole := bounds{levels: int(in.H / level), leaves: int(in.W / leaf)}
	part := bounds{levels: min(whole.levels, int(in.H/42)+1), leaves: min(whole.leaves, 16)}
	root, depth, levels := s.visibleTree(whole, part)
	var remark text.Text
	if depth > 0 {
		remark = text.Faint.Say("under {1} open {1|call|calls}", depth)
	}
	name := text.Strong.Say("Call tree")
	s.heading(s.drawLegend(p.heading(), (s.width(name)+s.width(remark)+1)*headingSize), name, remark)

	g := s.newDiagram(in, root.Leaves, levels, twoRows)
	g.look = s.lookOf
	g.draw(root, in.X, in.Y)
	s.group(scene.Picture, p.Rect, name, s.describeTree(root))
}

func (s *slide) lookOf(b *calltree.Node) nodeLook {
	look := nodeLook{status: s.status(b), labels: s.deck.calls.labelsOf(s.deck.names, b.Node)}
	if s.asks || s.deck.options.Ask && s.now.Run.HasPegs() && look.status == view.Future {
		look.shown = labelsWithoutPegs(b.Node.Call)
	}
	if value := view.Value(b.Node); value != nil {
		look.value = text.Join(text.Strong.Of("= "), value)
	}
	fault := s.deck.calls.facts[b.Node.ID].ownFault
	if b.Pruned {
		fault = s.deck.calls.facts[b.Node.ID].anyFault
	}
	look.hasReturned = !s.reached().Next().Less(b.Step.Add(b.Node.Steps))
	look.faulty = !fault.IsZero() && !s.reached().Less(b.Step.Add(fault)) || look.hasReturned && b.Node.End().Cut != trace.NotCut
	look.repeat = b.Entry.Repeats > 0 && look.status != view.Future
	return look
}

// drawLegend draws a legend at the right of a heading, and returns the room that is left.
// Where not all entries fit, the more obvious ones are left out.
func (s *slide) drawLegend(heading scene.Rect, taken float64) scene.Rect {
	const swatch, size = 22, 16
	type key struct {
		word           text.Key
		status         view.Status
		repeat, faulty bool
	}
	var keys []key
	if s.now.Run.Repeats > 0 {
		keys = append(keys, key{word: "repeats a call", status: view.Done, repeat: true})
	}
	if s.now.Run.Root.Faults > 0 || s.deck.calls.hasCuts {
		keys = append(keys, key{word: "went wrong", status: view.Done, faulty: true})
	}
	keys = append(keys, key{word: "to come", status: view.Future}, key{word: "now", status: view.Current},
		key{word: "open", status: view.Waiting}, key{word: "done", status: view.Done})
	for _, key := range keys {
		word := text.Faint.Say(key.word)
		width := s.width(word)*size + 4
		if heading.W-width-swatch-22 < taken {
			break
		}
		heading.W -= width + swatch + 22
		x := heading.X + heading.W + 14
		s.callBox(scene.Rect{X: x, Y: heading.Y + 6, W: swatch, H: heading.H - 12}, key.status, key.repeat, key.faulty)
		s.write(word, scene.Rect{X: x + swatch + 8, Y: heading.Y, W: width, H: heading.H}, size, scene.Left)
	}
	return heading
}

func (s *slide) describeTree(root *calltree.Node) text.Text {
	counts := map[view.Status]int{}
	root.Walk(nil, func(_, b *calltree.Node) { counts[s.status(b)]++ })
	return text.Say("The calls under {1}: {2} done, {3} open, {4} to come.",
		s.callLabels(root.Node)[0], counts[view.Done], counts[view.Waiting]+counts[view.Current], counts[view.Future])
}
