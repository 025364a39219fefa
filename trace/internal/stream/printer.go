package stream

import (
	"io"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/puzzle"
)

// chunkSize is small enough for a chunk to stay in the processor's cache. Writing it from a second goroutine was
// measured to be slower: the reader at the other end needs that core.
const chunkSize = 64 << 10

// A printer copies pieces to a writer, and fills in their holes.
type printer struct {
	w      io.Writer
	buffer []byte
	err    error

	counters [counters]number
	board    board
}

// moveTo takes the counters and the pegs from an event.
func (p *printer) moveTo(e trace.Event, pegs puzzle.State) {
	p.counters = [counters]number{numberOf(e.Step), numberOf(e.Moves)}
	p.board.reset(pegs)
}

func (p *printer) template(t *template) {
	if t.last == nil || !p.reprint(t) {
		p.print(t.pieces)
	}
}

func (p *printer) print(pieces []piece) {
	for i := range pieces {
		piece := &pieces[i]
		if len(p.buffer) >= chunkSize {
			p.flush()
		}
		if p.err != nil {
			return // every level must stop, because the board loses track of the pegs once a move is left out
		}
		p.buffer = append(p.buffer, piece.text...)
		switch piece.hole {
		case numberHole:
			n := &p.counters[piece.counter]
			n.add(&piece.advance)
			p.buffer = n.appendTo(p.buffer, piece.width)
		case advanceOnly:
			p.counters[piece.counter].add(&piece.advance)
		case pegsHole:
			p.buffer = p.board.appendAfter(p.buffer, piece.move, piece.style)
		case innerHole:
			p.template(piece.inner)
		}
	}
}

// flush writes the buffer. After an error it only empties it.
func (p *printer) flush() {
	if p.err == nil && len(p.buffer) > 0 {
		_, p.err = p.w.Write(p.buffer)
	}
	p.buffer = p.buffer[:0]
}
