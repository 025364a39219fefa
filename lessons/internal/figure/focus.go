package figure

import (
	"slices"

	"github.com/hanoi/hanoi/lessons/internal/quiz"
	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/puzzle"
	"github.com/hanoi/hanoi/trace/slides"
	"github.com/hanoi/hanoi/trace/text"
	"github.com/hanoi/hanoi/trace/view"
)

// focus draws the code that a question is about, beside what it needs to be answered.
// With the answer, it draws the same one step later.
func focus(f *quiz.Focus, answered bool) slides.Block {
	function := f.Code.Functions[f.Func]
	code := slides.Listing{Caption: f.Heading, Lines: Verbatim(f.Code.Lines[function.First:function.End]), First: function.First + 1}
	now := f.Now
	switch {
	case answered && f.Next.Event.Kind == trace.Enter && len(f.Next.Stack) > 1:
		now, code.Lit = f.Next, f.Next.WaitingLines(f.Code)[len(f.Next.Stack)-2]+1
	case answered:
		now, code.Lit = f.Next, f.Next.Line(f.Code)+1
	case f.Waits:
		code.Framed = f.Line + 1
	default:
		code.Lit = f.Line + 1
	}
	if call := f.Now.Event.Call; call.From != puzzle.NoPeg || call.Disk == puzzle.NoDisk {
		return slides.Beside{Left: code, Right: stack(now, len(f.Now.Stack)+1)}
	}
	// These recursions look at the pegs.
	p := now.Run.Puzzle
	pegs := slides.Boards{Names: p.Names, Across: 1, Boards: []slides.Board{{Caption: text.Faint.Say("Now"), Pegs: now.Pegs}}}
	if answered && now.Event.Kind == trace.Move {
		pegs.Boards[0].Moved = &now.Event.Move
	}
	if f.Now.Event.Depth < 2 {
		pegs.Across, pegs.Boards = 2, append(pegs.Boards, slides.Board{Caption: text.Faint.Say("Goal"), Pegs: p.Goal})
	}
	return slides.Beside{Left: code, Right: pegs}
}

// stack draws the open calls, with blank rows to make up room rows. That keeps the layout of a question's
// slide the same as that of its answer, which may have one more call.
func stack(now view.Snapshot, room int) slides.Block {
	const most = 6
	calls := slides.Calls{Caption: text.Faint.Say("Open calls, the newest last")}
	for _, row := range now.StackRows(most, len(now.Stack), 1) {
		if row.Hidden > 0 {
			calls.Calls = append(calls.Calls, text.Faint.Say("… {1} more …", row.Hidden))
		} else {
			calls.Calls = append(calls.Calls, view.Call(now.Run.Puzzle.Names, row.Node.Call))
		}
	}
	calls.Lit = len(calls.Calls)
	calls.Calls = append(calls.Calls, slices.Repeat([]text.Text{nil}, max(0, min(room, most)-calls.Lit))...)
	return calls
}

// callAt draws the call that begins at a step: the top of its function, beside the stack.
func callAt(run *trace.Source, step trace.Count) slides.Block {
	const longest = 10 // lines
	now := view.At(run.Whole().At(step))
	code := run.Listing("")
	first := max(0, now.Line(code))
	lines := code.Lines[first:min(len(code.Lines), first+longest)]
	if blank := slices.Index(lines, ""); blank > 0 {
		lines = lines[:blank]
	}
	return slides.Beside{Left: slides.Listing{Lines: Verbatim(lines), First: first + 1}, Right: stack(now, 0)}
}
