package tree

import (
	"strings"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/text"
	"github.com/hanoi/hanoi/trace/view"
)

// heading says what is solved, and how to read what follows.
func (p *printer) heading() string {
	source := p.source
	lines := append(view.Puzzle(source.Puzzle, text.Say(" · {1} · {2}", view.Name(source.Run), view.Size(source.Root.Size))),
		text.Faint.Say("Read down. What a call does is indented under it; disk 1 is the smallest."))
	if !source.HasPegs() {
		lines = []text.Text{
			text.Say("Calls of {1} · {2} {2|call|calls}, {3} steps", view.Title(source.Run), source.Calls(), source.Root.Steps),
			text.Faint.Say("Read down. What a call does is indented under it."),
		}
	}
	if source.IsWindow() {
		lines = append(lines, text.Say("Steps {1}..{2} only.", source.First, source.Last))
	}
	return p.paintLines(lines) + "\n"
}

// context lists the calls that are already open at the first event.
func (p *printer) context() string {
	var b strings.Builder
	open := p.source.OpenAtStart()
	for depth, frame := range open {
		call := p.call(p.source.Puzzle.Names, open[:depth+1], max(0, depth-p.baseDepth))
		remark := text.Say("context: still open")
		if why := view.Why(frame.Entry.At); why != nil {
			remark = text.Say("{1} · {2}", remark, why)
		}
		margin := text.Say("·")
		if depth < p.baseDepth || depth == p.baseDepth && depth > 0 {
			margin = text.Say("depth {1}", depth)
		}
		words := text.Join(p.branch(max(0, depth-p.baseDepth), false), call)
		gap := strings.Repeat(" ", max(0, p.stepWidth-p.Pen.Width(margin))+2)
		b.WriteString(p.Pen.Paint(text.Faint.Say("{1}{2}", margin, gap)) + p.withRemark(words, remark) + "\n")
	}
	return b.String()
}

// ending comes last because that is what stays on the screen.
func (p *printer) ending() string {
	run := p.source.Run
	role := text.Plain
	if view.Problem(run) != nil {
		role = text.Warning
	}
	var lines []text.Text
	if run.Program != nil {
		lines = p.Pen.Catalogue.Lines(role.Say("{1}", view.Ending(run)))
	} else if warning := view.NotShortest(run); warning != nil {
		lines = p.Pen.Catalogue.Lines(role.Say("{1}", warning))
	}
	end := view.VariablesEnd(p.source)
	switch calls, repeats := text.Grouped(run.Calls()), text.Grouped(trace.CountOf(uint64(run.Repeats))); {
	case run.Repeats > 0 && end != nil:
		lines = append(lines, text.Say("Of its {1} calls, at least {2} {2|repeats|repeat} an earlier call (↺).", calls, repeats))
	case run.Repeats > 0:
		lines = append(lines, text.Say("Of its {1} calls, {2} {2|repeats|repeat} an earlier call (↺).", calls, repeats))
	}
	if end != nil {
		lines = append(lines, end)
	}
	for _, sign := range run.Signs {
		lines = append(lines, view.Sign(sign))
	}
	if lines == nil {
		return ""
	}
	if p.Width == 0 {
		return "\n" + p.paintLines(lines)
	}
	var wrapped []string
	for _, line := range lines {
		wrapped = append(wrapped, p.Pen.Wrap(line, p.Width)...)
	}
	return "\n" + strings.Join(wrapped, "\n") + "\n"
}

func (p *printer) paintLines(lines []text.Text) string {
	var b strings.Builder
	for _, line := range lines {
		b.WriteString(p.Pen.Paint(line) + "\n")
	}
	return b.String()
}
