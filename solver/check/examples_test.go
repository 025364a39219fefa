package check

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/simplifiedchinese"

	"github.com/hanoi/hanoi/solver"
	"github.com/hanoi/hanoi/solver/solvertest"
	"github.com/hanoi/hanoi/trace/judge"
	"github.com/hanoi/hanoi/trace/puzzle"
)

// studentOutput runs the classic recursion with the pegs of its two calls in the given orders.
func studentOutput(n int, pegs, first, second string, base int) string {
	if n <= base {
		return ""
	}
	order := func(o string) string { return string([]byte{pegs[o[0]-'0'], pegs[o[1]-'0'], pegs[o[2]-'0']}) }
	return studentOutput(n-1, order(first), first, second, base) +
		fmt.Sprintf("Move disk %d from %c to %c\n", n, pegs[0], pegs[1]) +
		studentOutput(n-1, order(second), first, second, base)
}

var (
	two, three = puzzle.Classic(2), puzzle.Classic(3)
	right      = studentOutput(3, "ACB", "021", "210", 0)
)

// expect checks that the report has each part of want, which are parted by "|", and none that begins with "!".
func expect(t *testing.T, p puzzle.Puzzle, answer, want string) {
	t.Helper()
	expectWith(t, "", p, answer, want)
}

func expectWith(t *testing.T, template string, p puzzle.Puzzle, answer, want string) {
	t.Helper()
	expectIn(t, judged(p, strings.NewReader(answer), template), want)
}

func expectIn(t *testing.T, got, want string) {
	t.Helper()
	for part := range strings.SplitSeq(want, "|") {
		if part, unwanted := strings.CutPrefix(part, "!"); strings.Contains(got, part) == unwanted {
			t.Errorf("want %q, got\n%s", want, got)
		}
	}
}

func TestCausesOfWrongMoves(t *testing.T) {
	abc, _ := judge.Named(3, puzzle.Names{"a", "b", "c"})
	numbered, _ := judge.Named(2, puzzle.Names{"1", "3", "2"})
	expect(t, three, studentOutput(3, "ABC", "021", "210", 0),
		"wrong peg: on B, not on C|target and spare are swapped|hanoi step 3 --at 6")
	expect(t, abc.Puzzle, studentOutput(3, "acb", "021", "210", 0), "Wrong|source, spare, target|hanoi step 3 a b c --at 6")
	expect(t, three, studentOutput(3, "ACB", "012", "012", 0), "move 2 (line 2)|smaller disk 1|without rotating|▶━━2━━◀")
	expect(t, three, studentOutput(3, "ACB", "021", "012", 0), "move 3 (line 3)|second call")
	expect(t, three, studentOutput(3, "ACB", "021", "210", 1), "not on top|base case returns at 1")
	expect(t, three, studentOutput(3, "ACB", "021", "210", -1), "no disk 0|base case prints")
	expect(t, three, "A->C\nA->B\nA->C", "second call is missing")
	expect(t, two, "disk 2: A->C\ndisk 1: A->B\ndisk 1: B->C", "before the first call")
	expect(t, puzzle.Classic(4), studentOutput(4, "ACB", "021", "012", 1), "second call|Also, the base case")
	expect(t, three, studentOutput(4, "ACB", "021", "210", 0), "tower of 4, not of 3")
	expect(t, puzzle.Classic(256), studentOutput(8, "ACB", "021", "012", 0), "second call")
	expect(t, two, "disk 2 A to B\ndisk 2 A to C\ndisk 2 B to C", "Wrong|only the disk numbers")
	expect(t, two, "B -> A\nC -> A\nC -> B", "peg B is empty|wrong way round")
	expect(t, three, "", "stops short|after 0 moves")
	expect(t, numbered.Puzzle, "1 3\n1 2\n3 2", "wrong peg")
	expect(t, three, "Hello\nA to B\nA to B", `read as: the top disk from A to B|line 1: "Hello"`)
	expect(t, two, "A-->1-->B\nA-->1-->C\nB-->1-->C", "Wrong|disk 1 is on B")
	expect(t, two, "A to B\nA to B\nA to C\nB to C\nB to C", "does not return")
	detour := solvertest.Detour()
	expect(t, detour, phrasings[0].write(detour, solution(t, solver.Loop, detour)), "7 moves, where 5 suffice|After move 1 |disk 3 twice")
	expect(t, two, "Drop ring 1 on A (it was on B)\nDrop ring 2 on A (it was on C)\nDrop ring 1 on B (it was on C)", "Wrong|wrong way round")
	expect(t, two, "No. 1 ring A=>B\nNo. 1 ring A=>C\nNo. 1 ring B=>C", "Wrong|disk 1 is on B")
	expect(t, two, "A->B\nA->C\nB->C\nC->A", "Wrong|does not end at the goal")
	expect(t, two, "A->B\nA->C\nB->C\nand then C to A", "Refused|a move or a remark")
	expect(t, two, "Move 1: disk 1 A->B\nMove 1: disk 2 A->C\nMove 1: disk 1 B->C", "Wrong|is numbered 1")
	expect(t, two, "Step 1: A to B\nStep 1: A to C\nStep 1: B to C", "Wrong|move 2 (line 2) is numbered 1")
}

func TestTotalsAreJudged(t *testing.T) {
	expect(t, three, right+"ans=8", "count as 8|one too many")
	expect(t, three, right+"Total moves: 8, time: 0.1s", "count as 8")
	expect(t, three, right+"Minimum number of moves (2^n - 1): 8 (optimal)", "count as 8")
	expect(t, three, right+"Total moves = 8 for n = 3", "count as 8")
	expect(t, three, right+"Done (8 moves)", "count as 8")
	expect(t, three, right+"I moved 8 times", "count as 8")
	expect(t, three, right+"The smallest disk moved 4 times", "Right|not judged")
	expect(t, three, right+"Anzahl der Züge: 8", "count as 8")
	expect(t, three, right+"Anzahl der Züge: 7\nZeit: 12", "Right")
	expect(t, three, right+"Illegal moves: 0\nCalls: 15", `Right|line 8: "Illegal moves: 0"`)
	expect(t, two, "A->B\nA->C\nB->C\nDisk 1: 2 moves\nDisk 2: 1 moves", "Right")
	expect(t, three, right+"Peg 3: 321", "Right")
	expect(t, three, right+"8\n9\n10", "Right|not judged")
	expect(t, three, right+"Total moves: 7.1e+00", "floating-point")
	expect(t, three, "3\n"+right, "Right")
	expect(t, three, right+"So the answer is 9.", "Wrong|count as 9|!cause")
	expect(t, three, right+"moves made: 0", "Wrong|counter never changes|!^")
	expect(t, three, right+"总共需要8步", "Wrong|count as 8")
	expect(t, three, right+"Total: 7.0", "Right|floating-point")
	expect(t, two, "A->B\n1 steps\nA->C\n1 steps\nB->C\n1 steps", "Wrong|line 6 gives their count as 1")
	expect(t, two, "A->B\n1 steps\nA->C\n2 steps\nB->C\n3 steps", "Right")
	expect(t, two, "A->B A->C B->C Total: 4", "Wrong|count as 4")
	expect(t, three, right+"Wasted moves: 2", "Refused|should be 7")
	expect(t, three, right+"Moves: 7\nTotal moves: 8", "Refused|should be 7")
	expect(t, three, right+"Finished: 9 moves in 0.5 s", "Wrong|count as 9")
	expect(t, three, right+"Steps - 9 Time: 2", "Wrong|count as 9")
	expect(t, two, "1 2\n1 3\n2 3\n3\x1a", "Right|!judged")
	for _, other := range []string{"Time: 12 ms", "Case 1:", "函数被调用15次", "That is 2**3 - 1 steps", "Zeit: 12", "7 moves, 2 ms"} {
		expect(t, three, right+other, "Right|not judged. The right count of moves is 7.|"+other)
	}
}

func TestOtherWordingsAreRead(t *testing.T) {
	numbered, _ := judge.Named(2, puzzle.Names{"1", "3", "2"})
	expect(t, two, "3\r1 2\r1 3\r2 3\r", "Right")
	expect(t, puzzle.Classic(0), "Already solved.\n0\n", "Right")
	expect(t, numbered.Puzzle, "1 2\n1 3\n2 3", "Right")
	expect(t, two, "Move top disk A -> B\nNow disk 2 goes from A to C\nMove top disk B -> C", "Right")
	expect(t, two, "Lösung von A nach C\nvon A nach B\nvon A nach C\nvon B nach C", "Right")
	expectWith(t, "{to} receives {from}", two, "B receives A\nC receives A\nC receives B", "Right")
	expectWith(t, "Move {disk} to {to}", two, "Move 1 to 2\nMove 2 to 3\nMove 1 to 3", "Right")
	expect(t, two, "von A (Start) nach B (Mitte)\nvon A (Start) nach C (Ziel)\nvon B (Mitte) nach C (Ziel)",
		"Right")
	expect(t, puzzle.Classic(1), "Move 1 disk: 1 -> 3", "Right")
	expect(t, two, "Move 1 disk: 1 -> 2\nMove 1 disk: 1 -> 3\nMove 1 disk: 2 -> 3", "Right")
	expect(t, two, "Enter n: Moving 2 disks from A to C\nA -> B\nA -> C\nB -> C", "Right")
	expect(t, two, "Disks: A-B\nA-C\nB-C", "Right")
	expect(t, two, "Wie viele Scheiben: 1 2\n1 3\n2 3", "Right")
	expect(t, two, "0 1\n0 2\n1 2", "Right|by position from 0")
	expect(t, two, "A verso B\nA verso C\nB verso C", "Right|read as: the top disk from A to B")
	expect(t, two, "起始柱->中转柱\n起始柱->目标柱\n中转柱->目标柱", "Right")
	expectWith(t, "{from}{to}", two, "12\n13\n23", "Right")
	expectWith(t, "disk {move}: {from} to {to}", two, "disk 0: A to B\ndisk 1: A to C\ndisk 0: B to C", "Right|not judged")
	expect(t, puzzle.Classic(0), "", "Right|crashed looks the same")
}

func TestWhatIsNotUnderstoodIsRefused(t *testing.T) {
	expect(t, two, "1 A B\n1 A C\n1 B C", "Refused|not always the disk")
	expect(t, two, "Move 1 from A to B\nMove 2 from A to C\nMove 3 from B to C", "Refused|counts the moves")
	expect(t, two, "move 1 from X to Y\nmove 1 from X to Z\nmove 1 from Y to Z", "Refused|--names X,Y,Z")
	expect(t, three, right+"Move disk 1 from", "Refused|much like the moves")
	expect(t, three, studentOutput(3, "XZY", "021", "210", 0), `Refused|"Move disk 1 from X to Z"|--names X,Y,Z`)
	expect(t, three, strings.Replace(right, "C to B", "C to D", 1), `Refused|"Move disk 1 from C to D"`)
	expect(t, three, right+"Move disk 1 from C to D\n", "Refused")
	expect(t, two, "A->B, A->C, A->X, B->C", "Refused")
	expect(t, two, "B receives A\nC receives A\nC receives B", "Refused|--line '{to} receives {from}'")
	expect(t, two, "Move 1 to 2\nMove 2 to 3\nMove 1 to 3", "Refused|--line 'Move {disk} to {to}'")
	expectWith(t, "{from}=>{to}", three, right, "Refused|No line is worded")
	expect(t, two, "disk 0: A to B\ndisk 1: A to C\ndisk 0: B to C", "Refused|numbered from 0")
	expect(t, two, "A [1 2]\nB []\nC []\nA [2]\nB [1]\nC []\nA []\nB [1]\nC [2]\nA []\nB []\nC [1 2]", "Refused")
	expect(t, three, "A -> C\nA -> B\n...\nA -> C", "Refused|left out")
	expect(t, three, right+"Again:\n"+right, "Refused|one solution at a time")
	expect(t, puzzle.Puzzle{Names: puzzle.Names{"1", "１", "2"}, Start: two.Start, Goal: two.Goal}, "1 2", "Refused|--names")
	expect(t, two, "21 A B\n22 A C\n21 B C", "Refused|not always the disk")
	expect(t, two, "(2 1) () ()\n(2) (1) ()\n() (1) (2)\n() () (2 1)", "Refused")
	expect(t, two, "[(A, B), (A, E), (A, C), (B, C)]", "Refused|E is none of the pegs")
	expect(t, two, "1 2\n1 3\n2 3\n1 4", "Refused|4 is none of the pegs")
	expect(t, two, "1 2\n1 3\n2 3\n\n1 2\n1 3\n2 3", "Refused|one solution at a time")
	expect(t, two, "A B\nA, then C\nB C", "Refused|a move with its pegs is missing here")
	expect(t, two, "n=1\nA->C\nn=2\nA->B\nA->C\nB->C", "Refused|one solution at a time")
	expectWith(t, "{from}->{to}", two, "A->B\nA->C\nB->C\nC to A", "Refused|may be one more")
	expect(t, two, "1 2\n1 3\n2 3\n3,1", "Refused|may be one more")
	expect(t, three, "7", "Refused|7 is the right count|--count")
	expect(t, three, "Total: 8", "Refused|right count is 7, not 8|--count")
}

func TestACrashIsNamed(t *testing.T) {
	python := "Traceback (most recent call last):\n  File \"t.py\", line 3, in go\n    print(f'from {a} to {c}')\n"
	expect(t, three, python+"RecursionError: maximum recursion depth exceeded\n", "Wrong: the program crashed, after 0|base case")
	expect(t, three, "A to C\n"+python+"NameError: name 'm' is not defined\n", "crashed, after 1 move;|NameError|!cause")
	expect(t, three, "Exception in thread \"main\" java.lang.StackOverflowError\n\tat T.go(T.java:3)\n", "crashed|base case")
	expect(t, three, right+python+"EOFError: EOF when reading a line\n", "Right|also reports a crash")
}

func TestTextInAnotherEncodingIsNeverPassedOverInSilence(t *testing.T) {
	inGBK := func(s string) string {
		encoded, err := simplifiedchinese.GBK.NewEncoder().String(s)
		if err != nil {
			t.Fatal(err)
		}
		return encoded
	}
	expect(t, two, inGBK("A←B\nA←C\nB←C"), "Refused|--encoding")
	expect(t, two, inGBK("A->B\nA->C\nB->C\n总共4步"), "Refused|--encoding")
	expect(t, two, inGBK("A->B\nA->C\nB->C\n总共3步"), "Right|--encoding")
	expect(t, two, inGBK("请输入：\nA->B\nA->B"), "Wrong|--encoding")
}

func TestAFaultPastTheHeadIsWrongInEveryStyle(t *testing.T) {
	p := puzzle.Classic(12)
	moves := slices.Delete(solution(t, solver.Classic, p), 3000, 3001)
	for _, each := range []string{"{1} {2}", "{3} {4}", "{d} {F} {T}", "{F}->{d}->{T}", "{n}. da {F} a {T}"} {
		expect(t, p, phrasing{each: each}.write(p, moves), "Wrong: move 300|!cause")
	}
	all := phrasing{each: "disk {d}: {F} to {T}"}.write(p, solution(t, solver.Classic, p))
	expect(t, p, strings.Replace(all, "disk 12", "disk 11", 1), "Wrong: move 2048|!cause")
}

func TestANumberIsAWrongCountOnlyIfItIsMeantAsTheCount(t *testing.T) {
	const inWords, inPairs = "move 1 from A to B\nmove 2 from A to C\nmove 1 from B to C\n", "1 2\n1 3\n2 3\n" // as judges want them
	for _, moves := range []string{inWords, inPairs, "A->B\nA->C\nB->C\n"} {
		expect(t, two, moves+"1.25", `Right|not judged|"1.25"`)
		expect(t, two, "1.25\n"+moves, `Right|not judged|"1.25"`)
		expect(t, two, moves+"2.00", "Refused|should be 3")
		expect(t, two, moves+"Total: 1.25", "Refused|should be 3")
	}
	expect(t, three, right+"12", "Refused|should be 7")
	expect(t, three, "11\n"+right, "Refused|should be 7")
	expect(t, three, right+"0", "Refused|should be 7")
	expect(t, three, right+"8", "Wrong|one too many")
	expect(t, two, inPairs+"9", "Refused|should be 3")
	expect(t, two, inWords+"4", "Wrong|count as 4")
	expect(t, two, "4\n"+inPairs, "Wrong|count as 4")
}

func TestACountAlone(t *testing.T) {
	for _, tt := range []struct {
		puzzle       puzzle.Puzzle
		answer, want string
	}{
		{puzzle.Classic(10), "1023", "Right|Only the count"},
		{puzzle.Classic(10), "10\nResult: 1,023\nTime: 4 ms", "Right|not judged"},
		{three, "How many disks? 7", "Right"},
		{three, right + "7 moves", "Right"},
		{three, "7\n9", "Refused|7 or 9"},
		{three, "7\n1.25", "Right|not judged"},
		{three, right + "1.25", "Refused|no count"},
		{three, "5", "Wrong|2n - 1"},
		{three, "hello", "Refused|no count"},
		{three, "Segmentation fault", "Wrong|crashed"},
		{puzzle.Classic(64), "18446744073709551615", "Right"},
		{puzzle.Classic(64), "18446744073709551616", "Wrong|floating-point"},
		{puzzle.Classic(64), "-1", "Wrong|64 bits"},
		{puzzle.Classic(70), "9223372036854775807", "Wrong|64 bits"},
		{puzzle.Classic(33), "4294967295", "Wrong|32 bits"},
		{puzzle.Classic(32), "-2147483648", "Wrong|32 bits"},
		{puzzle.Classic(21), "2.09715e+06", "Wrong|floating-point"},
		{puzzle.Classic(21), "2097152", "Wrong|one too many"},
		{puzzle.Classic(21), "22", "Wrong|written with ^"},
		{puzzle.Classic(21), "12345", "Wrong|!cause"},
		{solvertest.Detour(), "5", "Right"},
		{solvertest.Detour(), "7", "Wrong|largest disk first"},
		// Gathering from B costs 2^39 for disk 40 alone, which leaves a 32-bit counter at 0.
		{puzzle.Puzzle{Names: two.Names, Start: append(puzzle.Tower(39, puzzle.A), puzzle.B), Goal: puzzle.Tower(40, puzzle.C)}, "0", "32 bits"},
	} {
		v, err := JudgeCount(tt.puzzle, strings.NewReader(tt.answer))
		expectIn(t, reported(v, err), tt.want)
	}
	v, err := JudgeCount(three, forever("7\n"))
	expectIn(t, reported(v, err), "Refused|ever stop")
}
