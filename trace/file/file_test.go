package file

import (
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"gopkg.in/yaml.v3"

	"github.com/hanoi/hanoi/solver"
	"github.com/hanoi/hanoi/solver/solvertest"
	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/input"
	"github.com/hanoi/hanoi/trace/puzzle"
)

var awkward = []string{"y", "No", "null", "~", "1", "1e3", "<<", "a b", " x", `"`, `\x`, "a: b", "#", "{", "&a", "*",
	"%", "柱", "😀", "a/b",
	"\x1b[31m", "\u2028", "\u0085", "\ufeff!", "\ufffd", "a\nb", "2001-01-01"}

func saved(t testing.TB, write func(io.Writer, *trace.Source) error, source *trace.Source) string {
	var b strings.Builder
	if err := write(&b, source); err != nil {
		t.Fatal(err)
	}
	return b.String()
}

func read(contents string) (*trace.Source, []error, error) {
	return Read(strings.NewReader(contents), solver.Run)
}

func TestASavedTraceReadsBackEqual(t *testing.T) {
	r := solvertest.Rand()
	for range 120 {
		source := solvertest.Part(t, r, 5)
		for source.Puzzle.Names = (puzzle.Names{}); source.Puzzle.Names.Validate() != nil; {
			source.Puzzle.Names = puzzle.Names{awkward[r.IntN(len(awkward))], awkward[r.IntN(len(awkward))], awkward[r.IntN(len(awkward))]}
		}
		source.Notes = map[trace.Count]string{source.End().Event().Step: awkward[r.IntN(len(awkward))]}
		asYAML, asJSON := saved(t, WriteYAML, source), saved(t, WriteJSON, source)

		// The two libraries must find the same data, and we must read what they write.
		type document struct {
			Format, Algorithm string
			Pegs              []string
			Events            []struct{ Kind, To, Note string }
		}
		var fromYAML, fromJSON document
		if err := yaml.Unmarshal([]byte(asYAML), &fromYAML); err != nil {
			t.Fatalf("%v in\n%s", err, asYAML)
		}
		if err := json.Unmarshal([]byte(asJSON), &fromJSON); err != nil {
			t.Fatalf("%v in\n%s", err, asJSON)
		}
		if !reflect.DeepEqual(fromYAML, fromJSON) || puzzle.Names(fromJSON.Pegs) != source.Puzzle.Names {
			t.Fatalf("YAML holds %q\nJSON holds %q", fromYAML, fromJSON)
		}
		var members map[string]json.RawMessage
		if err := json.Unmarshal([]byte(asJSON), &members); err != nil {
			t.Fatal(err)
		}
		sorted, _ := json.MarshalIndent(members, "", "\t")
		escaped := strings.NewReplacer("😀", `\ud83d\ude00`, "/", `\/`).Replace(asJSON)

		for _, text := range []string{asYAML, asJSON, string(sorted), escaped} {
			back, unknown, err := read(text)
			if err != nil || len(unknown) > 0 || !Is(text) {
				t.Fatalf("%v, unknown keys %q in\n%s", err, unknown, text)
			}
			if !reflect.DeepEqual(solvertest.Events(back), solvertest.Events(source)) || saved(t, WriteYAML, back) != asYAML {
				t.Fatalf("this reads back changed:\n%s", text)
			}
		}
	}
}

func TestAnImpossibleEditIsRefusedAtItsStep(t *testing.T) {
	clean := saved(t, WriteYAML, solvertest.Solve(t, solver.ClassicBase1, puzzle.Classic(2)))
	lines := strings.SplitAfter(clean, "\n")
	for _, tt := range []struct{ old, new, want string }{
		{"disk: 2, from: A, to: C, at: move", "disk: 2, from: A, to: B, at: move",
			"t:13: step 5: this move is impossible: disk 2 cannot go on B"},
		{"disk: 1, from: A, to: B, at: one", "disk: 2, from: A, to: B, at: one",
			"t:11: step 3: this move is impossible: disk 2 is not on top"},
		{"disk: 1, from: A, to: B, at: one", "disk: 1, from: A, to: C, at: one", `t:11: step 3: "to" is "C", but expected "B"`},
		{"step: 4, kind: return, depth: 1", "step: 4, kind: return, depth: 0", `t:12: step 4: "depth" is "0"`},
		{lines[11], "", "t:12: step 4: expected it here, but found step 5"},
		{lines[16], "", "t:16: the events stop before step 9"},
		{lines[16], lines[16] + lines[16], "t:18: an event follows step 9"},
		{"at: start", "at: start, note: Look, here", "t:9: step 1: it has a key with no value"},
		{"at: start", "at: start, folded: {steps: 9, moves: 3}", "t:9: step 1: it is folded"},
		{"at: end}", "at: end, at: end}", `t:17: step 9: "at" appears twice`},
		{"moves: 3", "moves: 4", `t:7: "moves" is 4`},
		{"steps: 9", "steps: 9.0e+0", "t:6: expected a whole number"},
		{"trace/1", "trace/3", "t:1: the format is"},
		{"A: [1, 2]", "A: [1, 1]", "t:4: in the start, disk 1 is repeated"},
		{"classic-base1", "magic", "t:2: there is no recursion"},
		{"at: end}\n", "at: end}\n---\nx: 1\n", "a second document"},
		{"at: end}\n", "at: en", "not well-formed"},
	} {
		_, _, err := read(strings.Replace(clean, tt.old, tt.new, 1))
		if err == nil || !strings.Contains(input.In("t", err).Error(), tt.want) {
			t.Errorf("with %q for %q: got %v; want %s", tt.new, tt.old, err, tt.want)
		}
	}
}

func TestAliasesAreNotExpanded(t *testing.T) {
	bomb := "a0: &a0 [x, x]\n"
	for _, level := range "123456789abcdefghijklmnopqrstuvwxyz" {
		before := bomb[strings.LastIndex(bomb, "&")+1:][:2]
		bomb += "a" + string(level) + ": &a" + string(level) + " [" + strings.Repeat("*"+before+", ", 9) + "]\n"
	}
	clean := saved(t, WriteYAML, solvertest.Solve(t, solver.Classic, puzzle.Classic(5)))
	if _, unknown, err := read(bomb + clean); err != nil || len(unknown) != 1 {
		t.Errorf("got %v and the warnings %v; want one, of unknown keys", err, unknown)
	}
	loud := "long: &long " + strings.Repeat("x", 1<<18) + "\n" + strings.ReplaceAll(clean, ", at: ", ", note: *long, at: ")
	if _, _, err := read(loud); err == nil || !strings.Contains(err.Error(), "over the limit") {
		t.Errorf("got %v; want a refusal", err)
	}
}

// The files in testdata are as users of each format version have them. They never change.
func TestStoredTracesOpen(t *testing.T) {
	for name, events := range map[string]int{
		"v1-notes.yaml": 35, "v1-folded.json": 5, "v1-window.yaml": 21,
		"v2-tower.yaml": 11, "v2-crash.json": 11, "v2-part.yaml": 4,
	} {
		text, err := os.ReadFile(filepath.Join("testdata", name))
		if err != nil {
			t.Fatal(err)
		}
		source, _, err := read(string(text))
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		if len(solvertest.Events(source)) != events || len(source.Notes) != strings.Count(string(text), "note:") {
			t.Errorf("%s has %d events and %d notes", name, len(solvertest.Events(source)), len(source.Notes))
		}
		if source.Data != nil {
			t.Errorf("%s has variables", name)
		}
		write := map[string]func(io.Writer, *trace.Source) error{".yaml": WriteYAML, ".json": WriteJSON}[filepath.Ext(name)]
		if again := saved(t, write, source); strings.HasPrefix(name, "v2") && again != string(text) {
			t.Errorf("%s is saved again as:\n%s", name, again)
		}
	}
}

func FuzzRead(f *testing.F) {
	r := solvertest.Rand()
	f.Add(withVariables)
	for range 6 {
		f.Add(saved(f, WriteYAML, solvertest.Part(f, r, 2)))
		f.Add(saved(f, WriteJSON, solvertest.Part(f, r, 2)))
	}
	f.Fuzz(func(t *testing.T, text string) {
		source, _, err := read(text)
		if err != nil {
			return
		}
		showVariables(t, source)
		again := saved(t, WriteYAML, source)
		if back, _, err := read(again); err != nil || saved(t, WriteYAML, back) != again {
			t.Errorf("what was read does not save and read again (%v):\n%s", err, again)
		}
	})
}
