package tree

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/hanoi/hanoi/solver/solvertest"
	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/puzzle"
	"github.com/hanoi/hanoi/trace/text"
)

func TestEachEventOfARecordingHasOneNumberedLine(t *testing.T) {
	r := solvertest.Rand()
	for i := range 200 {
		source := solvertest.Recording(r)
		var out strings.Builder
		if err := Write(&out, source, Options{ShowPegs: i%2 == 0}); err != nil {
			t.Fatal(err)
		}
		lines, events := regexp.MustCompile(`(?m)^(\d+) .*`).FindAllStringSubmatch(out.String(), -1), solvertest.Events(source)
		if len(lines) != len(events) || strings.Contains(out.String(), "\x1b") || strings.Contains(out.String(), "solved") && !source.Solved() {
			t.Fatalf("want %d lines of plain text:\n%s", len(events), &out)
		}
		for j, e := range events {
			word := map[trace.Kind]string{trace.Enter: e.Call.Func + "(", trace.Move: "move", trace.Print: "print", trace.Return: "return"}[e.Kind]
			if line := lines[j][0]; lines[j][1] != e.Step.String() || !strings.Contains(line, word) || strings.Contains(line, "illegal") != (e.Illegal != puzzle.Legal) {
				t.Fatalf("%q does not show %+v", line, e)
			}
		}
	}
}

func TestARunawayTakesRoomInProportionToItsSteps(t *testing.T) {
	r := trace.NewRecorder(nil)
	for range 10_000 {
		r.Enter("f", 1, nil, 2)
	}
	var out strings.Builder
	if err := Write(&out, r.Finish("", trace.Program{}, trace.TooDeep, nil).Whole(), Options{}); err != nil || out.Len() > 20_000*120 {
		t.Errorf("%d bytes, %v", out.Len(), err)
	}
}

func TestGraphsCarryLongAndMisleadingLabels(t *testing.T) {
	r := trace.NewRecorder(nil)
	r.Enter("f", 1, []trace.Argument{{Name: "s", Value: "direction LR"}}, 0)
	source := r.Finish("", trace.Program{}, trace.Finished, nil).Whole()
	source.Notes = map[trace.Count]string{source.First: strings.Repeat(`柱"`, 9000) + "END"}
	graph, err := NewGraph(source, text.Catalogue{})
	if err != nil {
		t.Fatal(err)
	}
	var mermaid, dot strings.Builder
	if err := graph.WriteMermaid(&mermaid); err != nil || strings.Contains(mermaid.String(), "direction") {
		t.Errorf("%v: %.80s", err, &mermaid)
	}
	if err := graph.WriteDOT(&dot); err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(t.TempDir(), "tree.dot")
	if err := os.WriteFile(path, []byte(dot.String()), 0o666); err != nil {
		t.Fatal(err)
	}
	if drawn := solvertest.Run(t, "dot", "-Tsvg", path); strings.Count(drawn, "柱") != 9000 || !strings.Contains(drawn, "END") {
		t.Errorf("Graphviz drew %d of 9000 characters", strings.Count(drawn, "柱"))
	}
}
