package wording

import (
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/hanoi/hanoi/trace/input"
	"github.com/hanoi/hanoi/trace/judge"
	"github.com/hanoi/hanoi/trace/puzzle"
)

// Templates returns a template for each way to take the pegs and numbers of a line for the disk, from and to
// of a move. Those that have a disk come first. A number that a word labels as the disk is always taken for
// the disk.
func Templates(line string, names puzzle.Names) []string {
	const maxSlots = 5
	line = strings.TrimSpace(ansi.Strip(line))
	slots := slices.DeleteFunc(input.NewScanner(names).Tokens(line), func(t input.Token) bool { return !isPegOrNumber(t) })
	if len(slots) > maxSlots {
		return nil
	}
	said := slices.IndexFunc(slots, func(t input.Token) bool { return t.Label == input.SaysDisk })
	none := len(slots) // the index that stands for a field which the template leaves out
	var templates []string
	for disk := range none + 1 {
		for from := range none + 1 {
			for to := range none {
				isDistinct := from != to && disk != to && disk != from
				if !isDistinct || said >= 0 && disk != said || disk != none && !slots[disk].IsNumber() || slots[to].Label == input.SaysFrom {
					continue
				}
				templates = append(templates, writeTemplate(line, slots, map[int]judge.Field{disk: judge.Disk, from: judge.From, to: judge.To}))
			}
		}
	}
	return templates
}

// writeTemplate replaces the pegs and numbers of a line by the given fields. Any other number becomes {move}.
func writeTemplate(line string, slots []input.Token, fields map[int]judge.Field) string {
	var b strings.Builder
	end := 0
	for i, t := range slots {
		field, ok := fields[i]
		if !ok && t.IsNumber() {
			field, ok = judge.Number, true
		}
		if ok {
			b.WriteString(line[end:max(end, t.Start)] + string(field))
			end = t.End
		}
	}
	return b.String() + line[end:]
}

// Variants returns the wordings that differ from w only in whether the lines with one signature are moves.
// Each has such a line as its Example.
func (w *Wording) Variants() []*Wording {
	const enough = 6
	var variants []*Wording
	for _, s := range w.others[:min(enough, len(w.others))] {
		variant := w.toggled(s.signature)
		variant.Example = s.text
		variants = append(variants, variant)
	}
	return variants
}

// HasLostSign reports whether all that stands between the pegs is a character that could not be decoded. It
// may have been an arrow, pointing either way.
func (w *Wording) HasLostSign() bool {
	const longest = 3 // bytes of one character
	n := strings.Count(w.separator, "\ufffd")
	return 0 < n && n <= longest && w.Bare
}

// IsSettled reports whether the words leave no doubt which two things are the pegs, and which way the move goes.
// They do not in "Move 1 to 2", where 1 may be a disk.
func (w *Wording) IsSettled() bool {
	saysFrom := func(t input.Token) bool { return t.Says(input.SaysFrom) }
	return w.template != nil || w.Directed && (!w.IsNumbered() || w.SureDisk || slices.ContainsFunc(w.example.tokens, saysFrom))
}

// NamesDisks reports whether the moves have a word for "disk".
func (w *Wording) NamesDisks() bool { return w.example.senses&input.SaysDisk != 0 }
