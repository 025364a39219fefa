package trace

import (
	"hash/maphash"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/trace/puzzle"
	"github.com/hanoi/hanoi/trace/text"
)

// A Recorder makes a run of what a learner's program did. A [Tracer] cannot,
// because it assumes that equal calls do the same and that all moves are legal. A
// Recorder is told every event, and shares a node only between calls that did do the same.
//
// The first event must be the Enter of the program itself, and none may follow its Return.
type Recorder struct {
	run  Run // so far
	game puzzle.Game
	step int

	output  strings.Builder
	printed []printed

	open    []recordedFrame
	parts   []Part // of all the open calls, outermost first
	seed    maphash.Seed
	shared  map[uint64]*Node // by a hash of the call and its parts
	details map[Detail]*Detail
}

// A recordedFrame is a call that has not yet returned.
type recordedFrame struct {
	call        Call
	entry       Detail
	firstPart   int
	largestDisk int // of those that it has moved
}

// NewRecorder starts a recording on a valid puzzle, or on nil for a program that prints no moves.
func NewRecorder(p *puzzle.Puzzle) *Recorder {
	r := &Recorder{seed: maphash.MakeSeed(), shared: map[uint64]*Node{}, details: map[Detail]*Detail{}}
	if p != nil {
		r.run.Puzzle = p.Clone()
		r.game = r.run.Puzzle.Game()
	}
	return r
}

// Step returns the number of the last step so far.
func (r *Recorder) Step() int { return r.step }

// Open returns how many calls have begun and not returned.
func (r *Recorder) Open() int { return len(r.open) }

// Check explains which rule a move would break now. It returns nil if the move is legal.
func (r *Recorder) Check(m puzzle.Move) error { return r.game.Check(m) }

// Enter begins a call, made at a line, of a function that is defined at another.
func (r *Recorder) Enter(function string, defined int, args []Argument, line int) {
	r.step++
	r.open = append(r.open, recordedFrame{call: recordedCall(function, defined, args), entry: Detail{Line: line}, firstPart: len(r.parts)})
}

// Repeats says that the call just entered repeats the one at an earlier step.
func (r *Recorder) Repeats(step int) {
	r.open[len(r.open)-1].entry.Repeats = step
	r.run.Repeats++
}

// Yield notes that a generator hands out a value. It is the open call that is so many levels up from the innermost.
func (r *Recorder) Yield(value string, line, up int) {
	r.step++
	r.parts = appendDoubling(r.parts, Part{Kind: Yield, Detail: r.detail(Detail{Line: line, Text: value, Up: int32(up)})})
}

// Print notes output that is not a move.
func (r *Recorder) Print(output string, line int) {
	r.print(output)
	r.parts = appendDoubling(r.parts, Part{Kind: Print, Detail: r.detail(Detail{Line: line, Text: output})})
}

// Move notes output that is a move, and plays it. It returns the rule that the move
// breaks, or puzzle.Legal. An illegal move is recorded too, and changes nothing.
func (r *Recorder) Move(m puzzle.Move, output string, line int) puzzle.Rule {
	r.print(output)
	m, rule := r.game.Play(m)
	r.parts = appendDoubling(r.parts, Part{Kind: Move, Move: m, Detail: r.detail(Detail{Line: line, Illegal: rule})})
	if rule == puzzle.Legal {
		r.moved(m.Disk)
		return rule
	}
	if r.run.FirstFault.IsZero() {
		r.run.FirstFault = CountOf(uint64(r.step))
	}
	return rule
}

// Return ends the innermost open call. The value is "" if it has none.
func (r *Recorder) Return(value string, line int, cut Cut, changed ...Argument) {
	r.step++
	r.parts = append(r.parts, Part{Kind: Return, Detail: r.detail(Detail{Line: line, Text: value, Cut: cut, changed: pack(changed)})})
	done := r.open[len(r.open)-1]
	r.open = r.open[:len(r.open)-1]
	node := r.node(done, r.parts[done.firstPart:])
	if len(r.open) == 0 {
		r.run.Root, r.run.entry = node, Part{Kind: Enter, Callee: node, Detail: noDetail}
		return
	}
	r.parts = append(r.parts[:done.firstPart], Part{Kind: Enter, Callee: node, Detail: r.detail(done.entry)})
	r.moved(done.largestDisk)
}

// Finish returns the run. It cuts short the calls that are still open, each at
// the line where it waits. There must have been an Enter.
func (r *Recorder) Finish(name string, program Program, outcome Outcome, cause text.Text) *Run {
	cut := CutByEnd
	if outcome == Finished {
		cut = CutByExit
	}
	for len(r.open) > 0 {
		r.Return("", r.lastLine(), cut)
	}
	run := r.run
	run.Name, run.Program, run.Outcome, run.Cause = name, &program, outcome, cause
	run.Listings = []*Listing{listingOf(program.Language, program.Source)}
	run.Output = &Output{r.output.String(), r.printed}
	return &run
}

// lastLine returns the last line that the innermost open call is known to have reached.
func (r *Recorder) lastLine() int {
	call := r.open[len(r.open)-1]
	if len(r.parts) == call.firstPart {
		return call.call.Line
	}
	return r.parts[len(r.parts)-1].Line
}

func (r *Recorder) print(output string) {
	r.step++
	r.output.Grow(len(output)) // Grow doubles the buffer, where WriteString alone would add a quarter
	r.output.WriteString(output)
	r.printed = appendDoubling(r.printed, printed{r.step, r.output.Len()})
}

// appendDoubling doubles a full slice. The built-in append grows a long one by only
// a quarter, and so leaves several times as much garbage.
func appendDoubling[T any](list []T, item T) []T {
	if len(list) == cap(list) {
		list = slices.Grow(list, len(list))
	}
	return append(list, item)
}

// moved notes that the innermost open call has moved a disk, itself or through a callee.
func (r *Recorder) moved(disk int) {
	if n := len(r.open); n > 0 {
		r.open[n-1].largestDisk = max(r.open[n-1].largestDisk, disk)
	}
}

// remembered is how many of the recent details, and of the recent nodes, a later one may share.
const remembered = 1 << 16

// detail returns a pointer to a Detail equal to d. Equal details share one copy, which
// saves memory and lets parts be compared with ==.
func (r *Recorder) detail(d Detail) *Detail {
	if known := r.details[d]; known != nil {
		return known
	}
	if len(r.details) == remembered {
		clear(r.details)
	}
	kept := d
	r.details[d] = &kept
	return &kept
}

// node returns the node of an earlier call that did the same, or a new one.
func (r *Recorder) node(done recordedFrame, parts []Part) *Node {
	hash := maphash.Comparable(r.seed, done.call)
	for _, part := range parts {
		hash = hash*31 + maphash.Comparable(r.seed, part)
	}
	if node := r.shared[hash]; node != nil && node.Call == done.call && slices.Equal(node.Parts, parts) {
		return node
	}
	// The node and the open calls cannot share one array. Copy whichever has fewer parts.
	if len(parts) > max(done.firstPart, 1<<10) {
		r.parts = slices.Clone(r.parts[:done.firstPart])
	} else {
		parts = slices.Clone(parts)
	}
	// A disk can move only when all smaller ones are on the third peg. So two calls that
	// make the same legal moves leave every disk up to the largest moved on the same pegs.
	node := &Node{ID: len(r.run.Nodes), Call: done.call, Parts: parts, pegsAfter: slices.Clone(r.game.Pegs[:done.largestDisk])}
	node.measure()
	if len(r.shared) == remembered {
		clear(r.shared)
	}
	r.run.Nodes, r.shared[hash] = appendDoubling(r.run.Nodes, node), node
	return node
}
