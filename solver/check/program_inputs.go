package check

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"github.com/hanoi/hanoi/trace/judge"
	"github.com/hanoi/hanoi/trace/puzzle"
)

// The largest inputs that are made up. A program is not held to sizes that nobody asked for, and each run costs a start.
const (
	tallestTower = 5
	mostDisks    = 6
)

// A form is how a program's input is written.
type form struct {
	like       judge.Input
	isOneLine  bool // of New Hanoi
	isColumn   bool // a tower's size and names each have a line
	isBottomUp bool // a peg's disks are listed from the largest
	mayTurn    bool // nothing has shown yet which way they are listed
}

func formOf(in judge.Input, written string) form {
	f := form{like: in}
	f.isColumn = in.IsClassicForm && !f.isNewHanoi() && strings.Count(strings.TrimSpace(written), "\n") == len(in.Puzzle.Names)
	if f.isNewHanoi() {
		f.isOneLine = !strings.Contains(strings.TrimSpace(written), "\n")
		lists := func(f form) bool { return slices.Equal(strings.Fields(f.write(in)), strings.Fields(written)) }
		f.isBottomUp, f.mayTurn = !lists(f), lists(f) == lists(f.turned())
	}
	return f
}

func (f form) isNewHanoi() bool { return strings.Count(f.like.String(), "\n") > 1 }

func (f form) turned() form {
	f.isBottomUp, f.mayTurn = !f.isBottomUp, false
	return f
}

func (f form) write(in judge.Input) string {
	if f.isColumn {
		return strings.ReplaceAll(in.String(), " ", "\n")
	}
	if !f.isNewHanoi() {
		return in.String()
	}
	var lines []string
	for line := range strings.Lines(in.String()) {
		words := strings.Fields(line)
		if f.isBottomUp {
			slices.Reverse(words[1:])
		}
		lines = append(lines, strings.Join(words, " "))
	}
	if f.isOneLine {
		return strings.Join(lines, " ") + "\n"
	}
	return strings.Join(lines, "\n") + "\n"
}

func (f form) of(start, goal puzzle.State) judge.Input {
	p := puzzle.Puzzle{Names: f.like.Puzzle.Names, Start: start, Goal: goal}
	return judge.Input{Puzzle: p, IsClassicForm: f.like.IsClassicForm && !f.isNewHanoi(), IsNewHanoiForm: f.isNewHanoi()}
}

func (f form) tower(disks int) judge.Input {
	goal := puzzle.C
	if f.like.IsClassicForm {
		goal = puzzle.B
	}
	return f.of(puzzle.Tower(disks, puzzle.A), puzzle.Tower(disks, goal))
}

// ladder returns the inputs to make up, smallest first.
func (f form) ladder(withDetours bool) (inputs []judge.Input) {
	if !f.isNewHanoi() {
		for disks := 1; disks <= tallestTower; disks++ {
			inputs = append(inputs, f.tower(disks))
		}
		return inputs
	}
	for _, p := range arrangements() {
		if plans := p.Plans(); withDetours || !plans.Detour.Less(plans.Direct) {
			inputs = append(inputs, f.of(p.Start, p.Goal))
		}
	}
	return inputs
}

// arrangements returns New Hanoi puzzles that between them take each way through a solver.
var arrangements = sync.OnceValue(func() (all []puzzle.Puzzle) {
	state := func(pegs string) (s puzzle.State) {
		for _, name := range pegs {
			s = append(s, puzzle.Peg(name-'A'))
		}
		return s
	}
	// Each letter is a disk's peg, from disk 1 up.
	for _, ends := range []string{
		"A B", "C A",
		"BB BB", "CA BA", // nothing to do; the largest is in place
		"AA BB", "CA AC", "BB BA", "BB CC", "CC CA", "AC BB", // the largest goes each way, with the other to be cleared
		"CCA AAC", "AAB BBA", // the detour is shorter
		"CBA BAC", "BAB CCC", "ACC BAB", "BCA CBA",
		"BBCA CCBA", // the detour is that of a disk below the largest
	} {
		start, goal, _ := strings.Cut(ends, " ")
		all = append(all, puzzle.Puzzle{Start: state(start), Goal: state(goal)})
	}
	// Where the plans are close, a small slip in a cost makes the wrong choice.
	for _, race := range []struct {
		disks  int
		margin int64 // by which the detour is longer
	}{{3, 1}, {3, -1}, {4, 1}, {4, -1}, {5, 2}, {mostDisks, -1}} {
		for seed := range uint64(5000) {
			p := puzzle.Random(race.disks, seed)
			if plans := p.Plans(); plans.Disk == race.disks && plans.Detour.Big().Int64()-plans.Direct.Big().Int64() == race.margin {
				all = append(all, p)
				break
			}
		}
	}
	slices.SortStableFunc(all, compareSizes)
	return all
})

func compareSizes(a, b puzzle.Puzzle) int {
	return cmp.Or(cmp.Compare(a.Disks(), b.Disks()), a.Fewest().Cmp(b.Fewest()))
}

// guesses are for a program that was given no puzzle: one input in each form.
var guesses = []string{"3\n", "3 A B C\n", "3\nA\nB\nC\n", "3\n1 3\n2 1 2\n0\n1 1\n0\n2 2 3\n"}
