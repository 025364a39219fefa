package layout

import (
	"cmp"
	"iter"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/internal/calltree"
	"github.com/hanoi/hanoi/trace/puzzle"
	"github.com/hanoi/hanoi/trace/text"
	"github.com/hanoi/hanoi/trace/view"
)

// A callIndex holds what every slide would otherwise look for among the parts of a run's calls.
type callIndex struct {
	hide   view.Hide
	facts  []callFacts // by the ID of a node
	long   sync.Map    // from the step of a call with many parts to its list of callees
	labels sync.Map    // from a callFrom to its labels

	hasValues, hasCuts bool // a value may also be one that is yielded, or what a call leaves changed
}

// A callFrom is a call and the one that makes it.
type callFrom struct{ call, caller trace.Call }

type callFacts struct {
	height int // in levels that are shown
	// How many steps after the call's Enter the first illegal move comes: its own, and
	// any at or beneath it. Each is 0 if there is none.
	ownFault, anyFault trace.Count
	yields             bool
}

func newCallIndex(run *trace.Run, hide view.Hide) *callIndex {
	x := &callIndex{hide: hide, facts: make([]callFacts, len(run.Nodes))}
	for _, node := range run.Nodes {
		facts, after := &x.facts[node.ID], trace.CountOf(1)
		for i := range node.Parts {
			part := &node.Parts[i]
			if part.Callee != nil {
				inner := x.facts[part.Callee.ID]
				if x.shows(part.Callee) {
					facts.height = max(facts.height, inner.height+1)
				}
				if facts.anyFault.IsZero() && !inner.anyFault.IsZero() {
					facts.anyFault = after.Add(inner.anyFault)
				}
			} else if part.IsIllegal() {
				facts.ownFault, facts.anyFault = cmp.Or(facts.ownFault, after), cmp.Or(facts.anyFault, after)
			}
			facts.yields = facts.yields || part.Kind == trace.Yield
			steps, _ := part.Length()
			after = after.Add(steps)
		}
		x.hasValues = x.hasValues || facts.yields || node != run.Root && (view.Value(node) != nil || len(node.End().Changed()) > 0)
		x.hasCuts = x.hasCuts || node.End().Cut != trace.NotCut
	}
	return x
}

func (x *callIndex) shows(node *trace.Node) bool {
	return x.hide.Shows(trace.Enter, node.Call) && !node.Call.IsGap()
}

func (x *callIndex) height(node *trace.Node) int { return x.facts[node.ID].height }

// list returns the calls that a call makes, and that are shown.
func (x *callIndex) list(call trace.Frame) []trace.Frame {
	const manyParts = 1000
	if known, ok := x.long.Load(call.Step); ok {
		return known.([]trace.Frame)
	}
	var callees []trace.Frame
	for callee := range call.Callees() {
		if x.shows(callee.Node) {
			callees = append(callees, callee)
		}
	}
	if len(call.Node.Parts) > manyParts {
		x.long.Store(call.Step, callees)
	}
	return callees
}

func (x *callIndex) grow(call trace.Frame, levels, maxLeaves int) *calltree.Node {
	callees := func(call trace.Frame) iter.Seq[trace.Frame] { return slices.Values(x.list(call)) }
	return calltree.Grow(call, callees, levels, maxLeaves)
}

// labelsOf keeps a call's labels, which slide after slide needs again.
func (x *callIndex) labelsOf(names puzzle.Names, call, caller trace.Call) []text.Text {
	key := callFrom{call, caller}
	known, ok := x.labels.Load(key)
	if !ok {
		known, _ = x.labels.LoadOrStore(key, callLabels(names, call, caller))
	}
	return known.([]text.Text)
}

// callersIn returns the caller of each call in a tree, given that of its root.
func callersIn(root *calltree.Node, outer trace.Call) map[*calltree.Node]trace.Call {
	callers := map[*calltree.Node]trace.Call{root: outer}
	root.Walk(nil, func(_, b *calltree.Node) {
		for _, child := range b.Children {
			callers[child] = b.Node.Call
		}
	})
	return callers
}

// noCaller stands for the caller of the outermost call.
var noCaller = view.Snapshot{}.CallerOf(0)

// isLong reports whether an argument is more than a number or a word.
func isLong(arg trace.Argument) bool {
	const short = 8
	return arg.Kind == 0 && len(arg.Value) > short
}

// namedLabels returns ever shorter ways to write a call with its function's name. If its arguments
// are all short, their names go first. Otherwise it gives up the arguments that its caller has too.
func namedLabels(names puzzle.Names, call, caller trace.Call) []text.Text {
	if !slices.ContainsFunc(call.Arguments(), isLong) {
		return []text.Text{view.Call(names, call), view.BareCall(names, call)}
	}
	return slices.Collect(view.CallForms(names, call, caller))
}

// At size 1, the most that a call with long arguments and a result take, however much room there is.
const widestCall, widestResult = 18, 16

// briefLabels leaves out those labels of a call with long arguments in which the ones that matter would be lost.
func (s *Style) briefLabels(call trace.Call, labels []text.Text) []text.Text {
	if !slices.ContainsFunc(call.Arguments(), isLong) {
		return labels
	}
	return s.narrowerThan(widestCall, labels)
}

// narrowerThan leaves out the first labels while they are wider than a width. The last always stays.
func (s *Style) narrowerThan(width float64, labels []text.Text) []text.Text {
	for len(labels) > 1 && s.width(labels[0]) > width {
		labels = labels[1:]
	}
	return labels
}

// callLabels returns ever shorter ways to write a call. None has an arrow, which would read as a move.
func callLabels(names puzzle.Names, call, caller trace.Call) []text.Text {
	labels := namedLabels(names, call, caller)
	if call.Disk != puzzle.NoDisk {
		if call.From != puzzle.NoPeg {
			labels = append(labels, tuple(text.Plain.Of(strconv.Itoa(call.Disk)),
				view.Peg(names, call.From), view.Peg(names, call.To), view.Peg(names, call.Via)))
		}
		return append(labels, labelsWithoutPegs(call)[1:]...)
	}
	args, name := call.Arguments(), text.Visible(call.Func)
	if len(args) == 0 {
		return append(labels, text.Verbatim.Of(name))
	}
	write := func(open string, kept []trace.Argument, short func(string) string, closed string) {
		labels = append(labels, text.Verbatim.Of(open+inPlace(args, kept, short)+closed))
	}
	if len(args) > 1 {
		const longest = 24
		write("(", args, func(value string) string { return view.Shorten(value, longest) }, ")")
	}
	// What tells a call from its caller is the arguments that differ. Among those, the numbers say how large the job is.
	callers := caller.Arguments()
	own := argumentsWhere(args, func(arg trace.Argument) bool { return !slices.Contains(callers, arg) })
	kept := argumentsWhere(own, isNumber)
	if isNumber(kept[0]) {
		numbers := argumentsWhere(args, isNumber) // the other numbers are short too, so they stay while there is room
		if len(numbers) < len(args) {
			write(name+"(", numbers, gist, ")")
		}
		write("", numbers, gist, "")
	} else if len(args) > 1 {
		write(name+"(", kept, gist, ")")
		write("(", kept, gist, ")")
	}
	write("", kept, gist, "")
	// The last label is one value alone, which claims no place among the arguments.
	return append(labels, text.Verbatim.Of(text.Visible(gist(kept[0].Value))))
}

// recordPattern matches the text of a record whose first field is not an object: its opening, that field's value, and its closing.
var recordPattern = regexp.MustCompile(`^(&?\w*[({])\w+(?:=|: )([^,(){}\[\]]+), .*([)}])$`)

// gist writes a value in a few characters. Of a record it keeps the value of the first field, which tells one node from another: Node(30…).
func gist(value string) string {
	const longest = 16
	return view.Shorten(recordPattern.ReplaceAllString(value, "$1$2…$3"), longest)
}

func isNumber(arg trace.Argument) bool {
	_, err := strconv.Atoi(arg.Value)
	return err == nil
}

// argumentsWhere returns the arguments that pass a test, or all of them if none does.
func argumentsWhere(args []trace.Argument, test func(trace.Argument) bool) []trace.Argument {
	if !slices.ContainsFunc(args, test) {
		return args
	}
	return slices.DeleteFunc(slices.Clone(args), func(arg trace.Argument) bool { return !test(arg) })
}

// inPlace writes the values of the arguments that are kept, and … wherever others stood.
func inPlace(args, kept []trace.Argument, short func(string) string) string {
	var values []string
	for i, arg := range args {
		if slices.Contains(kept, arg) {
			values = append(values, text.Visible(short(arg.Value)))
		} else if i == 0 || slices.Contains(kept, args[i-1]) {
			values = append(values, "…")
		}
	}
	return strings.Join(values, ",")
}

func tuple(values ...text.Text) text.Text {
	t := text.Plain.Of("(")
	for i, value := range values {
		if i > 0 {
			t = append(t, text.Plain.Of(",")...)
		}
		t = append(t, value...)
	}
	return slices.Concat(t, text.Plain.Of(")"))
}

// labelsWithoutPegs write a call without its pegs, which would answer a question about the next move.
// If it is not known which argument is the disk, any of them may be a peg, so all are left out.
func labelsWithoutPegs(call trace.Call) []text.Text {
	name := text.Visible(call.Func)
	if call.Disk == puzzle.NoDisk {
		return []text.Text{text.Verbatim.Of(name + "(…)"), text.Plain.Of("…")}
	}
	disk := strconv.Itoa(call.Disk)
	short := text.Plain.Of(name + "(" + disk + ")")
	if len(call.PegArguments()) == 0 {
		return []text.Text{short, short, text.Plain.Of(disk)}
	}
	return []text.Text{text.Plain.Of(name + "(" + disk + ", …)"), short, text.Plain.Of(disk)}
}
