package view_test

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/hanoi/hanoi/solver/solvertest"
	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/view"
)

func TestShortenKeepsTheOuterObjectAndClosesItsBrackets(t *testing.T) {
	for _, tt := range []struct {
		value string
		most  int
		want  string
	}{
		{"[1, 2, 3]", 9, "[1, 2, 3]"},
		{"[10, 20, 30, 40]", 12, "[10, 20, …]"},
		{"[[1, 2], [3, 4], [5, 6]]", 18, "[[1, 2], [3, …]]"},
		{"Node(key=5, left=Node(key=3, left=None), right=None)", 40, "Node(key=5, left=Node(…), right=None)"},
		{"Node(key=5, left=Node(key=3, left=None), right=None)", 15, "Node(key=5, …)"},
		{"['(', '(', '(', '(']", 13, "['(', '(', …]"},
		{"a (b, c d e f", 6, "a (b,…"},
		{"((()())(()))", 8, "((()())…"},
		{"甲乙丙丁戊", 3, "甲乙…"},
	} {
		if got := view.Shorten(tt.value, tt.most); got != tt.want {
			t.Errorf("%s in %d: got %s; want %s", tt.value, tt.most, got, tt.want)
		}
	}
}

func TestAnyTextIsShortenedToFit(t *testing.T) {
	r, pieces := solvertest.Rand(), []string{"[", "]", "(", ")", "{", "}", ", ", "'", "\\", "1", "柱", "Node"}
	for range 3000 {
		var value strings.Builder
		for range r.IntN(60) {
			value.WriteString(pieces[r.IntN(len(pieces))])
		}
		most := 1 + r.IntN(40)
		if got := view.Shorten(value.String(), most); utf8.RuneCountInString(got) > most || !utf8.ValidString(got) {
			t.Fatalf("%s in %d: got %s", &value, most, got)
		}
	}
}

func TestACallGivesUpWhatItSharesWithItsCallerFirst(t *testing.T) {
	r := trace.NewRecorder(nil)
	for _, lo := range []string{"0", "4"} {
		r.Enter("find", 1, []trace.Argument{{Name: "xs", Value: "[2, 5, 8, 12]"}, {Name: "goal", Value: "12"}, {Name: "lo", Value: lo}, {Name: "hi", Value: "9"}}, 2)
	}
	run := r.Finish("", trace.Program{}, trace.Finished, nil)
	var got []string
	for form := range view.CallForms(run.Puzzle.Names, run.Root.Parts[0].Callee.Call, run.Root.Call) {
		got = append(got, form.String())
	}
	want := []string{"find(xs=[2, 5, 8, 12], goal=12, lo=4, hi=9)", "find(…, goal=12, lo=4, hi=9)", "find(…, lo=4, hi=9)", "find(…, 4, 9)"}
	if got = slices.Compact(got); !slices.Equal(got, want) {
		t.Errorf("got %q; want %q", got, want)
	}
}
