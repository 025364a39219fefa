// Package stream writes text for every event of a source, about as fast as the
// bytes can be copied.
//
// Equal calls print equal text, but for the step and move numbers in it. So the
// inside of each distinct call is formatted once, into a template with holes for
// those numbers, and from then on only copied.
//
// Three things make the copying fast. A small template is inlined into its caller's
// (template.go). The numbers are kept as decimal text, and counted up without
// converting them (number.go). And a short template keeps the text that it printed
// last, in which only the last four digits of each number need patching (printout.go).
package stream

import (
	"io"
	"maps"
	"slices"

	"github.com/hanoi/hanoi/trace"
)

// A Format writes the text, if any, for the event at a cursor.
type Format func(*Line, *trace.Cursor)

// Reuse says when a format's text for the inside of a call may be used again.
type Reuse int

const (
	// Never is for text that depends on what lies outside the call.
	Never Reuse = iota
	// AtSameDepth is for text that shows an event's depth.
	AtSameDepth
	// Anywhere is for text that depends on the call alone.
	Anywhere
)

// Write formats each event of a source.
func Write(w io.Writer, source *trace.Source, format Format, reuse Reuse) error {
	cache := cache{format: format, reuse: reuse, templates: map[templateKey]*template{}}
	printer := printer{w: w}
	noted := slices.SortedFunc(maps.Keys(source.Notes), trace.Count.Cmp)
	met := make([]bool, len(source.Nodes))
	var line Line
	for c := source.Start(); printer.err == nil; {
		e := c.Event()
		line.pieces = line.pieces[:0]
		format(&line, c)
		printer.moveTo(e, c.Pegs())
		printer.print(line.pieces)

		if reuse != Never && opens(e) {
			// A call gets no template the first time: in a recording, many are never made again.
			call := c.Stack()[e.Depth]
			isRepeated := met[call.Node.ID]
			met[call.Node.ID] = true
			if isRepeated && !source.Last.Less(call.ReturnStep()) && !containsNote(call, noted) {
				printer.template(cache.inside(c)) // which leaves c on the call's return
				continue
			}
		}
		if !c.Next() {
			break
		}
	}
	printer.flush()
	return printer.err
}

func opens(e trace.Event) bool { return e.Kind == trace.Enter && e.Folded == nil }

// containsNote reports whether one of the sorted steps lies between a call's enter and its return.
func containsNote(call trace.Frame, noted []trace.Count) bool {
	i, _ := slices.BinarySearchFunc(noted, call.Step.Next(), trace.Count.Cmp)
	return i < len(noted) && noted[i].Less(call.ReturnStep())
}
