package program_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/hanoi/hanoi/solver/program"
	"github.com/hanoi/hanoi/solver/solvertest"
	"github.com/hanoi/hanoi/trace"
)

func runWithVariables(t *testing.T, source string) *trace.Run {
	solvertest.Program(t, "python3")
	p := must(program.OpenText(t.Context(), "mine.py", source, program.Options{Variables: true}))(t)
	defer p.Close()
	return must(p.Run(t.Context(), program.Input{Text: "3\n0\n0\n"}))(t).Run
}

func TestEachSignOfAFaultIsFound(t *testing.T) {
	for want, source := range map[string]string{
		"At step 5, f(n=1) begins with the same arguments and variables as the call at step 4": `
def f(n): f((n + 1) // 2)
f(4)`,
		"these 2 calls come round again and again, and that is why the recursion never ends: go(), go()": `
side = 0
def go():
    global side
    side = 1 - side
    go()
go()`,
		"At step 4, the call of last on line 4 returns 3, but that value is dropped": `
def last(xs):
    if len(xs) == 1: return xs[0]
    else: last(xs[1:])
answer = last([2, 3])
print(answer)`,
		"given word = [], and adds to it before it calls itself. That is never undone: its next call, at step 6, begins with word = ['a', 'b']": `
word = []
def spell(n):
    if n == 0: return print("".join(word))
    for letter in "ab":
        word.append(letter)
        spell(n - 1)
spell(1)`,
		"self.found[0] and self.found[1] are both the one list that bits names. Line 5 stores": `
class Bits:
    def make(self, bits):
        if len(bits) == 1:
            return self.found.append(bits)
        for bit in 0, 1:
            bits.append(bit)
            self.make(bits)
            bits.pop()
b = Bits()
b.found = []
b.make([])`,
	} {
		t.Run(want[:20], func(t *testing.T) {
			t.Parallel()
			if signs := runWithVariables(t, source).Signs; len(signs) != 1 || !strings.Contains(signs[0].Text.String(), want) {
				t.Errorf("got %v; want %s", signs, want)
			}
		})
	}
}

func TestARunawayWithNoLoopIsSummedUpAndNotAccused(t *testing.T) {
	run := runWithVariables(t, "def f(n): n == 0 or f(n - 2)\nf(5)")
	if !strings.Contains(run.Cause.String(), "The open calls go f(n=5), f(n=3), f(n=1), f(n=-1), and so on") || run.Signs != nil {
		t.Error(run.Cause, run.Signs)
	}
}

// Each of these does what a looser form of some sign would accuse.
func TestRightProgramsShowNoSign(t *testing.T) {
	const source = `
def unused(n):
    if n == 0: return 0
    unused(n - 1)
    print(n)
unused(2)
never_read = unused(2)
def begin(): unused(2)
begin()
try: unused(2)
except ValueError: pass

def shown(n):
    if n == 0: return 1
    print(
        shown(n - 1)
    )
print(shown(1))

def visit(u, seen):
    if u in seen:
        return print("already in", seen), print(seen)
    seen.append(u)
    for v in range(3): visit(v, seen)
visit(0, [])

def group(n, members, group_of):
    members.append(n)
    group_of.append(members)
    if n: group(n - 1, members, group_of)
group(2, [], [])

def ask():
    if int(input()): ask()
ask()

tree = (1, (2, None, (4, None, None)), (3, (5, None, None), None))
def preorder(node, out):
    if node is None: return out, len(out)
    out.append(node[0])
    preorder(node[1], out)
    return preorder(node[2], out)
preorder(tree, [])

def first(node, out):
    if node is None or len(out) == 3: return
    out.append(node[0])
    first(node[1], out)
    first(node[2], out)
first(tree, [])

def right_side(node, depth, seen):
    if depth == len(seen): seen.append(node[0])
    for child in node[2], node[1]:
        if child: right_side(child, depth + 1, seen)
right_side(tree, 0, [])

def undone(n, path, out):
    if n == 0: return out.append(path[:])
    path.append(n)
    undone(n - 1, path, out)
    path.pop()
    undone(n - 1, path, out)
undone(2, [], [])

def shared(n, row, rows):
    if n:
        rows.append(row)
        shared(n - 1, row, rows)
shared(3, [0, 0], [])

exit(unused(2))`
	if run := runWithVariables(t, source); run.Outcome != trace.Finished || run.Signs != nil {
		t.Error(run.Cause, run.Signs)
	}
}

func TestARepeatNeedsTheSameOuterVariablesToo(t *testing.T) {
	for source, want := range map[string]int{
		// fib(4) makes 9 calls, with 5 different arguments.
		"def fib(n): return n if n < 2 else fib(n - 1) + fib(n - 2)\nfib(4)":                                                              4,
		"def fib(n): return n if n < 2 else fib(n - 1) + fib(n - 2)\nfor n in 1, 1: fib(n)\nfib(2)":                                       2,
		"seen = []\ndef note(): seen.append(0)\ndef f(n):\n    note()\n    n and (f(0), f(0))\nf(1)":                                      0,
		"def f(xs, n):\n    if n:\n        f(xs, 0); xs[-1] = 1; f(xs, 0)\nf([0] * 500, 1)":                                               0,
		"def f(x): return [f(y) for y in x] if x == [1, '1'] else x + x\nf([1, '1'])":                                                     0,
		"def f(a, b, n):\n    x = []\n    if n: f(x, x, 0), f([], [], 0), f([], [], 0)\nf([], [], 1)":                                     1,
		"def f(n):\n    f.calls += 1\n    if n: f(0), f(0)\nf.calls = 0\nf(1)":                                                            0,
		"def f(n):\n    if int(input()): f(0), f(0)\nf(1)":                                                                                0,
		"class M:\n    def __init__(self, v): self.v = v\n    def f(self, n): return n and self.f(0) or vars(self)\nM(1).f(1), M(2).f(1)": 0,
	} {
		if got := runWithVariables(t, source).Repeats; got != want {
			t.Errorf("%s\nhas %d repeats; want %d", source, got, want)
		}
	}
}

func TestAReturnSaysWhatItsCallLeftChanged(t *testing.T) {
	const source = `
calls, seen = 0, [False] * 20
def f(n, own, same):
    global calls
    calls += 1
    own.append(n)
    own = []
    seen[n] = True
    if n: f(n - 1, [], same)
f(1, [], seen)`
	var got []string
	for _, e := range solvertest.Events(runWithVariables(t, source).Whole()) {
		for _, changed := range e.Changed() {
			got = append(got, fmt.Sprint(e.Step, " ", changed.Name, "=", changed.Value))
		}
	}
	want := "4 own=[0]|4 same[0]=True|4 calls=2|5 own=[1]|5 same[0]=True|5 same[1]=True|5 calls=2"
	if strings.Join(got, "|") != want {
		t.Errorf("got  %s\nwant %s", strings.Join(got, "|"), want)
	}
}

func TestACallIsNotSaidToChangeWhatItPutBackOrWhatItsCallerChanged(t *testing.T) {
	const source = `
def f(n, left, ages):
    if n:
        left.remove(0); left.add(8); left.add(0); left.remove(8)
        ages["a"] = ages.pop("a")
        f(n - 1, left, ages)
f(1, {0, 16}, {"a": 1, "b": 2})

def down(n):
    yield n
    if n: yield from down(n - 1)
for item in down(1):
    print(item)`
	for _, e := range solvertest.Events(runWithVariables(t, source).Whole()) {
		if e.Changed() != nil || e.Kind == trace.Print && e.Line != 13 {
			t.Errorf("step %s, at line %d, changes %v", e.Step, e.Line, e.Changed())
		}
	}
}

func TestAPrintThatIsNotUnicodeKeepsItsOwnVariables(t *testing.T) {
	run := runWithVariables(t, "import sys\nfor i in range(3):\n    sys.stdout.buffer.write(b'\\xc4\\xe3 %d\\n' % i)")
	for i := range 3 {
		index, _ := run.Data.AtStep(i + 2)
		m := run.Data.Moments()[index]
		if v, _ := run.Data.Lookup(run.Data.Scope(m.Scope), m.Time, "i"); v.Value.Literal() != fmt.Sprint(i) {
			t.Errorf("i is %s at the print of %d", v.Value.Literal(), i)
		}
	}
}
