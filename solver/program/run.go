package program

import (
	"bytes"
	"cmp"
	"context"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/hanoi/hanoi/solver/program/internal/marks"
	"github.com/hanoi/hanoi/solver/program/internal/process"
	"github.com/hanoi/hanoi/solver/program/internal/signs"
	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/input"
	"github.com/hanoi/hanoi/trace/judge"
	"github.com/hanoi/hanoi/trace/puzzle"
	"github.com/hanoi/hanoi/trace/text"
)

// DefaultTimeout is how long a run may take unless its Input says otherwise.
const DefaultTimeout = 10 * time.Second

const (
	maxOpenCalls = 10_000
	maxSteps     = 2_000_000
	maxOutput    = 64 * input.MB
)

// An Input is what a program is given, and how its run is to be read.
type Input struct {
	Text   string         // its standard input
	Args   []string       // its arguments
	Puzzle *puzzle.Puzzle // what Text asks for, if that is known

	Timeout  time.Duration // 0 for DefaultTimeout
	MaxSteps int           // 0 for the most that there may be, two million

	SkipSleeps bool

	Helpers  bool           // show the functions that neither recurse nor lead to a recursion
	Unfolded bool           // give Result.Unfolded too
	NoPegs   bool           // nothing that it prints is a move
	Strict   bool           // play its moves on Puzzle even if they solve some other tower
	Line     judge.Template // the wording of a move, or nil
	Names    puzzle.Names   // of the pegs as it prints them, or zero
}

// A Result is a run, and what else was learned of the program.
type Result struct {
	*trace.Run
	Unfolded *trace.Run  // the same with its helpers shown, if the Input asks for it
	Remarks  []text.Text // sentences to say beside the run, apart from the cause of its ending

	EndLine   int    // where it crashed or was stopped, or 0
	Status    int    // its exit status, if it finished
	ReadInput bool   // it read some of its input
	Paused    bool   // it finished, but would have waited for a key or for another puzzle
	Starved   bool   // or else it asked for more input than there was
	StarvedAt int    // how many bytes it had printed by then
	Slept     bool   // a sleep of its was skipped
	Stderr    string // the beginning of its standard error
}

// Run runs the program once. A program that fails still gives a run: the error is
// ctx's, or says why the program could not be started.
func (p *Program) Run(ctx context.Context, in Input) (*Result, error) {
	return p.run(ctx, in, false)
}

// run is Run. If the puzzle is a guess of ours, the program is not held to its pegs.
func (p *Program) run(ctx context.Context, in Input, isGuess bool) (*Result, error) {
	if in.Puzzle != nil {
		if err := in.Puzzle.Validate(); err != nil {
			return nil, err
		}
	}
	in.Timeout = cmp.Or(in.Timeout, DefaultTimeout)
	if in.MaxSteps <= 0 || in.MaxSteps > maxSteps {
		in.MaxSteps = maxSteps
	}
	ran, err := p.execute(ctx, in)
	if err != nil {
		return nil, err
	}
	log := ran.log
	result := &Result{ReadInput: ran.readInput, Slept: log.Slept != 0, Stderr: ran.exit.Stderr, Remarks: p.recode(log)}
	ending := p.endingOf(log, ran.exit, in)
	board := boardOf(log, in, ending.outcome == trace.Finished, isGuess)
	if ending.wantsMore && board.isSolved() {
		ending, ran.exit.Status = askingAgain(ending.line), 0
		log.Paused, log.Starved = log.Starved, nil
	}
	result.Paused = log.Paused != nil && ending.outcome == trace.Finished
	if log.Starved != nil {
		result.Starved, result.StarvedAt = true, log.Starved.Printed
	}
	output := string(log.Output)
	log.Output = nil // the runs share one copy, which may be 64 MB
	result.Run, ending = p.record(log, output, board, ending, in)
	if in.Unfolded {
		log.ShowHelpers()
		log.Data, log.Looks, log.AllLooked = nil, nil, false // their moments are those of the first run
		result.Unfolded, _ = p.record(log, output, board, ending, in)
	}
	result.EndLine = ending.line
	if ending.outcome == trace.Finished {
		result.Status = ran.exit.Status
	}
	result.Remarks = slices.Concat(result.Remarks, board.remarks, ending.remarks, skippedSleeps(log), p.whatIsMissing(log, result.Run, in))
	return result, nil
}

// record makes a run of a log. If that has too many steps, it ends otherwise than the program did.
func (p *Program) record(log *marks.Log, output string, b board, e ending, in Input) (*trace.Run, ending) {
	r := newReplayer(log, output, b, in.MaxSteps)
	if log.Data != nil && (b.puzzle == nil || e.outcome == trace.TooDeep) {
		r.repeats = newRepeatFinder(log, p.source.Text, p.command.Functions)
	}
	r.replay(e.outcome)
	if r.isFull {
		stopped := tooManySteps(in.MaxSteps)
		e.outcome, e.cause, e.line = stopped.outcome, stopped.cause, stopped.line
	}
	program := trace.Program{Language: p.language.name, Source: p.shown, Input: in.Text}
	run := r.recorder.Finish(p.source.Name, program, e.outcome, e.cause)
	if run.Data = log.Data; run.Data != nil {
		run.Signs = signs.Find(run, r.loop)
	}
	if run.Data != nil && run.Outcome == trace.TooDeep && r.loop.First == 0 {
		if calls := signs.HowArgumentsGo(run); calls != nil {
			run.Cause = text.Say("{1} {2}", run.Cause, calls)
		}
	}
	return run, e
}

type execution struct {
	log       *marks.Log
	exit      process.Exit
	readInput bool
}

func (p *Program) execute(ctx context.Context, in Input) (ran execution, err error) {
	scratch, err := scratchFolder()
	if err != nil {
		return ran, err
	}
	defer os.RemoveAll(scratch)
	files := contestFilesOf(p.source.Text, filepath.Join(scratch, "work"))
	if err := files.create(in.Text); err != nil {
		return ran, err
	}
	// From a file, a read past the end fails at once; from a pipe it might wait.
	if err := os.WriteFile(filepath.Join(scratch, "stdin"), []byte(in.Text), 0o600); err != nil {
		return ran, err
	}
	stdin, err := os.Open(filepath.Join(scratch, "stdin"))
	if err != nil {
		return ran, err
	}
	defer stdin.Close()

	options := marks.Options{
		Key: marks.NewKey(), Lines: 1 + strings.Count(p.source.Text, "\n"), Helpers: in.Helpers,
		Notation: p.language.name.Notation(), Variables: p.source.Variables && !p.command.NoVariables,
		MaxOpenCalls: maxOpenCalls, MaxSteps: in.MaxSteps, MaxOutput: maxOutput,
	}
	command := exec.Command(p.command.Path, slices.Concat(p.command.Args, in.Args)...)
	command.Dir, command.Stdin = files.folder, stdin
	command.Env = slices.Concat(command.Environ(), p.command.Env, []string{marks.KeyVariable + "=" + options.Key})
	if in.SkipSleeps {
		command.Env = append(command.Env, "HANOI_SKIP_SLEEPS=1")
	}
	running, stop := context.WithCancel(ctx)
	defer stop()
	ran.exit, err = process.Run(running, command, process.Limits{Time: in.Timeout, Memory: p.source.Memory}, func(stdout io.Reader) {
		if ran.log = marks.Read(stdout, options); ran.log.IsFull() {
			stop()
		}
	})
	if err = cmp.Or(ctx.Err(), err); err != nil {
		return ran, err
	}
	ran.log.Append(files.output(maxOutput - len(ran.log.Output)))
	position, _ := stdin.Seek(0, io.SeekCurrent)
	ran.readInput = position > 0 || len(files.inputs) > 0 || ran.log.Starved != nil
	return ran, nil
}

// recode makes the output UTF-8, and says if that lost something.
func (p *Program) recode(log *marks.Log) (remarks []text.Text) {
	if utf8.Valid(log.Output) {
		return nil
	}
	log.Recode(func(piece []byte) []byte {
		decoded, _ := io.ReadAll(p.encoding.Decode(bytes.NewReader(piece))) // it replaces what it cannot decode
		return decoded
	})
	if !bytes.ContainsRune(log.Output, utf8.RuneError) {
		return nil
	}
	return append(remarks, text.Say("Some of what the program prints cannot be read as text. Name its encoding with --encoding."))
}
