package blame

import (
	"slices"
	"strconv"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/text"
	"github.com/hanoi/hanoi/trace/view"
)

// Runaway finds, in a recursion that never ends, the call that repeats one that is still open.
func Runaway(run *trace.Run) *Fault {
	r := newProgram([]Case{{Run: run, Puzzle: run.Puzzle}}).runs[0]
	for _, c := range r.calls {
		for above := c.caller; above != nil && c.isCut && len(c.args) > 0; above = above.caller {
			if above.Call == c.Call {
				fault := faultAt(c.line, c.step, c.caller, doesNotShrink,
					text.Say("this call, {1}, is the same as one that is still waiting for it, so the recursion never ends",
						view.Call(r.Puzzle.Names, c.Call)))
				if c.caller != above {
					fault.Suspects = append(fault.Suspects, Suspect{c.caller.line, text.Say("this call is part of the same circle")})
				}
				return known(fault)
			}
		}
	}
	return nil
}

// Crash names the line of a crash and, if that is in a call with arguments, the line that gave them.
func Crash(run *trace.Run, line int) *Fault {
	fault := &Fault{Kind: "it crashes", Suspects: []Suspect{{line, text.Say("the program crashes at this line")}}}
	var open []Event
	for e := range Events(run) {
		switch {
		case e.Kind == trace.Enter:
			open = append(open, e)
		case e.Kind != trace.Return:
		case e.Cut == trace.NotCut || e.Line != line:
			open = open[:max(0, len(open)-1)]
		default:
			if fault.Step = e.Step; len(open) > 0 && len(e.Call.Arguments()) > 0 {
				reason := text.Say("or else the fault is in what this call gives {1}", code(e.Call.Func))
				fault.Within, fault.Suspects = e.Call, append(fault.Suspects, Suspect{open[len(open)-1].Line, reason})
			}
			return known(fault)
		}
	}
	steps, _ := run.Root.Steps.Uint64()
	fault.Step = int(steps)
	return known(fault)
}

// Count is for a tower whose wrong total was returned by a recursion. It finds the
// first call that returns another number than the moves of its own tower.
func Count(cases []Case, total string) *Fault {
	p := newProgram(cases)
	r := p.runs[0]
	for _, outer := range r.calls {
		size := slices.IndexFunc(outer.args, func(arg trace.Argument) bool { return arg.Value == strconv.Itoa(r.Puzzle.Disks()) })
		if outer.value != total || size < 0 || !p.recursive[outer.function] || !p.dependsOnlyOn(outer.function, size) {
			continue
		}
		var first *call
		var want uint64
		outer.each(func(c *call) {
			n, ok := c.number(size)
			if ok && 0 <= n && n < 64 && c.function == outer.function && !c.isCut && c.value != strconv.FormatUint(1<<n-1, 10) &&
				(first == nil || c.last().step < first.last().step) {
				first, want = c, 1<<n-1
			}
		})
		if first == nil {
			return nil
		}
		return known(faultAt(first.last().line, first.last().step, first, wrongCount,
			text.Say("with {1} the tower takes {2} {2|move|moves}, but this line returns {3}",
				binding(first, size), want, text.Verbatim.Of(first.value))))
	}
	return nil
}

// Tally is for a wrong total that is the sum of what the outermost calls return. It
// finds the first call that returns another number than the moves made in it.
func Tally(cases []Case, total string) *Fault {
	p := newProgram(cases)
	r := p.runs[0]
	var first *call
	sum := 0
	for _, c := range r.calls[1:] {
		n, err := strconv.Atoi(c.value)
		if err != nil {
			continue
		}
		if c.caller.caller == nil {
			sum += n
		}
		if n != c.moves && (first == nil || c.last().step < first.last().step) {
			first = c
		}
	}
	if first == nil || strconv.Itoa(sum) != total || !makesMoves(p.callsOf(first.function)) {
		return nil
	}
	return known(faultAt(first.last().line, first.last().step, first, wrongCount,
		text.Say("this call has made {1} {1|move|moves}, but this line returns {2}", first.moves, text.Verbatim.Of(first.value))))
}

const wrongCount text.Key = "a call returns the wrong count"

// dependsOnlyOn reports whether a function's calls return the same whenever one argument is the same.
// One that is handed the count so far does not.
func (p *program) dependsOnlyOn(f function, param int) bool {
	values := map[string]string{}
	for _, c := range p.callsOf(f) {
		if seen, ok := values[c.arg(param).Value]; !c.isCut && ok && seen != c.value {
			return false
		} else if !c.isCut {
			values[c.arg(param).Value] = c.value
		}
	}
	return true
}
