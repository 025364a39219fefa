package java

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hanoi/hanoi/solver/program/internal/build"
	"github.com/hanoi/hanoi/solver/program/internal/buildtest"
	"github.com/hanoi/hanoi/solver/program/internal/marks"
	"github.com/hanoi/hanoi/solver/solvertest"
)

// together compiles the marked copies of some programs with one javac, since starting that is most
// of its work, and returns what stands for Build. Their classes must have different names.
func together(t *testing.T, programs []buildtest.Case) build.Func {
	folder := t.TempDir()
	files, err := writeRecorder(folder)
	if err != nil {
		t.Fatal(err)
	}
	commands := map[string]build.Command{}
	var last *job
	for _, program := range programs {
		if last, err = newJob(program.Source); err != nil {
			t.Fatal(err)
		}
		path := filepath.Join(folder, last.fileName)
		if err := os.WriteFile(path, []byte(last.marked(true)), 0o600); err != nil {
			t.Fatal(err)
		}
		files, commands[program.Text] = append(files, path), last.command(filepath.Join(folder, "all", "classes"))
	}
	last.Scratch, last.Folder = folder, ""
	if err := last.compile(t.Context(), "all", last.marked(true), files[:len(files)-1]); err != nil {
		t.Fatal(err)
	}
	return func(_ context.Context, s build.Source) (build.Command, error) { return commands[s.Text], nil }
}

func TestPrograms(t *testing.T) {
	solvertest.Program(t, "javac")
	t.Parallel()
	programs, away := buildtest.Cases(t, "testdata/*.txtar"), buildtest.Of(t, "Away.java", runaway)
	isAlone := func(program buildtest.Case) bool { // it needs the files beside it
		files, _ := os.ReadDir(program.Folder)
		return len(files) > 1
	}
	built := together(t, append(slices.DeleteFunc(slices.Clone(programs), isAlone), away))
	for _, program := range programs {
		t.Run(program.Title, func(t *testing.T) {
			t.Parallel()
			f := built
			if isAlone(program) {
				f = Build
			}
			program.Check(t, f, func() *exec.Cmd { return plain(t, program) })
		})
	}
	t.Run("runaways keep their marks", func(t *testing.T) {
		t.Parallel()
		testRunaways(t, away, built)
	})
}

func plain(t *testing.T, program buildtest.Case) *exec.Cmd {
	classes := t.TempDir()
	files, _ := filepath.Glob(filepath.Join(program.Folder, "*.java"))
	solvertest.Run(t, "javac", append([]string{"-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8", "-d", classes}, files...)...)
	class := strings.TrimSuffix(program.Name, ".java")
	if line, ok := strings.CutPrefix(program.Text, "package "); ok {
		class = line[:strings.Index(line, ";")] + "." + class
	}
	return exec.Command("java", "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-cp", classes, class)
}

const runaway = `class Away {
    static void down(int n, boolean loops) {
        if (n == 0) System.out.println("first");
        while (loops) java.util.concurrent.locks.LockSupport.parkNanos(1000000);
        down(n - 1, loops);
    }
    public static void main(String[] args) throws Exception { down(0, System.in.read() == 'L'); }
}`

func testRunaways(t *testing.T, program buildtest.Case, f build.Func) {
	built, err := program.Build(t, f)
	if err != nil {
		t.Fatal(err)
	}
	if log, _ := program.Run(t, built, time.Minute); string(log.Output) != "first\n" || log.Passed != marks.OpenCalls || log.Line != 5 {
		t.Errorf("the recursion printed %q, passed limit %d, and ended at line %d", log.Output, log.Passed, log.Line)
	}
	program.Input = "L"
	if log, exit := program.Run(t, built, 3*time.Second); string(log.Output) != "first\n" || !exit.Stopped || log.Line != 4 {
		t.Errorf("the loop printed %q, and ended at line %d: %+v", log.Output, log.Line, exit)
	}
}

func TestTheCompilerSpeaksOfTheLearnersOwnText(t *testing.T) {
	solvertest.Program(t, "javac")
	t.Parallel()
	_, err := buildtest.Of(t, "li-ming.java", "public class Main {\n  int f(int n) { return m; }\n}\n").Build(t, Build)
	refusal, ok := errors.AsType[*build.CompileError](err)
	if !ok || refusal.Line != 2 || !strings.HasPrefix(refusal.Message, "li-ming.java:2:") || strings.Contains(refusal.Message, "hanoi") {
		t.Errorf("got %v", err)
	}
}

func TestAMissingJDKIsNamed(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	for home, want := range map[string]string{"": "install a JDK", t.TempDir(): "JAVA_HOME names a folder"} {
		t.Setenv("JAVA_HOME", home)
		_, err := buildtest.Of(t, "A.java", "").Build(t, Build)
		if _, ok := errors.AsType[*build.MissingToolError](err); !ok || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
