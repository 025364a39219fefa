package python

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hanoi/hanoi/solver/program/internal/buildtest"
	"github.com/hanoi/hanoi/solver/solvertest"
)

func TestFunctionsSayHowTheyAreCalled(t *testing.T) {
	solvertest.Program(t, "python3")
	built, err := buildtest.Of(t, "p.py", `def top(): pass
def top(层: int, pegs: dict[str,
        list] = None):
    def inner(): pass
short = lambda n: n
def main(): pass
class Free:
    def __init__(self, n=3): pass
    def method(self, a): pass
class Sized:
    def __init__(self, n): pass
    def method(self): pass
    @staticmethod
    def static(a): pass
    @classmethod
    def of_class(cls, a): pass
class Heir(Sized):
    def method(self): pass
if __name__ == "__main__":
    def guarded(): pass
`).Build(t, Build)
	var got []string
	for _, f := range built.Functions {
		got = append(got, fmt.Sprintf("%s %q %v", f.Name, f.Callee, f.Parameters))
	}
	want := []string{
		`top "" []`, `top "top" [{层 int false} {pegs dict[str, list] true}]`, `inner "" []`, `short "short" [{n  false}]`, `main "" []`,
		`__init__ "" [{n  true}]`, `method "Free().method" [{a  false}]`,
		`__init__ "" [{n  false}]`, `method "" []`, `static "Sized.static" [{a  false}]`, `of_class "Sized.of_class" [{a  false}]`,
		`method "" []`, `guarded "" []`,
	}
	if !slices.Equal(got, want) {
		t.Errorf("got (%v):\n%s\nwant:\n%s", err, strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

func TestOnlyAFileOfDefinitionsIsGivenTyping(t *testing.T) {
	solvertest.Program(t, "python3")
	const solution = "class Solution:\n    def f(self, a: List[int]): return a\n"
	program := buildtest.Of(t, "p.py", solution)
	program.Call = "Solution().f([1])"
	built, err := program.Build(t, Build)
	if err != nil || len(built.Supplied) != 1 || !strings.Contains(built.Supplied[0].String(), `"from typing import List"`) {
		t.Fatalf("got %v (%v)", built.Supplied, err)
	}
	if got, want := buildtest.Trace(program.Run(t, built, time.Minute)), "0 f(a=[1])\n  2 return [1]\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	for _, source := range []string{solution + "Solution().f([1])\n", "from typing import List\n" + solution} {
		if built, err := buildtest.Of(t, "p.py", source).Build(t, Build); err != nil || built.Supplied != nil {
			t.Errorf("%q was given %v (%v)", source, built.Supplied, err)
		}
	}
}
