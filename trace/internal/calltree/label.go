package calltree

import (
	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/puzzle"
	"github.com/hanoi/hanoi/trace/text"
	"github.com/hanoi/hanoi/trace/view"
)

// maxLines is the most that one label lists; a program may print a million lines in one call.
const maxLines = 300

// A Label tells all that a call does itself, for a picture of a whole run.
type Label struct {
	Why     text.Text   // a word on why or where its caller makes it, or nil
	Lines   []text.Text // the call; then its moves, skips, prints, result and notes
	Moves   bool        // it moves a disk, or stands for calls that do
	Faulty  bool        // it prints an illegal move, or is cut short
	Repeats bool        // it repeats an earlier call
	Context bool        // it began before the source does

	unlisted int // lines past maxLines
}

// Labels returns the label of each node in the tree that [Gather] made of a source, by the step of its Enter.
func Labels(root *Node, source *trace.Source, hide view.Hide) map[trace.Count]*Label {
	names, labels := source.Puzzle.Names, map[trace.Count]*Label{}
	root.Walk(nil, func(_, n *Node) {
		labels[n.Step] = &Label{Why: view.Why(n.Entry.At), Lines: []text.Text{view.Call(names, n.Node.Call)}, Context: true}
	})
	for c, more := source.Start(), true; more; more = c.Next() {
		if e := c.Event(); e.Depth == 0 || hide.Shows(e.Kind, e.Call) {
			call := c.Stack()[e.Depth]
			labels[call.Step].add(names, e, call.Node)
		}
	}
	for _, l := range labels {
		if l.unlisted > 0 {
			l.Lines = append(l.Lines, text.Faint.Say("… and {1} more {1|line|lines}", l.unlisted))
		}
	}
	return labels
}

func (l *Label) add(names puzzle.Names, e trace.Event, call *trace.Node) {
	if e.Kind == trace.Enter {
		l.Context, l.Repeats = false, e.Repeats > 0
		if l.Why == nil {
			l.Why = view.AtLine(e.Line)
		}
		l.list(view.Repeats(e.Repeats))
	}
	switch {
	case e.Folded != nil && e.At == trace.NoSite && e.Folded.Moves.IsZero():
		l.list(text.Faint.Say("folded: {1} steps", e.Folded.Steps))
	case e.Folded != nil:
		l.list(text.Faint.Say("folded: {1} {1|move|moves}", e.Folded.Moves))
		l.list(view.Faults(call))
		l.Moves, l.Faulty = !e.Folded.Moves.IsZero(), call.Faults > 0
	case e.Illegal != puzzle.Legal:
		l.list(view.Event(names, e))
		l.list(text.Warning.Say("illegal: {1}", view.BrokenRule(names, e.Move, e.Illegal)))
		l.Faulty = true
	case e.Kind == trace.Move:
		l.list(text.Say("{1} {2}", text.Move.Say("move {1}:", e.Moves), view.MoveInWords(names, e.Move)))
		l.Moves = true
	case e.Kind == trace.Skip || e.Kind == trace.Print || e.Kind == trace.Yield:
		l.list(view.Event(names, e))
	}
	if result := view.Result(call); result != nil && (e.Kind == trace.Return || e.Folded != nil) {
		l.Lines = append(l.Lines, result)
		l.Faulty = l.Faulty || e.Cut != trace.NotCut
	}
	if changed := view.Leaves(call); changed != nil && (e.Kind == trace.Return || e.Folded != nil) {
		l.Lines = append(l.Lines, changed)
	}
	for _, note := range text.VisibleLines(e.Note) {
		l.Lines = append(l.Lines, text.Note.Of(note))
	}
}

func (l *Label) list(line text.Text) {
	if len(l.Lines) >= maxLines {
		l.unlisted++
	} else if line != nil {
		l.Lines = append(l.Lines, line)
	}
}
