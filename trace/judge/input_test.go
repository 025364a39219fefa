package judge

import (
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/hanoi/hanoi/solver/solvertest"
	"github.com/hanoi/hanoi/trace/input"
)

const clean = "3\n1 3\n0\n2 1 2\n2 1 2\n0\n1 3\n"

func TestFilesAsPeopleSaveThem(t *testing.T) {
	utf16 := func(order unicode.Endianness) string {
		text, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(clean)
		return text
	}
	with := strings.NewReplacer
	for name, saved := range map[string]string{
		"clean": clean, "Ctrl-Z": strings.TrimSpace(clean) + "\x1a", "Ctrl-Z on a line": clean + "\x1a\r\n",
		"BOM": "\ufeff" + clean, "UTF-16LE": utf16(unicode.LittleEndian), "UTF-16BE": utf16(unicode.BigEndian),
		"CRLF": with("\n", "\r\n").Replace(clean), "CR": with("\n", "\r").Replace(clean), "blank lines": with("\n", "\n \n").Replace(clean),
		"one line": with("\n", " ").Replace(clean), "a number a line": with(" ", "\n").Replace(clean),
		"tabs":            with(" ", "\t").Replace(clean),
		"no-break spaces": with(" ", "\u00a0").Replace(clean), "full width": with(" ", "\u3000", "3", "３").Replace(clean),
		"bottom to top": with("2 1 2", "2 2 1").Replace(clean),
		"heading":       "Sample Input 1\n" + clean, "Chinese heading": "输入样例#1:\n\n" + clean, "comment": "# week 3\n" + clean,
		"GBK heading": "\xca\xe4\xc8\xeb\n" + clean,
	} {
		text, _, _ := input.Encoding{}.Read(strings.NewReader(saved), input.MB)
		if in, err := Parse(text); err != nil || !reflect.DeepEqual(in.Puzzle, solvertest.Detour()) {
			t.Errorf("%s: got %v, %v", name, in.Puzzle, err)
		}
	}
}

func TestAWrongFileGetsItsLineAndCause(t *testing.T) {
	for text, want := range map[string]string{
		"":                                    "f: there is nothing here",
		"three\n":                             "f:1: expected a line that starts with the number of disks",
		"\n-1\n":                              "f:2: expected the number of disks",
		"257":                                 "f:1: 257 disks are too many",
		"99999999999999999999":                "f:1: 99999999999999999999 disks are too many",
		"2 a b":                               "f:1: expected three peg names",
		"2 a b a":                             `f:1: two pegs are named "a"`,
		"3\n1 3\n0\n":                         "f:3: four numbers on several lines",
		"3\n1 3\n0\n2 1 2\n2 1 2\n0\n":        "f:6: too few numbers",
		clean + "7\n":                         "f:8: too many numbers",
		"3\n1 3\n0\n2 1\n2 1 2\n0\n1 3\n":     "f:4: too few numbers",
		"3\n1 3\n0\n1 1\n2 1 2\n0\n1 3\n":     "f:4: in the start, disk 2 is missing",
		"3\n1 3\n0\n2 1 2\n2 1 2\n0\n1 2\n":   "f:7: in the goal, disk 2 is repeated",
		"3\n1 4\n0\n2 1 2\n2 1 2\n0\n1 3\n":   "f:2: in the start, disk 4 is out of range",
		"3\n3 1 3 2\n0\n0\n2 1 2\n0\n1 3\n":   "f:2: in the start, 1 3 2 on peg A puts a larger disk on a smaller",
		"3\n1 3\n0\n2 1 x\n2 1 2\n0\n1 3\n":   "f:4: expected a disk on peg C of the start",
		clean + clean:                         "f:8: this looks like the second of 2 test cases",
		"2\n" + clean + clean:                 "f:1: this looks like the number of test cases",
		"2 a b c\nCase 2:\n3 x y z\n0\n":      "f:3: this looks like the second of 2 test cases",
		"3\n4\n5\n":                           "f:2: this looks like the second of 3 test cases",
		"1 \ufffd b c":                        "f:1: this line is not Unicode text",
		"3\x00\n\x00":                         "f:1: this is not plain text",
		"n = 3\n1 3\n0\n2 1 2\n2 1 2\n0\n1 3": "taken for a heading",
	} {
		if _, err := Parse(text); err == nil || !strings.Contains(input.In("f", err).Error(), want) {
			t.Errorf("%q: got %v; want %s", text, err, want)
		}
	}
}

func TestAnInputIsWrittenInItsOwnForm(t *testing.T) {
	for _, form := range []string{"3\n", "2 a b c\n", "0 x y z\n", "3\n1 3\n0\n2 2 1\n2 2 1\n0\n1 3\n", "2\n2 2 1\n0\n0\n0\n0\n2 2 1\n"} {
		if in, err := Parse(form); err != nil || in.String() != form {
			t.Errorf("%q is written as %q (error: %v)", form, in, err)
		}
	}
}

func TestAWordThatIsNoPegIsDoubted(t *testing.T) {
	for words, want := range map[string]string{"3 A to C": `"to"`, "3 A -> C": `"->"`, "3 a, b, c": `"a,"`, "3 top mid c\x1a": ""} {
		in, err := Parse(words)
		got := in.Warning().String()
		if err != nil || !strings.HasPrefix(got, want) || want == "" && (got != "" || in.Puzzle.Names[2] != "c") {
			t.Errorf("%q: got %q, %v; want a doubt about %s", words, got, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(clean)
	f.Add("Input:\n2 a b c")
	f.Fuzz(func(t *testing.T, text string) {
		if in, err := Parse(text); err == nil && in.Puzzle.Validate() != nil {
			t.Errorf("%q gives no puzzle: %v", text, in.Puzzle.Validate())
		}
	})
}
