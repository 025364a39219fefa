package file

import (
	"bytes"
	"cmp"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/input"
	"github.com/hanoi/hanoi/trace/puzzle"
	"github.com/hanoi/hanoi/trace/text"
)

// A recordingReader makes a recording again from the header and the events of hanoi-trace/2.
type recordingReader struct {
	header      input.Mapping
	annotations *annotations
	puzzle      *puzzle.Puzzle // nil if there are no pegs
	validator   *validator
	variables   *dataReader // nil if there are none

	name    string
	program trace.Program
	outcome trace.Outcome
	cause   text.Text
	signs   []trace.Sign

	// A saved part of a run also has these.
	faults, firstFault, repeats int // of the whole run
	isPart                      bool
	after                       []*yaml.Node
	end                         puzzle.State
	first, last                 int // the steps of the first event and of the last

	textBytes int
}

// maxText bounds a recording's text with its aliases spelled out, and its header or one event in our own layout.
const maxText = 512 * input.MB

func newRecordingReader(header input.Mapping, annotations *annotations) (*recordingReader, error) {
	rr := &recordingReader{header: header, annotations: annotations, isPart: header.Has("window") || header.Has("fold")}
	if header.Has("pegs") {
		p, err := readPuzzle(header)
		if err != nil {
			return nil, err
		}
		if err := p.Validate(); err != nil {
			return nil, input.AtLine(header.Line, err)
		}
		rr.puzzle = &p
	}
	r := keyReader{header, new(error)}
	rr.readProgram(r)
	rr.readSigns(r)
	if until := r.number(untilKey); until > 0 {
		rr.variables = newDataReader(rr.program.Language, until)
	}
	rr.validator = newValidator(rr.puzzle)
	if rr.isPart && *r.err == nil {
		rr.readPart(r)
	}
	return rr, *r.err
}

func (rr *recordingReader) readProgram(r keyReader) {
	r.require("program", "outcome")
	program := r.inner("program")
	program.require("name", "language", "source")
	outcomes := []string{
		string(trace.Finished), string(trace.Crashed), string(trace.TooDeep), string(trace.TooLong), string(trace.TimedOut),
		string(trace.OutOfMemory),
	}
	rr.name = program.text("name")
	rr.program = trace.Program{Language: trace.Language(program.text("language")), Source: program.text("source"), Input: r.text("input")}
	rr.outcome = trace.Outcome(outcomes[max(0, r.oneOf("outcome", outcomes...))])
	if cause := r.text("cause"); cause != "" {
		rr.cause = visibleText(cause)
	}
	rr.annotations.addUnknownKeys(program.Mapping)
}

// visibleText returns saved sentences in a form that cannot steer a terminal.
func visibleText(saved string) text.Text {
	return text.Say("{1}", strings.Join(text.VisibleLines(saved), "\n"))
}

func (rr *recordingReader) readSigns(r keyReader) {
	const mostSigns = 20
	signs := r.list("signs")
	if signs == nil {
		return
	}
	if len(signs.Content) > mostSigns {
		r.fail(input.AtLine(signs.Line, text.Error("there are more than {1} signs of a fault, which is the limit", mostSigns)))
		return
	}
	for _, node := range signs.Content {
		m, err := input.MappingOf(node, text.Say("expected {1}, as {key: value, ...}", `"signs"`))
		r.fail(err)
		sign := keyReader{m, r.err}
		sign.require("step", "text")
		step := sign.numberUpTo("step", r.peekNumber("steps"))
		rr.signs = append(rr.signs, trace.Sign{Step: trace.CountOf(uint64(step)), Text: visibleText(sign.text("text"))})
		rr.annotations.addUnknownKeys(m)
	}
}

// readPart reads what stands for the steps that a window or a fold leaves out.
func (rr *recordingReader) readPart(r keyReader) {
	if node := r.Values["fold"]; node != nil {
		rr.validator.fold, _ = strconv.Atoi(node.Value) // readExtent will judge it
	}
	r.require("whole")
	whole := r.inner("whole")
	rr.faults, rr.repeats, rr.firstFault = whole.number("faults"), whole.number("repeats"), whole.number("first-fault")
	var pegs puzzle.State
	if rr.puzzle != nil {
		rr.end = whole.state("end", rr.puzzle)
		if r.Has("before") {
			pegs = r.state("pegs-before", rr.puzzle)
		}
	}
	list := func(key string) []*yaml.Node { return cmp.Or(r.list(key), new(yaml.Node)).Content }
	before := list("before")
	rr.after = list("after")
	if *r.err == nil {
		r.fail(rr.context(before, trace.Enter, pegs))
	}
}

// context takes the events of "before" or "after", whose gaps leave the disks on the given pegs.
func (rr *recordingReader) context(nodes []*yaml.Node, kind trace.Kind, pegs puzzle.State) error {
	for _, node := range nodes {
		e, err := rr.decode(node, true)
		if err != nil {
			return err
		}
		switch {
		case e.kind != kind || e.folded:
			err = text.Error(`expected "before" to hold only calls that begin, and "after" only returns`)
		case kind == trace.Enter:
			if err = rr.validator.add(&e); err == nil {
				err = rr.validator.skipGap(e.gap, pegs)
			}
		default:
			if err = rr.validator.skipGap(e.gap, pegs); err == nil {
				err = rr.validator.add(&e)
			}
		}
		if err != nil {
			return atStep(node.Line, e.step, err)
		}
	}
	return nil
}

func (rr *recordingReader) decode(node *yaml.Node, isContext bool) (recordedEvent, error) {
	saved, err := eventMapping(node)
	if err != nil {
		return recordedEvent{}, input.AtLine(node.Line, err)
	}
	r := keyReader{saved, &err}
	e := r.event(rr.puzzle)
	if isContext {
		e.gap = r.gap()
	} else if rr.variables != nil {
		e.data, e.lines = r.list(dataKey), r.list(linesKey)
	}
	r.fail(rr.annotations.take(saved, trace.CountOf(uint64(e.step))))
	rr.textBytes += len(e.Text) + len(e.call) + len(e.ending.Text)
	for _, arg := range slices.Concat(e.args, e.changed) {
		const overhead = 32
		rr.textBytes += overhead + len(arg.Name) + len(arg.Value)
	}
	if rr.textBytes > maxText {
		r.fail(text.Error("with their aliases spelled out, the events are over the limit of {1} MB", maxText/input.MB))
	}
	if err != nil {
		return e, atStep(node.Line, cmp.Or(e.step, rr.validator.step+1), err)
	}
	return e, nil
}

// add takes an event. Its long lists are read through the parser that it came from.
func (rr *recordingReader) add(e *recordedEvent, line int, from *flowParser) error {
	rr.first, rr.last = cmp.Or(rr.first, e.step), e.step
	step := rr.validator.step + 1
	if err := rr.validator.add(e); err != nil {
		return atStep(line, step, err)
	}
	switch {
	case rr.variables != nil && step <= rr.variables.until:
		if err := rr.variables.event(e, line, from); err != nil {
			return atStep(rr.variables.fileLine, step, err)
		}
	case e.data != nil || e.lines != nil:
		return atStep(line, step, text.Error("it has variables, but the header says that they end at step {1}", rr.variables.until))
	}
	return nil
}

func (rr *recordingReader) node(node *yaml.Node) error {
	e, err := rr.decode(node, false)
	if err != nil {
		return err
	}
	return rr.add(&e, node.Line, new(flowParser))
}

// items parses an event only if no earlier one had the same text after its step number. In a recursion most had.
// An event with entries is never remembered, since they are read from the item itself.
func (rr *recordingReader) items(r *itemReader) error {
	const maxKnown, maxKnownLength = 1 << 14, 1 << 10
	r.limit = maxText
	known, start := map[string]recordedEvent{}, []byte(r.eventStart())
	for !r.isLast {
		if err := r.next(); err != nil {
			return err
		}
		digits, rest, _ := bytes.Cut(bytes.TrimPrefix(r.item, start), []byte(","))
		step, err := strconv.Atoi(string(digits))
		isUsual := err == nil && !r.isLast && len(rest) <= maxKnownLength && !bytes.Contains(rest, []byte("note"))
		e, ok := known[string(rest)]
		e.step = step
		if !ok || !isUsual {
			node, err := r.parse()
			if err != nil {
				return err
			}
			if e, err = rr.decode(node, false); err != nil {
				return err
			}
			if isUsual && e.data == nil && e.lines == nil && len(known) < maxKnown {
				known[string(rest)] = e
			}
		}
		if err := rr.add(&e, r.line, &r.flow); err != nil {
			return err
		}
	}
	return nil
}

func (rr *recordingReader) finish(line int) (*trace.Source, error) {
	if rr.first == 0 {
		return nil, input.AtLine(rr.header.Line, text.Error(`"events" is empty; expected at least one event`))
	}
	reach := trace.CountOf(uint64(rr.validator.step))
	if err := rr.context(rr.after, trace.Return, rr.end); err != nil {
		return nil, err
	}
	if open := rr.validator.open; len(open) > 0 {
		return nil, input.AtLine(line, text.Error("the events stop after step {1}, before the call of {2} has returned. "+
			"To keep a part of a trace, save it with --steps", rr.validator.step, text.Quote(open[len(open)-1])))
	}
	run := rr.validator.recorder.Finish(rr.name, rr.program, rr.outcome, rr.cause)
	run.Signs = rr.signs
	if rr.variables != nil && len(rr.variables.history.Moments()) > 0 {
		run.Data = rr.variables.history
	}
	if rr.isPart { // the recorder has not seen the steps that were left out
		run.Root.Faults, run.FirstFault, run.Repeats = rr.faults, trace.CountOf(uint64(rr.firstFault)), rr.repeats
	}
	const wrongTotal = "{1} is {2}, but the events make it {3}"
	err := cmp.Or(expectCount(rr.header, "steps", run.Root.Steps, wrongTotal), expectCount(rr.header, "moves", run.Root.Moves, wrongTotal))
	if err != nil {
		return nil, err
	}
	source, err := readExtent(rr.header, run.Whole())
	if err != nil {
		return nil, err
	}
	first, last := trace.CountOf(uint64(rr.first)), trace.CountOf(uint64(rr.last))
	if source.Start().Event().Step != first || source.Last.Less(last) || reach.Less(source.Last) {
		return nil, input.AtLine(line, text.Error(`the events are steps {1}..{2}, but the header says {3}..{4}`,
			first, reach, source.First, source.Last))
	}
	if moments := run.Data.Moments(); len(moments) > 0 {
		if end := moments[len(moments)-1]; end.Line > 0 && end.Step >= stepNumber(source.Last) {
			return nil, input.AtLine(line, text.Error("lines follow step {1}; expected the trace to end there", source.Last))
		}
	}
	return source, nil
}
