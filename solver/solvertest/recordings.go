package solvertest

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/puzzle"
	"github.com/hanoi/hanoi/trace/text"
)

// Recording makes up the run of a learner's program, without running one. It may have
// pegs, illegal moves, values, long or awkward text, and calls that never return.
func Recording(r *rand.Rand) *trace.Source {
	const lines = 40
	words := []string{"1", "A", "[3, 1, 2]", "起始柱", `<b>"&\`, "\x1b[2J\n", strings.Repeat("long ", 30)}
	word := func() string { return words[r.IntN(len(words))] }
	line := func() int { return r.IntN(lines + 1) }

	var pegs *puzzle.Puzzle
	if p := puzzle.Random(1+r.IntN(5), r.Uint64()); r.IntN(3) > 0 {
		pegs = &p
	}
	recorder := trace.NewRecorder(pegs)
	recorder.Enter("main", 0, nil, 0)
	for range r.IntN(80) {
		switch choice := r.IntN(8); {
		case choice < 3:
			recorder.Enter("walk", 2, []trace.Argument{{Name: "n", Value: word()}, {Name: "柱", Value: word()}}, line())
		case choice < 5 && recorder.Open() > 1:
			recorder.Return([]string{"", word()}[r.IntN(2)], line(), trace.NotCut)
		case choice == 5 || pegs == nil:
			recorder.Print(word(), line())
		default:
			recorder.Move(puzzle.Move{Disk: puzzle.NoDisk, From: puzzle.Peg(r.IntN(3)), To: puzzle.Peg(r.IntN(3))}, "a move\n", line())
		}
	}
	program, outcome, cause := trace.Program{Language: trace.Python}, trace.Finished, text.Text(nil)
	if r.IntN(3) == 0 {
		outcome, cause = trace.Crashed, text.Plain.Of("It crashed.")
	}
	for i := range lines {
		program.Source += fmt.Sprintf("\tline%d(%q)\n", i+1, word())
	}
	return recorder.Finish("mine.py", program, outcome, cause).Whole()
}
