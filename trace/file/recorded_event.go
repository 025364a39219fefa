package file

import (
	"cmp"
	"slices"
	"strconv"

	"gopkg.in/yaml.v3"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/input"
	"github.com/hanoi/hanoi/trace/puzzle"
	"github.com/hanoi/hanoi/trace/text"
)

// maxNumber is far more steps than are ever recorded, and keeps sums of them inside an int.
const maxNumber = 1_000_000_000

// A recordedEvent is an event of hanoi-trace/2, as it stands in the file.
type recordedEvent struct {
	step, depth int
	kind        trace.Kind
	trace.Detail

	call    string
	args    []trace.Argument
	defined int
	changed []trace.Argument // by a return, or by a folded call

	data, lines *yaml.Node // lists of entries, or nil

	move    puzzle.Move
	illegal string

	// A folded call has all of these, and an event of "before" or "after" has a gap.
	folded bool
	gap    trace.Gap
	pegs   puzzle.State // nil if it moves nothing
	ending trace.Detail
}

// A keyReader takes the values of a mapping, and keeps the first error, which its inner readers share.
// A key that is not there has the zero value, unless it is required.
type keyReader struct {
	input.Mapping
	err *error
}

func (r keyReader) fail(err error) { *r.err = cmp.Or(*r.err, err) }

func (r keyReader) require(keys ...string) {
	for _, key := range keys {
		if !r.Has(key) {
			_, err := r.Take(key)
			r.fail(err)
		}
	}
}

func (r keyReader) scalar(key string) *yaml.Node {
	if !r.Has(key) {
		return nil
	}
	node, err := r.Scalar(key)
	r.fail(err)
	return node
}

func (r keyReader) text(key string) string {
	if node := r.scalar(key); node != nil {
		return node.Value
	}
	return ""
}

func (r keyReader) number(key string) int { return r.numberUpTo(key, maxNumber) }

// peekNumber leaves the key to be taken. It gives 0 for what is no number.
func (r keyReader) peekNumber(key string) (n int) {
	if node := r.Values[key]; node != nil {
		n, _ = strconv.Atoi(node.Value)
	}
	return n
}

func (r keyReader) numberUpTo(key string, most int) int {
	node := r.scalar(key)
	if node == nil {
		return 0
	}
	n, err := strconv.Atoi(node.Value)
	if err != nil || key != "disk" && (n < 0 || n > most) { // a program may print any number for a disk
		r.fail(input.AtLine(node.Line, text.Error("expected a whole number from 0 to {1} for {2}, but found {3}",
			most, strconv.Quote(key), text.Quote(node.Value))))
		return 0
	}
	return n
}

// oneOf returns the place of a key's value among some words, or -1 if the key is not there.
func (r keyReader) oneOf(key string, words ...string) int {
	node := r.scalar(key)
	if node == nil {
		return -1
	}
	i := slices.Index(words, node.Value)
	if i < 0 {
		r.fail(input.AtLine(node.Line, text.Error("{1} is {2}, but "+
			"expected {3}", strconv.Quote(key), text.Quote(node.Value), text.Or(words))))
	}
	return i
}

func (r keyReader) flag(key string) bool { return r.oneOf(key, "false", "true") == 1 }

// list returns the node of a list, or nil.
func (r keyReader) list(key string) *yaml.Node {
	node := r.Values[key]
	if node == nil {
		return nil
	}
	if _, err := r.List(key); err != nil {
		r.fail(err)
		return nil
	}
	return node
}

func (r keyReader) inner(key string) keyReader {
	if !r.Has(key) {
		return keyReader{input.Mapping{Line: r.Line}, r.err}
	}
	m, err := r.Mapping.Mapping(key)
	r.fail(err)
	return keyReader{m, r.err}
}

func (r keyReader) state(key string, p *puzzle.Puzzle) puzzle.State {
	state, err := readState(r.Mapping, key, "among the pegs, {1}", p.Names)
	if err == nil && len(state) != p.Disks() {
		err = input.AtLine(r.Line, text.Error("{1} has {2} {2|disk|disks}, "+
			"but the start has {3}", strconv.Quote(key), len(state), p.Disks()))
	}
	r.fail(err)
	return state
}

// event reads an event of a recording on a puzzle, which is nil if there are no pegs.
func (r keyReader) event(p *puzzle.Puzzle) recordedEvent {
	r.require("step", "kind", "depth")
	e := recordedEvent{step: r.number("step"), depth: r.number("depth")}
	kinds := []string{string(trace.Enter), string(trace.Move), string(trace.Print), string(trace.Yield), string(trace.Return)}
	e.kind = trace.Kind(kinds[max(0, r.oneOf("kind", kinds...))])
	switch e.kind {
	case trace.Enter:
		r.require("call")
		e.call, e.args, e.defined = r.text("call"), r.arguments("args"), r.number("defined")
		e.Line, e.Repeats = r.number("line"), r.number("repeats")
		e.folded = r.Has("folded")
		if e.folded {
			r.fold(&e, p)
		}
	case trace.Return:
		r.require("call")
		e.call, e.Detail, e.changed = r.text("call"), r.ending(), r.arguments("changed")
	case trace.Yield:
		e.Text, e.Line, e.Up = r.text("value"), r.number("line"), int32(r.numberUpTo("up", e.depth))
	case trace.Print:
		r.require("text")
		e.Text, e.Line = r.text("text"), r.number("line")
	case trace.Move:
		if p == nil {
			r.fail(text.Error(`it is a move, but the header has no "pegs"`))
			break
		}
		hasDisk := r.Has("disk")
		e.move = puzzle.Move{Disk: r.number("disk"), From: r.peg("from", p.Names), To: r.peg("to", p.Names)}
		e.illegal, e.Text, e.Line = r.text("illegal"), r.text("text"), r.number("line")
		// Disk 0 is not written. A move that is refused for its pegs alone may have had that disk, and keeps it.
		if !hasDisk && e.illegal != puzzle.SamePeg.String() && e.illegal != puzzle.NoSuchPeg.String() {
			e.move.Disk = puzzle.NoDisk
		}
	}
	return e
}

func (r keyReader) peg(key string, names puzzle.Names) puzzle.Peg {
	if i := r.oneOf(key, names[:]...); i >= 0 {
		return puzzle.Peg(i)
	}
	return puzzle.NoPeg
}

func (r keyReader) ending() trace.Detail {
	cuts := []trace.Cut{trace.NotCut, trace.CutByException, trace.CutByExit, trace.CutByEnd}
	cut := cuts[1+r.oneOf("cut", cuts[1].String(), cuts[2].String(), cuts[3].String())]
	return trace.Detail{Text: r.text("value"), Line: r.number("line"), Cut: cut}
}

func (r keyReader) fold(e *recordedEvent, p *puzzle.Puzzle) {
	const enterAndReturn = 2
	folded, inside := r.inner("folded"), r.inner("inside")
	folded.require("steps", "moves")
	e.gap = trace.Gap{
		Steps: folded.number("steps") - enterAndReturn, Moves: folded.number("moves"),
		Calls: inside.number("calls"), Height: inside.number("height"), Faults: inside.number("faults"),
	}
	if e.gap.Moves > 0 && p != nil {
		e.pegs = inside.state("pegs", p)
	}
	e.ending, e.changed = inside.ending(), inside.arguments("changed")
}

func (r keyReader) gap() trace.Gap {
	gap := r.inner("gap")
	return trace.Gap{Steps: gap.number("steps"), Moves: gap.number("moves"), Calls: gap.number("calls"), Height: gap.number("height")}
}

// arguments reads the nodes themselves, because a Mapping does not keep their order.
func (r keyReader) arguments(key string) (args []trace.Argument) {
	if !r.Has(key) {
		return nil
	}
	node, _ := r.Take(key)
	mappings := []*yaml.Node{node}
	if node.Kind == yaml.SequenceNode {
		mappings = node.Content
	}
	for _, m := range mappings {
		ok := m.Kind == yaml.MappingNode
		for i := 0; ok && i < len(m.Content); i += 2 {
			name, value := input.Resolve(m.Content[i]), input.Resolve(m.Content[i+1])
			ok = name.Kind == yaml.ScalarNode && value.Kind == yaml.ScalarNode
			args = append(args, trace.Argument{Name: name.Value, Value: value.Value})
		}
		if !ok {
			r.fail(input.AtLine(m.Line, text.Error(`expected {1} as {name: "value", ...}, with each value as text`, strconv.Quote(key))))
		}
	}
	return args
}
