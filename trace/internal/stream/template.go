package stream

import "github.com/hanoi/hanoi/trace"

// A template is the text of the events between a call's enter and its return.
// Those two are left out because their text speaks of the caller.
type template struct {
	Line
	uses    [counters]bool   // whether any hole advances the counter
	pending [counters]number // how far each counter must still advance after the last such hole

	last *printout // nil unless the template is short, and holds no other
}

// A cache makes templates, and remembers them.
type cache struct {
	format    Format
	reuse     Reuse
	templates map[templateKey]*template
}

type templateKey struct {
	node  *trace.Node
	depth int
}

// maxInlinedPieces is the largest template that is copied into its caller's,
// which spares the printer a call for each of the many small ones.
const maxInlinedPieces = 64

// inside returns the template of the call that c enters, and leaves c on its return.
func (k *cache) inside(c *trace.Cursor) *template {
	e := c.Event()
	depth := e.Depth
	key := templateKey{node: c.Stack()[depth].Node}
	if k.reuse == AtSameDepth || c.Source().IsFolded() {
		key.depth = depth
	}
	if t, ok := k.templates[key]; ok {
		c.Finish()
		return t
	}

	t := &template{}
	for c.Next(); ; {
		before := e
		e = c.Event()
		t.advanceBy([counters]number{numberOf(e.Step.Sub(before.Step)), numberOf(e.Moves.Sub(before.Moves))})
		if e.Kind == trace.Return && e.Depth == depth {
			break
		}
		var line Line
		k.format(&line, c)
		t.inline(line.pieces...)
		if opens(e) {
			t.call(k.inside(c))
			e = c.Event()
		} else {
			c.Next()
		}
	}
	t.last = newPrintout(t)
	k.templates[key] = t
	return t
}

// advanceBy adds to how far the counters must still advance.
func (t *template) advanceBy(distance [counters]number) {
	for c := range counters {
		t.pending[c].add(&distance[c])
	}
}

func (t *template) call(inner *template) {
	if len(inner.pieces) <= maxInlinedPieces {
		t.inline(inner.pieces...)
	} else {
		t.inline(piece{hole: innerHole, inner: inner})
	}
	t.advanceBy(inner.pending)
}

// inline adds pieces. The first piece that uses a counter takes over its pending advance.
func (t *template) inline(pieces ...piece) {
	for _, p := range pieces {
		switch p.hole {
		case numberHole, advanceOnly:
			t.pending[p.counter].add(&p.advance)
			p.advance, t.pending[p.counter], t.uses[p.counter] = t.pending[p.counter], number{}, true
		case innerHole:
			for c := range counters {
				if p.inner.uses[c] && !t.pending[c].isZero() {
					t.inline(piece{hole: advanceOnly, counter: c})
				}
				t.uses[c] = t.uses[c] || p.inner.uses[c]
			}
		}
		t.add(p)
	}
}
