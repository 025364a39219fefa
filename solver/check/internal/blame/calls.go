package blame

import (
	"slices"
	"strconv"
	"strings"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/puzzle"
)

// A fault shows early, so the rest of a long or endless run is not read.
const (
	maxSteps   = 8000
	spareDepth = 12 // calls that may be open besides two for each disk
)

// A function is told by its name and its first line.
type function struct {
	name string
	line int
}

// A call is one call of a run. Unlike a trace.Node it stands for no other.
type call struct {
	trace.Call
	function function
	args     []trace.Argument
	caller   *call
	line     int // in its caller
	step     int

	parts []part // the last is its return, unless it is cut
	moves int    // with those of its callees
	value string
	isCut bool
	cutAt int // the line, if the program ended in it
}

// A part is a call, a move, a print or a return. A helper's parts are its caller's.
type part struct {
	kind   trace.Kind
	line   int
	step   int
	callee *call

	move      puzzle.Move
	illegal   puzzle.Rule
	printed   string // by a print
	helper    *call  // that was called at line and made the move, or nil
	printedAt int    // the line, in the helper if there is one

	asked []*call // the helpers that returned a value earlier in the same call
}

// A run is a case, as a tree.
type run struct {
	Case
	root  *call
	calls []*call // in order, without the helpers
}

// A program is all the runs, and what they show of its functions.
type program struct {
	runs      []*run
	recursive map[function]bool
	moveLines map[int]bool // that have printed a move
	moveWords []string     // of one move that was printed
	functions []function   // those that are no helpers, in order of their first calls
}

func newProgram(cases []Case) *program {
	p := &program{recursive: map[function]bool{}, moveLines: map[int]bool{}}
	for _, c := range cases {
		r := &run{Case: c}
		u := unfolder{maxDepth: 2*max(r.Puzzle.Disks(), 6) + spareDepth}
		r.root = u.call(c.Run.Root, nil, 0, 0)
		p.runs = append(p.runs, r)
	}
	leads := map[function]bool{}
	for _, r := range p.runs {
		r.root.each(func(c *call) {
			if c.isInside(c.function) {
				p.recursive[c.function] = true
				for above := c; above != nil; above = above.caller {
					leads[above.function] = true
				}
			}
		})
	}
	for _, r := range p.runs {
		if len(leads) > 0 {
			r.root.fold(leads)
		}
		if r.Nth != 0 {
			r.root.keepTower(p.recursive, r.Nth, new(int))
		}
		r.root.eachMove(func(_ *call, move part) {
			p.moveLines[move.line], p.moveWords = true, strings.Fields(r.Run.Output.At(trace.CountOf(uint64(move.step))))
		})
		r.root.each(func(c *call) {
			if r.calls = append(r.calls, c); c.caller != nil && !slices.Contains(p.functions, c.function) {
				p.functions = append(p.functions, c.function)
			}
		})
	}
	return p
}

// callsOf returns a function's calls in all the runs.
func (p *program) callsOf(f function) (calls []*call) {
	for _, r := range p.runs {
		for _, c := range r.calls {
			if c.function == f && c.caller != nil {
				calls = append(calls, c)
			}
		}
	}
	return calls
}

func makesMoves(calls []*call) bool {
	return slices.ContainsFunc(calls, func(c *call) bool { return c.moves > 0 })
}

type unfolder struct {
	step     int
	maxDepth int
	isFull   bool
}

func (u *unfolder) call(node *trace.Node, caller *call, line, depth int) *call {
	u.step++
	c := &call{Call: node.Call, function: function{node.Call.Func, node.Call.Line}, caller: caller, line: line, step: u.step, isCut: true}
	c.args = node.Call.Arguments()
	u.isFull = u.isFull || depth > u.maxDepth
	for _, from := range node.Parts {
		if u.isFull = u.isFull || u.step > maxSteps; u.isFull {
			break
		}
		if from.Cut != trace.NotCut {
			c.cutAt = from.Line
			break
		}
		if from.Kind == trace.Yield {
			u.step++
			continue
		}
		p := part{kind: from.Kind, line: from.Line, step: u.step + 1}
		switch from.Kind {
		case trace.Enter:
			p.callee = u.call(from.Callee, c, p.line, depth+1)
			c.moves += p.callee.moves
		case trace.Move:
			p.move, p.illegal, p.printedAt = from.Move, from.Illegal, p.line
			c.moves++
		case trace.Print:
			p.move, p.printed = puzzle.Move{From: puzzle.NoPeg, To: puzzle.NoPeg}, from.Text
		case trace.Return:
			c.value, c.isCut = from.Text, false
		}
		if c.parts = append(c.parts, p); from.Kind != trace.Enter {
			u.step++
		}
	}
	if c.isCut {
		u.step++
	}
	return c
}

// each visits a call and those beneath it, in order.
func (c *call) each(visit func(*call)) {
	visit(c)
	for _, p := range c.parts {
		if p.callee != nil {
			p.callee.each(visit)
		}
	}
}

// eachMove visits the moves made in and beneath a call, in order.
func (c *call) eachMove(visit func(in *call, p part)) {
	for _, p := range c.parts {
		if p.callee != nil {
			p.callee.eachMove(visit)
		} else if p.kind == trace.Move {
			visit(c, p)
		}
	}
}

// isInside reports whether a call of f was open when c began.
func (c *call) isInside(f function) bool {
	for above := c.caller; above != nil; above = above.caller {
		if above.function == f {
			return true
		}
	}
	return false
}

// fold gives the moves of helpers to their callers.
func (c *call) fold(isShown map[function]bool) {
	var parts []part
	var asked []*call
	for _, p := range c.parts {
		p.asked = slices.Clip(asked)
		switch {
		case p.callee == nil:
			parts = append(parts, p)
		case isShown[p.callee.function]:
			p.callee.fold(isShown)
			parts = append(parts, p)
		default:
			p.callee.eachMove(func(_ *call, move part) {
				move.line, move.helper, move.asked = p.line, p.callee, p.asked
				parts = append(parts, move)
			})
			if i := slices.IndexFunc(p.callee.parts, func(p part) bool { return p.kind == trace.Print }); i >= 0 && p.callee.moves == 0 {
				printed := p.callee.parts[i]
				printed.line = p.line
				parts = append(parts, printed)
			}
			if p.callee.value != "" {
				asked = append(asked, p.callee)
			}
		}
	}
	c.parts = parts
}

// keepTower drops the outermost calls of recursions, all but the nth. It counts them in seen.
func (c *call) keepTower(recursive map[function]bool, nth int, seen *int) {
	c.parts = slices.DeleteFunc(c.parts, func(p part) bool {
		if p.callee == nil {
			return false
		}
		if !recursive[p.callee.function] {
			p.callee.keepTower(recursive, nth, seen)
			return false
		}
		if p.callee.moves == 0 && len(p.callee.args) < 3 { // it only counts or draws
			return false
		}
		*seen++
		return *seen != nth
	})
}

// isSpoiledMove reports whether a part is all that a call prints at a line that
// otherwise prints moves, or is worded as a move but for a word or two.
func (p *program) isSpoiledMove(c *call, at part) bool {
	if at.kind != trace.Print {
		return false
	}
	words, alike := strings.Fields(at.printed), 0
	for i := 0; len(words) == len(p.moveWords) && i < len(words); i++ {
		if words[i] == p.moveWords[i] {
			alike++
		}
	}
	return (p.moveLines[at.line] || alike > 1 && 2*alike >= len(words)) && strings.TrimSpace(at.printed) != "" &&
		!slices.ContainsFunc(c.parts, func(other part) bool {
			return other.line == at.line && (other.kind == trace.Move || other.step < at.step)
		})
}

// last returns the return of a call that is not cut.
func (c *call) last() part { return c.parts[len(c.parts)-1] }

// arg returns an argument, or the zero one if the call has no such parameter.
func (c *call) arg(i int) trace.Argument {
	if i < 0 || i >= len(c.args) {
		return trace.Argument{}
	}
	return c.args[i]
}

func (c *call) number(i int) (int, bool) {
	n, err := strconv.Atoi(c.arg(i).Value)
	return n, err == nil
}

// parameters returns those whose values pass a test in the first call, or in more than half of the calls.
func parameters(calls []*call, passes func(c *call, i int) bool) (found []int) {
	const most = 6 // so that the ways to give them roles stay few
	for i := range calls[0].args {
		passed := 0
		for _, c := range calls {
			if passes(c, i) {
				passed++
			}
		}
		if (passes(calls[0], i) || 2*passed > len(calls)) && len(found) < most {
			found = append(found, i)
		}
	}
	return found
}

func isNumber(c *call, i int) bool {
	_, ok := c.number(i)
	return ok
}
