package wording

import (
	"slices"
	"strings"

	"github.com/hanoi/hanoi/trace/input"
	"github.com/hanoi/hanoi/trace/puzzle"
)

// namings returns the names that a program may have for its pegs, the likeliest first.
func (h Hints) namings(head []string) []Naming {
	var namings []Naming
	add := func(names ...string) {
		if len(names) == 3 && puzzle.Names(names).Validate() == nil {
			namings = append(namings, Naming{Names: puzzle.Names(names)})
		}
	}
	add(h.Names[:]...)
	// Arguments whose values are printed are likely to be the pegs. If only two are printed, complete takes
	// another argument for the spare peg.
	words := slices.DeleteFunc(slices.Clone(h.Values), func(v string) bool { return input.LooksNumeric(v) || strings.ContainsAny(v, "[{<") })
	text := strings.Join(head, "")
	printed := slices.DeleteFunc(slices.Clone(words), func(v string) bool { return !strings.Contains(text, v) })
	complete := func(names []string) []string {
		for _, spare := range append(slices.Clone(words), "?") {
			if len(names) == 2 && !slices.Contains(names, spare) {
				names = []string{names[0], spare, names[1]}
			}
		}
		if len(names) == 3 && len(strings.TrimRight(names[0], "0123456789")) <= 1 || slices.ContainsFunc(names, input.LooksNumeric) {
			slices.Sort(names)
		}
		return names
	}
	usual := Namings(puzzle.Classic(1), head)
	namings = append(namings, slices.DeleteFunc(slices.Clone(usual), Naming.IsNumbered)...)
	add(complete(printed[:min(3, len(printed))])...)
	add("X", "Y", "Z")
	add("甲", "乙", "丙")
	seen := complete(guessNames(head))
	if !slices.ContainsFunc(seen, input.LooksNumeric) { // names such as T1 are tried before bare numbers
		add(seen...)
	}
	return append(namings, slices.DeleteFunc(usual, func(n Naming) bool { return !n.IsNumbered() })...)
}

// namesAsPrinted returns the pegs' names in upper or lower case, as the output has them.
func namesAsPrinted(w *Wording) puzzle.Names {
	s := w.example
	t := s.tokens[s.phrases[0].To]
	names, printed := w.Names, s.text[t.Start:t.End]
	if t.Peg == puzzle.NoPeg || printed == names[t.Peg] {
		return names
	}
	capitalise := func(name string) string { return strings.ToUpper(name[:1]) + name[1:] }
	for _, change := range []func(string) string{strings.ToLower, strings.ToUpper, capitalise} {
		changed := puzzle.Names{change(names[0]), change(names[1]), change(names[2])}
		if changed[t.Peg] == printed && changed.Validate() == nil {
			return changed
		}
	}
	return names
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
