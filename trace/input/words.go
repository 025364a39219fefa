package input

import (
	"slices"
	"strconv"
	"strings"

	"github.com/hanoi/hanoi/trace/puzzle"
)

// A Word is a word or a number of a typed answer, in lower case. Each Chinese character is a word.
type Word struct {
	Text string
	Peg  puzzle.Peg // that it names, or NoPeg
}

// Number returns the word's value, if it is a number and no peg's name.
func (w Word) Number() (int, bool) {
	n, err := strconv.Atoi(w.Text)
	return n, err == nil && w.Peg == puzzle.NoPeg
}

// Words splits an answer. Pegs of one letter may be run together, as in "ac".
func Words(s string, names puzzle.Names) []Word {
	var words []Word
	for _, t := range typedTokens(s, names) {
		if t.kind != symbol {
			words = append(words, Word{t.Text, t.Peg})
		}
	}
	return words
}

// IsOneOf reports whether a line is one of the given lower-case words, however it is typed.
func IsOneOf(line string, words ...string) bool {
	line = strings.TrimSpace(strings.ToLower(Normalize(line)))
	return slices.Contains(words, line) || slices.Contains(words, strings.TrimRight(line, ".!。"))
}

// eventNouns are the words before which "a" is the article and not a peg, as in "a call".
var eventNouns = []string{"call", "new", "recursive", "move", "skip", "return"}

// typedTokens is Scanner.Tokens for a person's answer. It also takes n or k for the word
// "disk", and A, B and C for pegs that have other names.
func typedTokens(s string, names puzzle.Names) []Token {
	scanner := NewScanner(names)
	tokens := scanner.Tokens(s)
	_, takesLetters := findPeg("A", names)
	if takesLetters && !scanner.lettered && !slices.ContainsFunc(tokens, func(t Token) bool { return t.kind == pegName }) {
		tokens = NewScanner(puzzle.DefaultNames()).Tokens(s)
	}
	previous := ""
	for i := range tokens {
		t := &tokens[i]
		if t.Peg == puzzle.NoPeg && t.kind != symbol {
			if peg, ok := findPeg(t.Text, names); ok {
				t.Peg = peg
			}
		} else if _, ok := findPeg(s[t.Start:t.End], names); !ok && len(t.Text) == 1 {
			t.Peg = puzzle.NoPeg
		}
		if t.IsNumber() && (previous == "n" || previous == "k") {
			t.Label = SaysDisk
		}
		if t.Label == SaysDisk || isArticle(tokens, i) || t.Text == "a" && i+1 < len(tokens) && slices.Contains(eventNouns, tokens[i+1].Text) {
			t.Peg = puzzle.NoPeg
		}
		if t.kind != symbol {
			previous = t.Text
		}
	}
	return tokens
}
