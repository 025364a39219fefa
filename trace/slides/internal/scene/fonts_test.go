package scene

import (
	"slices"
	"strings"
	"testing"

	"github.com/hanoi/hanoi/trace/slides/internal/typeface"
)

// bareFonts are those of a machine that has none installed. The function tells whether the system's were asked for.
func bareFonts(t *testing.T) (*Fonts, func() bool) {
	f, err := NewFonts(nil)
	if err != nil {
		t.Fatal(err)
	}
	asked := false
	for _, sources := range f.sources {
		sources[len(sources)-1] = func(rune) (none typeface.Glyph, ok bool) {
			asked = true
			return none, false
		}
	}
	return f, func() bool { return asked }
}

func TestOurOwnSignsNeedNoInstalledFont(t *testing.T) {
	f, asked := bareFonts(t)
	for face := range FaceCount {
		for _, char := range "✓✗↺⋮▶▷ⁿ⁰⁹→←↦−…·•━┄┊│└" {
			if glyph := f.Glyph(face, char); glyph.Missing || len(glyph.Contours) == 0 {
				t.Errorf("%c cannot be drawn in face %d", char, face)
			}
		}
	}
	if f.Measure([]TextRun{{Text: "a\u200d\ufe0f"}}) != f.Measure([]TextRun{{Text: "a"}}) || asked() {
		t.Error("invisible characters take room, or the system's fonts were searched")
	}
	if f.Measure([]TextRun{{Text: "塔"}, {Text: "塔", Face: Bold}}); string(f.Missing()) != "塔" {
		t.Errorf("lacking: %q", f.Missing())
	}
}

func TestRowsBreakByTheUnicodeRules(t *testing.T) {
	f, _ := bareFonts(t)
	const cell = 0.61 // of the monospaced font; a Chinese character is 1 wide
	for _, c := range []struct {
		room float64
		rows string
	}{
		{9 * cell, "one two |three"},
		{7 * cell, "one two  |three"},
		{4 * cell, "abcd|efg"},
		{10 * cell, "a well-|known"},
		{10 * cell, "give |--depth 2"},
		{10 * cell, "give |--no-color"},
		{7 * cell, "move |A->C"},
		{6 * cell, "give |-o x"},
		{4, "把圆盘|移，再移"},  // no row starts with a comma
		{4, "把圆盘|（最大）"},  // or ends with an opening bracket
		{5, "请用|--font"}, // a flag needs no space before it
		{4, "共有|1023步"},
	} {
		var got []string
		for _, row := range f.Wrap([]TextRun{{Text: strings.ReplaceAll(c.rows, "|", ""), Face: Mono}}, Rect{W: c.room, H: 100}, 1, Left).Rows {
			got = append(got, row.Runs[0].Text)
		}
		if !slices.Equal(got, strings.Split(c.rows, "|")) {
			t.Errorf("got %q; want %s", got, c.rows)
		}
	}
}
