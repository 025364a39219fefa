package wording

import (
	"fmt"
	"strings"
	"testing"

	"github.com/hanoi/hanoi/trace/judge"
	"github.com/hanoi/hanoi/trace/puzzle"
)

// tower prints a tower's moves from the first name to the last, with {d}, {f}, {t} and {n} filled in.
func tower(disks int, names, format string) string {
	var b strings.Builder
	count := 0
	var hanoi func(n int, from, via, to string)
	hanoi = func(n int, from, via, to string) {
		if n > 0 {
			hanoi(n-1, from, to, via)
			count++
			line := strings.ReplaceAll(strings.ReplaceAll(format, "{d}", fmt.Sprint(n)), "{n}", fmt.Sprint(count))
			b.WriteString(strings.ReplaceAll(strings.ReplaceAll(line, "{f}", from), "{t}", to))
			hanoi(n-1, via, from, to)
		}
	}
	pegs := strings.Split(names, ",")
	hanoi(disks, pegs[0], pegs[1], pegs[2])
	return b.String()
}

// spelled writes what was found as tower does with "{d}{f}{t} ", or with no disk if there is none.
func spelled(found Found) string {
	var b strings.Builder
	for _, m := range found.Moves {
		if m.Disk != puzzle.NoDisk {
			fmt.Fprint(&b, m.Disk)
		}
		b.WriteString(found.Names[m.From] + found.Names[m.To] + " ")
	}
	return b.String()
}

func TestFindsMovesAndTheirPegs(t *testing.T) {
	for _, names := range []string{"A,B,C", "a,b,c", "x,y,z", "1,2,3", "0,1,2", "left,middle,right", "Source,Auxiliary,Target",
		"起始柱,中转柱,目标柱", "甲,乙,丙", "S,H,D", "T1,T2,T3", "red,green,blue"} {
		for _, format := range []string{"Move disk {d} from {f} to {t}\n", "{f} --> {t}\r\n", "{f}->{d}->{t}\n",
			"Step {n}: disk {d} from {f} to {t}\n",
			"把{d}号盘从{f}移到{t}\n", "take the top disk of {f} to {t}\n", "{f} {t}\n",
			"{d} {f} {t}\n", "({f}, {t}), ", "{n}: {f} -> {t}\n"} {
			for _, disks := range []int{1, 2, 3, 5} {
				want := "{f}{t} "
				if strings.Contains(format, "{d}") || disks == 1 && strings.HasPrefix(format, "{n}") {
					want = "{d}{f}{t} "
				}
				hints := Hints{Disks: disks}
				if disks == 1 || !strings.ContainsAny(format, ">m到") {
					hints.Values = strings.Split(names, ",")
				}
				output := "Tower of Hanoi\n" + tower(disks, names, format)
				if found, ok := Find([]byte(output), hints); !ok || spelled(found) != tower(disks, names, want) {
					t.Errorf("%.100q: found %t, %.50s", output, ok, spelled(found))
				}
			}
		}
	}
}

func TestWrongProgramsHaveMovesToo(t *testing.T) {
	for output, want := range map[string]string{
		"C -> A\n":                                 "CA ",
		"Move disk 1 from B to B\n":                "1BB ",
		"a->0->c\na->-1->b\na->-2->c\n":            "0ac -1ab -2ac ",
		"1 3\n1 3\n1 3\n1 3\n1 3\n1 3\n1 3\n":      "13 13 13 13 13 13 13 ",
		"A to C\nA to D\nA to B\nC to B\nA to C\n": "AC AB CB AC ",
		"3\n2 3\n1 3\n1 2\n":                       "23 13 12 ",
	} {
		if found, _ := Find([]byte(output), Hints{}); spelled(found) != want {
			t.Errorf("%q: found %q, want %q", output, spelled(found), want)
		}
	}
}

func TestOtherRecursionsHaveNoMoves(t *testing.T) {
	for _, output := range []string{
		"", "5\n", "0 1 1 2 3 5 8\n", "0 1 1 2\n", "1 1 2\n", "1\n1\n2\n3\n",
		"1 2 3\n1 3 2\n2 1 3\n2 3 1\n3 1 2\n3 2 1\n", "1 2\n2 1\n", "ABC\nACB\nBAC\nBCA\nCAB\nCBA\n", "ab\nba\n",
		"[0, 1, 2]\n[0, 2, 1]\n[1, 0, 2]\n[1, 2, 0]\n[2, 0, 1]\n[2, 1, 0]\n",
		"[1, 2]\n", "[1, 3]\n[1, 2, 3]\n", "merge [3] [1]\n[1, 3]\nmerge [1, 3] [2]\n[1, 2, 3]\n", "[1, 2]\n[3, 4]\n[1, 2, 3, 4]\n",
		"fib(1) -> 1\nfib(0) -> 0\nfib(2) -> 1\nfib(1) -> 1\nfib(3) -> 2\n", "1! = 1\n2! = 2\n3! = 6\n", "0 0\n0 1\n1 0\n1 1\n",
		"A -> B\nB -> D\nB -> E\nA -> C\nC -> F\n", "[]\n[1]\n[1, 2]\n[1, 2, 3]\n[1, 3]\n[2]\n[2, 3]\n[3]\n", "sum from 1 to 3 is 6\n",
		"sorting from 0 to 3\nsorting from 0 to 1\nsorting from 2 to 3\n", "3 -> 10 -> 5 -> 16 -> 8 -> 4 -> 2 -> 1\n",
	} {
		if found, ok := Find([]byte(output), Hints{Values: []string{"3", "2", "1"}}); ok {
			t.Errorf("%q: found %s", output, spelled(found))
		}
	}
}

func TestRangesLeaveThePromptOut(t *testing.T) {
	for output, want := range map[string]string{
		"How many disks? Move disk 1 from A to C\n":                    "Move disk 1 from A to C\n",
		"Disks: Disk 1: A -> B\nDisk 2: A -> C\nDisk 1: B -> C\nbye\n": "Disk 1: A -> B\n|Disk 2: A -> C\n|Disk 1: B -> C\n",
		"请输入层数：A→B\nA→C\nB→C":                                          "A→B\n|A→C\n|B→C",
		"n = A->B A->C B->C\n":                                         "n = A->B| A->C| B->C\n",
		"Number of disks: 1 2\n1 3\n2 3\n":                             "1 2\n|1 3\n|2 3\n",
	} {
		found, _ := Find([]byte(output), Hints{})
		var got []string
		for _, m := range found.Moves {
			got = append(got, output[m.Start:m.End])
		}
		if strings.Join(got, "|") != want {
			t.Errorf("%q: got %q", output, got)
		}
	}
}

func TestATemplateSettlesIt(t *testing.T) {
	template, _ := judge.ParseTemplate("{to} gets {disk}")
	found, _ := Find([]byte("q gets 1\nr gets 2\n"), Hints{Names: puzzle.Names{"p", "q", "r"}, Template: template})
	if len(found.Moves) != 2 || found.Moves[1] != (Move{9, 18, 2, puzzle.NoPeg, puzzle.C}) {
		t.Errorf("found %v", found)
	}
}

func TestLongOutputs(t *testing.T) {
	late := strings.Repeat("thinking\n", 9000) + tower(14, "A,B,C", "{n}. {f}->{t}\n")
	for _, output := range []string{tower(14, "A,B,C", "{f}->{t} "), late} {
		if found, _ := Find([]byte(output), Hints{}); spelled(found) != tower(14, "A,B,C", "{f}{t} ") {
			t.Errorf("%.40q: found %d moves", output, len(found.Moves))
		}
	}
}

func FuzzFind(f *testing.F) {
	f.Add("Disks? 1 -> 2\nＡ→\x1b[1mC", "left", "")
	f.Add("13\n12", "T1", "{from}{to}")
	f.Fuzz(func(t *testing.T, output, value, line string) {
		template, _ := judge.ParseTemplate(line)
		found, _ := Find([]byte(output), Hints{Values: strings.Fields(value), Template: template})
		end := int32(0)
		for _, m := range found.Moves {
			if m.Start < end || m.End < m.Start || int(m.End) > len(output) || m.To > puzzle.C {
				t.Fatalf("found %v", found)
			}
			end = m.End
		}
	})
}

func BenchmarkFind(b *testing.B) {
	for _, format := range []string{"{f} -> {t}\n", "Step {n}: move disk {d} from {f} to {t}\n", "{f}->{t} "} {
		output := []byte(tower(20, "A,B,C", format))
		b.Run(format, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				Find(output, Hints{})
			}
		})
	}
}
