package program_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hanoi/hanoi/solver/program"
	"github.com/hanoi/hanoi/solver/solvertest"
	"github.com/hanoi/hanoi/trace"
)

// A tower of n takes 2^n-1 moves, and as many calls if it stops at one disk; 2^(n+1)-1 if it stops at none.
var learners = []struct {
	file, input  string
	calls, moves uint64 // main is not counted
	tower        string
	isWrong      bool
	steps        string // somewhere in its story
}{
	{"generator.py", "3", 15, 7, "3 A>C", false, "....return @2\n...yield (1, 'A', 'C') @4\n...1 A>C @4\n"},
	{"cached.py", "", 11, 0, "", false, ".return 89 @16\n\"89 In how\\n\" @18\n"},
	{"lambda.py", "", 6, 0, "", false, "main() @0\n.fact(n=5) @2\n..fact(n=4) @1\n"},
	{"big_stack.py", "3", 15, 7, "3 A>C", false, "main() @0\n.solve(n=3 a=A b=B c=C) @13\n"},
	{"pegs_as_objects.py", "", 7, 3, "2 A>C", false, "main() @0\n.play(n=2 a=Peg(disks=[2, 1], name='A') b=Peg(disks=[], name='B')"},
	{"contest_files.py", "2 p q r", 7, 3, "2 p>q", false, ".2 p>q @8\n"},
	{"chinese.py", "2", 3, 3, "2 甲>丙", false, "..汉诺塔(层数=1 起点=甲 中转=丙 终点=乙) @9\n..1 甲>乙 @7\n"},
	{"nested.py", "3", 16, 7, "3 A>C", false, "..3 A>C @10\n"},
	{"merge_sort.py", "", 7, 0, "", false, ".\"[0, 1, 2, 3]\\n\" @12\n.return [0, 1, 2, 3] @13\n"},
	{"even_odd.py", "", 6, 0, "", false, ".....is_odd(n=1) @2\n......is_even(n=0) @5\n......return True @2\n"},
	{"second_peg.py", "3", 10, 7, "3 A>B", false, ".return 7 @9\n\"Total: 7\\n\" @12\n"},
	{"swapped.py", "3", 31, 15, "4 X>Z", true, "...2 X>Z larger-on-smaller @5\n"},
	{"no_base_print.py", "3", 7, 3, "3 A>C", true, "..1 A>B @5\n"},
	{"queens.py", "", 17, 0, "", false, ".....place(cols=(1, 3, 0, 2)) @13\n.....\"1 3 0 2\\n\" @9\n"},
	{"dataclass_game.py", "3", 15, 7, "3 LEFT>RIGHT", false, " @31\n.move(n=3 source=LEFT target=RIGHT) @36\n"},
	{"with_pictures.py", "3", 15, 7, "3 A>C", false, ".3 A>C @16\n.\"  A: []\\n\" @17\n"},
	{"no_recursion.py", "4", 0, 15, "4 1>3", false, "\"15\\n\" @3\n1 1>2 @7\n"},
	{"memo_class.py", "", 8, 0, "", false, ".choose(n=4 k=2) @17\n..choose(n=3 k=1) @14\n"},
}

func TestLearnersProgramsAreTraced(t *testing.T) {
	solvertest.Program(t, "python3")
	for _, c := range learners {
		t.Run(c.file, func(t *testing.T) {
			t.Parallel()
			p := must(program.Open(t.Context(), filepath.Join("testdata", "python", c.file), program.Options{}))(t)
			defer p.Close()
			result := must(p.Run(t.Context(), asking(c.input)))(t)
			if result.Outcome != trace.Finished || result.Stderr != "" {
				t.Errorf("%s %s", result.Cause, result.Stderr)
			}
			if root := result.Root; root.Calls != trace.CountOf(c.calls+1) || root.Moves != trace.CountOf(c.moves) {
				t.Errorf("got %s calls and %s moves, want %d and %d", root.Calls.Prev(), root.Moves, c.calls, c.moves)
			}
			if got := towerOf(result.Run); got != c.tower || result.Solved() != (c.moves > 0 && !c.isWrong) {
				t.Errorf("got the tower %q, solved %t; want %q", got, result.Solved(), c.tower)
			}
			contains(t, story(result.Run), c.steps)
			if strings.Contains(result.Output.All(), "was called") {
				t.Error("the recorder ran the program's code")
			}
			if _, err := os.Stat(filepath.Join("testdata", "python", "__pycache__")); err == nil {
				t.Error("a __pycache__ was left beside the program")
			}
		})
	}
}

func TestPythonsWaysOfLeavingACall(t *testing.T) {
	for _, c := range []struct{ name, source, steps string }{
		{
			"a caught exception",
			"def f(n):\n    if n == 0:\n        raise KeyError\n    f(n - 1)\ntry:\n    f(1)\nexcept KeyError:\n    print('caught')",
			"..return exception @3\n.return exception @4\n\"caught\\n\" @8\nreturn @0\n",
		},
		{
			"exit",
			"def f(n):\n    if n == 0:\n        exit()\n    f(n - 1)\nf(1)",
			"..return exit @3\n.return exit @4\nreturn exit @5\n",
		},
		{
			"os._exit",
			"import os\ndef f(n):\n    n or os._exit(0)\n    f(n - 1)\nf(1)",
			"..return exit @3\n.return exit @4\n",
		},
		{
			"finally runs before the return",
			"def f():\n    try:\n        return 1\n    finally:\n        print('last')\nf()",
			".\"last\\n\" @5\n.return 1 @3\n",
		},
		{
			"finally fails",
			"def f():\n    try:\n        return 1\n    finally:\n        1 / 0\ntry: f()\nexcept Exception: pass",
			".return exception @",
		},
		{
			"each branch has its own end",
			"def f(n):\n    if n:\n        f(0)\n    else:\n        pass\nf(1)",
			"..return @5\n.return @3\n",
		},
		{
			"a generator that is given up",
			"def count(n):\n    yield n\n    yield from count(n + 1)\nfor i in count(0):\n    if i: break\nprint('done')",
			".yield 0 @2\n..count(n=1) @3\n..yield 1 @2\n..return @2\n.return @3\n\"done\\n\" @6\n",
		},
		{
			"a generator is not the caller of what is done with its items",
			"def sizes():\n    yield 1\n    yield 0\ndef f(n):\n    n and f(n - 1)\nfor n in sizes():\n    f(n)",
			"main() @0\n.f(n=1) @7\n..f(n=0) @5\n..return @5\n.return @5\n.f(n=0) @7\n",
		},
		{
			"coroutines",
			"import asyncio\nasync def f(n):\n    await asyncio.sleep(0)\n    return n and n + await f(n - 1)\nasyncio.run(f(1))",
			".f(n=1) @5\n..f(n=0) @4\n..return 0 @4\n.return 1 @4\n",
		},
		{
			"a comprehension is no call",
			"def f(n):\n    return sum([f(i) for i in range(n)]) + sum(1 for _ in 'x')\nf(1)",
			".f(n=1) @3\n..f(n=0) @2\n..return 1 @2\n.return 2 @2\n",
		},
		{
			"a finaliser",
			"class K:\n    def __del__(self):\n        print('bye')\nk = K()",
			`"bye\n" @`,
		},
		{
			"self is shown when it changes",
			"class N:\n    def size(self):\n        return 1 + sum(k.size() for k in self.kids)\n" +
				"a, b = N(), N()\na.kids, b.kids = [b], []\na.size()",
			"..size(self=N(kids=[])) @3\n",
		},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			result := run(t, c.source, program.Input{})
			if result.Outcome != trace.Finished {
				t.Error(result.Cause)
			}
			contains(t, story(result.Run), c.steps)
		})
	}
}

func TestPrintTakesItsOptions(t *testing.T) {
	t.Parallel()
	const source = `import sys
print((1, 2)); print(); print(*range(21)); print("%s", 1, sep="", end="|", flush=True); print("a", "b", sep=None, file=sys.stdout)
print("lost", file=sys.stderr)
print(1, sep=2)`
	result := run(t, source, program.Input{})
	const want = "(1, 2)\n\n0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20\n%s1|a b\n"
	if got := result.Output.All(); got != want || result.Stderr != "lost\n" {
		t.Errorf("got %q, and %q as errors", got, result.Stderr)
	}
	contains(t, result.Cause.String(), "line 4 with TypeError: sep must be")
}

func TestValuesAreSingleLines(t *testing.T) {
	const source = `import collections, enum
def f(x): pass
loop = []
loop.append(loop)
for x in ["", "a\nb\x1e", 10**5000, "é" * 99, loop, (1,), set(), {"k": None}, collections.deque("a"), enum.Enum("E", "LEFT").LEFT, f]:
    f(x)
print("\x1eabcdefghE\x1f\x1d")`
	contains(t, story(run(t, source, program.Input{}).Run),
		`f(x="")`, `f(x=a\nb?)`, "f(x=<int of 16610 bits>)", "f(x="+strings.Repeat("é", 99)+")", "f(x=[<cycle>])", "f(x=(1,))", "f(x=set())",
		"f(x={'k': None})", "f(x=['a'])", "f(x=LEFT)", "f(x=<function f>)", `"\x1eabcdefghE\x1f\x1d\n" @7`)
}
