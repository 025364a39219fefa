package quiz

import (
	"strconv"
	"strings"
	"testing"

	"github.com/hanoi/hanoi/solver"
	"github.com/hanoi/hanoi/solver/solvertest"
	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/puzzle"
)

func TestRepliesSpeakToTheMistake(t *testing.T) {
	tower, step := solvertest.Solve(t, solver.Classic, puzzle.Classic(3)), trace.CountOf
	for _, tt := range []struct {
		spec         Spec
		answer, want string
	}{
		{Spec{Kind: NextMove, Step: step(1)}, "a b", "goal is 7 moves away. Another leaves only 6"},
		{Spec{Kind: NextMove, Step: step(2)}, "a c", "smaller disk 1"},
		{Spec{Kind: Arguments, Step: step(2)}, "2 a c b", "caller's own pegs"},
		{Spec{Kind: Arguments, Step: step(2)}, "3 a b c", "never end"},
		{Spec{Kind: Arguments, Step: step(2)}, "2, from=A, via=B, to=C", "by their places"},
		{Spec{Kind: Arguments, Step: step(11)}, "1 B C A", "the first call has parked them on C"},
		{Spec{Kind: Arguments, Step: step(2)}, "hanoi(n, A, B, C)", "never end"},
		{Spec{Kind: Count, Of: "moves"}, "1(5)", "comes to 5"},
		{Spec{Kind: Solution}, "A to B\nA to B\n", "hanoi check"},
		{Spec{Kind: Arguments, Step: step(20)}, "2 b a c", "belong on disk 3, which has just moved to C"},
		{Spec{Kind: Return, Step: step(18)}, "line 1", "as a loop would"},
		{Spec{Kind: Return, Step: step(18)}, "4", "does not run again"},
		{Spec{Kind: Return, Step: step(18)}, "return", "not finished"},
		{Spec{Kind: Return, Step: step(18)}, "move disk 2 from B to C", "not disk 2 from B to C"},
		{Spec{Kind: NextEvent, Step: step(4)}, "call", "no disk to work on"},
		{Spec{Kind: Count, Of: "moves"}, "5", "2 times n"},
		{Spec{Kind: Count, Of: "moves"}, "2^3", "one too many"},
		{Spec{Kind: Count, Of: "calls"}, "7", "number of moves"},
	} {
		q, err := tt.spec.Pose(tower, Look{})
		if err != nil {
			t.Fatal(err)
		}
		if reply := q.Judge(tt.answer); reply.Outcome != Wrong || !strings.Contains(reply.Message.String(), tt.want) {
			t.Errorf("%s, %q: got %v %s; want %q", tt.spec.Kind, tt.answer, reply.Outcome, reply.Message, tt.want)
		}
	}
}

func TestTheAnswerThatIsShownIsAccepted(t *testing.T) {
	r := solvertest.Rand()
	for range 100 {
		like := solvertest.Whole(t, r, 4)
		for _, kind := range []Kind{NextMove, NextEvent, Arguments, Return, Count} {
			spec, run, ok := Spec{Kind: kind, Of: "calls"}.Fresh(like, r)
			if !ok {
				t.Fatalf("no fresh %s for %s", kind, like.Name)
			}
			q, _ := spec.Pose(run, Look{Pictures: true, Width: 80, Language: solver.Languages()[r.IntN(2)]})
			answer := q.Answer.String()
			if reply := q.Judge(answer); reply.Outcome != Right {
				t.Fatalf("%s: %s\n%q: %v %s", kind, q.Ask, answer, reply.Outcome, reply.Message)
			}
		}
	}
}

func TestANumberIsNoPlaceAmongNumbers(t *testing.T) {
	q, err := Spec{Kind: Choice, Ask: "How many?", Options: []Option{{Text: "6"}, {Text: "7", Right: true}, {Text: "8"}}}.Pose(nil, Look{})
	if err != nil {
		t.Fatal(err)
	}
	for answer, want := range map[string]Outcome{"2": Unclear, "7": Right, "b": Right, "8": Wrong} {
		if got := q.Judge(answer).Outcome; got != want {
			t.Errorf("%q: got %v, want %v", answer, got, want)
		}
	}
}

func TestHalfACallIsToldWhatItLacks(t *testing.T) {
	q, err := Spec{Kind: Arguments, Step: trace.CountOf(2)}.Pose(solvertest.Solve(t, solver.Classic, puzzle.Classic(3)), Look{})
	if err != nil {
		t.Fatal(err)
	}
	for answer, want := range map[string]string{"hanoi(n-1, from_, via, to)": "Those are the names", "A B C": "number is missing"} {
		if reply := q.Judge(answer); reply.Outcome != Unclear || !strings.Contains(reply.Message.String(), want) {
			t.Errorf("%q: got %v %s", answer, reply.Outcome, reply.Message)
		}
	}
}

// judges holds a question's outcomes against answers, which have | between them.
func judges(t *testing.T, spec Spec, run *trace.Source, answers map[Outcome]string) {
	t.Helper()
	q, err := spec.Pose(run, Look{})
	if err != nil {
		t.Fatal(err)
	}
	for want, list := range answers {
		for typed := range strings.SplitSeq(list, "|") {
			if reply := q.Judge(typed); reply.Outcome != want {
				t.Errorf("%s\n%q: got %v %s; want %v", q.Ask, typed, reply.Outcome, reply.Message, want)
			}
		}
	}
}

func TestAPredictionIsUnderstoodOrAskedAbout(t *testing.T) {
	tower := solvertest.Solve(t, solver.Classic, puzzle.Classic(3))
	// Back in hanoi(1, A, C, B), before its move.
	judges(t, Spec{Kind: Return, Step: trace.CountOf(5)}, tower, map[Outcome]string{
		Right: "move|5|line 5|it calls move|the caller moves disk n|A to C|it goes back to the call and moves|" +
			"returns to hanoi(1) and moves disk 1|移动|第五行|把1号盘从A移到C|输出",
		Wrong: "return|move disk 2|a b|the second call|返回|递归调用",
		Unclear: "it does not move|it doesn't return|move or return|call, then move|it avoids moving|move, on line 6|line 5, line 6|" +
			"goes back to hanoi(1)|it goes back|99|不移动|移动还是返回|没有返回",
	})
	// Back in hanoi(1) after its second call, with only the return left.
	judges(t, Spec{Kind: Return, Step: trace.CountOf(8)}, tower, map[Outcome]string{
		Right: "it returns|it also returns|pops off the stack|goes back to hanoi(2)|returns to its caller|" +
			"this call ends|nothing left to do|返回|回到hanoi(2)|什么都不做",
		Wrong:   "goes back to hanoi(3)|move",
		Unclear: "it does not move|it moves nothing",
	})
	// In hanoi(1), after its move.
	judges(t, Spec{Kind: NextEvent, Step: trace.CountOf(6)}, tower, map[Outcome]string{
		Right: "call|makes its second recursive call|hanoi(0)|hanoi(n-1, B, C, A)|hanoi(n - 1, via, to, from_)|第二次调用",
		Wrong: "the first call|calls hanoi(1)|hanoi(0, A, B, C)",
	})
}

func TestAnAnswerThatNamesATestIsAskedWhatComesThen(t *testing.T) {
	tower := solvertest.Solve(t, solver.Classic, puzzle.Classic(3))
	for step, want := range map[uint64]string{1: "Yes, it makes a test", 4: "Yes, it makes a test", 6: "Leave tests aside"} {
		q, err := Spec{Kind: NextEvent, Step: trace.CountOf(step)}.Pose(tower, Look{})
		if err != nil {
			t.Fatal(err)
		}
		for _, typed := range []string{"it checks if n is 0", "tests the base case", "if n == 0", "先判断n是不是0"} {
			if reply := q.Judge(typed); reply.Outcome != Unclear || !strings.Contains(reply.Message.String(), want) {
				t.Errorf("step %d, %q: got %v %s", step, typed, reply.Outcome, reply.Message)
			}
		}
	}
}

func TestArgumentsMayBeSumsOfTheCallersNumber(t *testing.T) {
	judges(t, Spec{Kind: Arguments, Step: trace.CountOf(2)}, solvertest.Solve(t, solver.Classic, puzzle.Classic(3)), map[Outcome]string{
		Right:   "hanoi(n-1, A, B, C)|n = n - 1, from A to peg B via C|3-1 a b c|two disks from A to B using C|2，A，B，C|把两个盘子从A借助C移到B",
		Wrong:   "n-2 a b c|n+1 a b c",
		Unclear: "not 2 a b c|2 a b c or 2 a c b|from, to, via|2 from A to C to B|n-9 a b c",
	})
}

func TestAnOptionIsPickedByWhatIsPlainlyMeant(t *testing.T) {
	for _, tt := range []struct {
		ask, options          string // the second is right
		right, wrong, unclear string
	}{
		{"Where?", "Anywhere off disk 3|Both on B|One on B and one on C",
			"b|B)|2|2nd|the second one|on B|i think b|both|b) both on B|选B|第二个|都在B柱上", "a|last|B and C|anywhere",
			"not b|a or b|on|a) both on B|4|不是b|a或b"},
		{"Which order?", "Source, spare, target|Source, target, spare|Spare, source, target",
			"from, to, via|起始柱，目标柱，中转柱", "from via to", "source"},
		{"How many disks does it move?", "All 5 disks|Only disk 5|None", "1|one|just one|only one|1 disk|disk 5|一个",
			"5|all|all of them|all of the disks|0|zero|none of them", "2|3|not all of them"},
		{"What does it cost?", "5 + 1|5 + 1 + 7|5 + 1 + 5", "13|thirteen moves|7+1+5|5 + 8 = 13|十三", "6|11", "5|12|not 13|13 or 11"},
		{"Which?", "The third|The first|The second", "first|1st|the first move", "2nd", "fourth"},
		{"Which?", "Peg B|Peg A|Peg C", "peg a|on A|b", "a|peg B|C", "A|B"},
		{"Why?", "The stack is full|No disk is smaller|It tests k", "no disk is smaller|no disk smaller", "full", "smaller|no|not full"},
		{"对吗？", "不是|是", "是|b", "不是", "也许"},
		{"And n?", "It has been changed to 2|It is still 3, and waits there|It is gone", "still 3", "1|gone", "2|3"},
		{"n 呢？", "变成了 2|仍然是 3，那次调用正在等待|没了", "还是3|它还是3", "没了", "2还是3"},
		{"Which list?", "[b]|[a]", "b|[a]", "a|[b]", "c"},
		{"为什么？", "栈已经满了|没有更小的圆盘|它检查了参数", "b|没有更小的圆盘|第二项", "栈满了", "不是第二个"},
	} {
		spec := Spec{Kind: Choice, Ask: tt.ask}
		for i, option := range strings.Split(tt.options, "|") {
			spec.Options = append(spec.Options, Option{Text: option, Right: i == 1})
		}
		judges(t, spec, nil, map[Outcome]string{Right: tt.right, Wrong: tt.wrong, Unclear: tt.unclear})
	}
}

func TestTheTermsOfACountAddUpAndOnlySomeAreShown(t *testing.T) {
	r := solvertest.Rand()
	for range 100 {
		run := solvertest.Whole(t, r, 5)
		b := builder{run: run, names: run.Puzzle.Names}
		for _, q := range b.quantities() {
			var sum trace.Count
			for _, term := range q.addends {
				sum = sum.Add(term.value)
			}
			working := b.partialSum(q.addends)
			if sum != q.value || working != nil && strings.Fields(working[len(working)-1].String())[0] == q.value.String() {
				t.Fatalf("%s of %v: %s, but the terms make %s: %s", q.name, run.Puzzle, q.value, sum, working)
			}
		}
	}
}

func TestQuestionsAboutARecordedProgram(t *testing.T) {
	r := trace.NewRecorder(nil)
	first := map[int]int{}
	var fib func(n int) int
	fib = func(n int) int {
		r.Enter("fib", 1, []trace.Argument{{Name: "n", Value: strconv.Itoa(n)}}, 4)
		if first[n] == 0 {
			first[n] = r.Step()
		} else {
			r.Repeats(first[n])
		}
		if n > 1 {
			n = fib(n-1) + fib(n-2)
		}
		r.Return(strconv.Itoa(n), 4, trace.NotCut)
		return n
	}
	r.Enter("main", 0, nil, 0)
	fib(4)
	r.Return("", 0, trace.NotCut)
	run := r.Finish("fib.py", trace.Program{Language: trace.Python}, trace.Finished, nil).Whole()
	judges(t, Spec{Kind: Value, Step: trace.CountOf(2)}, run, map[Outcome]string{Right: "3|2+1", Wrong: "4", Unclear: "n"})
	for of, want := range map[Measure]string{"calls": "9", "open-calls": "4", "repeats": "4"} {
		judges(t, Spec{Kind: Count, Of: of}, run, map[Outcome]string{Right: want, Wrong: "5|10"})
	}
	for _, spec := range []Spec{{Kind: Value, Step: trace.CountOf(1)}, {Kind: Arguments, Step: trace.CountOf(2)},
		{Kind: Count, Of: "detour"}} {
		if _, err := spec.Pose(run, Look{}); err == nil {
			t.Errorf("%+v was asked", spec)
		}
	}
}
