package trace

import (
	"hash/maphash"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/trace/puzzle"
)

// A Recorder makes a run of what somebody's own program did. A [Tracer] cannot:
// it takes equal calls to do the same, and all moves to be legal. A Recorder
// hears every event, and shares a node only between calls that did do the same.
//
// The first event must be the Enter of the program itself, and none may follow its Return.
type Recorder struct {
	recording Recording
	game      puzzle.Game
	output    strings.Builder
	step      int

	open    []recordedCall
	parts   []Part // of all the open calls, outermost first
	nodes   []*Node
	root    *Node
	seed    maphash.Seed
	shared  map[uint64]*Node
	details map[Detail]*Detail
	first   map[Call]int // the step of each
	scratch []byte
}

type recordedCall struct {
	call      Call
	detail    Detail
	firstPart int
	largest   int // of the disks that it has moved
}

// NewRecorder starts a recording on a valid puzzle, or on nil for a program that prints no moves.
func NewRecorder(p *puzzle.Puzzle) *Recorder {
	r := &Recorder{seed: maphash.MakeSeed(), shared: map[uint64]*Node{}, details: map[Detail]*Detail{}, first: map[Call]int{}}
	if p != nil {
		r.game, r.recording.HasPegs = p.Clone().Game(), true
	}
	return r
}

// Open returns how many calls have begun and not returned.
func (r *Recorder) Open() int { return len(r.open) }

// Check explains which rule a move would break now. It returns nil if the move is legal.
func (r *Recorder) Check(m puzzle.Move) error { return r.game.Check(m) }

// Enter begins a call, made at a line, of a function that is defined at another.
func (r *Recorder) Enter(function string, defined int, args []Argument, line int) {
	r.step++
	r.scratch = pack(args, r.scratch[:0])
	call := Call{Func: function, From: puzzle.NoPeg, To: puzzle.NoPeg, Via: puzzle.NoPeg, Args: Arguments{string(r.scratch)}, Line: defined}
	detail := Detail{Line: line}
	if !r.recording.HasPegs && len(args) > 0 && !slices.ContainsFunc(args, isPartlyHidden) {
		if detail.Repeats = r.first[call]; detail.Repeats == 0 {
			r.first[call] = r.step
		} else {
			r.recording.Repeats++
		}
	}
	r.open = append(r.open, recordedCall{call: call, detail: detail, firstPart: len(r.parts)})
}

// isPartlyHidden reports whether two values could differ though their text is the same.
func isPartlyHidden(arg Argument) bool {
	return strings.ContainsAny(arg.Value, "…<?") || strings.Contains(arg.Value, "...")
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
	if r.recording.Faults++; r.recording.Faults == 1 {
		r.recording.FirstFault = CountOf(uint64(r.step))
	}
	return rule
}

// Return ends the innermost open call. The value is "" if it has none.
func (r *Recorder) Return(value string, line int, cut Cut) {
	r.step++
	r.parts = append(r.parts, Part{Kind: Return, Detail: r.detail(Detail{Line: line, Text: value, Cut: cut})})
	done := r.open[len(r.open)-1]
	r.open = r.open[:len(r.open)-1]
	node := r.node(done, r.parts[done.firstPart:])
	if len(r.open) == 0 {
		r.root = node
		return
	}
	r.parts = append(r.parts[:done.firstPart], Part{Kind: Enter, Callee: node, Detail: r.detail(done.detail)})
	r.moved(done.largest)
}

// Finish returns the run. It cuts short the calls that are still open, each at
// the line where it waits. There must have been an Enter.
func (r *Recorder) Finish(about Recording) *Run {
	cut := CutByEnd
	if about.Outcome == Finished {
		cut = CutByExit
	}
	for len(r.open) > 0 {
		r.Return("", r.lastLine(), cut)
	}
	recording := r.recording
	recording.Name, recording.Language, recording.Source, recording.Input = about.Name, about.Language, about.Source, about.Input
	recording.Outcome, recording.Cause, recording.output = about.Outcome, about.Cause, r.output.String()
	recording.Solved = recording.HasPegs && recording.Faults == 0 && r.game.Solved()
	return &Run{
		Puzzle: r.game.Puzzle, Root: r.root, Nodes: r.nodes, Recording: &recording,
		Listings: []*Listing{listingOf(about.Language, about.Source)},
	}
}

// lastLine returns the last line that the innermost open call is known to have reached.
func (r *Recorder) lastLine() int {
	call := r.open[len(r.open)-1]
	if len(r.parts) == call.firstPart {
		return call.call.Line
	}
	return r.parts[len(r.parts)-1].Detail.Line
}

func (r *Recorder) print(output string) {
	r.step++
	r.output.Grow(len(output)) // which doubles
	r.output.WriteString(output)
	r.recording.printed = appendDoubling(r.recording.printed, printed{r.step, r.output.Len()})
}

// appendDoubling leaves less to collect than append, which grows a long slice by a quarter.
func appendDoubling[T Part | printed](list []T, item T) []T {
	if len(list) == cap(list) {
		list = slices.Grow(list, len(list))
	}
	return append(list, item)
}

func (r *Recorder) moved(disk int) {
	if n := len(r.open); n > 0 {
		r.open[n-1].largest = max(r.open[n-1].largest, disk)
	}
}

// detail returns a Detail that equal ones share, as long as there are not too many to remember.
func (r *Recorder) detail(d Detail) *Detail {
	const remembered = 1 << 16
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
func (r *Recorder) node(done recordedCall, parts []Part) *Node {
	hash := maphash.Comparable(r.seed, done.call)
	for _, part := range parts {
		hash = hash*31 + maphash.Comparable(r.seed, part)
	}
	if node := r.shared[hash]; node != nil && node.Call == done.call && slices.Equal(node.Parts, parts) {
		return node
	}
	if len(parts) > max(done.firstPart, 1<<10) { // as in a flood of output, the callers' parts are the fewer to copy
		r.parts = slices.Clone(r.parts[:done.firstPart])
	} else {
		parts = slices.Clone(parts)
	}
	// Where a disk moved, the rules say where all smaller ones stood. So equal moves have equal ends.
	node := &Node{ID: len(r.nodes), Call: done.call, Parts: parts, end: slices.Clone(r.game.Pegs[:done.largest])}
	node.measure()
	r.nodes, r.shared[hash] = append(r.nodes, node), node
	return node
}
