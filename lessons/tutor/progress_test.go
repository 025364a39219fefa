package tutor

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/hanoi/hanoi/trace/text"
)

func open(t *testing.T, folder string) *progress {
	return openProgress(folder, func(warning text.Text) { t.Error(warning) })
}

func TestTwoTerminalsLoseNothing(t *testing.T) {
	folder := t.TempDir()
	var terminals sync.WaitGroup
	for _, lesson := range []string{"one", "two"} {
		p := open(t, folder)
		terminals.Go(func() {
			for i := range 50 {
				p.set(lesson, strconv.Itoa(i), done)
			}
		})
	}
	terminals.Wait()
	if got := len(open(t, folder).entries); got != 100 {
		t.Errorf("%d of 100 answers were kept", got)
	}
}

func TestSkippingTakesNothingAway(t *testing.T) {
	p := open(t, t.TempDir())
	p.set("l", "t", done)
	if p.set("l", "t", skipped); p.resultOf("l", "t") != done {
		t.Error(p.entries)
	}
}

func TestAFileThatCannotBeUsedIsNotLost(t *testing.T) {
	for name, tt := range map[string]struct {
		contents, warning string
		kept              result
	}{
		"damaged": {"hanoi-pro\x00\xff\r\nl a done\r\nl b do", "damaged", done},
		"newer":   {"hanoi-progress/2\nl a done\n", "newer hanoi", ""},
	} {
		folder, warnings := t.TempDir(), ""
		if err := os.WriteFile(filepath.Join(folder, fileName), []byte(tt.contents), 0o666); err != nil {
			t.Fatal(err)
		}
		p := openProgress(folder, func(warning text.Text) { warnings += warning.String() })
		p.set("l", "c", done)
		files, _ := filepath.Glob(filepath.Join(folder, "*"))
		isCopy := func(path string) bool { b, _ := os.ReadFile(path); return string(b) == tt.contents }
		if !strings.Contains(warnings, tt.warning) || !slices.ContainsFunc(files, isCopy) ||
			p.resultOf("l", "a") != tt.kept || p.resultOf("l", "c") != done {
			t.Errorf("%s: warned %q, kept %v and %q", name, warnings, p.entries, files)
		}
	}
}

func TestWhatCouldNotBeSavedIsSavedLater(t *testing.T) {
	obstacle, warnings := filepath.Join(t.TempDir(), "file"), 0
	if err := os.WriteFile(obstacle, nil, 0o666); err != nil {
		t.Fatal(err)
	}
	folder := filepath.Join(obstacle, "home")
	p := openProgress(folder, func(text.Text) { warnings++ })
	p.set("l", "a", done)
	p.set("l", "b", done)
	os.Remove(obstacle)
	p.set("l", "c", done)
	if saved := open(t, folder); warnings != 1 || len(saved.entries) != 3 {
		t.Errorf("%d warnings, and saved %v", warnings, saved.entries)
	}
}

func FuzzFile(f *testing.F) {
	f.Add("hanoi-progress/1\nstack first done\nstack finished\nstack last\n")
	f.Fuzz(func(t *testing.T, contents string) {
		first, _, err := parseProgress(contents)
		if err != nil {
			return
		}
		if again, damaged, err := parseProgress(first.String()); err != nil || damaged || !maps.Equal(first, again) {
			t.Errorf("%q does not read back: %v, %v", first, again, err)
		}
	})
}
