package input

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
	"golang.org/x/text/unicode/norm"

	"github.com/hanoi/hanoi/trace/puzzle"
)

type tokenKind uint8

const (
	space tokenKind = iota
	symbol
	digits
	letters
	ideograph // a word of one character
	syllables // a word in a script that has no case
	pegName   // the name of a peg; a name that is a number stays digits
)

// A Token is a word, a number, a peg's name or one sign of a line.
type Token struct {
	Text       string     // folded, and in lower case
	Start, End int        // in the line as it was given
	Sense      Sense      // of a word or a sign
	Label      Sense      // of a peg or a number: what the words around it say that it is
	Peg        puzzle.Peg // that it names, or NoPeg

	kind  tokenKind
	upper bool
}

// IsNumber reports whether t is a whole number.
func (t Token) IsNumber() bool { return t.kind == digits }

// IsWord reports whether t is a word that names no peg.
func (t Token) IsWord() bool { return t.kind == letters || t.kind == ideograph || t.kind == syllables }

// Says reports whether t is a word or a sign with any of these senses.
func (t Token) Says(senses Sense) bool { return t.Sense&senses != 0 }

func (t Token) isLetter() bool { return len(t.Text) == 1 && (t.kind == letters || t.kind == pegName) }

// A Scanner splits lines that speak of some pegs: typed answers, or a program's output.
type Scanner struct {
	names              puzzle.Names
	spelling           [3][]Token
	numbered, lettered bool // whether all three names are numbers, and whether all are single letters
}

// NewScanner returns a scanner for pegs with these names. An empty name matches nothing.
func NewScanner(names puzzle.Names) *Scanner {
	s := &Scanner{names: names, numbered: true, lettered: true}
	for peg, name := range names {
		spelling := split(name)
		s.spelling[peg] = spelling
		s.numbered = s.numbered && len(spelling) == 1 && spelling[0].IsNumber()
		s.lettered = s.lettered && len(spelling) == 1 && spelling[0].isLetter()
	}
	return s
}

// Tokens splits a line. Colours and full-width forms make no difference.
// Pegs of one letter may be run together, as in "ac".
func (s *Scanner) Tokens(line string) []Token {
	pieces := split(line)
	tokens := make([]Token, 0, len(pieces))
	for len(pieces) > 0 {
		t, length := s.matchPeg(line, pieces)
		if t.Peg == puzzle.NoPeg {
			t.Sense = lexicon[t.Text]
		}
		tokens = s.appendToken(tokens, line, t)
		pieces = pieces[length:]
	}
	for i := 2; i < len(tokens); i++ {
		if tokens[i].Text == ">" && tokens[i-2].Text == "<" && tokens[i-1].kind != symbol { // brackets, not arrows
			tokens[i].Sense, tokens[i-2].Sense = 0, 0
		}
	}
	label(tokens)
	return tokens
}

// matchPeg joins the first pieces into the longest peg's name that they spell, and returns how
// many it used. If they spell no name, it returns the first piece alone.
func (s *Scanner) matchPeg(line string, pieces []Token) (t Token, length int) {
	t = pieces[0]
	for peg, spelling := range s.spelling {
		n := len(spelling)
		if n < max(1, length) || n > len(pieces) || !slices.EqualFunc(spelling, pieces[:n], func(a, b Token) bool { return a.Text == b.Text }) {
			continue
		}
		// Case decides between two names that differ in nothing else.
		if end := pieces[n-1].End; n > length || line[t.Start:end] == s.names[peg] {
			t.Peg, t.End, length = puzzle.Peg(peg), end, n
		}
	}
	if length > 1 {
		t.Text = strings.ToLower(Normalize(line[t.Start:t.End]))
	}
	if length > 1 || length == 1 && t.kind != digits {
		t.kind = pegName
	}
	return t, max(1, length)
}

// appendToken appends t. If t is the letters of pegs run together, as in "ac", it appends each peg instead.
func (s *Scanner) appendToken(tokens []Token, line string, t Token) []Token {
	n := len(t.Text)
	if t.kind != letters || t.Sense != 0 || n < 2 || n > len(s.names) {
		return append(tokens, t)
	}
	for i, width := 0, (t.End-t.Start)/n; i < n; i++ {
		letter := t
		letter.Text, letter.Start, letter.End = t.Text[i:i+1], t.Start+i*width, t.Start+(i+1)*width
		if letter, _ = s.matchPeg(line, []Token{letter}); letter.Peg == puzzle.NoPeg {
			return append(tokens[:len(tokens)-i], t)
		}
		tokens = append(tokens, letter)
	}
	return tokens
}

// split cuts a line wherever the kind of character changes.
func split(line string) []Token {
	folded, offsets := foldLine(line)
	pieces := make([]Token, 0, len(line)/3+1)
	last, lastKind := ' ', space
	for i, r := range folded {
		kind := kindOf(r)
		if r == '-' && isMinus(last, folded[i+1:]) {
			kind, lastKind = digits, space
		}
		isCamel := kind == letters && unicode.IsLower(last) && unicode.IsUpper(r) // as in towerA
		if kind != lastKind || kind == symbol || kind == ideograph || isCamel {
			if n := len(pieces); n > 0 && pieces[n-1].End > i {
				pieces[n-1].End = i
			}
			if kind != space {
				pieces = append(pieces, Token{kind: kind, Start: i, End: len(folded), Peg: puzzle.NoPeg, upper: unicode.IsUpper(r)})
			}
		}
		last, lastKind = r, kind
	}
	for i := range pieces {
		t := &pieces[i]
		t.Text = strings.ToLower(folded[t.Start:t.End])
		if offsets != nil {
			t.Start, t.End = offsets[t.Start][0], offsets[t.End-1][1]
		}
	}
	return pieces
}

// isMinus tells the sign of "disk -1" and "a->-1->c" from the dashes of "disk-1" and "A -1-> C".
func isMinus(before rune, after string) bool {
	rest := strings.TrimLeft(after, "0123456789")
	return len(rest) < len(after) && (before == '>' || strings.ContainsRune(" :=(", before) && !strings.HasPrefix(rest, "-"))
}

// foldLine is Normalize that also removes a terminal's colour codes. For each byte of the result,
// offsets holds the range of line that it came from. If nothing changed, offsets is nil.
func foldLine(line string) (folded string, offsets [][2]int) {
	if !strings.Contains(line, "\x1b") && norm.NFKC.IsNormalString(line) {
		return line, nil
	}
	var b strings.Builder
	for at, n := 0, 0; at < len(line); at += max(1, n) {
		if line[at] == ansi.ESC {
			_, _, n, _ = ansi.DecodeSequence(line[at:], ansi.NormalState, nil)
			continue
		}
		n = max(1, norm.NFKC.NextBoundaryInString(line[at:], true))
		for b.WriteString(Normalize(line[at : at+n])); len(offsets) < b.Len(); {
			offsets = append(offsets, [2]int{at, at + n})
		}
	}
	return b.String(), offsets
}

func kindOf(r rune) tokenKind {
	switch {
	case '0' <= r && r <= '9':
		return digits
	case unicode.IsUpper(r) || unicode.IsLower(r):
		return letters
	case unicode.IsSpace(r), r < ' ', r >= utf8.RuneSelf && unicode.Is(unicode.Cf, r):
		return space
	case r < utf8.RuneSelf:
		return symbol
	case unicode.Is(unicode.Han, r):
		return ideograph
	case unicode.IsLetter(r) || unicode.IsMark(r):
		return syllables
	}
	return symbol
}
