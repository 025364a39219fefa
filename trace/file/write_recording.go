package file

import (
	"bufio"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/puzzle"
)

// A recordingWriter writes hanoi-trace/2. A recording cannot be run again, so a
// part of one is saved with the size of each gap, and with the calls around it.
type recordingWriter struct {
	syntax
	source *trace.Source
}

func (w recordingWriter) write(to io.Writer) error {
	out := bufio.NewWriterSize(to, 64<<10) // which keeps its first error for Flush
	variables := newDataWriter(w.syntax, w.source, out)
	_, err := out.WriteString(w.header(w.headerPairs(variables.until)))
	for c, more := w.source.Start(), true; more && err == nil; {
		_, _ = out.WriteString(w.item + "{" + strings.Join(w.event(c), ", "))
		variables.event(c.Event())
		more = c.Next()
		_, err = out.WriteString("}" + w.lineEnd(!more))
	}
	_, _ = out.WriteString(w.close)
	return out.Flush()
}

func (w recordingWriter) headerPairs(variablesUntil int) []string {
	source, program := w.source, w.source.Program
	pairs := []string{
		w.word("format", recordingFormat),
		w.pair("program", object(w.word("name", source.Name), w.word("language", string(program.Language)), w.pair("source", doubleQuote(program.Source)))),
		w.pair("input", doubleQuote(program.Input)),
	}
	if source.HasPegs() {
		pairs = append(pairs, w.puzzle(source.Puzzle)...)
	}
	pairs = append(pairs, w.word("outcome", string(source.Outcome)))
	pairs = w.withText(pairs, "cause", source.Cause.String())
	pairs = slices.Concat(pairs, w.signs(), w.extent(source))
	pairs = w.withNumber(pairs, untilKey, variablesUntil)
	if source.IsWindow() || source.IsFolded() {
		pairs = append(pairs, w.pair("whole", object(w.whole()...)))
	}
	return slices.Concat(pairs, w.before(), w.after())
}

// signs are those of the whole run, as its cause is.
func (w recordingWriter) signs() []string {
	var signs []string
	for _, sign := range w.source.Signs {
		signs = append(signs, object(w.pair("step", sign.Step.String()), w.pair("text", doubleQuote(sign.Text.String()))))
	}
	if signs == nil {
		return nil
	}
	return []string{w.longList("signs", signs)}
}

// whole holds what could be worked out from the events, if they were all there.
func (w recordingWriter) whole() []string {
	r := w.source.Run
	if !r.HasPegs() {
		return []string{w.number("repeats", r.Repeats)}
	}
	end := w.source.Whole().End().Pegs()
	return []string{w.number("faults", r.Root.Faults), w.pair("first-fault", r.FirstFault.String()), w.pegs("end", end)}
}

// before lists the Enters of the calls that are open at the first event, each with the gap that follows it.
func (w recordingWriter) before() []string {
	var events []string
	for depth, frame := range w.source.OpenAtStart() {
		e := trace.Event{Step: frame.Step, Kind: trace.Enter, Depth: depth, Call: frame.Node.Call, Detail: *frame.Entry.Detail}
		events = append(events, object(w.withGap(w.keys(e), frame.Node.Parts[:frame.Part])...))
	}
	if events == nil {
		return nil
	}
	pairs := []string{w.longList("before", events)}
	if w.source.HasPegs() {
		first := w.source.Start().Event()
		pegs := w.source.Whole().At(first.Step).Pegs() // the step before may lie in a gap
		if first.Kind == trace.Move && first.Illegal == puzzle.Legal {
			pegs.Apply(first.Move.Reversed())
		}
		pairs = append(pairs, w.pegs("pegs-before", pegs))
	}
	return pairs
}

// after lists the Returns of the calls that are open after the last event, each with the gap that leads to it.
func (w recordingWriter) after() []string {
	c := w.source.End()
	stack := c.Stack()
	if last := c.Event(); last.Kind == trace.Return || last.Folded != nil {
		stack = stack[:len(stack)-1]
	}
	var events []string
	for depth, frame := range slices.Backward(stack) {
		parts, end := frame.Node.Parts, len(frame.Node.Parts)-1
		e := trace.Event{Step: frame.ReturnStep(), Kind: trace.Return, Depth: depth, Call: frame.Node.Call, Detail: *parts[end].Detail}
		events = append(events, object(w.withGap(w.keys(e), parts[frame.Part+1:end])...))
	}
	if events == nil {
		return nil
	}
	return []string{w.longList("after", events)}
}

func (w recordingWriter) event(c *trace.Cursor) []string {
	e := c.Event()
	pairs := w.keys(e)
	if e.Folded != nil {
		node := c.Stack()[e.Depth].Node
		inside := []string{w.pair("calls", node.Calls.Prev().String()), w.number("height", node.Height)}
		if !node.Moves.IsZero() {
			inside = append(inside, w.pegs("pegs", c.Pegs()))
		}
		if node.Faults > 0 {
			inside = append(inside, w.number("faults", node.Faults))
		}
		inside = w.withEnding(inside, *node.End().Detail)
		pairs = append(pairs, w.pair("folded", object(w.size(node.Size)...)), w.pair("inside", object(inside...)))
	}
	return w.withText(pairs, "note", e.Note)
}

func (w recordingWriter) keys(e trace.Event) []string {
	pairs := append(make([]string, 0, 10), w.pair("step", e.Step.String()), w.word("kind", string(e.Kind)), w.number("depth", e.Depth))
	switch e.Kind {
	case trace.Enter:
		pairs = append(pairs, w.word("call", e.Call.Func))
		if args := e.Call.Arguments(); len(args) > 0 {
			pairs = append(pairs, w.pair("args", w.arguments(args)))
		}
		return w.withNumber(w.withNumber(w.withNumber(pairs, "line", e.Line), "defined", e.Call.Line), "repeats", e.Repeats)
	case trace.Return:
		return w.withEnding(append(pairs, w.word("call", e.Call.Func)), e.Detail)
	case trace.Yield:
		if e.Text != "" {
			pairs = append(pairs, w.word("value", e.Text))
		}
		return w.withNumber(w.withNumber(pairs, "line", e.Line), "up", int(e.Up))
	case trace.Print:
		return w.withNumber(append(pairs, w.pair("text", doubleQuote(e.Text))), "line", e.Line)
	}
	if e.Move.Disk != 0 || e.Illegal == puzzle.NoSuchDisk {
		pairs = append(pairs, w.number("disk", e.Move.Disk))
	}
	if e.Move.From < puzzle.NoPeg {
		pairs = append(pairs, w.word("from", w.source.Puzzle.Names[e.Move.From]))
	}
	if e.Move.To < puzzle.NoPeg {
		pairs = append(pairs, w.word("to", w.source.Puzzle.Names[e.Move.To]))
	}
	if e.Illegal != puzzle.Legal {
		pairs = append(pairs, w.word("illegal", e.Illegal.String()))
	}
	return w.withText(w.withNumber(pairs, "line", e.Line), "text", w.source.Output.At(e.Step))
}

// arguments is a mapping, unless a name is there twice, as that of an unnamed parameter may be.
func (w recordingWriter) arguments(args []trace.Argument) string {
	pairs, names := make([]string, len(args)), map[string]bool{}
	for i, arg := range args {
		pairs[i], names[arg.Name] = w.word(arg.Name, arg.Value), true
	}
	if len(names) == len(args) {
		return object(pairs...)
	}
	for i := range pairs {
		pairs[i] = object(pairs[i])
	}
	return list(pairs...)
}

func (w recordingWriter) pegs(key string, pegs puzzle.State) string {
	return w.pair(key, w.state(pegs, w.source.Puzzle.Names))
}

func (w recordingWriter) withEnding(pairs []string, ending trace.Detail) []string {
	if ending.Text != "" {
		pairs = append(pairs, w.word("value", ending.Text))
	}
	if ending.Cut != trace.NotCut {
		pairs = append(pairs, w.word("cut", ending.Cut.String()))
	}
	pairs = w.withNumber(pairs, "line", ending.Line)
	if changed := ending.Changed(); len(changed) > 0 {
		pairs = append(pairs, w.pair("changed", w.arguments(changed)))
	}
	return pairs
}

func (w recordingWriter) withGap(pairs []string, parts []trace.Part) []string {
	gap := trace.GapOf(parts)
	if gap.Steps == 0 {
		return pairs
	}
	return append(pairs, w.pair("gap", object(
		w.number("steps", gap.Steps), w.number("moves", gap.Moves), w.number("calls", gap.Calls), w.number("height", gap.Height))))
}

func (w recordingWriter) withNumber(pairs []string, key string, n int) []string {
	if n == 0 {
		return pairs
	}
	return append(pairs, w.pair(key, strconv.Itoa(n)))
}

func (w recordingWriter) withText(pairs []string, key, value string) []string {
	if value == "" {
		return pairs
	}
	return append(pairs, w.pair(key, doubleQuote(value)))
}
