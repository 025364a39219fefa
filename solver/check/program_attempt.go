package check

import (
	"cmp"
	"context"
	"regexp"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/hanoi/hanoi/solver/check/internal/blame"
	"github.com/hanoi/hanoi/solver/internal/wording"
	"github.com/hanoi/hanoi/solver/program"
	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/input"
	"github.com/hanoi/hanoi/trace/judge"
	"github.com/hanoi/hanoi/trace/puzzle"
	"github.com/hanoi/hanoi/trace/text"
)

// An attempt is one run of a program, judged.
type attempt struct {
	asked   judge.Input
	input   program.Input
	call    string // that was run in place of the program's main, or ""
	isExtra bool

	isSameTurned bool // it goes the same way if each peg's disks are listed the other way up

	result *program.Result
	*program.Evidence
	alone *attempt // the same with no marks, if that goes otherwise

	puzzle  puzzle.Puzzle // that it is held to, with the program's names for the pegs
	anyGoal bool          // another tower would have done as well
	verdict *Verdict      // on its moves or its count, in which a line is a step; nil if it has none
	state   state
	why     text.Text // it can be neither passed nor failed
}

type state int

const (
	noMoves state = iota // it ended well, and nothing shows that it should have made any
	passed
	failed
	unsure     // it may have been misread, or the fault may not be the program's
	needsInput // it did not get the input that it wants
	refused    // the program declines so few disks
	tooLong    // it passed one of our limits while all was right
)

func (r *round) prepare(asked judge.Input) *attempt {
	in := r.form.input(asked)
	if r.form.isNamed && r.Text != "" && !r.form.isColumn && asked.String() == r.Inputs[0].String() {
		in.Text = r.form.before + r.Text
	}
	in.Args, in.Puzzle, in.Line, in.Names, in.Timeout = slices.Concat(in.Args, r.Args), &asked.Puzzle, r.Line, r.Names, r.Timeout
	in.SkipSleeps, in.RunAlone, in.Examine, in.IsGuess = true, true, true, !r.form.isNamed
	if r.model != nil {
		in.Like = r.model.Evidence
	}
	// A program that runs away on a small puzzle has mostly gone wrong long before the real limit.
	if asked.Puzzle.Disks() <= mostDisks {
		in.MaxSteps = 25_000
	}
	a := &attempt{asked: asked, input: in}
	if r.form.call != nil {
		a.call = r.form.call.code(asked.Puzzle.Disks())
	}
	return a
}

func (a *attempt) run(ctx context.Context, p *program.Program) (err error) {
	if a.result, err = p.Run(ctx, a.input); err != nil {
		return err
	}
	a.Evidence = a.result.Evidence
	if alone := a.result.Alone; alone != nil {
		a.alone = &attempt{asked: a.asked, input: a.input, result: alone, Evidence: alone.Evidence}
		a.alone.Began, a.alone.Size, a.alone.Starved, a.alone.AsksAgain = a.Began, a.Size, a.Starved, a.AsksAgain
	}
	if a.result.Outcome == trace.TooLong && a.input.MaxSteps > 0 && !a.isExtra && a.result.FirstFault.IsZero() && !a.Starved && !a.AsksAgain {
		a.input.MaxSteps = 0
		return a.run(ctx, p)
	}
	return nil
}

// isCostly reports whether more runs like this one would take long.
func (a *attempt) isCostly() bool {
	if a.result == nil {
		return false
	}
	outcome := a.result.Outcome
	return outcome == trace.TimedOut || outcome == trace.OutOfMemory || outcome == trace.TooLong && a.input.MaxSteps == 0
}

func (a *attempt) reachesGoal() bool {
	v := a.verdict
	return v != nil && (v.countOnly && v.Right() && !v.fewest.IsZero() || v.moves > 0 && v.illegal == nil && v.game.Solved())
}

// referee settles which puzzle an attempt is held to, and plays its moves on that.
func (r *round) referee(a *attempt) {
	a.puzzle, a.anyGoal = r.puzzleFor(a)
	r.play(a)
	if a.alone != nil {
		a.alone.puzzle = a.puzzle
		r.play(a.alone)
	}
}

// play gives an attempt its verdict.
func (r *round) play(a *attempt) {
	if r.Count {
		a.verdict, _ = JudgeCount(a.puzzle, strings.NewReader(a.count()))
		return
	}
	if len(a.Moves) == 0 && r.model == nil {
		return
	}
	// A call of ours may find counters and lists as the program's own run left them, so only its pegs are judged.
	judgesNumbers := r.form.call == nil || !r.form.call.isRepeat
	v, moves := newVerdict(a.puzzle, wording.None(a.puzzle.Names)), a.Moves
	v.wording.SureDisk = true
	for e := range blame.Events(a.result.Run) {
		switch {
		case v.settled():
		case e.Kind == trace.Move:
			said := wording.Move{Disk: int32(moves[0].Disk), From: moves[0].From, To: moves[0].To}
			number := int32(moves[0].Number)
			if !judgesNumbers || a.Towers > 1 {
				number = puzzle.NoDisk
			}
			if !judgesNumbers && said.From != puzzle.NoPeg && a.IsPrinted {
				said.Disk = puzzle.NoDisk
			}
			v.hearMoves(line{e.Step, a.printedAt(e.Step)}, &wording.Line{Moves: []wording.Move{said}, Numbers: []int32{number}})
			moves = moves[1:]
		case e.Kind != trace.Print || !judgesNumbers || a.Towers > 1 || a.AsksAgain && a.result.Outcome != trace.Finished:
		case !strings.Contains(a.result.Program.Source, strings.TrimSpace(e.Text)) || len(strings.Fields(e.Text)) == 1: // a menu's numbers count nothing
			v.passOver(line{e.Step, strings.TrimSpace(e.Text)}, v.wording.Recall([]byte(e.Text)))
		}
	}
	v.wording.Bare = !strings.ContainsFunc(v.lastMove.text, unicode.IsLetter)
	v.close()
	a.verdict = v
}

func (a *attempt) printedAt(step int) string {
	until := func(step int) string { return a.result.Output.Until(trace.CountOf(uint64(step))) }
	return until(step)[len(until(step-1)):]
}

// returned returns the number that a call from outside the file returned, or "".
func (a *attempt) returned() string {
	parts := a.result.Root.Parts
	if last := len(parts) - 2; last >= 0 && parts[last].Callee != nil && parts[last].Line == 0 {
		called := parts[last].Callee.Parts
		if value := called[len(called)-1].Text; input.LooksNumeric(value) {
			return value
		}
	}
	return ""
}

// returnsOtherNumber reports whether that number could be a wrong count. Many functions return 0 or 1, and mean nothing by it.
func (a *attempt) returnsOtherNumber() bool {
	return !slices.Contains([]string{"", "0", "1", a.verdict.fewest.String()}, a.returned())
}

// count returns the text that should hold the number of moves.
func (a *attempt) count() string { return cmp.Or(a.returned(), a.result.Output.All()) }

// puzzleFor returns the puzzle that an attempt must solve. Where nobody has said between which
// pegs a tower goes, the program may choose them, but they are the same at every size.
func (r *round) puzzleFor(a *attempt) (p puzzle.Puzzle, anyGoal bool) {
	p = a.asked.Puzzle
	if a.result.HasPegs() {
		p.Names = a.result.Puzzle.Names
	} else if r.model != nil {
		p.Names = r.model.result.Puzzle.Names
	}
	if r.form.isNewHanoi() || r.form.isNamed && (a.asked.IsClassicForm || r.Names != puzzle.Names{} || haveOrder(p.Names) && a.IsPrinted) {
		return p, false
	}
	disks, from, to := p.Disks(), puzzle.A, puzzle.C
	if r.model != nil {
		from, to = endsOf(r.model.result.Puzzle, p.Names)
	}
	if a.result.HasPegs() && r.isOwn && !r.form.isNamed {
		disks = a.result.Puzzle.Disks()
	} else if r.isOwn && !r.form.isNamed && a.Size >= 0 {
		disks = min(a.Size, puzzle.MaxDisks)
	}
	p.Start, p.Goal = puzzle.Tower(disks, from), puzzle.Tower(disks, to)
	return p, true
}

// endsOf returns the pegs that a tower goes between, as they are numbered among some names. Those may be in another order than its own.
func endsOf(tower puzzle.Puzzle, names puzzle.Names) (from, to puzzle.Peg) {
	from, to, _ = tower.Tower()
	namedFrom, hasFrom := names.Find(tower.Names[from])
	if namedTo, hasTo := names.Find(tower.Names[to]); hasFrom && hasTo {
		return namedFrom, namedTo
	}
	return from, to
}

// haveOrder reports whether a program's own names for the pegs say which is the first and which the last.
func haveOrder(names puzzle.Names) bool {
	follows := func(a, b string) bool { return len(a) == 1 && len(b) == 1 && a[0]+1 == b[0] }
	areSides := strings.EqualFold(names[0], "left") && strings.EqualFold(names[2], "right")
	return areSides || follows(names[0], names[1]) && follows(names[1], names[2])
}

func (r *round) accepts(v *Verdict) bool { return v.Right() || r.AnyPlan && v.isLargestFirst() }

// isLargestFirst reports whether the only fault is that the detour would have been shorter.
func (v *Verdict) isLargestFirst() bool {
	if v.countOnly {
		return v.wrongTotal != nil && v.wrongTotal.Is(v.plans.Direct.Big())
	}
	return v.illegal == nil && v.wasted != nil && v.game.Solved() && trace.CountOf(v.moves) == v.plans.Direct
}

// hasWrongMove reports whether one of the moves that were made is illegal or wasted.
func (a *attempt) hasWrongMove() bool {
	return a.verdict != nil && !a.verdict.countOnly && (a.verdict.illegal != nil || a.verdict.wasted != nil)
}

// assess gives an attempt its state. Where the program does something else with no marks, that is what counts.
func (r *round) assess(a *attempt) {
	r.assessRun(a)
	alone := a.alone
	if alone == nil || a.state != passed && a.state != failed {
		return
	}
	// Only prints can be seen of that run, and nothing shows where each ends.
	isFinished := alone.result.Outcome == trace.Finished
	switch r.assessRun(alone); {
	case isFinished && !a.IsPrinted:
		a.alone = nil
	case isFinished && len(alone.Moves) == 0 && alone.result.Output.All() != "" && !r.Count, alone.state != passed && alone.state != failed:
		a.state, a.why = unsure, text.Say("what it prints with no marks cannot be judged. Run it yourself, and pipe its output into hanoi check.")
	case alone.state == a.state:
		a.alone = nil
	default:
		a.state = alone.state
	}
}

// assessRun fails a run only if it was read without doubt, and the fault is the program's.
func (r *round) assessRun(a *attempt) {
	v, outcome := a.verdict, a.result.Outcome
	isDone := outcome == trace.Finished || a.AsksAgain
	isRight := v != nil && r.accepts(v) && isDone
	hasNoSize := r.isOwn && !r.form.isNamed && a.Size < 0
	switch a.why = nil; {
	case a.Doubt != "" && (isRight || !a.Starved):
		a.state, a.why = unsure, text.Say("cannot be sure how to read {1}. Give the wording of a move with --line, as in --line '{from} -> {to}', or the pegs with --names.", quote(a.Doubt))
	case isRight && v.totals.doubtful != nil:
		a.state, a.why = unsure, text.Say("the moves are right, but if {1} gives their count, that should be {2}. If it is something else, leave it out.",
			quote(v.totals.doubtful.text), v.fewest)
	case isRight && r.form.call != nil && !r.form.call.isRepeat && !r.Count && a.returnsOtherNumber():
		a.state, a.why = unsure, text.Say("the moves are right, but if the {1} that {2} returns is their count, that should be {3}. To have it judged, add --count.",
			text.Visible(a.returned()), text.Code.Of(text.Visible(a.call)), v.fewest)
	case hasNoSize && r.Count:
		a.state, a.why = noMoves, text.Say("the program reads no input, so name the puzzle that its count is for.")
	case isRight:
		a.state = passed
	case r.refuses(a):
		a.state = refused
	case a.Starved && !r.form.isLaw():
		a.state = needsInput
	case !isDone && !a.hasWrongMove():
		r.assessEnding(a)
	case v == nil:
		a.state = noMoves
	case hasNoSize:
		a.state, a.why = unsure, text.Say("its moves solve no tower, and nothing shows which puzzle they are for. Name it, as in: hanoi check {1} 3", a.fileName())
	case r.form.call != nil && a.changesOtherLists():
		a.state, a.why = unsure, text.Say("its function changes lists that hanoi cannot set up for another size. Say what to run with --call.")
	default:
		a.state = failed
	}
}

// assessEnding is for a program that crashed or was stopped, while all its moves were right.
func (r *round) assessEnding(a *attempt) {
	outcome, isWorking := a.result.Outcome, a.Began || len(a.Moves) > 0
	isLarge := a.puzzle.Disks() > mostDisks && (len(a.Moves) > 0 || a.puzzle.Disks() > 2*mostDisks)
	switch {
	case outcome == trace.TooLong && isLarge, outcome == trace.OutOfMemory && isLarge && r.smallest(passed) != nil,
		outcome == trace.TimedOut && (isLarge || r.isSlow(a)):
		a.state = tooLong
	case outcome != trace.Crashed:
		a.state = failed
	case machinesFault.MatchString(a.Exception):
		a.state, a.why = unsure, text.Say("the program needs something that this machine does not have, so it cannot be judged here.")
	case r.form.call != nil:
		a.state, a.why = unsure, text.Say("the program crashes on hanoi's call, which may lack something that it needs. Say what to run with --call.")
	case isWorking, r.form.isLaw(), a.crashesOnAnyInput(), r.smallest(passed) != nil:
		a.state = failed
	default:
		a.state = needsInput
	}
}

// machinesFault matches the exceptions for a missing module, display or file, and for the names that only Python 2 has.
var machinesFault = regexp.MustCompile(`^([\w.]*\.)?(ModuleNotFoundError|ImportError|TclError|HeadlessException|NoClassDefFoundError|UnsatisfiedLinkError|` +
	`FileNotFound\w+|NoSuchFileException|OSError|PermissionError|NameError: name '(raw_input|xrange)')`)

var undefinedName = regexp.MustCompile(`^NameError: name '(\w+)'`)

// crashesOnAnyInput reports whether a crash is plainly the program's own: a name that it
// never defines, or values of the wrong types, unless they were unpacked from the input.
func (a *attempt) crashesOnAnyInput() bool {
	source := a.result.Program.Source
	if name := undefinedName.FindStringSubmatch(a.Exception); name != nil {
		return !regexp.MustCompile(`\b` + name[1] + `\b[\w, ]*=[^=]`).MatchString(source)
	}
	return strings.HasPrefix(a.Exception, "TypeError") && !strings.Contains(sourceLine(source, a.result.EndLine), "*")
}

// isSlow tells a program that was making right moves when time ran out from one that had got stuck.
// It is stuck if another run went so fast that this one had ample time for its next move.
func (r *round) isSlow(a *attempt) bool {
	if a.verdict == nil || a.verdict.game.Solved() || len(a.Moves) == 0 {
		return false
	}
	return !slices.ContainsFunc(r.attempts, func(other *attempt) bool {
		return other.state == passed && len(other.Moves) > 0 && other.Took*time.Duration(len(a.Moves)+1) < r.Timeout/2*time.Duration(len(other.Moves))
	})
}

var numbers = regexp.MustCompile(`\d+`)

// refuses reports whether the program turns a small tower down before any recursion, with a message or by raising an error.
func (r *round) refuses(a *attempt) bool {
	if r.form.isNewHanoi() || r.isOwn || r.model == nil || a.asked.Puzzle.Disks() > 2 || a.Began || len(a.Moves) > 0 {
		return false
	}
	line := sourceLine(a.result.Program.Source, a.result.EndLine)
	if a.result.Outcome == trace.Crashed && !a.Starved {
		return strings.Contains(line, "assert") || strings.Contains(line, "raise") || strings.Contains(line, "throw")
	}
	usual := numbers.ReplaceAllString(r.model.result.Output.All()+r.model.result.Stderr, "")
	isNew := func(line string) bool { return !strings.Contains(usual, strings.TrimSpace(line)) }
	return slices.ContainsFunc(strings.Split(numbers.ReplaceAllString(a.result.Output.All()+"\n"+a.result.Stderr, ""), "\n"), isNew)
}

// changesOtherLists reports whether a call of ours left some list changed that it was not given, other than that of its moves.
func (a *attempt) changesOtherLists() bool {
	for e := range blame.Events(a.result.Run) {
		for _, changed := range e.Changed() {
			isGiven := slices.ContainsFunc(e.Call.Arguments(), func(arg trace.Argument) bool { return strings.HasPrefix(changed.Name, arg.Name) })
			if a.IsPrinted && !isGiven && strings.ContainsAny(changed.Name+changed.Value, "[{") {
				return true
			}
		}
	}
	return false
}

// sourceLine returns a line of a program, counted from 1, or "" if it has none of that number.
func sourceLine(source string, line int) string {
	if lines := strings.Split(source, "\n"); 1 <= line && line <= len(lines) {
		return strings.TrimSpace(lines[line-1])
	}
	return ""
}
