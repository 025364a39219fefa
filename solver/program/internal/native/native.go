// Package native builds a C or C++ program that writes marks, with the user's own compiler.
//
// A copy of the file gets calls to the recorder between its tokens: for each function (mark.go), statement (lines.go,
// loops.go), variable (variables.go, globals.go), type (ctypes.go, classes.go), write (writes.go, macros.go)
// and allocation (heap.go).
//
// The recorder folder holds what is compiled with it: the recorder itself, the
// headers that a compiler may lack (supplied), and those that would wait for a key (replaced).
package native

import (
	"cmp"
	"context"
	"embed"
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"github.com/hanoi/hanoi/solver/program/internal/build"
	"github.com/hanoi/hanoi/solver/program/internal/process"
	"github.com/hanoi/hanoi/solver/program/internal/source"
	"github.com/hanoi/hanoi/trace/text"
)

//go:embed recorder
var recorder embed.FS

// A dialect is what sets C and C++ apart.
type dialect struct {
	language  source.Language
	name      string
	suffix    string
	variable  string     // that names the compiler
	compilers []string   // to look for otherwise
	flags     [][]string // a program is built with the first of these under which it compiles
}

var (
	// Newer compilers refuse what textbooks of C still print.
	c = dialect{source.C, "C", ".c", "CC", []string{"gcc", "clang", "cc"}, [][]string{
		{"-Wno-implicit-int", "-Wno-implicit-function-declaration", "-Wno-return-type", "-Wno-return-mismatch", "-fcommon"},
		{"-std=gnu89"},
	}}
	// Apple's compiler defaults to C++98, so the standard is always named.
	cpp = dialect{source.CPP, "C++", ".cpp", "CXX", []string{"g++", "clang++", "c++"}, [][]string{
		{"-std=gnu++17"}, {"-std=gnu++2a"}, {"-std=gnu++11"},
	}}
)

// BuildC is the [build.Func] of C.
func BuildC(ctx context.Context, s build.Source) (build.Command, error) { return c.build(ctx, s) }

// BuildCPP is the [build.Func] of C++.
func BuildCPP(ctx context.Context, s build.Source) (build.Command, error) { return cpp.build(ctx, s) }

// A job is one build. Its paths are relative to the scratch folder.
type job struct {
	dialect
	build.Source
	file     *source.File
	compiler []string // with any flags of the user's
	beside   beside
	marked   []build.Function // the functions
}

func (d dialect) build(ctx context.Context, s build.Source) (build.Command, error) {
	compiler, err := d.findCompiler()
	if err != nil {
		return build.Command{}, err
	}
	j := &job{dialect: d, Source: s, file: source.Scan(d.language, s.Text), compiler: compiler}
	if err := j.file.Refusal(s.Name); err != nil {
		return build.Command{}, err
	}
	j.beside = filesBeside(j.file, s, d.suffix)
	if err := j.writeFiles(); err != nil {
		return build.Command{}, err
	}
	err = j.compileMarked(ctx, d.flags[0])
	if _, refused := errors.AsType[*build.MarkingError](err); refused {
		err = j.tryPlain(ctx, err)
	}
	return build.Command{
		Path: filepath.Join(s.Scratch, "marked.exe"), Functions: j.marked,
		NoVariables: s.Variables && !j.Variables, Unmarked: j.beside.recursion, WidePrint: widePrint(j.file),
	}, err
}

func (d dialect) findCompiler() ([]string, error) {
	if named := strings.TrimSpace(os.Getenv(d.variable)); named != "" {
		for _, words := range [][]string{{named}, strings.Fields(named)} { // a path with spaces, or a name with flags
			if path, err := exec.LookPath(words[0]); err == nil {
				path, err = filepath.Abs(path)
				return append([]string{path}, words[1:]...), err
			}
		}
		return nil, &build.MissingToolError{Advice: text.Say("{1} names {2}, but there is no such compiler", d.variable, named)}
	}
	for _, name := range d.compilers {
		if path, err := exec.LookPath(name); err == nil {
			return []string{path}, nil
		}
	}
	return nil, &build.MissingToolError{Advice: text.Say("no {1} compiler was found: install {2} (on macOS, run xcode-select --install; "+
		"on Windows, install MinGW-w64), or name yours in {3}", d.name, d.compilers[0], d.variable)}
}

func (j *job) writeFiles() error {
	if err := os.CopyFS(j.Scratch, recorder); err != nil {
		return err
	}
	files := map[string]string{"prelude.h": prelude(j.file, j.beside.headers, j.Call != "")}
	// Windows takes <Windows.h> and <bits\stdc++.h>.
	for _, header := range j.file.Headers {
		spelt := strings.Trim(header, `<>"`)
		usual := strings.ToLower(strings.ReplaceAll(spelt, `\`, "/"))
		for _, folder := range []string{"recorder/supplied/", "recorder/replaced/"} {
			if content, err := fs.ReadFile(recorder, folder+usual); err == nil && spelt != usual {
				files[folder+spelt] = string(content)
			}
		}
	}
	for name, content := range files {
		if err := j.write(name, content); err != nil {
			return err
		}
	}
	return j.writeMarked()
}

func (j *job) writeMarked() error {
	var marked string
	marked, j.marked = mark(j.file, j.Source, j.beside.headers)
	return j.write("marked"+j.suffix, marked)
}

func (j *job) write(name, content string) error {
	path := filepath.Join(j.Scratch, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	return os.WriteFile(path, []byte(content), 0o600)
}

// compileMarked compiles the recorder and the program side by side, and links them.
func (j *job) compileMarked(ctx context.Context, flags []string) error {
	if j.Call == "" { // else a warning is needed, for a string given as a char
		flags = append(slices.Clone(flags), "-w")
	}
	isCached := j.fetchRecorder()
	recorded := make(chan error, 1)
	if isCached {
		recorded <- nil
	} else {
		go func() { recorded <- j.compileRecorder(ctx) }()
	}
	err := j.run(ctx, ".", slices.Concat(j.options(flags), []string{"-c", "marked" + j.suffix, "-o", "marked.o"}))
	if err := cmp.Or(<-recorded, err); err != nil {
		return err
	}
	link := func() error { return j.run(ctx, ".", j.linking(flags, "marked.o", "marked.exe")) }
	if err := link(); err == nil || !isCached {
		return err
	}
	// The copy in the cache may be at fault.
	if err := j.compileRecorder(ctx); err != nil {
		return err
	}
	return link()
}

// tryPlain finds whose fault it is that the marked copy does not compile, and builds it under other flags if those are the cause.
func (j *job) tryPlain(ctx context.Context, ours error) error {
	name := j.Name
	if strings.ContainsAny(name[:1], "-@") { // not to be read as a flag
		name = "./" + name
	}
	if err := j.write(filepath.Join("plain", j.Name), plain(j.file, j.Call)); err != nil {
		return err
	}
	var message string
	for i, flags := range j.flags {
		err := j.run(ctx, "plain", j.linking(flags, name, "plain.exe"))
		refusal, refused := errors.AsType[*build.MarkingError](err)
		switch {
		case refused:
			message = cmp.Or(message, refusal.Message)
		case err != nil:
			return err
		case i == 0:
			return j.dropVariables(ctx, flags, ours)
		default:
			return j.dropVariables(ctx, flags, j.compileMarked(ctx, flags))
		}
	}
	line := firstError(message, name)
	if line == 0 && j.Call == "" && !j.file.Defines("main") && strings.Contains(strings.ToLower(message), "main") {
		return text.Error("{1} has no main function; say what to run, as in --call 'hanoi(3, 1, 2, 3)'", j.Name)
	}
	return &build.CompileError{Name: j.Name, Line: line, Message: message}
}

// dropVariables builds a copy that reports only calls, if the error is that one with variables does not compile.
func (j *job) dropVariables(ctx context.Context, flags []string, err error) error {
	if _, refused := errors.AsType[*build.MarkingError](err); !refused || !j.Variables {
		return err
	}
	j.Variables = false
	if err := j.writeMarked(); err != nil {
		return err
	}
	return j.compileMarked(ctx, flags)
}

func firstError(message, name string) int {
	found := regexp.MustCompile(`(?m)^` + regexp.QuoteMeta(name) + `:(\d+):(?:\d+:)? *(?:fatal )?(?:error|错误)`).FindStringSubmatch(message)
	if found == nil {
		return 0
	}
	line, _ := strconv.Atoi(found[1])
	return line
}

func (j *job) options(flags []string) []string {
	in := func(name string) string { return filepath.Join(j.Scratch, name) }
	options := []string{"-pipe", "-include", in("prelude.h"), "-I", in("recorder/replaced")}
	if j.Folder != "" {
		options = append(options, "-iquote", j.Folder, "-idirafter", j.Folder)
	}
	return slices.Concat(flags, options, []string{"-idirafter", in("recorder/supplied")})
}

func (j *job) linking(flags []string, from, to string) []string {
	arguments := slices.Concat(j.options(flags), []string{from, filepath.Join(j.Scratch, recorderObject)}, j.beside.sources)
	if runtime.GOOS == "windows" { // whose own stack is too small for 10,000 calls
		return append(arguments, "-o", to, "-Wl,--stack,67108864")
	}
	return append(arguments, "-o", to, "-lm", "-pthread")
}

// run runs the compiler in a folder. If it refuses, the error is a [*build.MarkingError].
func (j *job) run(ctx context.Context, folder string, arguments []string) error {
	output, err := process.Output(ctx, filepath.Join(j.Scratch, folder), j.compiler[0], append(arguments, j.compiler[1:]...)...)
	if _, refused := errors.AsType[*exec.ExitError](err); refused {
		return &build.MarkingError{Name: j.Name, Message: strings.TrimSpace(string(output))}
	}
	return err
}
