package moves

import (
	"fmt"
	"strings"
	"testing"

	"github.com/hanoi/hanoi/solver/program/internal/marks"
	"github.com/hanoi/hanoi/trace/judge"
	"github.com/hanoi/hanoi/trace/puzzle"
)

// A script is the marks of a program that is made up.
type script struct {
	strings.Builder
	moves int
}

func (s *script) mark(letter string, fields ...any) {
	s.WriteString("\x1ekey" + letter)
	for i, field := range fields {
		if i > 0 {
			s.WriteByte(0x1f)
		}
		fmt.Fprint(s, field)
	}
	s.WriteByte(0x1d)
}

func (s *script) print(line int, text string) *script {
	s.mark("L", line)
	s.WriteString(text)
	return s
}

// tower prints a tower's moves from the first name to the last, with {d}, {f}, {t}, {v} and {n} filled in.
// A | in the format begins another print. If the tower recurs, its calls are marked.
func (s *script) tower(disks int, names, format string, recurs bool) *script {
	var hanoi func(n int, from, via, to string)
	hanoi = func(n int, from, via, to string) {
		if recurs {
			s.mark("E", "hanoi", 1, 2, "n", fmt.Sprint("n", n), "a", "s"+from, "b", "s"+via, "c", "s"+to)
			defer s.mark("R", 9)
		}
		if n > 1 {
			hanoi(n-1, from, to, via)
		}
		s.moves++
		filled := strings.NewReplacer("{d}", fmt.Sprint(n), "{n}", fmt.Sprint(s.moves), "{f}", from, "{t}", to, "{v}", via).Replace(format)
		for i, part := range strings.Split(filled, "|") {
			s.print(3+i, part)
		}
		if n > 1 {
			hanoi(n-1, via, from, to)
		}
	}
	pegs := strings.Split(names, ",")
	hanoi(disks, pegs[0], pegs[1], pegs[2])
	return s
}

func (s *script) log() *marks.Log {
	return marks.Read(strings.NewReader(s.String()), marks.Options{Key: "key", Lines: 99, MaxOpenCalls: 99, MaxSteps: 1 << 24, MaxOutput: 1 << 28})
}

// find reads the script as the answer to a tower, or to no input if that has 0 disks.
func (s *script) find(disks int) *Found {
	hints := Hints{Finished: true}
	if disks > 0 {
		hints.Asked = new(puzzle.Classic(disks))
	}
	return Find(s.log(), hints)
}

func spelled(found *Found) string {
	var b strings.Builder
	for _, m := range found.Moves {
		b.WriteString(found.Puzzle.Names[m.From] + ">" + found.Puzzle.Names[m.To] + " ")
	}
	return b.String()
}

func expected(disks int, names string) string {
	return string(new(script).tower(disks, names, "{f}>{t} ", false).log().Output)
}

func TestMovesAreFoundHoweverTheyAreWorded(t *testing.T) {
	for _, names := range []string{
		"A,B,C", "a,b,c", "x,y,z", "1,2,3", "0,1,2", "left,middle,right", "Source,Auxiliary,Target",
		"起始柱,中转柱,目标柱", "甲,乙,丙", "S,H,D", "T1,T2,T3", "red,green,blue", "Peg A,Peg B,Peg C",
	} {
		for _, format := range []string{
			"Move disk {d} from {f} to {t}\n", "{f} --> {t}\r\n", "{f}->{d}->{t}\n", "Step {n}: disk {d} from {f} to {t}\n",
			"把{d}号盘从{f}移到{t}\n", "take the top disk of {f} to {t}\n", "{f} {t}\n", "{d} {f} {t}\n", "({f}, {t}), ", "{n}: {f} -> {t}\n",
			"lift ring {d} from {f} side to {t} side\n", "Take ring {d} from {f} to {t}", "\nfrom {f}| to {t}", "przenies {d} z {f} na {t}\n",
			"from {f} to {t} using {v}\n", "put disk {d} on {t}, from {f}\n",
		} {
			for _, disks := range []int{2, 3, 5} {
				found := new(script).print(20, "Tower of Hanoi\nSize: ").tower(disks, names, format, true).find(disks)
				if got := spelled(found); got != expected(disks, names) || !found.IsSolved() || found.Doubt != "" {
					t.Errorf("%d disks of %s as %q: found %.50s, with the doubt %q", disks, names, format, got, found.Doubt)
				}
			}
		}
	}
}

func TestMovesAreFoundWithNoRecursion(t *testing.T) {
	for _, names := range []string{"A,B,C", "1,2,3", "left,middle,right", "甲,乙,丙", "red,green,blue"} {
		for _, format := range []string{"Move disk {d} from {f} to {t}\n", "{f} {t}\n", "{d} {f} {t}\n", "({f}, {t}), ", "{f}->{t} ", "from {f} to {t}"} {
			if got := spelled(new(script).print(20, "Size: ").tower(4, names, format, false).find(4)); got != expected(4, names) {
				t.Errorf("%s as %q: found %.50s", names, format, got)
			}
		}
	}
}

func TestANameMayTouchTheWordsBesideIt(t *testing.T) {
	for _, format := range []string{"Take a ring from{f}to {t}\n", "{f}{t}\n", "{f}to{t}\n"} {
		if got := spelled(new(script).tower(3, "A,B,C", format, true).find(0)); got != expected(3, "A,B,C") {
			t.Errorf("%q: found %s", format, got)
		}
	}
	inGBK := "\xbc\xd7,\xd2\xd2,\xb1\xfb"
	if found := new(script).tower(3, inGBK, "\xb4\xd3{f}\xb5\xbd{t}\n", false).find(3); !found.IsSolved() || len(found.Moves) != 7 {
		t.Errorf("names that are not UTF-8: found %s", spelled(found))
	}
}

func TestHeadingsAndNarrationAreNoMoves(t *testing.T) {
	for _, format := range []string{
		"Moving {d} disks from {f} to {v}\n|disk {d}: {f} -> {t}\n", "hanoi({d}, {f}, {v}, {t})\n|{f} -> {t}\n", "{f} -> {t}\n|Move disk {d} from {f} to {t}\n",
	} {
		found := new(script).print(20, "Moving 3 disks from A to C\n").tower(3, "A,B,C", format, true).print(21, "All went from A to C.\n").find(3)
		if got := spelled(found); got != expected(3, "A,B,C") || found.Doubt != "" {
			t.Errorf("%q: found %s, with the doubt %q", format, got, found.Doubt)
		}
	}
}

func TestWrongProgramsHaveMovesToo(t *testing.T) {
	for format, want := range map[string]string{
		"{t} -> {f}\n": "B>A C>A C>B ", "{t} {f}\n": "B>A C>A C>B ", "from {f} to {v}\n": "A>C A>B B>A ", "disk {d} from A to C\n": "A>C A>C A>C ",
	} {
		if found := new(script).tower(2, "A,B,C", format, true).find(2); spelled(found) != want || found.Doubt != "" || found.IsSolved() {
			t.Errorf("%q: found %q, with the doubt %q", format, spelled(found), found.Doubt)
		}
	}
}

func TestAReadingThatMayBeMistakenIsDoubted(t *testing.T) {
	for _, format := range []string{"{t} erhaelt {f}\n", "{f} -> {t}\n|and then {f} to {v}\n"} {
		if found := new(script).tower(3, "A,B,C", format, true).find(3); found.Doubt == "" {
			t.Errorf("%q: found %s, with no doubt", format, spelled(found))
		}
	}
}

func TestOtherProgramsHaveNoMoves(t *testing.T) {
	for _, output := range []string{
		"", "5\n", "0 1 1 2 3 5 8\n", "0 1 1 2\n", "1 1 2\n", "1\n1\n2\n3\n",
		"1 2 3\n1 3 2\n2 1 3\n2 3 1\n3 1 2\n3 2 1\n", "1 2\n2 1\n", "ABC\nACB\nBAC\nBCA\nCAB\nCBA\n", "ab\nba\n", "1 2\n1 3\n2 3\n",
		"[0, 1, 2]\n[0, 2, 1]\n[1, 0, 2]\n[1, 2, 0]\n[2, 0, 1]\n[2, 1, 0]\n", "A -> B\nB -> C\n", "A -> B\nA -> C\nB -> C\n",
		"[1, 2]\n", "[1, 3]\n[1, 2, 3]\n", "merge [3] [1]\n[1, 3]\nmerge [1, 3] [2]\n[1, 2, 3]\n", "[1, 2]\n[3, 4]\n[1, 2, 3, 4]\n",
		"fib(1) -> 1\nfib(0) -> 0\nfib(2) -> 1\nfib(1) -> 1\nfib(3) -> 2\n", "1! = 1\n2! = 2\n3! = 6\n", "0 0\n0 1\n1 0\n1 1\n",
		"A -> B\nB -> D\nB -> E\nA -> C\nC -> F\n", "[]\n[1]\n[1, 2]\n[1, 2, 3]\n[1, 3]\n[2]\n[2, 3]\n[3]\n", "sum from 1 to 3 is 6\n",
		"sorting from 0 to 3\nsorting from 0 to 1\nsorting from 2 to 3\n", "3 -> 10 -> 5 -> 16 -> 8 -> 4 -> 2 -> 1\n",
	} {
		for _, disks := range []int{0, 3} {
			if found := new(script).print(1, output).find(disks); len(found.Moves) > 0 {
				t.Errorf("%q, given %d: found %s", output, disks, spelled(found))
			}
		}
	}
}

func TestOfSeveralTowersTheFirstWrongOneIsShown(t *testing.T) {
	s := new(script).tower(2, "A,B,C", "{f} -> {t}\n", true).tower(4, "A,B,C", "{f} -> {t}\n", true)
	if found := s.find(0); found.Towers != 2 || found.Puzzle.Disks() != 4 || !found.IsSolved() {
		t.Errorf("found %d towers, and showed %s", found.Towers, spelled(found))
	}
	s.tower(3, "A,B,C", "{f} -> {v}\n", true).tower(2, "A,B,C", "{f} -> {t}\n", true)
	if found := s.find(0); found.Towers != 4 || found.Nth != 3 || found.Puzzle.Disks() != 3 || found.IsSolved() {
		t.Errorf("found %d towers, and showed %s", found.Towers, spelled(found))
	}
}

func TestAPromptIsNoPartOfTheFirstMove(t *testing.T) {
	for _, recurs := range []bool{true, false} {
		log := new(script).print(20, "Number of disks: ").tower(3, "1,2,3", "{f} {t}\n", recurs).log()
		if m := Find(log, Hints{}).Moves[0]; string(log.Output[m.Start:m.End]) != "1 3\n" {
			t.Errorf("the first move is %q", log.Output[m.Start:m.End])
		}
	}
}

func TestATemplateSettlesIt(t *testing.T) {
	template, _ := judge.ParseTemplate("{to} gets {disk}")
	found := Find(new(script).print(1, "q gets 1\nr gets 2\n").log(), Hints{Names: puzzle.Names{"p", "q", "r"}, Template: template})
	if len(found.Moves) != 2 || found.Moves[1].AsPrinted() != (puzzle.Move{Disk: 2, From: puzzle.NoPeg, To: puzzle.C}) {
		t.Errorf("found %v", found.Moves)
	}
}

func TestLongOutputs(t *testing.T) {
	late := new(script).print(1, strings.Repeat("thinking\n", 9000)).tower(12, "A,B,C", "{n}. {f}->{t}\n", false)
	for _, s := range []*script{new(script).tower(12, "A,B,C", "{f}->{t} ", false), late} {
		if found := s.find(0); spelled(found) != expected(12, "A,B,C") {
			t.Errorf("%.40q: found %d moves", s.String(), len(found.Moves))
		}
	}
}

func FuzzFind(f *testing.F) {
	f.Add("Disks? {f} -> {t}\nＡ→\x1b[1mC", "left,x,y", "", true)
	f.Add("{f}{t}|{d}\n", "1,2,3", "{from}{to}", false)
	f.Fuzz(func(t *testing.T, format, names, line string, recurs bool) {
		template, _ := judge.ParseTemplate(line)
		log := new(script).tower(3, names+",,", format, recurs).log()
		end := int32(0)
		for _, m := range Find(log, Hints{Template: template}).Moves {
			if m.Start < end || m.End < m.Start || int(m.End) > len(log.Output) || m.To > puzzle.C {
				t.Fatalf("found %+v after byte %d", m, end)
			}
			end = m.End
		}
	})
}

func BenchmarkFind(b *testing.B) {
	for _, format := range []string{"{f} -> {t}\n", "Step {n}: move disk {d} from {f} to {t}\n", "{f}->{t} "} {
		log := new(script).tower(18, "A,B,C", format, true).log()
		b.Run(format, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				Find(log, Hints{})
			}
		})
	}
}
