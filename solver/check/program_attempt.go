package check

import (
	"cmp"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/hanoi/hanoi/solver/program"
	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/judge"
	"github.com/hanoi/hanoi/trace/puzzle"
)

// An attempt is one run of a program, judged.
type attempt struct {
	asked  judge.Input
	input  string
	result *program.Result
	output string
	took   time.Duration

	state   state
	verdict *Verdict // nil if the output cannot be read
	doubt   error    // why not
	pauses  bool     // it was right, and then asked for more input
	anyGoal bool     // another tower would have done as well

	isAlsoPlain bool // it goes the same way if the input is written as usual
}

type state int

const (
	unread state = iota
	passed
	failed
	silent   // it ended well, and printed no move
	stalled  // time ran out while all was right
	tooLarge // it passed one of our limits while all was right
)

func (a *attempt) outcome() trace.Outcome { return a.result.Outcome }

// isCostly reports whether more runs like this one would take long.
func (a *attempt) isCostly() bool {
	return a.result != nil && (a.outcome() == trace.TimedOut || a.outcome() == trace.TooLong && a.isRightSoFar())
}

// wentHungry reports whether the program asked for more input before it had done its work.
func (a *attempt) wentHungry() bool {
	if !a.result.Starved || a.result.StarvedAt < len(a.output) && a.pauses {
		return false
	}
	moves := strings.Count(a.output[:min(a.result.StarvedAt, len(a.output))], "\n")
	return a.verdict == nil || a.verdict.lastMove.number == 0 || moves < a.verdict.lastMove.number
}

// hasStrayPeg reports whether two of the pegs that were printed are the puzzle's, so that the third is likely a mistake.
func (a *attempt) hasStrayPeg() bool {
	isOwn := func(name string) bool { return !slices.Contains(a.asked.Puzzle.Names[:], name) }
	return a.result.HasPegs() && len(slices.DeleteFunc(slices.Clone(a.result.Puzzle.Names[:]), isOwn)) == 2
}

func (a *attempt) isRightSoFar() bool {
	return a.verdict == nil || a.verdict.illegal == nil && a.verdict.wasted == nil && a.verdict.wrongTotal == nil
}

// run fills in the rest of in, and runs the program.
func (e *exam) run(asked judge.Input, input string, in program.Input) (result *program.Result) {
	if e.err == nil {
		in.Text, in.Puzzle, in.Args, in.Line, in.Names = input, &asked.Puzzle, e.Args, e.Line, e.names
		in.Timeout, in.Unfolded = cmp.Or(in.Timeout, e.Timeout), asked.Puzzle.Disks() <= 2*mostDisks
		result, e.err = e.program.Run(e.ctx, in)
	}
	return result
}

func (e *exam) attempt(asked judge.Input, input string) *attempt {
	// A program that runs away on a small puzzle has mostly gone wrong long before the real limit.
	const fewSteps = 25_000
	in := program.Input{Strict: e.form.isNewHanoi()}
	if asked.Puzzle.Disks() <= mostDisks {
		in.MaxSteps = fewSteps
	}
	a := e.attemptWith(asked, input, in)
	if e.err == nil && in.MaxSteps > 0 && a.outcome() == trace.TooLong && a.state != passed && a.isRightSoFar() {
		in.MaxSteps = 0
		a = e.attemptWith(asked, input, in)
	}
	// The line is found on the pegs that the verdict speaks of.
	if e.err == nil && a.state == failed && a.verdict != nil && a.result.HasPegs() && a.outcome() != trace.TimedOut &&
		!slices.Equal(a.verdict.puzzle.Start, a.result.Puzzle.Start) {
		in.Strict = true
		a.result = cmp.Or(e.run(judge.Input{Puzzle: a.verdict.puzzle}, input, in), a.result)
	}
	return a
}

func (e *exam) attemptWith(asked judge.Input, input string, in program.Input) *attempt {
	began := time.Now()
	a := &attempt{asked: asked, input: input, result: e.run(asked, input, in)}
	if e.err != nil {
		return a
	}
	a.took, a.output = time.Since(began), a.result.Output.All()
	if a.outcome() == trace.Finished {
		e.judge(a, a.output)
		a.pauses = a.result.Paused
	} else {
		e.judgeCutShort(a)
	}
	return a
}

func (e *exam) judgeCutShort(a *attempt) {
	if a.result.Starved {
		e.judge(a, a.output[:min(a.result.StarvedAt, len(a.output))])
		if a.pauses = a.state == passed && (e.Count || a.verdict.moves > 0); a.pauses {
			return
		}
	}
	output := a.output
	if end := strings.LastIndexByte(output, '\n'); end >= 0 && a.outcome() != trace.Crashed {
		output = output[:end+1] // the last line may have been cut
	}
	e.judge(a, output)
	isLimit := a.outcome() == trace.TooLong || a.outcome() == trace.TimedOut && a.asked.Puzzle.Disks() > 2*mostDisks
	switch {
	case !a.isRightSoFar():
		a.state = failed
	case isLimit && (a.asked.Puzzle.Disks() > mostDisks || a.verdict != nil && a.verdict.puzzle.Disks() > mostDisks):
		a.state = tooLarge
	case a.outcome() == trace.TimedOut && a.verdict != nil && !e.Count:
		a.state = stalled
	default:
		a.state = failed
	}
}

// judge gives an attempt the best verdict that its output earns on any puzzle that will do.
func (e *exam) judge(a *attempt, output string) {
	a.verdict, a.doubt = nil, nil
	puzzles := e.puzzlesFor(a)
	a.anyGoal = len(puzzles) > 1
	isStray := a.hasStrayPeg() && e.names == puzzle.Names{}
	if isStray {
		puzzles = slices.Insert(puzzles, 0, a.asked.Puzzle)
	}
	for i, p := range puzzles {
		v, err := e.judgeOutput(p, output)
		switch {
		case err == nil && e.accepts(v):
			a.verdict, a.doubt, a.state = v, nil, passed
			return
		case i == 0:
			a.verdict, a.doubt = v, err
		case err == nil && a.verdict != nil && !isStray && v.departure().number > a.verdict.departure().number:
			a.verdict = v
		}
	}
	switch {
	case !e.Count && !a.result.HasPegs() && (a.verdict != nil && a.verdict.firstMove.number == 0 || !namesTwoPegs(output, puzzles[0].Names)):
		a.verdict, _ = Judge(puzzles[0], strings.NewReader(""), nil)
		if a.state = silent; a.verdict.Right() {
			a.verdict, a.state = nil, unread
		}
	case a.doubt != nil:
		a.state = unread
	default:
		a.state = failed
	}
}

func (e *exam) judgeOutput(p puzzle.Puzzle, output string) (*Verdict, error) {
	if e.Count {
		return JudgeCount(p, strings.NewReader(output))
	}
	return Judge(p, strings.NewReader(output), e.Line)
}

func (e *exam) accepts(v *Verdict) bool { return v.Right() || e.AnyPlan && v.isLargestFirst() }

// isLargestFirst reports whether the only fault is that the detour would have been shorter.
func (v *Verdict) isLargestFirst() bool {
	if v.countOnly {
		return v.wrongTotal != nil && v.wrongTotal.Is(v.plans.Direct.Big())
	}
	return v.illegal == nil && v.wasted != nil && v.game.Solved() && trace.CountOf(v.moves) == v.plans.Direct
}

func namesTwoPegs(output string, names puzzle.Names) bool {
	words := strings.FieldsFunc(output, func(r rune) bool { return r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	named := slices.DeleteFunc(slices.Clone(names[:]), func(name string) bool {
		return !slices.Contains(words, name) && (len(name) == 1 || !strings.Contains(output, name))
	})
	return len(named) > 1
}

// puzzlesFor returns the puzzles that a run may be taken to solve, the likeliest first.
func (e *exam) puzzlesFor(a *attempt) []puzzle.Puzzle {
	p, seen := a.asked.Puzzle, a.result.Puzzle
	if a.result.HasPegs() && !a.asked.IsClassicForm {
		p.Names = seen.Names
	}
	if e.names != (puzzle.Names{}) && !a.asked.IsClassicForm {
		p.Names = e.names
	}
	anyTower, anyPegs := len(e.Inputs) == 0, e.Names == puzzle.Names{} && !a.asked.IsClassicForm && !haveOrder(p.Names)
	if e.form.isNewHanoi() || !anyTower && !anyPegs || p.Disks() == 0 {
		return []puzzle.Puzzle{p}
	}
	disks := p.Disks()
	from, to, _ := p.Tower()
	if a.result.HasPegs() && seen.Names == p.Names {
		if from, to, _ = seen.Tower(); anyTower {
			disks = seen.Disks()
		}
	}
	via := puzzle.Third(from, to)
	ends := [][2]puzzle.Peg{{from, to}, {from, via}}
	if anyPegs {
		ends = append(ends, [][2]puzzle.Peg{{via, to}, {via, from}, {to, from}, {to, via}}...)
	}
	var puzzles []puzzle.Puzzle
	for _, end := range ends {
		puzzles = append(puzzles, puzzle.Puzzle{Names: p.Names, Start: puzzle.Tower(disks, end[0]), Goal: puzzle.Tower(disks, end[1])})
	}
	return puzzles
}

// haveOrder reports whether a program's own names for the pegs say which is the first and which the last.
func haveOrder(names puzzle.Names) bool {
	follows := func(a, b string) bool { return len(a) == 1 && len(b) == 1 && a[0]+1 == b[0] }
	areSides := strings.EqualFold(names[0], "left") && strings.EqualFold(names[2], "right")
	return areSides || follows(names[0], names[1]) && follows(names[1], names[2])
}
