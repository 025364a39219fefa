package scene

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"github.com/hanoi/hanoi/trace/slides/internal/typeface"
)

// A letter is a character of a run, measured at size 1.
type letter struct {
	*Glyph
	run         int32 // the index of its run
	canStartRow bool
}

// maxLetters is more than a page holds. A longer paragraph is cut short.
const maxLetters = 20000

func (f *Fonts) letters(runs []TextRun) []letter {
	letters := make([]letter, 0, 32)
	for i, run := range runs {
		for _, char := range run.Text {
			if len(letters) == maxLetters {
				return letters
			}
			letters = append(letters, letter{Glyph: f.Glyph(run.Face, char), run: int32(i)})
		}
	}
	return letters
}

// Measure returns the width of runs in one row, at size 1.
func (f *Fonts) Measure(runs []TextRun) float64 { return totalWidth(f.letters(runs)) }

func totalWidth(letters []letter) (sum float64) {
	for _, l := range letters {
		sum += l.Advance
	}
	return sum
}

// Wrap breaks runs into as many rows as the rectangle holds, and cuts off what is left.
func (f *Fonts) Wrap(runs []TextRun, in Rect, size float64, align Align) Text {
	const slack = 1e-6 // so that a rounding error does not break text that fits exactly
	rest := f.letters(runs)
	t := Text{Rect: in, Size: size, Align: align, Cut: len(rest) == maxLetters}
	room, maxRows := in.W/size+slack, max(1, int(in.H/size/Leading+slack))
	if totalWidth(rest) > room {
		markBreaks(rest)
	}
	for len(rest) > 0 {
		row := rest[:firstRowLength(rest, room)]
		rest = rest[len(row):]
		if len(t.Rows) == maxRows-1 && len(rest) > 0 {
			last := row[len(row)-1].run
			ellipsis := letter{Glyph: f.Glyph(runs[last].Face, '…'), run: last}
			row = row[:len(row)+len(rest)]
			row, rest, t.Cut = append(row[:countFitting(row, room-ellipsis.Advance)], ellipsis), nil, true
		}
		t.Rows = append(t.Rows, t.newRow(row, runs))
	}
	top := in.Y + (in.H-float64(len(t.Rows))*size*Leading)/2
	for i := range t.Rows {
		t.Rows[i].Baseline = top + size*(float64(i)*Leading+typeface.Ascent)
	}
	return t
}

// markBreaks sets canStartRow by Unicode's rules for breaking lines (UAX #14), with one
// exception: a row may end in a hyphen only if that hyphen joins two words.
func markBreaks(letters []letter) {
	var all strings.Builder
	for _, l := range letters {
		all.WriteRune(l.Char)
	}
	for rest, state, i := all.String(), -1, 0; ; {
		var segment string
		if segment, rest, _, state = uniseg.FirstLineSegmentInString(rest, state); rest == "" {
			return
		}
		i += utf8.RuneCountInString(segment)
		if letters[i-1].Char != '-' || joinsWords(letters, i-1) {
			letters[i].canStartRow = true
		} else if dashes := i - len(segment) + len(strings.TrimRight(segment, "-")); dashes > 0 && unicode.Is(unicode.Han, letters[dashes-1].Char) {
			letters[dashes].canStartRow = true // Chinese puts no space before a flag such as --font, so break before its dashes
		}
	}
}

// joinsWords reports whether a hyphen is like that of well-known, and unlike those of --no-color and A->C.
func joinsWords(letters []letter, hyphen int) bool {
	start := hyphen
	for start > 0 && (letters[start-1].Char == '-' || unicode.Is(unicode.Latin, letters[start-1].Char)) {
		start--
	}
	return letters[start].Char != '-' && unicode.IsLetter(letters[hyphen+1].Char)
}

// countFitting returns how many of the first letters fit in a width.
func countFitting(letters []letter, room float64) int {
	for i, l := range letters {
		if room -= l.Advance; room < 0 {
			return i
		}
	}
	return len(letters)
}

// firstRowLength returns how many letters go in the first row. Spaces at its
// end need no room, and a word that is too long is broken anywhere.
func firstRowLength(letters []letter, room float64) int {
	n := countFitting(letters, room)
	for n < len(letters) && letters[n].Char == ' ' {
		n++
	}
	for i := n; n < len(letters) && i > 0; i-- {
		if letters[i].canStartRow {
			return i
		}
	}
	return max(n, 1)
}

// newRow aligns the letters of one row, and joins neighbours of the same face and colour into runs.
func (t Text) newRow(letters []letter, runs []TextRun) Row {
	visible := letters
	for len(visible) > 0 && visible[len(visible)-1].Char == ' ' {
		visible = visible[:len(visible)-1]
	}
	row := Row{Width: totalWidth(visible) * t.Size}
	row.X = t.X + (t.W-row.Width)*float64(t.Align)
	for x := row.X; len(letters) > 0; {
		run := runs[letters[0].run]
		end := slices.IndexFunc(letters, func(l letter) bool { return runs[l.run].Face != run.Face || runs[l.run].Colour != run.Colour })
		if end < 0 {
			end = len(letters)
		}
		var text strings.Builder
		for _, l := range letters[:end] {
			text.WriteRune(l.Char)
		}
		run.Text, run.X = text.String(), x
		row.Runs = append(row.Runs, run)
		x, letters = x+totalWidth(letters[:end])*t.Size, letters[end:]
	}
	return row
}
