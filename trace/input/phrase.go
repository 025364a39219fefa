package input

import (
	"slices"

	"github.com/hanoi/hanoi/trace/puzzle"
)

// A Phrase is a move as it stands in a line: the indices of the tokens that are its two pegs.
type Phrase struct{ From, To int }

// Ends returns the indices of the tokens that could be either end of a move.
// Where the pegs are letters or numbers, any letter or number could, though it names no peg.
func (s *Scanner) Ends(tokens []Token) []int {
	var ends []int
	for i, t := range tokens {
		looksLikePeg := s.numbered && t.IsNumber() || s.lettered && t.isLetter()
		if (t.Peg != puzzle.NoPeg || looksLikePeg) && t.Label&(SaysDisk|SaysDisks|SaysStep) == 0 && !isArticle(tokens, i) {
			ends = append(ends, i)
		}
	}
	capitals := slices.DeleteFunc(slices.Clone(ends), func(i int) bool { return !tokens[i].upper })
	if s.lettered && len(capitals) >= 2 && s.spelling[0][0].Text != s.spelling[1][0].Text { // in the Spanish "de A a C", the small a is a word and not a peg
		ends = capitals
	}
	if len(ends) >= 3 { // in "from A to C using B", B is neither source nor target
		if rest := slices.DeleteFunc(slices.Clone(ends), func(i int) bool { return tokens[i].Label == saysVia }); 3*len(rest) >= 2*len(ends) {
			return rest
		}
	}
	return ends
}

// isArticle reports whether token i is the English "a", as in "move a disk", and not the peg, as in "a disk 1 c".
func isArticle(tokens []Token, i int) bool {
	isNumbered := i+2 < len(tokens) && tokens[i+2].Label == SaysDisk
	return tokens[i].Text == "a" && tokens[i].Label == 0 && i+1 < len(tokens) && tokens[i+1].Says(SaysDisk) && !isNumbered
}

// Phrases returns the moves among these ends whose direction a word or an arrow settles.
func Phrases(tokens []Token, ends []int) []Phrase {
	const longestLink = 16 // tokens
	var phrases []Phrase
	directionAt := func(i int) Sense {
		if i+1 >= len(ends) || ends[i+1]-ends[i] > longestLink {
			return 0
		}
		return direction(tokens[ends[i] : ends[i+1]+1])
	}
	for i := 0; i+1 < len(ends); i++ {
		first, second, said := ends[i], ends[i+1], directionAt(i)
		nextPairIsMove := directionAt(i+1) == SaysTo && tokens[first].Label == 0
		switch {
		case said == 0, nextPairIsMove && tokens[second].Label == SaysFrom: // in "1 from 1 to 3", the first number is the disk
			continue
		case nextPairIsMove && said == SaysTo && tokens[second].IsNumber() && !tokens[second+1].IsWord() && second+1 < ends[i+2]:
			second, i = ends[i+2], i+1 // 1->2->3 has its disk in the middle
		case nextPairIsMove && said == SaysTo && len(ends) == 3 && tokens[first].IsNumber(): // in "1 -> 1 to 3", the first number is the disk
			continue
		}
		if said == SaysFrom {
			first, second = second, first
		}
		phrases, i = append(phrases, Phrase{first, second}), i+1
	}
	return phrases
}

// direction is given the tokens from one end of a move to the other. It returns SaysTo if the
// last is the target, SaysFrom if the last is the source, and 0 if the words do not say.
func direction(tokens []Token) Sense {
	first, second := tokens[0], tokens[len(tokens)-1]
	var link Sense
	for _, t := range tokens[1 : len(tokens)-1] {
		link |= t.Sense
	}
	switch {
	case link&saysBack != 0 && link&SaysTo == 0:
		return SaysFrom
	case first.Label == SaysFrom, link&saysFromBefore != 0, second.Label == SaysTo:
		return SaysTo
	case second.Label == SaysFrom:
		return SaysFrom
	case link&SaysTo != 0 && link&saysBack == 0:
		return SaysTo
	case link&SaysFrom != 0, first.Label == SaysTo:
		return SaysFrom
	}
	return 0
}
