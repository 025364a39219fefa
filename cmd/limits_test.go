package cmd

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/hanoi/hanoi/lessons"
	"github.com/hanoi/hanoi/trace/term"
)

const frontMatter = "---\nformat: hanoi-lesson/1\nname: n\ntitle: T\n---\n"

// Each of these is within its limit of size, and would take minutes or gigabytes if it were let through.
func TestFilesThatMultiplyAreRefused(t *testing.T) {
	aliases := "a0: &a0 [x, x, x, x, x, x, x, x, x]\n"
	for i := 1; i < 30; i++ {
		aliases += fmt.Sprintf("a%d: &a%[1]d [%s]\n", i, strings.Repeat(fmt.Sprintf("*a%d, ", i-1), 9))
	}
	header, _, _ := strings.Cut(hanoi(t, "", "trace", "1", "--format", "yaml"), "events:")
	for _, tt := range []struct{ command, file, want string }{
		{"lesson", frontMatter + strings.Repeat(">", 1e6), "f:6: this has more than 1000"},
		{"lesson", frontMatter + strings.Repeat("[a](", 250_000), "f:6: this has more than 1000"},
		{"lesson", frontMatter + strings.Repeat("*a_\n", 250_000), "f:6: this has more than 1000"},
		{"lesson", frontMatter + strings.Repeat(">", 20) + "a", "nested more than 8"},
		{"lesson", frontMatter + "```\n$ hanoi solve" + strings.Repeat(" a", 400_000) + "\n```\n", "f:7: this has 400002 words"},
		{"lesson", frontMatter + "```question\n" + aliases + "name: q\nkind: choice\noptions: *a29\n```\n", "expected an option"},
		{"trace", aliases + header + "events: *a29\n", "expected an event"},
		{"trace", header + "events: [" + strings.Repeat("1,", 5e6) + "]", "more than any trace"},
	} {
		t.Setenv("HANOI_HOME", t.TempDir())
		inv := lessonInvocation(lessons.Files{"f": tt.file}, term.Pen{}, io.Discard)
		if err := inv.execute([]string{tt.command, "f"}); err == nil || !strings.Contains(err.Error(), tt.want) {
			t.Errorf("%.60q: got %v; want %q", tt.file, err, tt.want)
		}
	}
}

func TestALessonReadsTheSameHoweverItIsSaved(t *testing.T) {
	clean, _ := os.ReadFile("../lessons/08-write-your-own.md")
	text, path := string(clean), filepath.Join(t.TempDir(), "l.md")
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	want := ""
	for _, saved := range []string{text, wide, "\ufeff\n" + text, strings.ReplaceAll(text, "\n", "\r\n"), strings.ReplaceAll(text, "\n", " \n"), strings.ReplaceAll(text, " ", "\u00a0")} {
		if err := os.WriteFile(path, []byte(saved), 0o666); err != nil {
			t.Fatal(err)
		}
		hanoi(t, "", "lesson", "check", path)
		got := hanoi(t, "", "lesson", path, "--print", "--answers")
		if want = cmp.Or(want, got); got != want {
			t.Errorf("%.30q reads as\n%s", saved, got)
		}
	}
}

func TestUpdateKeepsAFilesLineEnds(t *testing.T) {
	path := filepath.Join(t.TempDir(), "l.md")
	lines := func(output string) string {
		return strings.ReplaceAll(frontMatter+"```\n$ hanoi solve 2 --count\n"+output+"\n```\n", "\n", "\r\n")
	}
	if err := os.WriteFile(path, []byte(lines("4")), 0o666); err != nil {
		t.Fatal(err)
	}
	hanoi(t, "", "lesson", "check", path, "--update")
	if got, _ := os.ReadFile(path); string(got) != lines("3") {
		t.Errorf("%q", got)
	}
}
