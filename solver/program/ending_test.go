package program_test

import (
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/hanoi/hanoi/solver/program"
	"github.com/hanoi/hanoi/trace"
)

func TestEachEndingGivesTheRunAndItsCause(t *testing.T) {
	const endless = "def f(n):\n    f(n + 1)\nf(0)\n"
	const brief = 1500 * time.Millisecond
	for _, c := range []struct {
		name, source string
		in           program.Input
		outcome      trace.Outcome
		says         string // in its cause or remarks
		steps        string
		isUnix       bool
	}{
		{name: "exception", source: "def f(n):\n    return 1 // n + f(n - 1)\nf(1)", outcome: trace.Crashed,
			says: "crashed at line 2 with ZeroDivisionError: ", steps: "..return exception @2\n.return exception @2\nreturn end @3\n"},
		{name: "exception in a thread", source: "import threading\ndef f():\n    [][0]\nthreading.Thread(target=f).start()",
			outcome: trace.Crashed, says: "line 3 with IndexError", steps: ".return exception @3\n"},
		{name: "the language's depth", source: endless, outcome: trace.TooDeep, says: "open calls at line 2", steps: "f(n=990) @2"},
		{name: "our depth", source: "import sys; sys.setrecursionlimit(10**6)\n" + endless, outcome: trace.TooDeep,
			says: "at line 3 with 10,000 calls open"},
		{name: "steps", source: "while True:\n    print('again')", in: program.Input{MaxSteps: 50}, outcome: trace.TooLong,
			says: "limit of 50 steps", steps: `"again\n" @2`},
		{name: "flood", source: "while True:\n    print(end='x' * 100000)", in: program.Input{Timeout: time.Minute},
			outcome: trace.TooLong, says: "line 2, after it had printed 64 MB"},
		{name: "loop", source: "import time\ndef f():\n    while True: time.sleep(1)\nf()", in: program.Input{Timeout: brief},
			outcome: trace.TimedOut, says: "after 1.5 seconds, and was stopped at line 3", steps: ".return end @3\n", isUnix: true},
		{name: "deaf to the warning", source: "import signal, time\nsignal.signal(signal.SIGTERM, signal.SIG_IGN)\nprint('a')\ntime.sleep(99)",
			in: program.Input{Timeout: brief}, outcome: trace.TimedOut, steps: `"a\n" @3`},
		{name: "input", source: "a = input()\nprint(a, input('more? '))", in: program.Input{Text: "1\n"}, outcome: trace.Crashed,
			says: "more input than it was given, at line 2", steps: `"more? " @2`},
		{name: "a wait for a key", source: "input('go? ')\nkey = input()\nprint('done')", outcome: trace.Finished, steps: `"done\n" @3`},
		{name: "a crash after such a wait", source: "input()\n1 / 0", outcome: trace.Crashed, says: "line 2 with ZeroDivisionError"},
		{name: "input after such a wait", source: "input()\nprint(input())", outcome: trace.Crashed, says: "than it was given, at line 2"},
		{name: "such a wait for ever", source: "while True:\n    input('key\\n')", in: program.Input{MaxSteps: 20}, outcome: trace.TooLong,
			says: "Before that, at line 2"},
		{name: "another game", source: textbook + "    print(input('Again? '))", in: asking("2"), outcome: trace.Finished,
			says: "With the puzzle solved, the program asks for more input at line 13"},
		{name: "input in the middle of a game", source: strings.Replace(textbook, `"to", c)`, `"to", c); int(input())`, 1),
			in: asking("2"), outcome: trace.Crashed, says: "than it was given, at line 9"},
		{name: "input asked for again and again", source: "while True:\n    try: input('n? ' '\\n'); break\n    except EOFError: pass",
			in: program.Input{MaxSteps: 20}, outcome: trace.TooLong, says: "Before that, at line 2, the program asked for more input"},
		{name: "segmentation fault", source: "import os, signal\ndef f(n):\n    print(n); os.kill(os.getpid(), signal.SIGSEGV)\nf(7)",
			outcome: trace.Crashed, says: "at line 3 with a segmentation fault", steps: ".f(n=7) @4\n.\"7\\n\" @3\n", isUnix: true},
		{name: "exit status", source: "raise SystemExit(3)", outcome: trace.Finished, says: "exit status 3"},
	} {
		t.Run(c.name, func(t *testing.T) {
			if c.isUnix && runtime.GOOS == "windows" {
				t.Skip("it needs signals")
			}
			t.Parallel()
			result := run(t, c.source, c.in)
			if result.Outcome != c.outcome {
				t.Errorf("got %s, want %s", result.Outcome, c.outcome)
			}
			contains(t, result.Cause.String()+remarksOf(result), c.says)
			if c.steps != "" {
				contains(t, story(result.Run), c.steps)
			}
			if c.in.MaxSteps > 0 && result.Root.Steps != trace.CountOf(uint64(c.in.MaxSteps)) {
				t.Errorf("got %s steps, want %d", result.Root.Steps, c.in.MaxSteps)
			}
		})
	}
}
