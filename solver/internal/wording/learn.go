package wording

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/hanoi/hanoi/trace/input"
	"github.com/hanoi/hanoi/trace/puzzle"
)

// Learn returns the wordings that could have printed the head of an output, the likeliest first. It returns
// none if the head holds no move. disks is the size of the puzzle, or 0 if that is not known.
func Learn(head []string, namings []Naming, disks int) []*Wording {
	var all []*Wording
	for _, naming := range namings {
		directed := Wording{Naming: naming, Directed: true, scanner: input.NewScanner(naming.Names)}
		var lines []scannedLine
		var separators []separator
		scanned := map[string]scannedLine{}
		for _, text := range head {
			s, ok := scanned[text]
			if !ok {
				s = directed.scan(truncated(text))
				scanned[text] = s
			}
			lines = append(lines, s)
			for text, row := range rows(s) {
				separators = append(separators, separator{text, directed.widthOf(row)})
			}
		}
		all = append(all, directed.learn(lines, disks)...)
		for _, l := range mostFrequent(separators, 3) {
			w := directed
			w.Directed, w.separator, w.rowWidth = false, l.text, l.width
			w.Bare = !strings.ContainsFunc(l.text, unicode.IsLetter)
			for i := range lines {
				lines[i].phrases = w.phrases(lines[i])
			}
			all = append(all, w.learn(lines, disks)...)
		}
	}
	if len(all) == 0 {
		return nil
	}
	// If words or arrows give the direction of enough moves, drop the wordings that go by position alone. Then
	// keep those that find more than half as many moves as the best.
	most := slices.MaxFunc(all, func(a, b *Wording) int { return a.score - b.score }).score
	isSettled := func(w *Wording) bool { return w.Directed && (w.score > 2 || 2*w.score > most || w.SureDisk) }
	if slices.ContainsFunc(all, isSettled) {
		all = slices.DeleteFunc(all, func(w *Wording) bool { return !isSettled(w) })
	}
	slices.SortStableFunc(all, func(a, b *Wording) int { return b.score - a.score })
	most = all[0].score
	return slices.DeleteFunc(all, func(w *Wording) bool { return 2*w.score <= most })
}

// None returns a wording that finds no moves, and reads every line as a remark.
func None(names puzzle.Names) *Wording {
	return &Wording{Naming: Naming{Names: names}, scanner: input.NewScanner(names), separator: "no link is this"}
}

// truncated returns the start of a line, which is enough to learn its wording from.
func truncated(line string) string {
	const enough = 8 << 10
	return line[:min(len(line), enough)]
}

// A separator is the text that stands between two ends, and how many ends it joins in a row.
type separator struct {
	text  string
	width int
}

// mostFrequent returns up to n distinct items, the most frequent first, and among equals the earliest.
func mostFrequent[T comparable](items []T, n int) []T {
	counts := map[T]int{}
	var distinct []T
	for _, item := range items {
		counts[item]++
		if counts[item] == 1 {
			distinct = append(distinct, item)
		}
	}
	slices.SortStableFunc(distinct, func(a, b T) int { return counts[b] - counts[a] })
	return distinct[:min(n, len(distinct))]
}

// learn decides which lines of the head are moves. The commonest signature that is not a heading's is taken
// for that of the moves. Where other lines could be either moves or remarks, it returns a wording for each
// reading.
func (w Wording) learn(head []scannedLine, disks int) []*Wording {
	lines := slices.DeleteFunc(slices.Clone(head), func(s scannedLine) bool { return len(s.phrases) == 0 })
	var plain, headings []string
	for _, s := range slices.Backward(lines) { // backwards, so that a tie goes to a later line: the first may hold a prompt
		for _, p := range s.phrases {
			switch {
			case !s.hasKnownPegs(p):
			case s.isHeading():
				headings = append(headings, s.signature)
			default:
				plain = append(plain, s.signature)
			}
		}
	}
	if len(plain) == 0 || len(plain) == 1 && len(headings) > 2 { // if nearly every line is like "Hanoi: A to C", those are the moves
		plain = headings
	}
	if len(plain) == 0 {
		return nil
	}
	main := mostFrequent(plain, 1)[0]
	w.example = lines[slices.IndexFunc(lines, func(s scannedLine) bool { return s.signature == main })]
	w.Example = w.example.text
	signatures := map[string]signatureUse{}
	for _, s := range lines {
		if signatures[s.signature].lines == 0 && s.signature != main {
			w.others = append(w.others, s)
		}
		signatures[s.signature] = signatureUse{s.signature == main || w.isMove(s), signatures[s.signature].lines + 1}
	}
	w.signatures = signatures
	wordings := []*Wording{&w}
	// A first line in words of its own may be a heading, or a move after a prompt. Try both.
	if first := lines[0]; w.isOdd(first) && first.senses&input.SaysHeading == 0 && (w.isMove(first) || first.hasPromptSign()) {
		wordings = append(wordings, w.toggled(first.signature))
		if !w.isMove(first) && first.senses&input.SaysMove == 0 { // a prompt is likelier than a heading
			slices.Reverse(wordings)
		}
	}
	// A line with a word such as "start" is taken for a heading. But headings do not stand between moves, so
	// if one does, also try reading every line as a move.
	isRemark := func(s scannedLine) bool { return !w.isMove(s) }
	if n := len(lines); n > 2 && w.Directed && slices.ContainsFunc(lines[1:n-1], isRemark) {
		all := w
		all.signatures = map[string]signatureUse{}
		for signature, use := range signatures {
			all.signatures[signature] = signatureUse{true, use.lines}
		}
		wordings = append(wordings, &all)
	}
	for _, w := range wordings {
		w.learnColumns(lines, disks)
		w.score = min(w.score, max(1, wordings[0].score)) // no alternative ranks above the first reading
	}
	return slices.DeleteFunc(wordings, func(w *Wording) bool { return w.score == 0 })
}

// hasKnownPegs reports whether the ends of a phrase are names of pegs.
func (s scannedLine) hasKnownPegs(p phrase) bool {
	return (p.From < 0 || s.tokens[p.From].Peg != puzzle.NoPeg) && s.tokens[p.To].Peg != puzzle.NoPeg
}

// hasPromptSign reports whether a sign that may end a prompt stands before the line's first move.
func (s scannedLine) hasPromptSign() bool {
	return slices.ContainsFunc(s.tokens[:s.phrases[0].first], func(t input.Token) bool { return strings.Contains(":=>", t.Text) })
}

// toggled returns a wording that takes the lines with one signature for remarks instead of moves, or the
// reverse.
func (w Wording) toggled(signature string) *Wording {
	w.signatures, w.cache = maps.Clone(w.signatures), nil
	w.signatures[signature] = signatureUse{!w.signatures[signature].isMove, w.signatures[signature].lines}
	return &w
}

// learnColumns decides what the numbers that no word labels are. A column that counts up by one, from 0 or 1,
// holds the move's number. One with a few small values holds the disk. It also sets the wording's score and
// SureDisk.
func (w *Wording) learnColumns(lines []scannedLine, disks int) {
	var values [columnCount][]int
	var pairs []input.Phrase
	moves, amounts := 0, 0
	for _, s := range lines {
		if !w.isMove(s) {
			continue
		}
		for _, p := range s.phrases {
			moves++
			if s.hasKnownPegs(p) {
				pairs = append(pairs, input.Phrase{From: int(s.tokens[max(0, p.From)].Peg), To: int(s.tokens[p.To].Peg)})
			}
			for c, i := range p.numbers {
				if i >= 0 {
					n, _ := strconv.Atoi(s.tokens[i].Text)
					values[c] = append(values[c], n)
				}
			}
			if i := p.numbers[justBefore]; i >= 0 && s.tokens[i].Label == input.SaysDisks && s.tokens[i].Text == "1" {
				amounts++
			}
		}
	}
	w.score, w.SureDisk = len(pairs), len(values[labelledDisk]) > 0
	if w.By == ByRole && len(pairs) > 1 && len(slices.Compact(pairs)) == 1 {
		w.score = 0 // in "from source X to target Y" the words are labels, not pegs
	}
	if amounts == len(values[justBefore]) { // the 1 of "move 1 disk" is an amount, and names no disk
		values[justBefore] = nil
	}
	for c := betweenPegs; c < columnCount; c++ {
		column := values[c]
		if 3*len(column) < moves || len(column) < min(2, moves) || moves == 0 {
			continue
		}
		rises, inPlace := 0, 0
		for i, n := range column {
			if i > 0 && n == column[i-1]+1 {
				rises++
			}
			if n == i+1 {
				inPlace++
			}
		}
		sorted := slices.Sorted(slices.Values(column))
		isSmall := sorted[len(sorted)/2] <= puzzle.MaxDisks
		hasFewValues := len(slices.Compact(sorted)) <= cmp.Or(disks, min(puzzle.MaxDisks, len(column)/2+1))+1
		wantsDisk := w.diskColumn == noColumn && 2*len(values[labelledDisk]) <= moves && w.template == nil
		isCounter := len(column) == moves && rises == moves-1 && (column[0] == 1 || column[0] == 0)
		mayCount := w.numberColumn == noColumn && len(values[labelledStep]) == 0 && len(column) == moves
		switch {
		case mayCount && isCounter && (moves > 1 || !wantsDisk || column[0] == 0):
			w.numberColumn = c
		case wantsDisk && isSmall && hasFewValues:
			w.diskColumn = c
		case slices.Equal(column, values[labelledDisk]):
		// A column that counts the moves with a few mistakes is still the move's number.
		case mayCount && (2*inPlace > moves || moves > 3 && 2*rises >= moves-1 && min(column[0], column[1]) <= 2):
			w.numberColumn = c
		}
	}
}
