package lessons

import (
	"context"
	"fmt"
	"runtime"
	"slices"
	"sync"

	"github.com/hanoi/hanoi/lessons/internal/exercise"
	"github.com/hanoi/hanoi/lessons/internal/script"
	"github.com/hanoi/hanoi/solver/program"
	"github.com/hanoi/hanoi/trace/term"
	"github.com/hanoi/hanoi/trace/text"
)

// A codeCheck is the check of one starter or one model answer. Its result is worked out once, and then kept.
type codeCheck struct {
	exercise.Checker
	isAnswer bool
	result   func() (exercise.Verdict, error)
}

type codeChecks map[*Lesson][]codeCheck

// checkCode checks the starters and model answers of some lessons, on all cores. A program that a translation
// shares with its original is run only once. A lesson whose code may not be run has no entry in the map.
func checkCode(ctx context.Context, all []*Lesson, options CheckOptions) codeChecks {
	checks, results := codeChecks{}, map[string]func() (exercise.Verdict, error){}
	var running sync.WaitGroup
	cores := make(chan struct{}, runtime.GOMAXPROCS(0))
	for _, l := range all {
		if l.Number == 0 && !options.RunCode {
			continue
		}
		checks[l] = nil
		for _, c := range l.checkers(options) {
			p := c.Task.Exercise.Programs[c.Language]
			for i, source := range []string{p.Starter, p.Answer} {
				key := fmt.Sprintf("%q", []string{source, c.Fingerprint()})
				if results[key] == nil {
					result := sync.OnceValues(func() (exercise.Verdict, error) { return c.Check(ctx, c.Text(source)) })
					results[key] = result
					running.Go(func() {
						cores <- struct{}{}
						_, _ = result() // report asks for the result again
						<-cores
					})
				}
				checks[l] = append(checks[l], codeCheck{c, i == 1, results[key]})
			}
		}
	}
	running.Wait()
	return checks
}

func (l *Lesson) checkers(options CheckOptions) (checkers []exercise.Checker) {
	for _, task := range l.Script.Tasks() {
		for _, language := range script.Languages() {
			isWanted := options.Language == "" || options.Language == language
			if task.Kind == script.Code && isWanted && task.Exercise.Language(language) == language {
				pen := term.Pen{Catalogue: options.Catalogue}
				checkers = append(checkers, exercise.Checker{Script: l.Script, Task: task, Language: language, Memory: options.Memory, Pen: pen})
			}
		}
	}
	return checkers
}

// report returns the faults in one lesson's code, and remarks on any code that was not run.
func (all codeChecks) report(l *Lesson) (faults, remarks []text.Text, err error) {
	name := text.Visible(l.File)
	checks, wasRun := all[l]
	if !wasRun && slices.ContainsFunc(l.Script.Tasks(), func(t *script.Task) bool { return t.Kind == script.Code }) {
		return nil, []text.Text{text.Say("{1}: its code was not run. If you trust it, add --run-code.", name)}, nil
	}
	for _, p := range checks {
		switch verdict, err := p.result(); {
		case program.LacksTool(err):
			remark := text.Say("{1}: its code in {2} was not run. {3}", name, p.Language, text.Sentence(err))
			if !slices.ContainsFunc(remarks, func(t text.Text) bool { return t.String() == remark.String() }) {
				remarks = append(remarks, remark)
			}
		case err != nil:
			return nil, nil, err
		case verdict.Right && !p.isAnswer:
			faults = append(faults, text.Strong.Say("{1}:{2}: the {3} starter of {4} passes already", name,
				p.Task.Line, p.Language, p.Task.Name))
		case !verdict.Right && p.isAnswer:
			faults = append(faults, text.Strong.Say("{1}:{2}: the {3} answer to {4} fails", name, p.Task.Line, p.Language, p.Task.Name))
			faults = append(faults, verdict.Report...)
		}
	}
	return faults, remarks, nil
}
