package exercise

import (
	"context"
	"strings"

	"github.com/hanoi/hanoi/lessons/internal/lazy"
	"github.com/hanoi/hanoi/lessons/internal/markdown"
	"github.com/hanoi/hanoi/lessons/internal/script"
	"github.com/hanoi/hanoi/solver/program"
	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/text"
)

// checkCalls builds the program once, and runs each call afresh until one fails.
func (c Checker) checkCalls(ctx context.Context, open Opener) (Verdict, error) {
	calls := c.Task.Exercise.Calls
	var code []string
	for _, call := range calls {
		code = append(code, call.Code[c.Language])
	}
	p, err := open(ctx, program.Options{Calls: code, Memory: c.Memory})
	if err != nil {
		return Verdict{}, err
	}
	defer p.Close()
	for i, call := range calls {
		const maxSteps = 200_000 // ends a runaway loop quickly
		result, err := p.Run(ctx, program.Input{Text: call.Input, Call: i, Helpers: true, NoPegs: true, MaxSteps: maxSteps, SkipSleeps: true})
		if err != nil {
			return Verdict{}, err
		}
		v := judgeCall(call, result)
		if v.Right {
			continue
		}
		v.Report = append(whatRan(call, c.Language), v.Report...)
		if call.Reply != "" {
			v.Report = append(v.Report, markdown.Sentence(call.Reply))
		}
		if i > 0 {
			v.Report = append(v.Report, text.Faint.Say("Before that, {1} of the {2} checks passed.", i, len(calls)))
		}
		return v, nil
	}
	return Verdict{Right: true}, nil
}

// whatRan shows a call's statements and its input, on lines of their own.
func whatRan(call script.Call, language trace.Language) []text.Text {
	report := []text.Text{text.Say("The check ran this code:")}
	for _, statement := range statements(call.Code[language], language) {
		report = append(report, text.Verbatim.Of("    "+text.Visible(statement)))
	}
	if call.Input != "" {
		report = append(report, text.Say("It was given this input:"))
		for _, line := range script.Lines(call.Input) {
			report = append(report, text.Verbatim.Of("    "+text.Visible(line)))
		}
	}
	return report
}

// tokenPattern finds what decides where a statement ends. Strings are found only to be passed over.
var tokenPattern = lazy.Regexp(`"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|[][(){};:]`)

// statements breaks a line of code at its outermost semicolons. Several lines are left as their author broke them.
func statements(code string, language trace.Language) (all []string) {
	if lines := script.Lines(code); len(lines) != 1 {
		return lines
	}
	depth, start := 0, 0
	for _, at := range tokenPattern().FindAllStringIndex(code, -1) {
		token := code[at[0]:at[1]]
		if depth == 0 && language == trace.Python && token == ":" {
			break // the rest belongs to a block
		}
		switch {
		case strings.Contains("([{", token):
			depth++
		case strings.Contains(")]}", token):
			depth--
		case token == ";" && depth == 0:
			all, start = append(all, strings.TrimSpace(code[start:at[0]])), at[1]
		}
	}
	if rest := strings.TrimSpace(code[start:]); rest != "" {
		all = append(all, rest)
	}
	if language == trace.CPP {
		for i := range all {
			all[i] += ";"
		}
	}
	return all
}
