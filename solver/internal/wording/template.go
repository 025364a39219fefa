package wording

import (
	"slices"
	"strings"

	"github.com/hanoi/hanoi/trace/input"
	"github.com/hanoi/hanoi/trace/judge"
	"github.com/hanoi/hanoi/trace/puzzle"
	"github.com/hanoi/hanoi/trace/text"
)

// A templateToken is one token of a template: a part of the move, or else a fixed word or sign.
type templateToken struct {
	part  judge.Field
	fixed string
}

// CheckTemplate returns an error if a template says too little to read moves by.
func CheckTemplate(template judge.Template) error {
	has := func(part judge.Field) bool {
		return slices.ContainsFunc(template, func(s judge.Segment) bool { return s.Field == part })
	}
	if !has(judge.To) || !has(judge.From) && !has(judge.Disk) {
		return text.Error("to read moves, --line needs {to}, and {from} or {disk}")
	}
	return nil
}

// FromTemplate returns the wordings that read moves by a template: one for each of the namings under which it matches
// the most lines of the head. Case and spacing may differ from the template's. The template must pass
// CheckTemplate.
func FromTemplate(template judge.Template, head []string, namings []Naming) []*Wording {
	var all []*Wording
	for _, naming := range namings {
		w := &Wording{Naming: naming, Directed: true, scanner: input.NewScanner(naming.Names), signatures: map[string]signatureUse{}}
		for i, segment := range template {
			for _, t := range w.scanner.Tokens(segment.Text) {
				w.template = append(w.template, templateToken{fixed: t.Text})
			}
			if segment.Field != "" {
				w.template = append(w.template, templateToken{part: segment.Field})
				w.splitsDigits = w.splitsDigits || i > 0 && segment.Text == "" && w.IsNumbered()
			}
		}
		var lines []scannedLine
		for _, line := range head {
			if s := w.scan(truncated(line)); len(s.phrases) > 0 {
				lines = append(lines, s)
				w.signatures[s.signature] = signatureUse{true, w.signatures[s.signature].lines + 1}
				w.example, w.Example = s, line
			}
		}
		w.learnColumns(lines, 0)
		all = append(all, w)
	}
	slices.SortStableFunc(all, func(a, b *Wording) int { return b.score - a.score })
	most := all[0].score
	return slices.DeleteFunc(all, func(w *Wording) bool { return w.score < most })
}

// matches finds the template in a line. A template without fixed text, such as '{from} {to}', would match
// almost anywhere, so it must take up the whole line, apart from a prompt.
func (w *Wording) matches(s scannedLine) []phrase {
	n := len(w.template)
	at := 0
	if !slices.ContainsFunc(w.template, func(f templateToken) bool { return f.part == "" }) {
		at = len(s.tokens) - n
		if at < 0 || at > 0 && !strings.Contains(":?", s.tokens[at-1].Text) {
			return nil
		}
	}
	var phrases []phrase
	for ; at+n <= len(s.tokens); at++ {
		if p, ok := w.match(s, at); ok {
			phrases, at = append(phrases, p), at+n-1
		}
	}
	return phrases
}

func (w *Wording) match(s scannedLine, at int) (phrase, bool) {
	p := newPhrase(input.Phrase{From: -1, To: -1})
	for offset, f := range w.template {
		i := at + offset
		t := s.tokens[i]
		_, isEnd := slices.BinarySearch(s.ends, i)
		isPeg := isEnd || t.Peg != puzzle.NoPeg
		switch {
		case f.part == judge.From && isPeg:
			p.From = i
		case f.part == judge.To && isPeg:
			p.To = i
		case f.part == judge.Disk && t.IsNumber():
			p.numbers[labelledDisk] = i
		case f.part == judge.Number && t.IsNumber(): // any number will do; learnColumns decides whether it counts the moves
			p.numbers[furtherBefore], p.numbers[justBefore] = p.numbers[justBefore], i
		case f.part != "" || f.fixed != t.Text:
			return p, false
		}
	}
	p.first, p.last = at, at+len(w.template)-1
	return p, true
}

// splitDigits splits each number of two digits into two tokens, so that '{from}{to}' matches "13".
func (w *Wording) splitDigits(tokens []input.Token) []input.Token {
	var split []input.Token
	for _, t := range tokens {
		if !t.IsNumber() || len(t.Text) != 2 {
			split = append(split, t)
			continue
		}
		for i, digit := range strings.Split(t.Text, "") {
			t.Text, t.Start, t.End = digit, t.Start+i, t.Start+i+1
			t.Peg, _ = w.Names.Find(digit)
			split = append(split, t)
		}
	}
	return split
}
