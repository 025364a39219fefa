package term

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"

	"github.com/hanoi/hanoi/trace/puzzle"
	"github.com/hanoi/hanoi/trace/text"
)

func TestWrapBreaksWhereAReaderWould(t *testing.T) {
	pen := NewPen(true, false)
	for _, tt := range []struct {
		line  text.Text
		width int
		want  []string
	}{
		{text.Plain.Of("see more with --depth 3"), 17, []string{"see more with", "--depth 3"}},
		{text.Join(text.Strong.Of("先把圆盘"), text.Plain.Of("移走，再说。")), 12, []string{"先把圆盘移", "走，再说。"}},
		{text.Plain.Of("请用--depth来折叠"), 10, []string{"请", "用--depth", "来折叠"}},
		{text.Plain.Of("123456789"), 4, []string{"1234", "5678", "9"}},
	} {
		var got []string
		for _, line := range pen.Wrap(tt.line, tt.width) {
			got = append(got, ansi.Strip(line))
		}
		if !slices.Equal(got, tt.want) {
			t.Errorf("got %q; want %q", got, tt.want)
		}
	}
}

func TestAnASCIIPenLeavesTheUsersTextAlone(t *testing.T) {
	pen := NewPen(false, true)
	if got := pen.Paint(text.Say("{1} → {2}", text.PegA.Of("→"), text.Verbatim.Of("…"))); got != "→ -> …" {
		t.Error(got)
	}
}

func TestAnAttemptIsDrawnOverThePegThatItCouldNotReach(t *testing.T) {
	board := Board{Names: puzzle.DefaultNames(), Pegs: puzzle.State{puzzle.B, puzzle.A}, Width: 27, Rows: 5}
	board.Illegal = &puzzle.Move{Disk: 2, From: puzzle.A, To: puzzle.B}
	want := []string{
		"    │        │        │    ",
		"    │     ✗┄┄2┄┄✗     │    ",
		"  ━━2━━     ━1━       │    ",
		" ───┴───  ───┴───  ───┴─── ",
		"    A        B        C    ",
	}
	for i, line := range board.Lines() {
		if line.String() != want[i] {
			t.Errorf("got %q; want %q", line, want[i])
		}
	}
}

// The library reads the variable once, as it starts, so the test runs itself again.
func TestTheBoardStaysAlignedWhereBoxCharactersAreWide(t *testing.T) {
	if os.Getenv("RUNEWIDTH_EASTASIAN") != "1" {
		again := exec.Command(os.Args[0], "-test.run", t.Name())
		again.Env = append(os.Environ(), "RUNEWIDTH_EASTASIAN=1")
		if out, err := again.CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, out)
		}
		return
	}
	pen := NewPen(false, false)
	for _, line := range (Board{Names: puzzle.Names{"起始柱", "B", "C"}, Pegs: puzzle.Tower(3, puzzle.C), Marked: 1, Width: 33, Rows: 3}).Lines() {
		if painted := pen.Paint(line); ansi.StringWidth(painted) != 33 {
			t.Errorf("%q is not 33 columns wide", painted)
		}
	}
}

func TestThePromptEditsItsLineAndRecallsEarlierOnes(t *testing.T) {
	const left, up, down, home, del = "\x1b[D", "\x1b[A", "\x1b[B", "\x1b[H", "\x1b[3~"
	for typed, want := range map[string]string{
		"ac" + left + "b\r":          "abc",
		"从A到B\x7f\x7f\x08B\r":        "从B",
		"xab" + home + del + "\r":    "ab",
		up + up + up + "!\r":         "first!",
		"new" + up + down + "\r":     "new",
		"a b c\x17d\r":               "a b d",
		"\x1b[1;5C\x1b" + "a\x07b\n": "ab",
	} {
		e := editor{in: strings.NewReader(typed), show: func(string) {}, width: 4, history: []string{"first", "second"}}
		if got, ok := e.read(); got != want || !ok {
			t.Errorf("%q gives %q; want %q", typed, got, want)
		}
	}
}
