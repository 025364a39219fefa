package wording

import (
	"slices"
	"strconv"

	"github.com/hanoi/hanoi/trace/input"
	"github.com/hanoi/hanoi/trace/puzzle"
)

// Read says what a line holds.
func (w *Wording) Read(text string) Line {
	s := w.scan(text)
	if !w.isMove(s) {
		return w.readRemark(s)
	}
	line := Line{Text: text, Odd: w.template == nil && w.isOdd(s)}
	used := make([]bool, len(s.tokens))
	value := func(p phrase, in ...column) int32 {
		for _, c := range in {
			if i := p.numbers[c]; i >= 0 && !used[i] {
				used[i] = true
				n, _ := strconv.ParseInt(s.tokens[i].Text, 10, 32) // a number that is too large becomes the largest int32
				return int32(max(n, puzzle.NoDisk+1))
			}
		}
		return puzzle.NoDisk
	}
	peg := func(i int) puzzle.Peg {
		if i < 0 {
			return puzzle.NoPeg
		}
		t := s.tokens[i]
		used[i] = true
		if t.Peg == puzzle.NoPeg && line.UnknownPeg == "" {
			line.UnknownPeg = text[t.Start:t.End]
		}
		return t.Peg
	}
	for _, p := range s.phrases {
		line.Numbers = append(line.Numbers, value(p, w.numberColumn, labelledStep))
		line.Moves = append(line.Moves, Move{From: peg(p.From), To: peg(p.To), Disk: value(p, labelledDisk, w.diskColumn)})
	}
	for i, t := range s.tokens {
		line.Unjudged = line.Unjudged || t.IsNumber() && !used[i]
	}
	if len(s.phrases) > 1 {
		first, last := s.phrases[0].first, s.phrases[len(s.phrases)-1].last
		const near = 6                                                // tokens
		line.Garbled = slices.ContainsFunc(s.ends, func(i int) bool { // a peg is left over among the moves
			return !used[i] && s.tokens[i].Peg != puzzle.NoPeg && !s.tokens[i].IsNumber() && first-near < i && i < last+near
		})
		for last+1 < len(used) && slices.Contains(used[last+1:], true) {
			last++
		}
		line.Total = totalIn(text, s.tokens[last+1:])
		if line.Total == nil {
			line.Total = totalIn(text, s.tokens[:slices.Index(used, true)])
		}
	}
	return line
}

func (s scannedLine) namesDisk() bool { return s.phrases[0].numbers[labelledDisk] >= 0 }

// isHeading reports whether a line with two pegs describes the whole task, as "Moving 3 disks from A to C"
// does.
func (s scannedLine) isHeading() bool {
	return s.senses&(input.SaysHeading|input.SaysDisks) != 0 && s.senses&input.SaysPrompt == 0 && !s.namesDisk() && len(s.phrases) == 1
}

// isMove reports whether a line is read as moves. A signature that was in the head is read as learn decided.
func (w *Wording) isMove(s scannedLine) bool {
	if len(s.phrases) == 0 || w.template != nil {
		return len(s.phrases) > 0
	}
	if use, seen := w.signatures[s.signature]; seen {
		return use.isMove
	}
	if w.Directed || !w.Bare {
		return !s.isHeading()
	}
	return s.namesDisk() || s.senses&input.SaysPrompt != 0 || len(s.phrases) > 1 && !w.IsNumbered()
}

// isOdd reports whether a line has one pair of pegs, in words that no other line of the head has, and is
// neither a prompt nor names a disk.
func (w *Wording) isOdd(s scannedLine) bool {
	return s.signature != w.example.signature && w.signatures[s.signature].lines <= 1 && len(s.phrases) == 1 &&
		!s.namesDisk() && s.senses&input.SaysPrompt == 0
}

// readRemark reads a line that holds no move.
func (w *Wording) readRemark(s scannedLine) Line {
	line := Line{Text: s.text, Total: totalIn(s.text, s.tokens), Garbled: len(s.phrases) == 0 && w.isGarbled(s)}
	line.Unjudged = line.Total == nil && slices.ContainsFunc(s.tokens, input.Token.IsNumber)
	if phrases := input.Phrases(s.tokens, s.ends); len(phrases) > 0 {
		line.Maybe, line.Odd = &Move{From: s.tokens[phrases[0].From].Peg, To: s.tokens[phrases[0].To].Peg}, true
	} else if len(s.ends) == 2 && (!w.Directed || !w.IsNumbered() || s.signature != "") {
		line.Maybe = &Move{From: s.tokens[s.ends[0]].Peg, To: s.tokens[s.ends[1]].Peg}
		line.Odd = s.signature == w.example.signature // only its punctuation is unlike a move's
	}
	return line
}

// isGarbled reports whether a line is the example cut short, or with something else in one peg's place.
func (w *Wording) isGarbled(s scannedLine) bool {
	example := w.example.tokens
	if len(w.example.phrases) != 1 || len(s.tokens) > len(example) {
		return false
	}
	same, slots := 0, 0
	for i, t := range s.tokens {
		if e := example[i]; isPegOrNumber(t) && isPegOrNumber(e) && t.IsNumber() == e.IsNumber() {
			same, slots = same+1, slots+1
		} else if t.Text == e.Text {
			same++
		}
	}
	isCutShort := same == len(s.tokens) && same > 2 && 2*same > len(example) && (same > slots || !w.IsNumbered())
	isOneOff := len(s.tokens) == len(example) && same == len(example)-1 && (same > slots || len(s.signature) <= 1)
	return slots > 0 && (isCutShort || isOneOff)
}

func isPegOrNumber(t input.Token) bool { return t.IsNumber() || t.Peg != puzzle.NoPeg }
