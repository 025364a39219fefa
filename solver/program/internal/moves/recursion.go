package moves

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/hanoi/hanoi/solver/program/internal/marks"
	"github.com/hanoi/hanoi/trace"
)

// A Recursion is a function that calls itself, and what its parameters are for.
type Recursion struct {
	Name string
	Line int
	Size int      // the index of the parameter that drops by one from a call to the next, or -1
	Pegs []string // if it passes three values round among its other parameters, those values
}

// A run is a log that is being read.
type run struct {
	*marks.Log
	Hints
	first     int // the first event that counts
	recursion Recursion
	starts    []int // the events that begin its outermost calls, once they have been found
}

func newRun(log *marks.Log, hints Hints) *run {
	r := &run{Log: log, Hints: hints, recursion: Recursion{Size: -1}}
	if hints.IsCalled { // our call is made at no line of the file
		r.first = max(0, slices.IndexFunc(log.Events, func(e marks.Event) bool { return e.Kind == marks.Enter && e.Line == 0 }))
	}
	if hints.Like != nil && hints.Like.Recursion.Name != "" {
		r.recursion = hints.Like.Recursion // on one disk it may not call itself
		return r
	}
	// A program may also count its moves, or draw, by recursion.
	merit := func(f Recursion) int { return 2*len(f.Pegs) + min(f.Size+1, 1) }
	for i, f := range log.Functions {
		if !f.Recurs {
			continue
		}
		if next := r.rolesIn(int32(i)); r.recursion.Name == "" || merit(next) > merit(r.recursion) {
			r.recursion = next
		}
	}
	return r
}

// isOfRecursion reports whether an event begins or ends a call of the recursion.
func (r *run) isOfRecursion(e marks.Event) bool {
	f := &r.Functions[e.Function]
	return e.Kind != marks.Output && e.Kind != marks.Yield && f.Line == r.recursion.Line && f.Name == r.recursion.Name
}

// arguments returns those of the call that begins at an event, if one does.
func (r *run) arguments(event int) []trace.Argument {
	if event < 0 || r.Events[event].Kind != marks.Enter {
		return nil
	}
	return r.Arguments(nil, r.Events[event])
}

// sizeOf returns the size that a call of the recursion is given, or -1 if that is not known.
func (r *run) sizeOf(event int) int {
	args := r.arguments(event)
	if r.recursion.Size < 0 || r.recursion.Size >= len(args) {
		return -1
	}
	size, err := strconv.Atoi(args[r.recursion.Size].Value)
	if err != nil {
		return -1
	}
	return size
}

// A parameter is what the first calls of a function show of one.
type parameter struct {
	values   []string // the first few distinct ones
	isNumber bool
	drops    int // how many more times it drops by one than it rises
}

func (r *run) parametersOf(function int32) (all []parameter) {
	const enoughCalls, enoughValues = 500, 4
	var open [][]trace.Argument
	for i, calls := r.first, 0; i < len(r.Events) && calls < enoughCalls; i++ {
		switch e := r.Events[i]; {
		case e.Function != function || e.Kind == marks.Output || e.Kind == marks.Yield:
			continue
		case e.Kind != marks.Enter:
			open = open[:max(0, len(open)-1)]
			continue
		}
		args := r.arguments(i)
		for k, arg := range args {
			if k == len(all) {
				all = append(all, parameter{isNumber: true})
			}
			p := &all[k]
			if len(p.values) < enoughValues && !slices.Contains(p.values, arg.Value) {
				p.values = append(p.values, arg.Value)
			}
			now, err := strconv.Atoi(arg.Value)
			p.isNumber = p.isNumber && err == nil
			if len(open) > 0 && k < len(open[len(open)-1]) {
				if was, _ := strconv.Atoi(open[len(open)-1][k].Value); now == was-1 {
					p.drops++
				} else if now > was {
					p.drops--
				}
			}
		}
		open = append(open, args)
		calls++
	}
	return all
}

func (r *run) rolesIn(function int32) Recursion {
	f := Recursion{Name: r.Functions[function].Name, Line: r.Functions[function].Line, Size: -1}
	parameters := r.parametersOf(function)
	var numbers []int
	for i, p := range parameters {
		if p.isNumber {
			numbers = append(numbers, i)
		}
	}
	if len(numbers) > 0 {
		// In a wrong program nothing may drop. The size is then known only if no other argument is a number.
		best := slices.MaxFunc(numbers, func(a, b int) int { return cmp.Compare(parameters[a].drops, parameters[b].drops) })
		if parameters[best].drops > 0 || len(numbers) == 1 {
			f.Size = best
		}
	}
	if f.Size >= 0 {
		f.Pegs = pegsAmong(slices.Delete(parameters, f.Size, f.Size+1))
	}
	return f
}

// pegsAmong returns the three values that two or more parameters take in turn, or nil.
func pegsAmong(parameters []parameter) []string {
	var pegs, constants []string
	varying := 0
	for _, p := range parameters {
		switch {
		case len(p.values) > 3 || strings.ContainsAny(p.values[0], "[{<"):
		case len(p.values) == 1:
			constants = append(constants, p.values[0])
		default:
			pegs, varying = distinct(append(pegs, p.values...)), varying+1
		}
	}
	if len(pegs) == 2 && len(constants) > 0 { // a runaway makes only first calls, which all have the same source
		pegs = distinct(append(constants[:1], pegs...))
	}
	if varying < 2 || len(pegs) != 3 {
		return nil
	}
	return pegs
}

// distinct returns the first of each value, in order.
func distinct[T comparable](values []T) (kept []T) {
	seen := map[T]bool{}
	for _, v := range values {
		if !seen[v] {
			kept, seen[v] = append(kept, v), true
		}
	}
	return kept
}
