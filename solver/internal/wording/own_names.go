package wording

import (
	"slices"
	"strings"

	"github.com/hanoi/hanoi/trace/input"
	"github.com/hanoi/hanoi/trace/puzzle"
)

// WithOwnNames returns a wording for moves whose pegs may be called anything, or nil if no words or arrows show such moves.
func WithOwnNames(head []string, disks int) *Wording {
	names := guessNames(head)
	if len(names) == 2 {
		names = []string{names[0], "?", names[1]}
	} else if len(names) == 3 && len(strings.TrimRight(names[0], "0123456789")) <= 1 {
		slices.Sort(names)
	}
	if len(names) != 3 || puzzle.Names(names).Validate() != nil {
		return nil
	}
	if all := Learn(head, []Naming{{Names: puzzle.Names(names)}}, disks); len(all) > 0 && all[0].Directed {
		return all[0]
	}
	return nil
}

// guessNames returns the words, three at most, that stand most often where a peg would: after "from" and "to",
// or beside an arrow.
func guessNames(head []string) []string {
	scanner := input.NewScanner(puzzle.Names{})
	var found []string
	for _, line := range head {
		tokens := scanner.Tokens(truncated(line))
		for i, t := range tokens {
			isArrow := t.Says(input.SaysTo) && !t.IsWord()
			if t.Says(input.SaysFrom | input.SaysTo) {
				found = append(found, nameAt(line, tokens, i+1, 1))
			}
			if isArrow || t.Text == "to" {
				found = append(found, nameAt(line, tokens, i-1, -1))
			}
		}
	}
	return mostFrequent(slices.DeleteFunc(found, func(name string) bool { return name == "" }), 3)
}

// nameAt returns the first name from token i on, or "". step is 1 to look forwards and -1 to look backwards.
func nameAt(line string, tokens []input.Token, i, step int) string {
	inName := func(j int) bool {
		const others = input.SaysFrom | input.SaysTo | input.SaysMove | input.SaysDisk | input.SaysStep
		return 0 <= j && j < len(tokens) && (tokens[j].IsWord() || tokens[j].IsNumber()) && !tokens[j].Says(others)
	}
	for passed := 0; 0 <= i && i < len(tokens) && passed < longestSeparator; i, passed = i+step, passed+1 {
		t := tokens[i]
		isOnArrow := t.IsNumber() && i > 0 && i+1 < len(tokens) && strings.Contains("->", tokens[i-1].Text) && tokens[i+1].Text == "-"
		if !inName(i) || isOnArrow || t.Text == "the" || t.Says(input.SaysPeg) && (!inName(i+step) || !adjacent(t, tokens[i+step])) {
			continue
		}
		last := i
		for inName(last+step) && adjacent(tokens[last], tokens[last+step]) && (last-i)*step < longestSeparator { // T1 and 起始柱 are several tokens
			last += step
		}
		return line[tokens[min(i, last)].Start:tokens[max(i, last)].End]
	}
	return ""
}

func adjacent(a, b input.Token) bool { return a.End == b.Start || b.End == a.Start }
