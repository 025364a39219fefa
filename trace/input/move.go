package input

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/hanoi/hanoi/trace/puzzle"
)

// Move reads one move, such as "a c", "A->C", "1 3", "disk 1 to C", "to C from A" or "把1号盘从A移到C".
// What is left unsaid comes from the pegs. The move may be illegal.
func Move(s string, names puzzle.Names, state puzzle.State) (m puzzle.Move, ok bool) {
	tokens := typedTokens(withDigits(s), names)
	var ends, numbers []int
	disk := -1
	for i, t := range tokens {
		switch {
		case t.Peg != puzzle.NoPeg:
			ends = append(ends, i)
		case t.Label == SaysDisk:
			disk, _ = strconv.Atoi(t.Text)
		case t.IsNumber() && t.Label != SaysStep:
			numbers = append(numbers, i)
		}
	}
	if len(ends) == 0 {
		tokens, ends, numbers = pegsByNumber(tokens, numbers, names)
	}
	if disk < 0 && len(numbers) == 1 {
		disk, _ = strconv.Atoi(tokens[numbers[0]].Text)
		numbers = nil
	}
	saysFrom := slices.ContainsFunc(tokens, func(t Token) bool { return t.Says(SaysFrom) })
	switch {
	case len(numbers) > 0:
		return m, false
	case len(ends) == 2:
		phrase := append(Phrases(tokens, ends), Phrase{ends[0], ends[1]})[0]
		m = puzzle.Move{Disk: disk, From: tokens[phrase.From].Peg, To: tokens[phrase.To].Peg}
	case len(ends) == 1 && !saysFrom && 1 <= disk && disk <= len(state):
		m = puzzle.Move{Disk: disk, From: state.Peg(disk), To: tokens[ends[0]].Peg}
	default:
		return m, false
	}
	if disk < 0 {
		m.Disk = state.Top(m.From)
	}
	return m, true
}

const chineseDigits = "一二三四五六七八九"

var chineseOrdinalPattern = regexp.MustCompile(`第[` + chineseDigits + `]|[` + chineseDigits + `十]+号`)

// withDigits writes 一号 as 1号, and 第二 as 第2. Larger numerals are left, so that 十一号 is not taken for 1号.
func withDigits(s string) string {
	return chineseOrdinalPattern.ReplaceAllStringFunc(s, func(ordinal string) string {
		numeral := strings.Trim(ordinal, "第号")
		if at := strings.Index(chineseDigits, numeral); at >= 0 && len(numeral) == len("一") {
			return strings.Replace(ordinal, numeral, strconv.Itoa(1+at/len("一")), 1)
		}
		return ordinal
	})
}

// pegsByNumber reads the last two numbers as pegs, counted from 1. They may be run together, as in "13".
func pegsByNumber(tokens []Token, numbers []int, names puzzle.Names) (_ []Token, ends, rest []int) {
	if len(numbers) == 1 && len(tokens[numbers[0]].Text) == 2 {
		both := tokens[numbers[0]].Text
		tokens, numbers = split(both[:1]+" "+both[1:]), []int{0, 1}
	}
	first := max(0, len(numbers)-2)
	for _, i := range numbers[first:] {
		peg, ok := names.Find(tokens[i].Text)
		if !ok {
			peg, ok = puzzle.Names{"1", "2", "3"}.Find(tokens[i].Text)
		}
		if !ok {
			return tokens, nil, nil
		}
		tokens[i].Peg = peg
	}
	return tokens, numbers[first:], numbers[:first]
}
