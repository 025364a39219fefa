package marks

import (
	"bytes"
	"slices"
	"sort"
)

// This file decides whether what a program saved in its output file is its output.
//
// Saved text is first logged like any other, so that it has its place among the calls. When all has been read,
// either that is taken out again, or the prints that it would double are.

// A span is the bytes of a log's Output from start up to end.
type span struct{ start, end int32 }

// saving says which of a log's Output was saved and not printed.
type saving struct {
	spans     []span // in order
	text      []byte
	isLeftOut bool
	isOpen    bool // the last span has no end yet
}

// noteSaving takes an M.
func (l *Log) noteSaving(begins bool) {
	switch s, here := &l.saved, int32(len(l.Output)); {
	case begins && !s.isOpen:
		s.spans = append(s.spans, span{here, here})
	case !begins && s.isOpen:
		s.spans[len(s.spans)-1].end = here
	}
	l.saved.isOpen = begins
}

// Append takes what the program's output files hold at its end. That counts as saved last, if the recorder
// saw nothing saved, or if the program has written over what was seen.
func (l *Log) Append(files []byte) {
	withoutReturns := func(text []byte) []byte { return bytes.ReplaceAll(text, []byte("\r"), nil) }
	if len(files) == 0 || l.saved.isLeftOut || len(l.saved.spans) > 0 && bytes.HasPrefix(withoutReturns(l.saved.text), withoutReturns(files)) {
		return
	}
	l.remove(l.saved.spans)
	l.saved = saving{}
	l.noteSaving(true)
	l.Events = append(l.Events, Event{Kind: Output, Start: int32(len(l.Output)), End: int32(len(l.Output) + len(files))})
	l.Output = append(l.Output, files...)
	l.chooseOutput()
}

// chooseOutput leaves the saved text out if the program prints for itself: a line in a call that saves, or as
// much as it saves. Otherwise it leaves out the prints that the saved text would double. The rest are prompts and the like.
func (l *Log) chooseOutput() {
	l.noteSaving(false)
	s := &l.saved
	for _, span := range s.spans {
		s.text = append(s.text, l.Output[span.start:span.end]...)
	}
	if len(s.text) == 0 {
		return
	}
	inFile := map[string]bool{"": true}
	for line := range bytes.Lines(s.text) {
		inFile[string(bytes.TrimSpace(line))] = true
	}
	isNew := func(line []byte) bool { return !inFile[string(bytes.TrimSpace(line))] }
	var doubled []span
	var callSaves, callPrints, anyCallSaves bool // the first two are of the outermost call that is open
	spans, depth := s.spans, 0
	for _, e := range l.Events {
		for e.Kind == Output && len(spans) > 0 && spans[0].end <= e.Start {
			spans = spans[1:]
		}
		switch {
		case e.Kind == Enter:
			callSaves, callPrints, depth = callSaves && depth > 0, callPrints && depth > 0, depth+1
		case e.Kind == Output && len(spans) > 0 && spans[0].start < e.End:
			callSaves, anyCallSaves = true, anyCallSaves || depth > 0
		case e.Kind == Output:
			printed := l.Output[e.Start:e.End]
			callPrints = callPrints || bytes.Contains(printed, []byte("\n"))
			if !slices.ContainsFunc(bytes.Split(printed, []byte("\n")), isNew) {
				doubled = append(doubled, span{e.Start, e.End})
			}
		case e.Kind != Yield:
			depth--
		}
		s.isLeftOut = s.isLeftOut || depth > 0 && callSaves && callPrints
	}
	if s.isLeftOut = s.isLeftOut || !anyCallSaves && len(l.Output) >= 2*len(s.text); s.isLeftOut {
		doubled = s.spans
	}
	l.remove(doubled)
}

// remove takes some spans, which are in order, out of the output, and mends all that refers to a place in it or to an event.
func (l *Log) remove(spans []span) {
	if len(spans) == 0 {
		return
	}
	spans = slices.Clone(spans)
	kept, done := l.Output[:0], int32(0)
	places := make([]int32, len(spans)) // where each would now begin
	for i, s := range spans {
		kept, done = append(kept, l.Output[done:s.start]...), s.end
		places[i] = int32(len(kept))
	}
	l.Output = append(kept, l.Output[done:]...)
	moved := func(offset int32) int32 {
		i := sort.Search(len(spans), func(i int) bool { return spans[i].start >= offset }) - 1
		if i < 0 {
			return offset
		}
		return places[i] + max(0, offset-spans[i].end)
	}

	events, indexes := l.Events[:0], make([]int32, 0, len(l.Events)+1)
	for _, e := range l.Events {
		indexes = append(indexes, int32(len(events)))
		if e.Kind == Output {
			e.Start, e.End = moved(e.Start), moved(e.End)
		}
		if e.Kind != Output || e.Start < e.End {
			events = append(events, e)
		}
	}
	l.Events, indexes = events, append(indexes, int32(len(events)))
	for i, look := range l.Looks {
		l.Looks[i].Event, l.Looks[i].Output = indexes[look.Event], moved(look.Output)
	}
	for i, s := range l.saved.spans {
		l.saved.spans[i] = span{moved(s.start), moved(s.end)}
	}
	for _, read := range []*Starved{l.Starved, l.Paused} {
		if read != nil {
			read.Printed = int(moved(int32(read.Printed)))
		}
	}
}
