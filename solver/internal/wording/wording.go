package wording

import (
	"slices"
	"strings"

	"github.com/hanoi/hanoi/trace/input"
	"github.com/hanoi/hanoi/trace/puzzle"
)

// A Move is what some text says, before anyone has checked it.
type Move struct {
	Disk     int32      // or puzzle.NoDisk
	From, To puzzle.Peg // From is NoPeg if the wording gives only the disk
}

// A Line is what a wording makes of one line.
type Line struct {
	Text    string
	Moves   []Move
	Numbers []int32 // the number that the line gives each move, as in "step 3", or puzzle.NoDisk
	Total   *Total  // the number of moves that the line states, or nil

	Unjudged   bool   // the line has a number that is not a disk, a peg, a move's number or a total
	Odd        bool   // the line gives a move, or a Maybe, in words that no other move has
	Maybe      *Move  // the line was read as a remark, but it names these two pegs
	UnknownPeg string // the line is a move, but has this word where a peg should be
	Undecoded  bool   // the line has bytes that could not be decoded
	Garbled    bool   // the line looks too much like a move to be ignored, but cannot be read as one
}

// A Wording is one way to read an output.
type Wording struct {
	Naming
	Directed bool   // a word, an arrow or a template says which way each move goes
	Bare     bool   // it is not Directed, and only spaces or punctuation stand between the pegs
	SureDisk bool   // the words say which number is the disk
	Example  string // a line that is worded as most moves are

	scanner      *input.Scanner
	template     []templateToken // nil unless the user gave a template
	splitsDigits bool            // the template has two numbered fields with nothing between them, as in {from}{to}

	separator string // what stands between the pegs, unless Directed
	rowWidth  int    // how many ends the separator joins in one move, as widthOf counts them

	signatures               map[string]signatureUse // for each signature in the head, how its lines are read
	example                  scannedLine             // Example, scanned
	others                   []scannedLine           // one line for each signature but the example's
	diskColumn, numberColumn column                  // where the disk and the move's number stand, if no word labels them
	score                    int                     // how many moves it finds in the head; more is likelier

	cache map[string]*Line // the lines that Recall has read
}

// A signatureUse says whether the lines with one signature are moves, and how many of them the head has.
type signatureUse struct {
	isMove bool
	lines  int
}

// A scannedLine is a line split into tokens, with the pairs of pegs in it that may be moves.
type scannedLine struct {
	text      string
	tokens    []input.Token
	ends      []int // the indices of the tokens that could be a move's from or to
	phrases   []phrase
	signature string      // its words, each once, without pegs and numbers
	senses    input.Sense // what those words say, all together
}

// A phrase is where one move stands in a line, as indices of tokens.
type phrase struct {
	input.Phrase
	first, last int              // its two pegs, in the order in which they are written
	numbers     [columnCount]int // its number in each column, or -1
}

// A column is a place where a number may stand in a move.
type column int

const (
	noColumn      column = iota
	labelledDisk         // a word or an arrow says that it is the disk: "disk 2"
	labelledStep         // a word says that it is the move's number: "step 5"
	betweenPegs          // the 2 of "A 2 C"
	justBefore           // the 2 of "5 2 A C"
	furtherBefore        // the 5 of "5 2 A C"
	afterPegs            // the 2 of "A C 2"
	columnCount
)

func (w *Wording) scan(text string) scannedLine {
	s := scannedLine{text: text, tokens: w.scanner.Tokens(text)}
	if w.splitsDigits {
		s.tokens = w.splitDigits(s.tokens)
	}
	s.ends = w.scanner.Ends(s.tokens)
	s.signature, s.senses = signatureOf(s.tokens, s.ends)
	s.phrases = w.phrases(s)
	return s
}

// signatureOf returns a line's signature, and what its words say.
func signatureOf(tokens []input.Token, ends []int) (signature string, senses input.Sense) {
	const enough = 40 // words
	var words []string
	hasNumber := false
	for i, t := range tokens {
		if _, isEnd := slices.BinarySearch(ends, i); isEnd {
			continue
		}
		isSuffix := i > 0 && tokens[i-1].IsNumber() && slices.Contains([]string{"st", "nd", "rd", "th"}, t.Text)
		if t.IsWord() && !isSuffix && len(words) < enough && !slices.Contains(words, t.Text) {
			words = append(words, t.Text)
		}
		senses |= t.Sense
		if t.Text == ":" && i > 0 && tokens[i-1].Says(input.SaysDisks) && !hasNumber && senses&input.SaysMove == 0 { // "Disks: "
			senses |= input.SaysPrompt
		} else if t.Says(input.SaysDisks) && hasNumber && len(ends) > 0 && i < ends[0] && senses&input.SaysMove != 0 {
			senses &^= input.SaysPrompt // in "Enter n: Moving 3 disks", the prompt is over
		}
		hasNumber = hasNumber || t.IsNumber()
	}
	return strings.Join(words, " "), senses
}
