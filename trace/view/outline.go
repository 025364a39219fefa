package view

import (
	"slices"

	"github.com/hanoi/hanoi/trace"
)

// A Status says how far a call or one of its parts has come.
type Status int

// The statuses.
const (
	Future  Status = iota
	Waiting        // an open call, for one that it made
	Current
	Done
)

// A Row is a line of the call tree around a step: a part of an open call.
type Row struct {
	*trace.Part
	Caller trace.Call // whose part it is
	Level  int        // 0 for the outermost call
	Status Status
}

// Outline returns the call tree with only the open calls unfolded, as far as so
// many rows above and below the event's own, and the index of that row. Of the
// returns, it has only the event itself.
func (s Snapshot) Outline(reach int) (rows []Row, current int) {
	innermost := len(s.Stack) - 1
	for depth := innermost; depth >= 0 && len(rows) <= reach; depth-- {
		frame := s.Stack[depth]
		if depth == innermost && frame.Part >= 0 {
			rows = append(rows, Row{&frame.Node.Parts[frame.Part], frame.Node.Call, depth + 1, Done})
		}
		for i := frame.Part - 1; i >= 0 && len(rows) <= reach; i-- {
			rows = append(rows, Row{&frame.Node.Parts[i], frame.Node.Call, depth + 1, Done})
		}
		if len(rows) <= reach {
			rows = append(rows, Row{frame.Entry, s.CallerOf(depth), depth, Waiting})
		}
	}
	current = len(rows) - 1
	if s.Event.Kind != trace.Line {
		rows[0].Status = Current
	} else if i := slices.IndexFunc(rows, func(row Row) bool { return row.Status == Waiting && row.Level == s.Event.Depth }); i >= 0 {
		rows[i].Status = Current // a line has no row, so its call is marked
	}
	slices.Reverse(rows)

	if s.Event.Folded != nil {
		innermost--
	}
	for depth := innermost; depth >= 0 && len(rows) <= current+reach; depth-- {
		frame := s.Stack[depth]
		for i := frame.Part + 1; i < len(frame.Node.Parts)-1 && len(rows) <= current+reach; i++ {
			rows = append(rows, Row{&frame.Node.Parts[i], frame.Node.Call, depth + 1, Future})
		}
	}
	return rows, current
}

// A StackRow is an open call, or stands for several that are left out.
type StackRow struct {
	trace.Frame
	Depth  int
	Hidden int // how many calls it stands for, or 0
}

// StackRows returns the stack in at most so many rows, three or more: the
// outermost call, a gap, and the innermost calls. The gap grows by stride calls
// at a time, so that with a stride above 1 the rows beneath it seldom shift.
// depths is the most calls that are ever open.
func (s Snapshot) StackRows(rows, depths, stride int) []StackRow {
	hidden := 0
	if len(s.Stack) > rows {
		hidden = depths - rows + 1 - (depths-len(s.Stack))/stride*stride
	}
	shown := []StackRow{{Frame: s.Stack[0]}}
	if hidden > 0 {
		shown = append(shown, StackRow{Depth: 1, Hidden: hidden})
	}
	for depth := hidden + 1; depth < len(s.Stack); depth++ {
		shown = append(shown, StackRow{Frame: s.Stack[depth], Depth: depth})
	}
	return shown
}
