package wording

import (
	"bytes"
	"math/bits"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/trace/input"
	"github.com/hanoi/hanoi/trace/judge"
	"github.com/hanoi/hanoi/trace/puzzle"
)

// Hints are what is known of a program apart from its output. Each may be left out.
type Hints struct {
	Names    puzzle.Names   // tried first
	Template judge.Template // whatever matches it is a move
	Values   []string       // the values of the recursion's arguments, those of the outermost call first
	Disks    int
}

// Found is the moves in an output.
type Found struct {
	Names puzzle.Names // as printed; in the order of the hint, or else in their natural order
	Moves []Move       // the range of each is its whole line, without any prompt; moves on one line divide the line
}

// Find decides whether a program's output holds Hanoi moves, legal or not, and
// returns them. A move that names a fourth peg is left out. The output must be under 2 GB.
func Find(output []byte, hints Hints) (Found, bool) {
	if hints.Template != nil && CheckTemplate(hints.Template) != nil {
		return Found{}, false
	}
	// Try the start of the output and then its end, because a program may print much else before its moves.
	for _, start := range slices.Compact([]int{0, max(0, len(output)-headSize/8)}) {
		head := headOf(output[start:])
		namings := hints.namings(head)
		wordings := Learn(head, namings, hints.Disks)
		if hints.Template != nil {
			wordings = FromTemplate(hints.Template, head, namings)
		}
		if len(wordings) == 0 {
			continue
		}
		w := wordings[0]
		if found := w.readAll(output); len(found.moves) > 0 && (hints.Template != nil || w.looksLikeHanoi(found, hints)) {
			return Found{namesAsPrinted(w), found.moves}, true
		}
	}
	return Found{}, false
}

// headOf returns the first lines of an output.
func headOf(output []byte) (head []string) {
	const enough = 400 // lines
	for line := range bytes.Lines(output[:min(len(output), headSize/8)]) {
		head = append(head, string(line))
		if len(head) == enough {
			break
		}
	}
	return head
}

// A reading is the moves that a wording finds in a whole output, with the evidence against their being moves.
type reading struct {
	moves            []Move
	nearMisses       int // lines that look like moves but cannot be read as moves
	withExtraNumbers int // moves whose line has a number that nothing explains
}

func (w *Wording) readAll(output []byte) reading {
	const longestPiece = 64 << 10 // a longer line is read in pieces, to bound the memory that its tokens take
	found := reading{moves: make([]Move, 0, min(bytes.Count(output, []byte("\n")), len(output)/max(4, len(w.Example)-8))+1)}
	var key []byte
	longest := 3 // the most digits that a disk or a peg can have
	if input.LooksNumeric(w.Names[0][:1]) {
		longest = max(longest, len(w.Names[0]), len(w.Names[1]), len(w.Names[2]))
	}
	for start, end := 0, 0; start < len(output); start = end {
		end = min(len(output), start+longestPiece)
		at := bytes.IndexByte(output[start:end], '\n')
		if at >= 0 {
			end = start + at + 1
		}
		key = blankLongNumbers(append(key[:0], output[start:end]...), longest)
		line := w.Recall(key)
		moves := line.Moves
		if at < 0 && end < len(output) && len(moves) > 1 { // the last may be cut short, so read it with the next piece
			moves = moves[:len(moves)-1]
			end = start + int(moves[len(moves)-1].End)
		}
		if line.Garbled || line.Maybe != nil || len(moves) == 0 && line.Unjudged && w.IsNumbered() {
			found.nearMisses++
		}
		for _, m := range moves {
			if m.To == puzzle.NoPeg || m.From == puzzle.NoPeg && line.UnknownPeg != "" {
				found.nearMisses++
				continue
			}
			if line.Unjudged {
				found.withExtraNumbers++
			}
			m.Start, m.End = m.Start+int32(start), m.End+int32(start)
			found.moves = append(found.moves, m)
		}
	}
	return found
}

// blankLongNumbers overwrites with nines each number of more than longest digits, which cannot be a disk or a
// peg. Lines that differ only in such a number, as numbered moves do, then share one entry in the cache.
func blankLongNumbers(line []byte, longest int) []byte {
	digits := 0
	for i, b := range line {
		digits++
		if b < '0' || b > '9' {
			digits = 0
		}
		for j := i - longest; digits > longest && j <= i; j++ {
			line[j] = '9'
		}
	}
	return line
}

// setRanges divides a line among its moves, from the byte start on. Each move ends with its last peg or
// number, and the last move ends with the line.
func setRanges(s scannedLine, moves []Move, start int) {
	for i := range moves {
		end := len(s.text)
		if i+1 < len(moves) {
			p := s.phrases[i]
			end = s.tokens[max(p.last, slices.Max(p.numbers[:]))].End
		}
		moves[i].Start, moves[i].End, start = int32(start), int32(end), end
	}
}

// promptEnd returns the byte at which the first move of a line begins. That is 0 unless a prompt stands before
// it, as in "Disks: Move A to C", which happens because the typed input and its line break are not in the
// output.
func (w *Wording) promptEnd(s scannedLine, used []bool) int {
	isAlone := w.score == 1 && s.senses&(input.SaysPrompt|input.SaysDisks) != 0
	if w.signatures[s.signature].lines > 1 || s.signature == w.example.signature && !isAlone {
		return 0
	}
	usual := strings.Fields(w.example.signature)
	for i := slices.Index(used, true) - 1; i > 0; i-- {
		if strings.Contains(":?=", s.tokens[i].Text) && (isAlone || !slices.Contains(usual, s.tokens[i-1].Text)) {
			return s.tokens[i+1].Start
		}
	}
	return 0
}

// looksLikeHanoi tells Hanoi moves, right or wrong, from other pairs of letters or numbers, such as a list of
// permutations. The less the words say, the more it asks of the moves: that there are 2^n - 1 of them, that
// they repeat, or that their pegs are among the recursion's arguments.
func (w *Wording) looksLikeHanoi(found reading, hints Hints) bool {
	n, inPlace := len(found.moves), 0
	var kinds [4][3]int // how often each pair of pegs occurs; the fourth from is NoPeg
	repeats := false
	for _, m := range found.moves {
		if m.From == m.To {
			inPlace++
		}
		repeats = repeats || kinds[m.From][m.To] > 0
		kinds[m.From][m.To]++
	}
	given := 0 // how many of the pegs' names are values of arguments
	for _, name := range w.Names {
		if slices.ContainsFunc(hints.Values, func(v string) bool { return strings.EqualFold(v, name) }) {
			given++
		}
	}
	isClean := found.nearMisses <= n/4 || found.nearMisses == 1 && w.signatures[w.example.signature].lines == n && len(w.signatures) > 1
	isTowerLength := bits.OnesCount(uint(n+1)) == 1 && (n > 1 || hints.Disks == 1)
	switch {
	case w.example.senses&input.SaysDisk != 0, w.Directed && w.example.senses&input.SaysMove != 0 && (isClean || given == 3):
		return true
	case w.Directed && !w.IsNumbered():
		return isClean || given == 3 || isTowerLength && n > 1
	case 2*inPlace >= n:
		return false
	case w.Directed && isTowerLength && inPlace == 0 && n > 3:
		return true // a list like this is convincing, whatever else is printed
	case !isClean, w.IsNumbered() && 2*found.withExtraNumbers > n && !w.Directed:
		return false
	}
	// A list of permutations or combinations has no line twice, but a tower's moves soon repeat. The six
	// permutations of three numbers are the exception, because only two numbers of each line are read as pegs.
	isPermutations := w.rowWidth > 2 && n == 6
	matchesArguments := given == 3 && (!w.IsNumbered() && inPlace == 0 && n < 6 || w.Directed && w.example.signature == "")
	return isTowerLength || repeats && n > 3 && !isPermutations || matchesArguments
}
