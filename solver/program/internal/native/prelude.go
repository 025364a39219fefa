package native

import (
	"context"
	"fmt"
	"os"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/solver/program/internal/source"
	"github.com/hanoi/hanoi/trace/text"
)

// A standIn is a library function that recorder/stand_ins.c takes the place of, in both builds.
type standIn struct {
	name        string
	declaration string    // if no header of the compiler's has it
	sentence    text.Text // nil if a mark says what it did, or it changes nothing
}

var (
	conditional = regexp.MustCompile(`(?m)^[ \t]*#[ \t]*if`)
	inclusion   = regexp.MustCompile(`(?m)^[ \t]*#[ \t]*include[ \t]*(<.*?>|".*?")`)
)

// compiledParts returns the program without the branches of #if that this compiler leaves out. Only its
// preprocessor knows which those are. It is given no headers, so it takes only a moment.
func (j *job) compiledParts(ctx context.Context) []*source.File {
	var whole string
	for _, f := range slices.Backward(j.files()) {
		whole += f.Text + "\n"
	}
	if !conditional.MatchString(whole) || j.write("branches"+j.suffix, inclusion.ReplaceAllString(whole, "")) != nil {
		return j.files()
	}
	err := j.run(ctx, j.headerFolders(), []string{"-E", "-P", "../branches" + j.suffix, "-o", "../branches.txt"})
	compiled, readErr := os.ReadFile(j.path("branches.txt"))
	if err != nil || readErr != nil { // the build will say why, if it matters
		return j.files()
	}
	return []*source.File{source.Scan(j.language, string(compiled))}
}

// findStandIns returns those that the program calls.
func (j *job) findStandIns(ctx context.Context) (needed []standIn) {
	files := j.compiledParts(ctx)
	add := func(names, declaration string, sentence func(name string) text.Text) {
		for name := range strings.FieldsSeq(names) {
			if !usesFromLibrary(files, name) {
				continue
			}
			s := standIn{name: name, declaration: strings.ReplaceAll(declaration, "NAME", name)}
			if slices.ContainsFunc(files, func(f *source.File) bool { return declaresOtherwise(f, name) }) {
				s.declaration = ""
			}
			if sentence != nil {
				s.sentence = sentence(name)
			}
			needed = append(needed, s)
		}
	}
	isMissing := func(name string) text.Text {
		return text.Say("This system has no function {1}, so hanoi supplies one.", name)
	}
	add("getch _getch getche _getche kbhit _kbhit", "int NAME(void);", func(name string) text.Text {
		return text.Say("The program asks for a key with {1}, so hanoi presses Enter for it.", name)
	})
	add("clrscr", "int clrscr(void);", isMissing)
	if runtime.GOOS != "windows" {
		add("scanf_s printf_s", "int NAME(const char *, ...);", isMissing)
		add("gets_s", "char *gets_s(char *, ...);", isMissing)
	} else { // MinGW-w64 declares it so, but its usual library lacks it
		add("gets_s", "char *gets_s(char *, __SIZE_TYPE__);", isMissing)
	}
	if slices.Contains(j.file.Headers, "<dos.h>") { // otherwise it is a function that the learner forgot to write
		add("delay", "void delay(unsigned);", isMissing)
	}
	add("system", "", func(string) text.Text {
		if !slices.ContainsFunc(files, mayTendConsole) {
			return nil
		}
		return text.Say(`hanoi leaves out commands that only tend the console window, such as system("pause").`)
	})
	add("freopen", "", func(string) text.Text {
		return text.Say("hanoi ignores freopen on stdin and stdout, so that it can give the program its input and read what it prints.")
	})
	add("sleep usleep nanosleep Sleep sleep_for sleep_until", "", nil)
	if len(needed) > 0 && slices.ContainsFunc(files, startsThreads) {
		needed = append(needed, standIn{name: "THREADS"}) // which is no function, but changes how a sleep is skipped
	}
	return needed
}

// declaresOtherwise reports whether a file has a prototype of its own for a function, with which ours might conflict.
// In C++ one that returns int is left to agree with ours, which gives it the linkage of C, as the real header would.
func declaresOtherwise(f *source.File, name string) bool {
	for i := range f.Tokens {
		hasType := f.Is(i-1, "char", "void", "short", "long", "unsigned") || f.Is(i-1, "*") && f.Is(i-2, "char") ||
			f.Is(i-1, "int") && f.Language == source.C
		if hasType && f.Is(i, name) && f.IsCall(i) {
			return true
		}
	}
	return false
}

// consoleCommand matches a string that the stand-in for system leaves out.
var consoleCommand = regexp.MustCompile(`(?i)^"(pause|cls|clear|color|title|mode|chcp|read)\b`)

// mayTendConsole reports whether a file gives system such a command, or one that is not known until it runs.
func mayTendConsole(f *source.File) bool {
	for i := range f.Tokens {
		if f.Is(i, "system") && f.IsCall(i) && (!strings.HasPrefix(f.Word(i+2), `"`) || consoleCommand.MatchString(f.Word(i+2))) {
			return true
		}
	}
	return false
}

func startsThreads(f *source.File) bool {
	return f.Has(source.Span{End: len(f.Tokens)},
		"pthread_create", "thrd_create", "thread", "jthread", "async", "CreateThread", "_beginthread", "_beginthreadex")
}

// editorIncludes are what a judge's editor puts before a function that is written in it.
var editorIncludes = map[source.Language]string{
	source.C:   "#include <limits.h>\n#include <math.h>\n#include <stdbool.h>\n#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n",
	source.CPP: "#include <bits/stdc++.h>\nusing namespace std;\n",
}

// prelude is what the compiler reads before the program in both builds. It has only what the program is said to be
// supplied with: any other header would hide that the learner has left it out.
func (j *job) prelude() string {
	var declarations string
	for _, s := range j.standIns {
		declarations += s.declaration + "\n"
	}
	if j.language == source.CPP {
		declarations = "extern \"C\" {\n" + declarations + "}\n"
	}
	if j.inEditor {
		declarations += editorIncludes[j.language]
	}
	return "#line 1 \"<command-line>\"\n" + declarations // which is what messages call this file
}

// watched are the library's names that the marked copy redefines, to see its files or to keep its output in order with the marks.
var watched = []struct {
	name   string
	header string // which must declare the real one before it becomes a macro
	macro  string // what follows the name in its #define
}{
	{"fopen", `"recorder/files.h"`, " hanoi_fopen"},
	{"fclose", `"recorder/files.h"`, " hanoi_fclose"},
	{"fread", `"recorder/files.h"`, " hanoi_fread"},
	{"ofstream", `"recorder/streams.hpp"`, " hanoi_ofstream"},
	{"sync_with_stdio", "<ios>", "(...) sync_with_stdio(true)"},
}

// markedPrelude follows the prelude in the marked build. It includes only what
// the program needs, since each header takes time and claims names.
func markedPrelude(files []*source.File) string {
	var includes, macros strings.Builder
	includes.WriteString("#include \"recorder/recorder.h\"\n")
	for _, w := range watched {
		if usesFromLibrary(files, w.name) {
			fmt.Fprintf(&includes, "#include %s\n", w.header)
			fmt.Fprintf(&macros, "#define %s%s\n", w.name, w.macro)
		}
	}
	// C would not give the address of such a variable.
	return includes.String() + macros.String() + "#define register\n"
}

func usesFromLibrary(files []*source.File, name string) bool {
	used := false
	for _, f := range files {
		if f.Defines(name) {
			return false
		}
		for i := range f.Tokens {
			used = used || f.Is(i, name) && (f.IsCall(i) || name == "ofstream" && f.Language == source.CPP)
		}
	}
	return used
}

// mayThrow reports whether a C++ file could meet an exception. One that is written as C is spared the headers.
func mayThrow(f *source.File) bool {
	ofCPP := func(header string) bool {
		return !slices.Contains(strings.Fields("cstdio cstdlib cstring cmath ctime cctype climits cassert cstdint stdio.h stdlib.h "+
			"string.h math.h time.h ctype.h limits.h assert.h stdint.h conio.h windows.h"), strings.Trim(header, `<>"`))
	}
	return slices.ContainsFunc(f.Headers, ofCPP) || len(f.Headers) == 0 || f.Has(source.Span{End: len(f.Tokens)}, "throw")
}
