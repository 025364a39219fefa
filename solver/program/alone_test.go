package program_test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/hanoi/hanoi/solver/program"
	"github.com/hanoi/hanoi/solver/solvertest"
	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/file"
)

func runAlone(t *testing.T, name, source string) *program.Result {
	t.Helper()
	solvertest.Program(t, "g++")
	p := must(program.OpenText(t.Context(), name, source, program.Options{}))(t)
	defer p.Close()
	in := program.Input{Text: "2\n", Args: []string{"word"}, RunAlone: true, Examine: true, SkipSleeps: true, Timeout: time.Minute}
	return must(p.Run(t.Context(), in))(t)
}

// The compiler defines __OPTIMIZE__ under -O2, so these programs differ without relying on what is undefined.
func TestAProgramThatDoesOtherwiseAloneIsReported(t *testing.T) {
	for _, c := range []struct {
		name, alone, output string
		outcome             trace.Outcome
		remark              string
	}{
		{"other output", `puts("b");`, "b\n", trace.Finished, "prints something other than this trace shows"},
		{"a crash", `puts("a"); fflush(stdout); abort();`, "a\n", trace.Crashed, "The program aborted"},
		{"a flood", `for (;;) puts("a");`, "a\na\n", trace.TooLong, "far more"},
		{"a flood in a file", `for (FILE *f = fopen("a.out", "w");;) fputs("a\n", f);`, "a\na\n", trace.TooLong, "far more"},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			result := runAlone(t, "a.c", "#include <stdio.h>\n#include <stdlib.h>\nint main() {\n#ifdef __OPTIMIZE__\n"+c.alone+"\n#else\nputs(\"a\");\n#endif\n}\n")
			alone := result.Alone
			if alone == nil || alone.Outcome != c.outcome || !strings.HasPrefix(alone.Output.All(), c.output) || len(alone.Output.All()) > 1<<20 {
				t.Fatalf("got %.100v", alone)
			}
			contains(t, remarksOf(result), c.remark)
		})
	}
}

func TestAProgramThatDoesTheSameAloneIsNotRemarkedOn(t *testing.T) {
	for name, body := range map[string]string{
		"input and arguments":  `printf("%c %s\n", getchar(), argv[1]);`,
		"contest files":        `freopen("a.in", "r", stdin); freopen("a.out", "w", stdout); putchar(getc(fopen("a.in", "r")));`,
		"a prompt and a file":  `FILE *f = fopen("a.out", "w"); fputs("first\n", f); puts("n?"); fputs("second\n", f); fclose(f);`,
		"text lost in a crash": `puts("a"); abort();`,
		"pauses":               `puts("a"); sleep(1000); system("read x"); putchar(getchar());`,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			result := runAlone(t, "a.c", "#include <stdio.h>\n#include <stdlib.h>\nint main(int argc, char **argv) {\n"+body+"\n}\n")
			if result.Alone != nil || strings.Contains(remarksOf(result), "alone") || !strings.Contains(story(result.Run), `"`) {
				t.Errorf("got %+v and %s after:\n%s", result.Alone, remarksOf(result), story(result.Run))
			}
		})
	}
}

func TestUnsyncedStreamsAreNamedAsTheCause(t *testing.T) {
	t.Parallel()
	result := runAlone(t, "a.cpp", `#include <cstdio>
#include <iostream>
int main() {
    std::ios::sync_with_stdio(false);
    printf("1\n"); std::cout << "2\n"; printf("3\n");
}`)
	if result.Alone == nil {
		t.Skip("this library keeps the two streams in order")
	}
	contains(t, result.Alone.Output.All(), "1\n3\n")
	contains(t, remarksOf(result), "sync_with_stdio(false) at line 4")
}

func TestWhatIsPrintedAndSavedCountsOnce(t *testing.T) {
	t.Parallel()
	result := runAlone(t, "a.cpp", `#include <cstdio>
#include <fstream>
int main() {
    std::ofstream out("output.txt");
    puts("A to C");
    out << "A to C\n";
    out.close();
    putchar(getc(fopen("output.txt", "r")));
}`)
	if got, want := story(result.Run), "main() @0\n\"A to C\\n\" @5\n\"A\" @8\nreturn @9\n"; got != want || result.Alone != nil {
		t.Errorf("got %+v after:\n%s", result.Alone, got)
	}
}

func TestAMissingReturnIsASignWhereItIsAFault(t *testing.T) {
	const source = "int printf(const char *, ...);\nint\ndown(int n) {\n  if (n == 0) return 7;\n  down(n - 1);\n}\nint main() { %s; }\n"
	for _, c := range []struct{ name, statement, sign string }{
		{"unused.c", "down(2)", ""},
		{"used.c", `printf("%d", down(2))`, "down, which begins at line 3, reaches its end with no return, and the program uses its value"},
		{"unused.cpp", "down(2)", "C++ does not allow that"},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			solvertest.Program(t, "g++")
			p := must(program.OpenText(t.Context(), c.name, fmt.Sprintf(source, c.statement), program.Options{}))(t)
			defer p.Close()
			result := must(p.Run(t.Context(), program.Input{Examine: true}))(t)
			if c.name == "used.c" && result.Output.All() != "-858993460" {
				t.Errorf("it printed %q, which could pass for a result", result.Output.All())
			}
			contains(t, story(result.Run), "...return 7 @4\n..return @6\n.return @6\n")
			if result.Evidence.NoReturn != 3 || result.Outcome != trace.Finished {
				t.Errorf("got line %d and %v", result.Evidence.NoReturn, result.Outcome)
			}
			signs := saveAndRead(t, result.Run).Signs
			switch {
			case c.sign == "" && len(signs) == 0:
			case c.sign == "" || len(signs) != 1 || signs[0].Step != trace.CountOf(6):
				t.Errorf("got %v", signs)
			default:
				contains(t, signs[0].Text.String(), c.sign)
			}
		})
	}
}

func saveAndRead(t *testing.T, run *trace.Run) *trace.Source {
	var saved bytes.Buffer
	if err := file.WriteYAML(&saved, run.Whole()); err != nil {
		t.Fatal(err)
	}
	read, _, err := file.Read(&saved, nil)
	return must(read, err)(t)
}

func TestAFileWithNoMainIsBuiltButNotRun(t *testing.T) {
	t.Parallel()
	solvertest.Program(t, "cc")
	p := must(program.OpenText(t.Context(), "a.c", "void f(int n) {}\n", program.Options{}))(t)
	defer p.Close()
	_, err := p.Run(t.Context(), program.Input{})
	contains(t, fmt.Sprint(err), "a.c has no main function")
}

func TestWhatThisMachineLacksIsNotTheLearnersFault(t *testing.T) {
	solvertest.Program(t, "cc")
	if runtime.GOOS == "windows" {
		t.Skip("it has the real headers")
	}
	t.Parallel()
	for source, says := range map[string]string{
		"#include <graphics.h>\nint main() {}":                     "graphics.h is not on this machine",
		"#include <windows.h>\nint main() { GetTickCount(); }":     "windows.h here is hanoi's stand-in",
		"#include <windows.h>\nint main() { SYSTEMTIME now; }":     "If SYSTEMTIME comes from",
		"#include <stdoi.h>\nint main() {}":                        "",
		"#include <windows.h>\nint main() { return disks + MAX; }": "",
	} {
		_, err := program.OpenText(t.Context(), "a.c", source, program.Options{})
		if _, isLearners := program.DoesNotCompile(err); isLearners != (says == "") {
			t.Errorf("got %v for:\n%s", err, source)
		}
		contains(t, fmt.Sprint(err), says)
	}
}

func TestAByteOrderMarkThatJavacWouldRefuseIsRemarkedOn(t *testing.T) {
	solvertest.Program(t, "javac")
	t.Parallel()
	path := filepath.Join(t.TempDir(), "A.java")
	if err := os.WriteFile(path, []byte("\ufeffclass A { public static void main(String[] a) { } }"), 0o600); err != nil {
		t.Fatal(err)
	}
	p := must(program.Open(t.Context(), path, program.Options{}))(t)
	defer p.Close()
	contains(t, remarksOf(must(p.Run(t.Context(), program.Input{}))(t)), "byte order mark")
}
