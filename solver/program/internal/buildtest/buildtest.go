// Package buildtest tests a language's recorder on programs in txtar archives.
//
// The first file of an archive is the program, and these names are special:
//
//	input         its standard input
//	call          what to run in place of main
//	trace         what it must do, as [Trace] writes it
//	variables     its lines and variables, as [Variables] writes them
//	unlike plain  why the unmarked program would not print the same
//
// Any other file is put beside the program.
//
// With the flag -plain, each trace is also held against what the unmarked program prints.
// That tests the archives and not the recorder, so it is for when an archive changes.
package buildtest

import (
	"context"
	"flag"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/hanoi/hanoi/solver/program/internal/build"
	"github.com/hanoi/hanoi/solver/program/internal/marks"
	"github.com/hanoi/hanoi/solver/program/internal/process"
	"github.com/hanoi/hanoi/trace/data"
)

// Plain says whether to run the unmarked programs too.
var Plain = flag.Bool("plain", false, "compare each archive's trace with the output of the unmarked program")

var clang = flag.Bool("clang", false, "repeat with clang what is tested with GCC")

// RepeatWithClang skips a test unless the flag -clang is given, as it is by .ci/run.
func RepeatWithClang(t testing.TB) {
	t.Helper()
	if !*clang {
		t.Skip("it needs the flag -clang")
	}
}

// A Case is a program, and what is expected of it.
type Case struct {
	build.Source
	Title         string
	Input         string
	Want          string
	WantVariables string
	UnlikePlain   bool
}

// Cases unpacks the archives that match a pattern.
func Cases(t testing.TB, pattern string) []Case {
	t.Helper()
	paths, _ := filepath.Glob(pattern)
	if len(paths) == 0 {
		t.Fatalf("nothing matches %s", pattern)
	}
	var cases []Case
	for _, path := range paths {
		archive, err := txtar.ParseFile(path)
		if err != nil {
			t.Fatal(err)
		}
		c := Of(t, archive.Files[0].Name, string(archive.Files[0].Data))
		c.Title = strings.TrimSuffix(filepath.Base(path), ".txtar")
		for _, file := range archive.Files[1:] {
			switch content := string(file.Data); file.Name {
			case "input":
				c.Input = content
			case "call":
				c.Call = strings.TrimSpace(content)
			case "trace":
				c.Want = content
			case "variables":
				c.WantVariables = content
			case "unlike plain":
				c.UnlikePlain = true
			default:
				write(t, filepath.Join(c.Folder, file.Name), content)
			}
		}
		cases = append(cases, c)
	}
	return cases
}

// Of makes a case of one file.
func Of(t testing.TB, name, text string) Case {
	c := Case{Source: build.Source{Name: name, Text: text, Folder: t.TempDir(), Variables: true}}
	write(t, filepath.Join(c.Folder, name), text)
	return c
}

func write(t testing.TB, path, content string) {
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
}

// Build builds the program in a scratch folder of its own.
func (c Case) Build(t testing.TB, f build.Func) (build.Command, error) {
	c.Scratch = t.TempDir()
	return f(t.Context(), c.Source)
}

// Record builds the program and runs it. It is stopped once it has run for so long.
func (c Case) Record(t testing.TB, f build.Func, limit time.Duration) (*marks.Log, process.Exit) {
	t.Helper()
	built, err := c.Build(t, f)
	if err != nil {
		t.Fatal(err)
	}
	return c.Run(t, built, limit)
}

// Run is [Case.Record] for a program that is built.
func (c Case) Run(t testing.TB, built build.Command, limit time.Duration) (*marks.Log, process.Exit) {
	t.Helper()
	folder := t.TempDir()
	write(t, filepath.Join(folder, "hanoi.in"), c.Input)
	stdin, err := os.Open(filepath.Join(folder, "hanoi.in"))
	if err != nil {
		t.Fatal(err)
	}
	defer stdin.Close()
	options := marks.Options{
		Key: marks.NewKey(), Lines: 1000, Helpers: true, MaxOpenCalls: 10_000, MaxSteps: 100_000, MaxOutput: 1 << 20,
		Notation: notations[filepath.Ext(c.Name)], Variables: c.Variables && !built.NoVariables,
	}
	command := exec.Command(built.Path, built.Args...)
	command.Dir, command.Stdin = folder, stdin
	command.Env = append(append(command.Environ(), built.Env...), marks.KeyVariable+"="+options.Key)
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	var log *marks.Log
	exit, err := process.Run(ctx, command, process.Limits{Time: limit}, func(stdout io.Reader) {
		if log = marks.Read(stdout, options); log.IsFull() {
			stop()
		}
	})
	if err != nil {
		t.Fatal(err)
	}
	return log, exit
}

// Check holds a recording against the case's trace, and with -plain its output against that of the unmarked program, which plain builds.
func (c Case) Check(t *testing.T, f build.Func, plain func() *exec.Cmd) {
	t.Helper()
	log, exit := c.Record(t, f, time.Minute)
	if got := Trace(log, exit); got != c.Want {
		t.Errorf("got:\n%swant:\n%s%s", got, c.Want, exit.Stderr)
	}
	if got := Variables(log); c.WantVariables != "" && got != c.WantVariables {
		t.Errorf("got the variables:\n%swant:\n%s", got, c.WantVariables)
	}
	if log.Data == nil {
		t.Error("the copy that reports variables does not compile")
	}
	if c.UnlikePlain || plain == nil || !*Plain {
		return
	}
	command := plain()
	command.Stdin = strings.NewReader(c.Input)
	if want, err := command.Output(); string(log.Output) != string(want) {
		t.Errorf("the marked program prints %q, and the plain one %q (%v)", log.Output, want, err)
	}
}

var notations = map[string]data.Notation{".py": data.Python, ".c": data.C, ".cpp": data.C, ".java": data.Java}

var signals = map[process.Signal]string{process.BadMemory: "bad memory", process.BadArithmetic: "bad arithmetic", process.Abort: "abort"}

// Trace writes each event after its line, indented by its depth, and then any bad ending.
func Trace(log *marks.Log, exit process.Exit) string {
	var out strings.Builder
	depth := 0
	say := func(line int, what string) {
		fmt.Fprintf(&out, "%s%d %s\n", strings.Repeat("  ", depth), line, strings.TrimSpace(what))
	}
	for _, e := range log.Events {
		switch line := int(e.Line); e.Kind {
		case marks.Enter:
			var arguments []string
			for _, a := range log.Arguments(nil, e) {
				arguments = append(arguments, a.Name+"="+a.Value)
			}
			say(line, fmt.Sprintf("%s(%s)", log.Functions[e.Function].Name, strings.Join(arguments, ", ")))
			depth++
		case marks.Output:
			say(line, fmt.Sprintf("%q", log.Output[e.Start:e.End]))
		case marks.Yield:
			say(line, "yield "+log.Value(e))
		case marks.Return:
			say(line, "return "+log.Value(e))
			depth--
		default:
			say(line, "cut")
			depth--
		}
	}
	depth = 0
	if log.Starved != nil {
		say(log.Starved.Line, "reads past the end")
	}
	if e := log.Exception; e != nil {
		say(e.Line, "uncaught "+e.Type+" "+e.Message)
	} else if exit.Signal != process.NoSignal {
		say(log.Line, signals[exit.Signal])
	}
	return out.String()
}
