package tree

import (
	"cmp"
	"unicode/utf8"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/puzzle"
	"github.com/hanoi/hanoi/trace/term"
	"github.com/hanoi/hanoi/trace/text"
	"github.com/hanoi/hanoi/trace/view"
)

const (
	maxIndentedContext = 8   // a window under more calls than this is moved back to the left margin
	maxWideLevels      = 24  // a deeper tree is indented by one column a level
	maxRemarkColumn    = 64  // further right, a remark is too far from its line to be read with it
	maxDrawnLevels     = 300 // no puzzle goes deeper; of a runaway, the level is written instead
	pipedWidth         = 100
	sampledEvents      = 100
)

// A layout is a tree's columns. It is settled before the first line is printed.
type layout struct {
	baseDepth            int // the depth that is not indented
	rail, tee, corner    string
	stepWidth, moveWidth int
	remarkColumn         int
	width                int // that a line should fit in
}

func newLayout(source *trace.Source, pen *term.Pen, width int) layout {
	end := source.End()
	l := layout{
		rail: "│  ", tee: "├─ ", corner: "└─ ",
		width:     cmp.Or(width, pipedWidth),
		stepWidth: len(end.Event().Step.String()),
		moveWidth: len(end.Event().Moves.String()),
	}

	// The calls that are open from the window's start to its end.
	around := end.Stack()
	for len(around) > 1 && source.First.Less(around[len(around)-1].Step) {
		around = around[:len(around)-1]
	}
	depth := len(around) - 1
	if depth > maxIndentedContext {
		l.baseDepth = depth
	}

	levels := min(source.Fold, depth+around[depth].Node.Height) - l.baseDepth
	skipLine := len("|  ") + pen.Width(view.Event(puzzle.DefaultNames(), trace.Event{Kind: trace.Skip, Move: puzzle.Move{Disk: 1}}))
	widest := max(skipLine, pen.Width(view.Call(source.Puzzle.Names, source.Root.Call)))
	if source.Program != nil {
		// A program's outermost call says nothing about the rest, so look at what is shown.
		widest = max(widest, l.widestCall(source, pen))
		if steps, _ := source.Last.Sub(source.First).Uint64(); !source.IsFolded() {
			levels = min(levels, len(source.Start().Stack())+int(steps)-l.baseDepth) // each step goes at most one level deeper
		}
	}
	if levels > maxWideLevels {
		l.rail, l.tee, l.corner = "│", "├", "└"
	} else if column := 3*levels + widest + 3; column <= maxRemarkColumn {
		l.remarkColumn = column
	}
	return l
}

// call writes the innermost call of a stack, so that it leaves room for its indentation and a remark.
func (l layout) call(names puzzle.Names, stack []trace.Frame, level int) text.Text {
	const remark, narrowest = 12, 40
	depth := len(stack) - 1
	call := stack[depth].Node.Call
	if call.Disk != puzzle.NoDisk || depth == 0 { // its arguments are few and short
		return view.Call(names, call)
	}
	room := l.width - l.stepWidth - 2 - level*utf8.RuneCountInString(l.rail) - remark
	return view.CallWithin(names, call, stack[depth-1].Node.Call, max(narrowest, room))
}

// widestCall looks only at the first events. A wider call further on just pushes its own remark to the right.
func (l layout) widestCall(source *trace.Source, pen *term.Pen) (widest int) {
	c := source.Start()
	for range sampledEvents {
		widest = max(widest, pen.Width(l.call(source.Puzzle.Names, c.Stack(), 1)))
		c.Next()
	}
	return widest
}
