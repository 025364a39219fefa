package native

import (
	"context"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/hanoi/hanoi/solver/program/internal/build"
	"github.com/hanoi/hanoi/solver/program/internal/buildtest"
	"github.com/hanoi/hanoi/solver/program/internal/marks"
	"github.com/hanoi/hanoi/solver/solvertest"
)

const testKey = "abcdefgh"

var anyMark = regexp.MustCompile("\x1e" + testKey + "([^\x1d]*)(\x1d|$)")

func buildForCalls(t *testing.T, name, text string) build.Command {
	t.Helper()
	solvertest.Program(t, "g++")
	program := buildtest.Of(t, name, text)
	program.Variables = false
	built, err := program.Build(t, dialectOf(name).build)
	if err != nil {
		t.Fatal(err)
	}
	return built
}

// written returns the beginning of what a program writes, with the marks of some letters in angle brackets and no others.
func written(t *testing.T, path, input, letters string, env ...string) string {
	t.Helper()
	ctx, stop := context.WithTimeout(t.Context(), 20*time.Second)
	command := exec.CommandContext(ctx, path)
	command.Dir, command.Env = t.TempDir(), append(env, marks.KeyVariable+"="+testKey)
	os.WriteFile(filepath.Join(command.Dir, "input"), []byte(input), 0o600)
	stdin, err := os.Open(filepath.Join(command.Dir, "input"))
	if err != nil {
		t.Fatal(err)
	}
	defer stdin.Close()
	command.Stdin = stdin
	stdout, _ := command.StdoutPipe()
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	output, _ := io.ReadAll(io.LimitReader(stdout, 10_000))
	stop()
	command.Wait()
	return anyMark.ReplaceAllStringFunc(string(output), func(mark string) string {
		if fields := anyMark.FindStringSubmatch(mark)[1]; fields != "" && strings.Contains(letters, fields[:1]) {
			return "<" + strings.ReplaceAll(fields, "\x1f", ",") + ">"
		}
		return ""
	})
}

func TestTheMarksOfPrintsReadsAndFiles(t *testing.T) {
	for _, test := range []struct{ name, body, input, letters, want string }{
		{"each pass prints", `for (int i = 0; i < 2; i++) putchar('a');`, "", "L", "<L3>a<L3>a"},
		{"each read at the end", `getchar(); getchar(); getc(stdin); scanf("%*d");`, "\n", "W", "<W3><W3><W3>"},
		{"a last word is no failure", `int n; scanf("%d", &n); printf("%d", feof(stdin) != 0);`, "3", "W", "1"},
		{"another stream is not the input", `getchar(); FILE *f = fopen("input", "r"); getc(f); getc(f);`, "", "W", "<W3>"},
		{"a buffer is filled", `char b[9]; while (fread(b, 1, 9, stdin)) putchar('a');`, "3\n", "W", "a<W3>"},
		{"a file is saved and read back", `FILE *f = fopen("a.out", "w"); fputs("x", f); putchar('a'); fputs("y", f); fclose(f);` +
			`putchar(getc(fopen("a.out", "r")));`, "", "M", "<M1>x<M0>a<M1>y<M0>x"},
		{"a file is saved on the way out", `fputs("x", fopen("out.txt", "w")), exit(0);`, "", "M", "<M1>x<M0>"},
		{"another file is not output", `fputs("x", fopen("log.txt", "w"));`, "", "M", ""},
		{"a command is run", `putchar('a'); system("echo b");`, "", "", "ab\n"},
	} {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			built := buildForCalls(t, "a.c", "#include <stdio.h>\n#include <stdlib.h>\nint main() { "+test.body+" }\n")
			if got := written(t, built.Path, test.input, test.letters); got != test.want {
				t.Errorf("got %q, want %q", got, test.want)
			}
		})
	}
}

func TestAReaderThatSpinsSaysSoAgainAndAgain(t *testing.T) {
	for _, loop := range []string{
		"while (c < '0') c = getchar();", "while ((c = getchar()) < '0');", "for (; c < '0'; c = getchar());",
		"while (c = getchar(), c < '0');", "do c = getchar(); while (c < '0');",
	} {
		t.Run(loop, func(t *testing.T) {
			t.Parallel()
			built := buildForCalls(t, "a.c", "#include <stdio.h>\nint main() { int c = 0; "+loop+" }\n")
			if got := written(t, built.Path, "", "W"); !strings.HasPrefix(got, strings.Repeat("<W2>", 100)) {
				t.Errorf("got %q", got)
			}
		})
	}
}

func TestSleepsAreSkippedOnlyIfThatIsAsked(t *testing.T) {
	t.Parallel()
	built := buildForCalls(t, "a.cpp", `#include <cstdio>
#include <thread>
#include <dos.h>
#include <unistd.h>
#include <windows.h>
int main() {
    usleep(200000);
    if (getchar() == EOF) return 0;
    timespec hour = {3600, 0};
    sleep(3600); nanosleep(&hour, 0); Sleep(3600000); delay(3600000);
    std::this_thread::sleep_for(std::chrono::hours(1));
    printf("awake");
}`)
	for path, want := range map[string]string{built.Path: "<Q7>awake", built.Unchanged: "awake"} {
		if got := written(t, path, "y", "Q", "HANOI_SKIP_SLEEPS=1"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
		start := time.Now()
		if got := written(t, path, "", "Q"); got != "" || time.Since(start) < 200*time.Millisecond {
			t.Errorf("got %q after %v", got, time.Since(start))
		}
	}
}

func TestAFunctionOfAnyTypeMayReachItsEnd(t *testing.T) {
	t.Parallel()
	built := buildForCalls(t, "a.cpp", `#include <string>
struct Disk { int size; Disk(int size); };
using Nothing = void;
int number() {}
std::string word() {}
int &place() {}
Disk disk() {}
Nothing nothing() {}
int main() { number(); word(); place(); disk(); nothing(); }`)
	if got, want := written(t, built.Path, "", "NR"), "<N4><R4><N5><R5><N6><R6><N7><R7><R8><R9>"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestWaitingForAKeyIsAReadAtTheEnd(t *testing.T) {
	solvertest.Program(t, "gcc")
	t.Parallel()
	program := buildtest.Of(t, "a.c", `#include <stdio.h>
int main() {
    int choice = getchar();
    while (kbhit()) getch();
    for (int i = 0; i < 1023; i++) {
        putchar('a');
        if (choice == 'k') getch();
        if (choice == 'c') getchar();
        if (choice == 'p') { while (!kbhit()); getch(); }
        if (choice == 'g' && kbhit()) return 0;
    }
    if (choice == 'e') while (getch() != 27);
    if (choice == 's') { scanf("%*d"); getch(); }
}`)
	program.Variables = false
	built, err := program.Build(t, BuildC)
	if err != nil {
		t.Fatal(err)
	}
	for _, choice := range "kcpges" {
		program.Input = string(choice) + "\n"
		log, _ := program.Run(t, built, time.Minute)
		if len(log.Output) != 1023 || log.IsFull() != (choice == 'e') || (log.Starved != nil) != (choice == 'e' || choice == 's') {
			t.Errorf("%c: it printed %d bytes, passed the limit %v, and starved at %v", choice, len(log.Output), log.Passed, log.Starved)
		}
	}
}

func TestASkippedSleepIsFoundInTheCompiledBranchAndLetsThreadsGetOn(t *testing.T) {
	solvertest.Program(t, "gcc")
	t.Parallel()
	program := buildtest.Of(t, "a.c", `#include <pthread.h>
#include <stdio.h>
#if defined NO_SUCH_SYSTEM || defined NOR_THIS
void sleep(int seconds) { _getch(); }
#else
#include <unistd.h>
#endif
void *work(void *none) { for (volatile int i = 0; i < 5000000; i++); putchar('a'); return none; }
int main() { pthread_t t; pthread_create(&t, 0, work, 0); sleep(3600); }`)
	built, err := program.Build(t, BuildC)
	if err != nil {
		t.Fatal(err)
	}
	built.Env = append(built.Env, "HANOI_SKIP_SLEEPS=1")
	if log, exit := program.Run(t, built, 20*time.Second); string(log.Output) != "a" || exit.Stopped || len(built.Supplied) > 0 {
		t.Errorf("it printed %q, ended with %+v, and was given %v", log.Output, exit, built.Supplied)
	}
}
