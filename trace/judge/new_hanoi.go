package judge

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/hanoi/hanoi/trace/input"
	"github.com/hanoi/hanoi/trace/puzzle"
	"github.com/hanoi/hanoi/trace/text"
)

// A numberReader reads the body of a New Hanoi puzzle.
type numberReader struct {
	words []word
	line  int // of the last number read
	disks int
}

func (r *numberReader) puzzle() (p puzzle.Puzzle, err error) {
	miscounted := r.miscountedLine()
	p.Names = puzzle.DefaultNames()
	if p.Start, err = r.state(inStart); err == nil {
		p.Goal, err = r.state(inGoal)
	}
	if err == nil && len(r.words) > 0 {
		err = input.AtLine(r.words[0].line, text.Error("too many numbers or words: expected the file to end after the goal's peg C, "+
			"but found {1}",
			text.Quote(r.words[0].text)))
	}
	if err != nil {
		return p, cmp.Or(miscounted, err)
	}
	return p, nil
}

// miscountedLine finds a line whose count differs from its number of disks, in a file with a line
// for each peg. Without it, the error would be reported at some later number that was misread.
func (r *numberReader) miscountedLine() error {
	lines := linesOf(r.words)
	if len(lines) != 6 || lines[0][0].line == r.line {
		return nil
	}
	for _, line := range lines {
		count, err := strconv.Atoi(line[0].text)
		if err != nil || count < 0 || slices.ContainsFunc(line, func(w word) bool { return !input.LooksNumeric(w.text) }) {
			return nil
		}
		if listed := len(line) - 1; listed != count {
			var message text.Key = "too many numbers: this line starts with the count {1}, so expected {1} after it, but found {2}"
			if listed < count {
				message = "too few numbers: this line starts with the count {1}, so expected {1} after it, but found {2}"
			}
			return input.AtLine(line[0].line, text.Error(message, count, listed))
		}
	}
	return nil
}

// stateMessages are the errors about the start or the goal. The first argument of each is a peg,
// except that of illegal, which is another error.
type stateMessages struct {
	noCount, badCount, largeCount, noDisk, badDisk, illegal text.Key
}

var (
	inStart = stateMessages{
		noCount:    "too few numbers: expected how many disks are on peg {1} of the start, but the file ends",
		badCount:   "expected how many disks are on peg {1} of the start, but found {2}",
		largeCount: "peg {1} of the start has a count of {2}; expected at most {3}, the number of disks",
		noDisk:     "too few numbers: expected a disk on peg {1} of the start, but the file ends",
		badDisk:    "expected a disk on peg {1} of the start, but found {2}",
		illegal:    "in the start, {1}",
	}
	inGoal = stateMessages{
		noCount:    "too few numbers: expected how many disks are on peg {1} of the goal, but the file ends",
		badCount:   "expected how many disks are on peg {1} of the goal, but found {2}",
		largeCount: "peg {1} of the goal has a count of {2}; expected at most {3}, the number of disks",
		noDisk:     "too few numbers: expected a disk on peg {1} of the goal, but the file ends",
		badDisk:    "expected a disk on peg {1} of the goal, but found {2}",
		illegal:    "in the goal, {1}",
	}
)

func (r *numberReader) state(messages stateMessages) (puzzle.State, error) {
	names := puzzle.DefaultNames()
	var piles input.Piles
	for peg, name := range names {
		count, err := r.number(name, messages.noCount, messages.badCount)
		if err != nil {
			return nil, err
		}
		if count > r.disks {
			return nil, input.AtLine(r.line, text.Error(messages.largeCount, name, count, r.disks))
		}
		for range count {
			disk, err := r.number(name, messages.noDisk, messages.badDisk)
			if err != nil {
				return nil, err
			}
			piles[peg] = append(piles[peg], input.Disk{Number: disk, Line: r.line})
		}
	}
	state, err := piles.State(r.disks, names, r.line)
	if err != nil {
		return nil, text.Error(messages.illegal, err)
	}
	return state, nil
}

func (r *numberReader) number(peg string, missing, bad text.Key) (int, error) {
	if len(r.words) == 0 {
		return 0, input.AtLine(r.line, text.Error(missing, peg))
	}
	w := r.words[0]
	r.words, r.line = r.words[1:], w.line
	n, err := strconv.Atoi(w.text)
	if err != nil || n < 0 {
		return 0, input.AtLine(w.line, text.Error(bad, peg, text.Quote(w.text)))
	}
	return n, nil
}

// newHanoiInput lists each peg from the bottom up, as Luogu's P1242 does.
func newHanoiInput(p puzzle.Puzzle) string {
	b := fmt.Appendln(nil, p.Disks())
	for _, state := range []puzzle.State{p.Start, p.Goal} {
		for peg := range puzzle.NoPeg {
			disks := state.On(peg)
			b = fmt.Append(b, len(disks))
			for _, disk := range slices.Backward(disks) {
				b = fmt.Append(b, " ", disk)
			}
			b = append(b, '\n')
		}
	}
	return string(b)
}
