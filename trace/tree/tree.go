// Package tree prints a trace as an indented call tree, a line for each event.
// Those lines, and no others, begin with a number.
package tree

import (
	"io"
	"strings"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/internal/stream"
	"github.com/hanoi/hanoi/trace/puzzle"
	"github.com/hanoi/hanoi/trace/term"
	"github.com/hanoi/hanoi/trace/text"
	"github.com/hanoi/hanoi/trace/view"
)

// Options says how a tree looks.
type Options struct {
	Pen      term.Pen
	Hide     view.Hide
	ShowPegs bool
	Watch    []string // variables to show beside each call and return
	Width    int      // of the terminal, to which calls and the closing sentences are fitted; or 0
}

// Write prints the tree of a source.
func Write(w io.Writer, source *trace.Source, options Options) error {
	p := newPrinter(source, options)
	if _, err := io.WriteString(w, p.heading()+p.context()); err != nil {
		return err
	}
	reuse := stream.AtSameDepth
	if options.Watch != nil || options.ShowPegs && (source.IsFolded() || source.Root.Faults > 0) {
		reuse = stream.Never
	}
	if err := stream.Write(w, source, p.event, reuse); err != nil {
		return err
	}
	_, err := io.WriteString(w, p.ending())
	return err
}

type printer struct {
	Options
	layout
	source   *trace.Source
	pegStyle stream.PegStyle
}

func newPrinter(source *trace.Source, options Options) *printer {
	p := &printer{Options: options, layout: newLayout(source, &options.Pen, options.Width), source: source}
	p.pegStyle.AppendDisks = view.AppendDisks
	for peg := range puzzle.NoPeg {
		p.pegStyle.Labels[peg] = p.Pen.Paint(view.PegLabel(source.Puzzle.Names, peg))
	}
	return p
}

func (p *printer) event(line *stream.Line, c *trace.Cursor) {
	e := c.Event()
	if !p.Hide.Shows(e.Kind, e.Call) {
		return
	}
	level := e.Depth - p.baseDepth
	if e.Kind != trace.Enter {
		level++
	}
	var words, remark text.Text
	if e.Kind == trace.Enter {
		words = p.call(p.source.Puzzle.Names, c.Stack(), level)
	} else {
		words = view.Event(p.source.Puzzle.Names, e)
	}
	if e.Kind != trace.Move {
		remark = view.Remark(e, c.Stack())
	}
	if watched := p.watched(c); watched != nil && remark != nil {
		remark = text.Join(remark, text.Say(" · "), watched)
	} else if watched != nil {
		remark = watched
	}
	if e.At == trace.AtBase {
		words = text.Join(words, text.Faint.Say(": no disks"))
	}
	words = text.Join(p.branch(level, e.Kind == trace.Return), words)

	line.Step(p.stepWidth)
	if e.Kind == trace.Move {
		p.move(line, words, c)
	} else {
		line.Text("  " + p.withRemark(words, remark) + "\n")
	}
	for _, note := range text.VisibleLines(e.Note) {
		words := text.Join(p.rails(level), text.Strong.Say("note: "), text.Note.Of(note))
		line.Text(strings.Repeat(" ", p.stepWidth+2) + p.Pen.Paint(words) + "\n")
	}
}

// watched returns the values of the watched variables at a call or a return, as far as they are in reach there.
func (p *printer) watched(c *trace.Cursor) text.Text {
	if p.Watch == nil {
		return nil
	}
	if kind := c.Event().Kind; kind != trace.Enter && kind != trace.Return {
		return nil
	}
	var values []trace.Argument
	step, _ := c.Event().Step.Uint64()
	if i, ok := p.source.Data.AtStep(int(step)); ok {
		moment := p.source.Data.Moments()[i]
		for _, name := range p.Watch {
			if value, ok := view.Evaluate(p.source.Data, p.source.Data.Scope(moment.Scope), moment.Time, name); ok {
				values = append(values, trace.Argument{Name: name, Value: value.Literal()})
			}
		}
	}
	return view.Assignments(values)
}

func (p *printer) move(line *stream.Line, words text.Text, c *trace.Cursor) {
	e := c.Event()
	on, off := p.Pen.Escapes(text.Faint)
	const number = "\x00" // which the stream fills in
	before, after, _ := strings.Cut(p.Pen.Catalogue.String(text.Say("move {1}", number)), number)
	line.Text("  " + p.padded(words) + on + before)
	if p.ShowPegs {
		line.MoveNumber(p.moveWidth)
	} else {
		line.MoveNumber(0)
	}
	if e.Line > 0 {
		after += p.Pen.Paint(text.Say(" · {1}", text.Say("line {1}", e.Line)))
	}
	line.Text(after + off)
	switch {
	case e.Illegal != puzzle.Legal:
		line.Text("  " + p.Pen.Paint(text.Warning.Say("illegal: {1}", view.BrokenRule(p.source.Puzzle.Names, e.Move, e.Illegal))))
		if p.ShowPegs {
			line.Text("  " + p.pegs(c.Pegs()))
		}
	case p.ShowPegs:
		line.Text("  ")
		line.Pegs(e.Move, &p.pegStyle)
	}
	line.Text("\n")
}

func (p *printer) pegs(pegs puzzle.State) string {
	var b []byte
	for peg, label := range p.pegStyle.Labels {
		b = view.AppendDisks(append(b, label...), pegs, puzzle.Peg(peg))
	}
	return string(b)
}

func (p *printer) withRemark(event, remark text.Text) string {
	if remark == nil {
		return p.Pen.Paint(event)
	}
	return p.padded(event) + p.Pen.Paint(text.Faint.Say("{1}", remark))
}

// padded paints text, and goes on to the column of the remarks.
func (p *printer) padded(text text.Text) string {
	return p.Pen.Paint(text) + strings.Repeat(" ", max(2, p.remarkColumn-p.Pen.Width(text)))
}

// branch draws what ties a line to the call above it.
func (p *printer) branch(level int, last bool) text.Text {
	switch {
	case level == 0:
		return nil
	case level > maxDrawnLevels:
		return p.rails(level)
	case p.Hide.Returns:
		// Only a return is known to be last, so without them no branch could be closed.
		return p.rails(level)
	case last:
		return text.Faint.Of(strings.Repeat(p.rail, level-1) + p.corner)
	}
	return text.Faint.Of(strings.Repeat(p.rail, level-1) + p.tee)
}

func (p *printer) rails(level int) text.Text {
	if level > maxDrawnLevels {
		return text.Faint.Say("{1}⋮ level {2}: ", p.rail, level)
	}
	return text.Faint.Of(strings.Repeat(p.rail, level))
}
