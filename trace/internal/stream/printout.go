package stream

import "bytes"

// A printout is what a template printed last time. Until a counter next passes
// a multiple of lowLimit, it prints the same but for each number's last digits.
// So the printer patches those and copies it whole, which is much faster than a piece at a time.
type printout struct {
	text    []byte
	high    [counters][]byte
	numbers [counters][]numberPosition
	pegs    []pegsPosition
	span    [counters]int // how far the template advances each counter
}

// A numberPosition is where a number's last digits stand, and how far the counter has advanced by then.
type numberPosition struct{ at, offset uint32 }

// A pegsPosition is where the pegs go, which are not a part of the text.
type pegsPosition struct {
	at    int
	piece *piece
}

// newPrintout returns nil for a template that can have none, or needs none.
func newPrintout(t *template) *printout {
	const maxText = 32 << 10
	o, size := &printout{}, 0
	for _, p := range t.pieces {
		o.span[p.counter] += p.advance.low
		size += len(p.text)
		if p.hole == innerHole || p.hole == advanceOnly || len(p.advance.high) > 0 || size > maxText {
			return nil
		}
	}
	if o.span == [counters]int{} {
		return nil
	}
	return o
}

// reprint prints a template from its printout, if only the last digits of its numbers differ from each other.
func (p *printer) reprint(t *template) bool {
	o, isFresh := t.last, t.last.text != nil
	for c := range counters {
		if n := &p.counters[c]; t.uses[c] {
			if len(n.high) == 0 || n.low+o.span[c] >= lowLimit {
				return false
			}
			isFresh = isFresh && bytes.Equal(n.high, o.high[c])
		}
	}
	if !isFresh {
		o.renew(t.pieces, p.counters)
	}
	for c := range counters {
		patchDigits(o.text, o.numbers[c], lowText[p.counters[c].low:])
		p.counters[c].low += o.span[c]
	}
	buffer, copied := p.buffer, 0
	for _, g := range o.pegs {
		buffer, copied = p.board.appendAfter(append(buffer, o.text[copied:g.at]...), g.piece.move, g.piece.style), g.at
	}
	p.buffer = append(buffer, o.text[copied:]...)
	return true
}

func patchDigits(text []byte, spots []numberPosition, digits [][lowDigits]byte) {
	for _, s := range spots {
		at := int(s.at)
		*(*[lowDigits]byte)(text[at : at+lowDigits : at+lowDigits]) = digits[s.offset]
	}
}

func (o *printout) renew(pieces []piece, start [counters]number) {
	o.text, o.pegs = o.text[:0], o.pegs[:0]
	for c := range counters {
		o.high[c], o.numbers[c] = append(o.high[c][:0], start[c].high...), o.numbers[c][:0]
	}
	var offsets [counters]int
	for i := range pieces {
		p := &pieces[i]
		o.text = append(o.text, p.text...)
		switch p.hole {
		case pegsHole:
			o.pegs = append(o.pegs, pegsPosition{len(o.text), p})
		case numberHole:
			c := p.counter
			offsets[c] += p.advance.low
			o.numbers[c] = append(o.numbers[c], numberPosition{uint32(len(o.text) + len(o.high[c])), uint32(offsets[c])})
			o.text = start[c].appendTo(o.text, p.width)
		}
	}
}
