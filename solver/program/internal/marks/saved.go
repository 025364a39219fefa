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
	spans  []span // in order
	isOpen bool   // the last span has no end yet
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

// Append takes what the program's output files hold at its end. If the recorder saw nothing saved, that counts as saved last.
func (l *Log) Append(files []byte) {
	if len(files) == 0 || len(l.saved.spans) > 0 {
		return
	}
	l.noteSaving(true)
	l.Events = append(l.Events, Event{Kind: Output, Start: int32(len(l.Output)), End: int32(len(l.Output) + len(files))})
	l.Output = append(l.Output, files...)
	l.chooseOutput()
}

// chooseOutput keeps the saved text only if the program printed less than that.
func (l *Log) chooseOutput() {
	l.noteSaving(false)
	var saved []byte
	for _, s := range l.saved.spans {
		saved = append(saved, l.Output[s.start:s.end]...)
	}
	if len(saved) == 0 {
		return
	}
	if printed := len(l.Output) - l.beforeSaving() - len(saved); printed >= len(saved) {
		l.remove(l.saved.spans)
	} else {
		l.remove(l.printedAgain(saved))
	}
}

// beforeSaving returns how much was printed before the outermost call that first saves, which is prompts and the like. It is 0 if no call does.
func (l *Log) beforeSaving() int {
	printed, atStart, depth := 0, 0, 0
	for _, e := range l.Events {
		switch {
		case e.Kind == Output && e.End > l.saved.spans[0].start && depth > 0:
			return atStart
		case e.Kind == Output && e.End > l.saved.spans[0].start:
			return 0
		case e.Kind == Output:
			printed = int(e.End)
		case e.Kind == Enter && depth == 0:
			atStart, depth = printed, 1
		case e.Kind == Enter:
			depth++
		case e.Kind != Yield:
			depth--
		}
	}
	return 0
}

// printedAgain returns the prints that may say what the saved text says: those
// of a recursion, and those whose every line is in the file. The rest are prompts and the like.
func (l *Log) printedAgain(saved []byte) (prints []span) {
	inFile := map[string]bool{"": true}
	for line := range bytes.Lines(saved) {
		inFile[string(bytes.TrimSpace(line))] = true
	}
	isNew := func(line []byte) bool { return !inFile[string(bytes.TrimSpace(line))] }
	spans, recursive := l.saved.spans, 0
	for _, e := range l.Events {
		switch {
		case e.Kind == Output:
			for len(spans) > 0 && spans[0].end <= e.Start {
				spans = spans[1:]
			}
			isSaved := len(spans) > 0 && spans[0].start < e.End
			if !isSaved && (recursive > 0 || !slices.ContainsFunc(bytes.Split(l.Output[e.Start:e.End], []byte("\n")), isNew)) {
				prints = append(prints, span{e.Start, e.End})
			}
		case e.Kind == Yield || !l.Functions[e.Function].Recurs:
		case e.Kind == Enter:
			recursive++
		default:
			recursive--
		}
	}
	return prints
}

// remove takes some spans, which are in order, out of the output, and mends all that refers to a place in it or to an event.
func (l *Log) remove(spans []span) {
	if len(spans) == 0 {
		return
	}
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
	for _, read := range []*Starved{l.Starved, l.Paused} {
		if read != nil {
			read.Printed = int(moved(int32(read.Printed)))
		}
	}
}
