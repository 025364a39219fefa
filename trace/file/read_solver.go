package file

import (
	"bytes"
	"cmp"
	"io"
	"strconv"

	"gopkg.in/yaml.v3"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/input"
	"github.com/hanoi/hanoi/trace/puzzle"
	"github.com/hanoi/hanoi/trace/text"
	"github.com/hanoi/hanoi/trace/view"
)

// A solverReader holds the events of hanoi-trace/1 against the run that its header names.
type solverReader struct {
	source      *trace.Source
	annotations *annotations
	next        *trace.Cursor // nil after the last event
}

func newSolverReader(header input.Mapping, solve Solver, annotations *annotations) (*solverReader, error) {
	algorithm, err := header.Scalar("algorithm")
	if err != nil {
		return nil, err
	}
	p, err := readPuzzle(header)
	if err != nil {
		return nil, err
	}
	if solve == nil {
		return nil, text.Error("this trace is checked by running its recursion again, and no solver was given")
	}
	run, err := solve(algorithm.Value, p)
	if err != nil {
		return nil, input.AtLine(algorithm.Line, err)
	}
	if err := expectSize(header, run.Root.Size); err != nil {
		return nil, err
	}
	source, err := readExtent(header, run.Whole())
	if err != nil {
		return nil, err
	}
	return &solverReader{source: source, annotations: annotations, next: source.Start()}, nil
}

func (r *solverReader) node(node *yaml.Node) error {
	if r.next == nil {
		return r.surplus(node.Line)
	}
	e := r.next.Event()
	if err := r.checkEvent(node, e); err != nil {
		return atStep(node.Line, e.Step, err)
	}
	if !r.next.Next() {
		r.next = nil
	}
	return nil
}

func (r *solverReader) surplus(line int) error {
	return input.AtLine(line, text.Error("an event follows step {1}; expected the trace to end there", r.source.End().Event().Step))
}

// items holds each item against the text that the run would be saved as, and parses only those that differ.
func (r *solverReader) items(saved *itemReader) error {
	out, in := io.Pipe()
	defer out.Close()
	go func() { in.CloseWithError(saved.writeEvents(in, r.source)) }()
	want := newItemReader(out, saved.syntax)

	for budget := MaxSize; !saved.isLast; {
		if err := saved.next(); err != nil {
			return err
		}
		if want.isLast {
			return r.surplus(saved.line)
		}
		if err := want.next(); err != nil {
			return err
		}
		if saved.isLast == want.isLast && isSameLine(saved.item, want.item) {
			continue
		}
		if budget -= len(saved.item); budget < 0 {
			return ErrTooLarge
		}
		node, err := saved.parse()
		if err != nil {
			return err
		}
		r.next = r.source.At(stepOf(want))
		if err := r.node(node); err != nil {
			return err
		}
	}
	r.next = r.source.At(stepOf(want))
	if !r.next.Next() {
		r.next = nil
	}
	return nil
}

func isSameLine(a, b []byte) bool {
	return bytes.Equal(a, b) || bytes.Equal(bytes.TrimRight(a, "\r\n"), bytes.TrimRight(b, "\r\n"))
}

// stepOf returns the step of an item that we wrote ourselves.
func stepOf(r *itemReader) (step trace.Count) {
	_, rest, _ := bytes.Cut(r.item, []byte(": "))
	digits, _, _ := bytes.Cut(rest, []byte(","))
	_ = step.UnmarshalText(digits)
	return step
}

func (r *solverReader) finish(line int) (*trace.Source, error) {
	if r.next != nil {
		return nil, input.AtLine(line, text.Error("the events stop before step {1}; expected them to go on to step {2}. "+
			"To keep a part of a trace, save it with --steps", r.next.Event().Step, r.source.End().Event().Step))
	}
	return r.source, nil
}

func (r *solverReader) checkEvent(node *yaml.Node, e trace.Event) error {
	saved, err := eventMapping(node)
	if err != nil {
		return err
	}
	if step, err := saved.Count("step"); err != nil {
		return err
	} else if step != e.Step {
		return outOfOrder(step)
	}
	if err := r.checkFields(saved, e); err != nil {
		return err
	}
	if err := checkFolded(saved, e); err != nil {
		return err
	}
	for _, key := range []string{"call", "from", "to", "via", "peg"} {
		if saved.Has(key) {
			return text.Error("it has a key {1}, but what {2} does at this step is {3}",
				strconv.Quote(key), r.source.Name, view.Event(r.source.Puzzle.Names, e))
		}
	}
	return r.annotations.take(saved, e.Step)
}

func (r *solverReader) checkFields(saved input.Mapping, e trace.Event) error {
	names := r.source.Puzzle.Names
	move, isMove := savedMove(saved, names)
	for _, want := range fields(e, names) {
		if want.key == "at" && !saved.Has("at") {
			continue // the run supplies it
		}
		got, err := saved.Scalar(want.key)
		if err != nil {
			return err
		}
		if got.Value == want.value {
			continue
		}
		if isMove {
			game := r.source.Puzzle.GameAt(r.pegsBefore(e))
			if err := game.Check(move); err != nil {
				return text.Error("this move is impossible: {1}", err)
			}
		}
		return text.Error("{1} is {2}, but expected {3}: what {4} does at this step is {5}",
			strconv.Quote(want.key), text.Quote(got.Value), strconv.Quote(want.value), r.source.Name, view.Event(names, e))
	}
	return nil
}

func checkFolded(saved input.Mapping, e trace.Event) error {
	if e.Folded == nil {
		if saved.Has("folded") {
			return errFoldedElsewhere
		}
		return nil
	}
	folded, err := saved.Mapping("folded")
	if err != nil {
		return err
	}
	if len(folded.Values) > 2 {
		return text.Error(`expected only "steps" and "moves" in "folded"`)
	}
	return expectSize(folded, *e.Folded)
}

func (r *solverReader) pegsBefore(e trace.Event) puzzle.State {
	if e.Step == trace.CountOf(1) {
		return r.source.Puzzle.Start
	}
	return r.source.At(e.Step.Prev()).Pegs()
}

func savedMove(saved input.Mapping, names puzzle.Names) (puzzle.Move, bool) {
	value := func(key string) string {
		if node := saved.Values[key]; node != nil {
			return node.Value
		}
		return ""
	}
	disk, err := strconv.Atoi(value("disk"))
	from, isFrom := names.Find(value("from"))
	to, isTo := names.Find(value("to"))
	return puzzle.Move{Disk: disk, From: from, To: to}, value("kind") == string(trace.Move) && err == nil && isFrom && isTo
}

func expectSize(m input.Mapping, size trace.Size) error {
	const wrong = "{1} is {2}, but this recursion on this puzzle makes it {3}"
	return cmp.Or(expectCount(m, "steps", size.Steps, wrong), expectCount(m, "moves", size.Moves, wrong))
}
