package moves

import (
	"bytes"
	"iter"

	"github.com/hanoi/hanoi/solver/program/internal/marks"
)

const longestPiece = 1000 // bytes; a longer one is no move

// A piece is a stretch of the output, or an item of a list, that may be one move.
type piece struct {
	text       []byte
	start, end int32
	event      int32 // of its last print
	line       int32
	call       int // the index of the event that began the innermost open call of the recursion, or -1
}

// A cutting says where else pieces end, for a program that puts several moves on a line. The zero value is nowhere.
type cutting struct {
	afterEachPrint bool
	after          []byte
}

// pieces cuts the output at line breaks, where a call of the recursion begins or ends, and after a prompt.
func (r *run) pieces(c cutting) iter.Seq[piece] {
	prints := map[int32]int{} // by line
	for _, e := range r.Events {
		if e.Kind == marks.Output {
			prints[e.Line]++
		}
	}
	return func(yield func(piece) bool) {
		var p piece
		open := []int{-1}
		// cut ends the piece, and reports whether to go on.
		cut := func() bool {
			done := p
			done.text, done.call, p = r.Output[p.start:p.end], open[len(open)-1], piece{}
			return len(done.text) > longestPiece || len(bytes.TrimSpace(done.text)) == 0 || yield(done)
		}
		for i := r.first; i < len(r.Events); i++ {
			e := r.Events[i]
			// What the user types is not in the output, so a prompt runs on into the first move.
			followsPrompt := e.Kind == marks.Output && len(open) == 1 && prints[p.line] == 1 && prints[e.Line] > 1
			if (r.isOfRecursion(e) || followsPrompt || c.afterEachPrint) && !cut() {
				return
			}
			if r.isOfRecursion(e) && e.Kind == marks.Enter {
				open = append(open, i)
			} else if r.isOfRecursion(e) && len(open) > 1 {
				open = open[:len(open)-1]
			}
			for at := e.Start; e.Kind == marks.Output && at < e.End; {
				length, isCut := c.next(r.Output[at:e.End])
				if p.start == p.end {
					p.start = at
				}
				at += int32(length)
				p.end, p.event, p.line = at, int32(i), e.Line
				if isCut && !cut() {
					return
				}
			}
		}
		cut()
	}
}

// next returns how much of some output belongs to the present piece, and whether that ends there.
func (c cutting) next(output []byte) (length int, isCut bool) {
	for i, b := range output {
		if b == '\n' || c.after != nil && bytes.HasSuffix(output[:i+1], c.after) {
			return i + 1, true
		}
	}
	return len(output), false
}

// sampleOf returns the first pieces that each line of the source printed.
func sampleOf(pieces iter.Seq[piece]) (sample []piece) {
	const forEachLine, inAll = 70, 700
	taken := map[int32]int{}
	for p := range pieces {
		if taken[p.line]++; taken[p.line] <= forEachLine {
			sample = append(sample, p)
		}
		if len(sample) == inAll {
			break
		}
	}
	return sample
}
