package python

import (
	"errors"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/hanoi/hanoi/solver/program/internal/build"
	"github.com/hanoi/hanoi/solver/program/internal/buildtest"
	"github.com/hanoi/hanoi/solver/program/internal/marks"
	"github.com/hanoi/hanoi/solver/solvertest"
)

const deepest = `import sys, threading
def total(n):
    return 0 if n == 0 else n + total(n - 1)
def measure():
    n = sys.getrecursionlimit()
    while True:
        try:
            return print(n, total(n))
        except RecursionError:
            n -= 1
measure()
sys.setrecursionlimit(200)
measure()
threading.Thread(target=measure).start()
`

func TestAProgramPrintsWhatItDoesAlone(t *testing.T) {
	solvertest.Program(t, "python3")
	python, _ := find()
	for name, source := range map[string]string{
		"the stack is as deep": deepest,
		"it reads its source":  "import inspect\ndef f():\n    pass # é\nclass K: pass\nprint(ascii(inspect.getsource(f)), inspect.getsource(K))\n",
		"a class keeps built-in functions": "import os, sys\nclass K:\n    say, read, run, end = print, open, os.system, os._exit\n" +
			"    get, put = sys.getrecursionlimit, sys.setrecursionlimit\n" +
			"k = K()\nk.put(500)\nk.say(k.get(), k.read(os.devnull).read(), k.run('exit'), flush=True)\nk.end(0)\n",
		"it has a coding line": "#!/usr/bin/python\n# -*- coding: gbk -*-\nprint(ascii('\xba\xba')) # \xc5\xb5\n",
		"UTF-8 says it is not": "# coding: latin-1\nprint(ascii('é'))\n",
		"it reads back what it saves": "def save():\n    f = open('output.txt', 'w')\n    print('A', 'C', file=f)\n    f.writelines([f.mode])\n" +
			"    print('saved')\nsave()\nopen('output.txt', mode='ab').write(b'!')\nprint(open('output.txt').read())\n",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			program := buildtest.Of(t, "p.py", source)
			alone := exec.Command(python, filepath.Join(program.Folder, program.Name))
			alone.Dir = t.TempDir()
			want, err := alone.Output()
			if log, exit := program.Record(t, Build, time.Minute); err != nil || string(log.Output) != strings.ReplaceAll(string(want), "\r", "") {
				t.Errorf("got %q (%v %s), want %q (%v)", log.Output, log.Exception, exit.Stderr, want, err)
			}
		})
	}
}

func TestTheSourceIsDecodedAsPythonDecodesIt(t *testing.T) {
	solvertest.Program(t, "python3")
	const gbk, decoded = "# coding: gbk\n# \xba\xba\n", "# coding: gbk\n# 汉\n"
	program := buildtest.Of(t, "p.py", gbk)
	for _, program.Text = range []string{gbk, decoded} { // the second is what --encoding makes of the file
		if built, err := program.Build(t, Build); err != nil || built.Text != decoded {
			t.Errorf("from %q, got %q (%v)", program.Text, built.Text, err)
		}
	}
	_, err := buildtest.Of(t, "p.py", "pass\n# \xba\xba\n").Build(t, Build)
	if refusal, ok := errors.AsType[*build.CompileError](err); !ok || refusal.Line != 2 || !strings.Contains(refusal.Message, "no encoding") {
		t.Errorf("with no coding line, got %v", err)
	}
}

func TestEachPrintAndEachReadAtTheEndIsMarked(t *testing.T) {
	solvertest.Program(t, "python3")
	for source, want := range map[string]string{
		"for i in 1, 2: print(i, i)":                                                        "<L1>1 1\n<L1>2 2\n",
		"f = open('a.out', 'w')\nprint(1, 2, file=f)":                                       "<L2><M1>1 2\n<M0>",
		"import codecs, sys\nprint(1, 2, file=codecs.getwriter('utf8')(sys.stdout.buffer))": "<L2>1 2\n",
		"for i in 1, 2:\n    try: int(input())\n    except: pass":                           "<W2><W2>",
		"import sys\nfor i in 1, 2: sys.stdin.buffer.readline()":                            "<W2><W2>",
		"import sys\nfor i in 1, 2, 3: list(sys.stdin)":                                     "<W2><W2>",
		"from time import sleep\nsleep(1000)\nsleep(1000)":                                  "<Q2>",
	} {
		program := buildtest.Of(t, "p.py", source)
		program.Variables = false
		if got := program.Marks(t, Build, "HANOI_SKIP_SLEEPS=1"); got != want {
			t.Errorf("%q: got %q, want %q", source, got, want)
		}
	}
}

func TestASkippedSleepLetsOtherThreadsGetOn(t *testing.T) {
	solvertest.Program(t, "python3")
	program := buildtest.Of(t, "p.py", `import threading, time
threading.Thread(target=lambda: (time.sleep(1000), print("late"))).start()
while threading.active_count() > 1: time.sleep(1000)
print("last")`)
	if got := program.Marks(t, Build, "HANOI_SKIP_SLEEPS=1"); !strings.Contains(got, "late") || !strings.Contains(got, "last") {
		t.Errorf("got %q", got)
	}
}

func TestSpawnedProcessesAreReported(t *testing.T) {
	solvertest.Program(t, "python3")
	log, _ := buildtest.Of(t, "p.py", `import multiprocessing
def f(): print("child")
if __name__ == "__main__":
    child = multiprocessing.get_context("spawn").Process(target=f)
    child.start()
    child.join()`).Record(t, Build, time.Minute)
	if !log.Spawned || !strings.Contains(string(log.Output), "child") {
		t.Errorf("Spawned is %t, with the output %q", log.Spawned, log.Output)
	}
}

func TestRunningOutOfMemoryIsAnUncaughtException(t *testing.T) {
	solvertest.Program(t, "python3")
	if runtime.GOOS != "linux" {
		t.Skip("the program caps its memory as only Linux lets it")
	}
	program := buildtest.Of(t, "p.py", `import resource
resource.setrlimit(resource.RLIMIT_DATA, (60 << 20, 60 << 20))
def grow(chain):
    while True: chain = (chain, "x" * 999 * len(chain))
grow(())`)
	for _, program.Variables = range []bool{false, true} {
		log, exit := program.Record(t, Build, time.Minute)
		if want := (marks.Exception{Line: 4, Type: "MemoryError"}); log.Exception == nil || *log.Exception != want {
			t.Errorf("got %v and %+v, want %v", log.Exception, exit, want)
		}
	}
}

func TestASleepIsSkippedInAClassAndInACoroutine(t *testing.T) {
	solvertest.Program(t, "python3")
	t.Parallel()
	program := buildtest.Of(t, "p.py", "import asyncio, time\nclass K: wait = time.sleep\nK().wait(30)\nprint(asyncio.run(asyncio.sleep(3000, 'woke')))\n")
	built, err := program.Build(t, Build)
	if err != nil {
		t.Fatal(err)
	}
	built.Env = append(built.Env, "HANOI_SKIP_SLEEPS=1")
	if log, exit := program.Run(t, built, 20*time.Second); string(log.Output) != "woke\n" || log.Slept != 3 {
		t.Errorf("got %q, a sleep at line %d, and %v %s", log.Output, log.Slept, log.Exception, exit.Stderr)
	}
}
