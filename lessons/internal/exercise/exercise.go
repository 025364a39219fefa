// Package exercise checks a program against a code task, and keeps the learner's files.
package exercise

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/lessons/internal/script"
	"github.com/hanoi/hanoi/solver/program"
	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/term"
	"github.com/hanoi/hanoi/trace/text"
)

// A Checker holds programs against one task, in one of the task's languages.
type Checker struct {
	Script   *script.Script
	Task     *script.Task
	Language trace.Language
	Memory   program.Memory // that one run may use; 0 for the default
	Pen      term.Pen       // that will paint the report
}

// A Verdict is what came of a check.
type Verdict struct {
	Right  bool
	Report []text.Text // why not
	Run    *trace.Run  // that shows it, unless the program does not compile
	Step   trace.Count // in Run, or 0
}

// An Opener builds the program that is to be checked.
type Opener func(ctx context.Context, options program.Options) (*program.Program, error)

// Text returns the opener of a program that is in no file.
func (c Checker) Text(source string) Opener {
	return func(ctx context.Context, options program.Options) (*program.Program, error) {
		return program.OpenText(ctx, c.Task.Exercise.FileName(c.Language), source, options)
	}
}

// Fingerprint is the same for two checkers that give every program the same verdict.
func (c Checker) Fingerprint() string {
	e := c.Task.Exercise
	parts := []string{string(c.Language), fmt.Sprint(e.Only, e.AnyPlan, e.CountOnly)}
	if c.Task.Puzzle != nil {
		in, _ := c.Script.Input(c.Task) // Check reports the error
		parts = append(parts, in.String())
	}
	for _, call := range e.Calls {
		for _, part := range []*string{new(call.Code[c.Language]), &call.Input, call.Value, call.Prints} {
			if part != nil {
				parts = append(parts, *part)
			}
			parts = append(parts, "")
		}
	}
	return fmt.Sprintf("%q", parts)
}

// Missing returns an error that says what to install, if the language is not there. It starts no process.
func (c Checker) Missing() error {
	ctx, cancel := context.WithCancel(context.Background())
	cancel() // a build looks for its tool before it starts it
	p, err := c.Text("")(ctx, program.Options{})
	if err == nil {
		p.Close()
	}
	if program.LacksTool(err) {
		return err
	}
	return nil
}

// Check runs a program. The error is for a check that could not be made.
func (c Checker) Check(ctx context.Context, open Opener) (v Verdict, err error) {
	v.Right = true
	if c.Task.Exercise.Calls != nil {
		v, err = c.checkCalls(ctx, open)
		if !v.Right && err == nil {
			v.Report[0] = text.Say("{1} {2}", text.Warning.Say("Not yet."), v.Report[0])
		}
	}
	if c.Task.Puzzle != nil && v.Right && err == nil {
		v, err = c.checkWhole(ctx, open)
	}
	if _, ok := program.DoesNotCompile(err); ok {
		return Verdict{Report: c.compilerMessage(err)}, nil
	}
	return v, err
}

// compilerMessage keeps the beginning, for the later errors mostly follow from the first, and our advice at the end.
func (c Checker) compilerMessage(err error) []text.Text {
	const most = 12
	lines := c.Pen.Catalogue.Lines(text.OfError(err))
	end := len(lines)
	if program.Advice(err) != nil {
		end--
	}
	if end > most {
		return slices.Replace(lines, most, end, text.Faint.Say("⋮ {1} more", end-most))
	}
	return lines
}

// atLine returns a sentence about a line of the program, and the line itself.
func atLine(run *trace.Run, line int, sentence text.Text) []text.Text {
	source := run.Listing(run.Program.Language).Lines
	if line < 1 || line > len(source) {
		return []text.Text{sentence}
	}
	return []text.Text{
		text.Say("{1}:{2}: {3}", text.Strong.Of(text.Visible(run.Name)), line, sentence),
		text.Verbatim.Of("    " + strings.TrimSpace(source[line-1])),
	}
}
