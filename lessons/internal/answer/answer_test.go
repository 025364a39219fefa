package answer

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/hanoi/hanoi/solver/solvertest"
	"github.com/hanoi/hanoi/trace/puzzle"
)

var four = map[string]int{"n": 4}

func TestACountIsReadByItsMeaning(t *testing.T) {
	for want, spellings := range map[string]string{
		"15": "15| 15 moves.|Fifteen|it's 15|i think 15|15?|１５|2^4-1|2**4 - 1|2⁴ − 1|2ⁿ-1|(2^4)-1|7+1+7|2*7 + 1|2 x 7 + 1|2(7)+1|" +
			"2^(2*2)-1|2^2^2-1|2^n - 1|(1ULL << n) - 1|pow(2, 4) - 1|7 + 1 + 7 = 15|15 (7+1+7)|M(4) = 15|twice 7 plus one|30/2|" +
			"two to the power of 4 minus one|15 times|15步|十五|一共十五步。|我觉得是15次|2的4次方减1|七加一加七|（２＾４）－１",
		"5":                    "1(5)|五",
		"7":                    "2n-1",
		"8":                    "2*(3+1)|(1+1)(2+2)|2 x 2 x 2|1 << 2 + 1",
		"31":                   "thirty-one|三十一",
		"1023":                 "1,023|1 023|one thousand and twenty three|一千零二十三",
		"0":                    "none|zero|零",
		"18446744073709551615": "2^64 - 1|18,446,744,073,709,551,615|18 446 744 073 709 551 615",
	} {
		for s := range strings.SplitSeq(spellings, "|") {
			if got, clarify := Sum(s, four); clarify != nil || got.String() != want {
				t.Errorf("%q: got %s, %s; want %s", s, got, clarify, want)
			}
		}
	}
}

func TestASumThatIsNotUnderstoodGetsAQuestion(t *testing.T) {
	for want, spellings := range map[string]string{
		"is not":       "not 15|it isn't 15|不是15|no idea",
		"more than":    "15 or 16|十五或十六|15还是16",
		"two numbers":  "7 8|7+1+7 = 16|2 (7) + 1|14, 15",
		"make of":      "more than 7|about 15|lots|1.5|15%|5! + 1|>15|一百二|一五|one two|x + 1|15)",
		"no count":     "-3|2-3",
		"whole number": "7/2|1/0|2^-1",
		"larger than":  "9^9^9|1<<99999",
		"no number":    "|moves",
		"breaks off":   "7+",
		"not closed":   "2*(3+1",
	} {
		for s := range strings.SplitSeq(spellings, "|") {
			if got, clarify := Sum(s, four); !strings.Contains(clarify.String(), want) {
				t.Errorf("%q: got %s, %q; want %q", s, got, clarify, want)
			}
		}
	}
}

// randomSum returns a sum with no more brackets than it needs, its value, and how tightly it binds.
func randomSum(r *rand.Rand, depth int) (s string, value, binding int) {
	if depth == 0 {
		value = r.IntN(10)
		return strconv.Itoa(value), value, 3
	}
	operator := r.IntN(3)
	binding = []int{1, 1, 2}[operator]
	side := func(needs int) (string, int) {
		s, value, has := randomSum(r, r.IntN(depth))
		if has < needs {
			s = "(" + s + ")"
		}
		return s, value
	}
	left, a := side(binding)
	right, b := side(binding + 1)
	return fmt.Sprintf("%s%c%s", left, "+-*"[operator], right), []int{a + b, a - b, a * b}[operator], binding
}

func TestSumsFollowTheRulesOfArithmetic(t *testing.T) {
	r := solvertest.Rand()
	for range 300 {
		s, want, _ := randomSum(r, 4)
		if got, clarify := Sum(s, nil); (want < 0) != (clarify != nil) || want >= 0 && got.String() != strconv.Itoa(want) {
			t.Fatalf("%s: got %s, %s; want %d", s, got, clarify, want)
		}
	}
}

func TestAMoveIsUnderstoodOrAskedAbout(t *testing.T) {
	tower := puzzle.Tower(3, puzzle.A)
	for names, spellings := range map[puzzle.Names]string{
		puzzle.DefaultNames():   "a c|I think A to C|disk one to C|1 on C|the top disk of A goes onto C|从A到C|把一号盘从Ａ柱移动到Ｃ柱。|A，C|到C从A",
		{"起始柱", "中转柱", "目标柱"}:   "从起始柱到目标柱",
		{"一", "二", "三"}:         "从一到三",
		{"one", "two", "three"}: "one three",
	} {
		for s := range strings.SplitSeq(spellings, "|") {
			if got, clarify, ok := Move(s, names, tower); !ok || got != (puzzle.Move{Disk: 1, From: puzzle.A, To: puzzle.C}) {
				t.Errorf("%q: got %v, %s", s, got, clarify)
			}
		}
	}
	for s := range strings.SplitSeq("not a c|A or C|don't move A to C|anything but a c|不是从A到C|A或C", "|") {
		if got, clarify, ok := Move(s, puzzle.DefaultNames(), tower); ok || clarify == nil {
			t.Errorf("%q was read as %v", s, got)
		}
	}
}

func TestCommandsAreKnownInBothLanguages(t *testing.T) {
	for line, want := range map[string]Command{"Skip": Skip, "：跳过": Skip, "提示。": Hint, "答案": Reveal,
		"退出": Quit, "？": Help, "返回": "", "b": ""} {
		if got := CommandOf(line); got != want {
			t.Errorf("%q: got %q, want %q", line, got, want)
		}
	}
}

func FuzzAnswers(f *testing.F) {
	f.Add("2的4次方 - (one)", "甲")
	f.Fuzz(func(t *testing.T, s, name string) {
		Sum(s, four)
		if names := (puzzle.Names{name, "B", "C"}); names.Validate() == nil {
			if m, _, ok := Move(s, names, puzzle.Tower(3, puzzle.A)); ok && (m.From > puzzle.C || m.To > puzzle.C) {
				t.Errorf("%q was read as %v", s, m)
			}
		}
	})
}
