package native

import (
	"fmt"
	"strings"
	"testing"

	"github.com/hanoi/hanoi/solver/program/internal/build"
	"github.com/hanoi/hanoi/solver/program/internal/source"
)

func TestEachFunctionSaysHowToCallIt(t *testing.T) {
	const program = `
void solve(int n, char from = 'A');
void solve(int n, char from) {}
static long count(const char*pegs[], unsigned, int (&grid)[3][3], std::map<int,int>*m) { return 0; }
namespace game { namespace { void play(void) {} } }
class Solution {
    void hidden() {}
    struct Secret { void go() {} };
public:
    Solution(int size = 3) {}
    void hanota(vector<int>& A) {}
    static int total(int n);
    int later(int n = 1) const;
    bool operator<(int other) { return true; }
    struct Open { static void go() {} };
};
int Solution::total(int n) { return 0; }
int Solution::later(int n) const { return 0; }
struct Sized { Sized(int n) {} void run() {} };
template <class T> struct Box { void run() {} };
int main() { auto twice = [](int n) { return n; }; }`
	const want = `solve: solve(n: int; from: char, default)
count: count(pegs: const char *[]; : unsigned; grid: int (&)[3][3]; m: std::map<int, int> *)
play: game::play()
hidden: ()
go: ()
Solution: (size: int, default)
hanota: Solution().hanota(A: vector<int> &)
operator<: (other: )
go: Solution::Open::go()
total: Solution::total(n: int)
later: Solution().later(n: int, default)
Sized: (n: int)
run: ()
run: ()
main: ()
twice: (n: )
`
	_, functions := mark(source.Scan(source.CPP, program), build.Source{}, nil)
	got := ""
	for _, f := range functions {
		var parameters []string
		for _, p := range f.Parameters {
			parameters = append(parameters, p.Name+": "+p.Type+map[bool]string{true: ", default"}[p.HasDefault])
		}
		got += fmt.Sprintf("%s: %s(%s)\n", f.Name, f.Callee, strings.Join(parameters, "; "))
	}
	if got != want {
		t.Errorf("got:\n%swant:\n%s", got, want)
	}
}

func TestInCAFunctionMustReturnOnlyIfItsValueIsUsed(t *testing.T) {
	for statement, want := range map[string]bool{
		"f(1);": false, "if (n) f(1); else f(2);": false, "f(1), f(2);": false, "int f(int);": false, "return f(1);": true,
		"n = f(1);": true, "g(n, f(1));": true, "if (f(1)) n++;": true, "f(1) && g();": true, "int m = f(1);": true,
	} {
		text := "int f(int n) { if (n) return f(n - 1); }\nint main(int n) { " + statement + " }"
		if _, functions := mark(source.Scan(source.C, text), build.Source{}, nil); functions[0].MustReturn != want {
			t.Errorf("%s: want %v", statement, want)
		}
	}
}
