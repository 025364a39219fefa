package view

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/text"
)

// These mark the line that is running and those where calls wait, in every terminal view.
const (
	MarkCurrent = "▶"
	MarkWaiting = "▷"
)

// Line returns the index in l.Lines of the line that is running, or trace.NoLine. A
// call that has just begun is on its first line.
func (s Snapshot) Line(l *trace.Listing) int {
	if s.Event.Kind == trace.Enter {
		return l.FirstLine(s.Event.Call)
	}
	return l.Line(s.Event.Call.Func, s.Event.Part())
}

// WaitingLines returns, for each call of the stack but the last, the index in
// l.Lines of the line where it waits, or trace.NoLine.
func (s Snapshot) WaitingLines(l *trace.Listing) []int {
	lines := make([]int, len(s.Stack)-1)
	for depth := range lines {
		lines[depth] = l.Line(s.Stack[depth].Node.Call.Func, s.Stack[depth+1].Entry)
	}
	return lines
}

// AllWaitingLines is WaitingLines, followed by the lines that have called the helpers which are running.
func (s Snapshot) AllWaitingLines(l *trace.Listing) []int {
	lines := s.WaitingLines(l)
	for _, helper := range s.Helpers() {
		lines = append(lines, l.Line("", trace.Event{Detail: trace.Detail{Line: helper.Line}}.Part()))
	}
	return lines
}

// Excerpt chooses the lines of l for so many rows: the one that runs, those where
// calls wait, and as much around the first as fits. trace.NoLine marks each gap, if there is room.
func (s Snapshot) Excerpt(l *trace.Listing, rows int) []int {
	running, waiting := s.Line(l), s.AllWaitingLines(l)
	slices.Reverse(waiting)
	var chosen []int
	for _, line := range append([]int{running}, waiting...) {
		if line != trace.NoLine && len(chosen) < rows && !slices.Contains(chosen, line) {
			chosen = append(chosen, line)
		}
	}
	if len(withGaps(chosen)) > rows {
		slices.Sort(chosen)
		return chosen
	}
	wanted := s.surroundings(l, rows)
	if head := l.FirstLine(s.Event.Call); head != trace.NoLine {
		wanted = slices.Insert(wanted, 0, head) // the first line names the parameters
	}
	for _, line := range wanted {
		if more := append(chosen, line); !slices.Contains(chosen, line) && len(withGaps(more)) <= rows {
			chosen = more
		}
	}
	return withGaps(chosen)
}

// surroundings returns a screenful of lines that holds the current function, or
// as much of it as can go with the running line. The nearest to that line come first.
func (s Snapshot) surroundings(l *trace.Listing, rows int) []int {
	running, first := max(0, s.Line(l)), max(0, l.FirstLine(s.Event.Call))
	end := len(l.Lines)
	if function, ok := l.Functions[s.Event.Call.Func]; ok {
		end = function.End
	}
	first = max(min(first, running), min(running-rows+2, end-rows))
	first = max(0, min(first, len(l.Lines)-rows))
	var lines []int
	for line := first; line < min(first+rows, len(l.Lines)); line++ {
		lines = append(lines, line)
	}
	distance := func(line int) int { return max(line-running, running-line) }
	slices.SortStableFunc(lines, func(a, b int) int { return cmp.Compare(distance(a), distance(b)) })
	return lines
}

func withGaps(lines []int) (rows []int) {
	for _, line := range slices.Sorted(slices.Values(lines)) {
		if last := len(rows) - 1; last >= 0 && rows[last] == line-2 {
			rows = append(rows, line-1) // one missing line takes no more room than the mark for a gap
		} else if last >= 0 && rows[last] < line-2 {
			rows = append(rows, trace.NoLine)
		}
		rows = append(rows, line)
	}
	return rows
}

// Code returns the given lines of l with their numbers and marks, and without the first columns of indentation.
func (s Snapshot) Code(l *trace.Listing, lines []int, unindent int) []text.Text {
	running, waiting := s.Line(l), s.AllWaitingLines(l)
	digits := max(2, len(strconv.Itoa(len(l.Lines))))
	var rows []text.Text
	for _, i := range lines {
		if i == trace.NoLine {
			rows = append(rows, text.Faint.Of(fmt.Sprintf(" %*s", digits, "⋮")))
			continue
		}
		code := l.Lines[i][min(unindent, len(l.Lines[i])):]
		mark, role := text.Plain.Of(" "), text.Verbatim
		if i == running {
			mark, role = KindRole(s.Event.Kind).Of(MarkCurrent), text.CurrentLine
		} else if slices.Contains(waiting, i) {
			mark = text.Enter.Of(MarkWaiting)
		}
		rows = append(rows, text.Join(mark, text.Faint.Of(fmt.Sprintf("%*d ", digits, i+1)), role.Of(code)))
	}
	return rows
}
