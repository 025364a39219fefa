package typeface

import (
	"math"
	"os"
	"slices"
	"testing"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"github.com/hanoi/hanoi/solver/solvertest"
)

// noto is a collection with CFF outlines, whose first face is Japanese.
func noto(t *testing.T) []byte {
	data, err := os.ReadFile("/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc")
	if err != nil {
		solvertest.Missing(t, "the font Noto Sans CJK")
	}
	return data
}

func TestTheSimplifiedChineseFaceIsTaken(t *testing.T) {
	given, err := Parse(noto(t), Normal)
	if err != nil || given.Family != "Noto Sans CJK SC" {
		t.Fatal(given, err)
	}
	for weight, want := range map[Weight]string{Normal: "Noto Sans CJK SC", Bold: "Noto Sans CJK SC Bold"} {
		if glyph, _ := Installed(weight)('直'); glyph.Source != want {
			t.Errorf("at weight %v, 直 is from %q; want %s", weight, glyph.Source, want)
		}
	}
}

// Another library reads both the original font and the packed one.
func TestAPackedGlyphKeepsItsShape(t *testing.T) {
	const chineseFace, size = 2, 1000
	for _, c := range []struct {
		data  []byte
		face  int
		chars string
	}{{goregular.TTF, 0, "g Éⁿ%"}, {noto(t), chineseFace, "直骨。𠮷a"}} {
		ours, err := Parse(c.data, Normal)
		if err != nil {
			t.Fatal(err)
		}
		var glyphs []Glyph
		for _, char := range c.chars {
			glyph, _ := ours.Glyph(char)
			glyphs = append(glyphs, glyph)
		}
		measure := func(data []byte, face int, char rune) []fixed.Int26_6 {
			collection, err := sfnt.ParseCollection(data)
			if err != nil {
				t.Fatal(err)
			}
			f, err := collection.Font(face)
			if err != nil {
				t.Fatal(err)
			}
			index, _ := f.GlyphIndex(nil, char)
			b, advance, err := f.GlyphBounds(nil, index, fixed.I(size), font.HintingNone)
			if err != nil || index == 0 {
				t.Fatalf("%c: glyph %d, %v", char, index, err)
			}
			return []fixed.Int26_6{advance, b.Min.X, b.Min.Y, b.Max.X, b.Max.Y}
		}
		for _, char := range c.chars {
			got, want := measure(TrueType("test", glyphs), 0, char), measure(c.data, c.face, char)
			if !slices.EqualFunc(got, want, func(a, b fixed.Int26_6) bool { return math.Abs(float64(a-b)) <= float64(fixed.I(size/200)) }) {
				t.Errorf("%c has the advance and bounds %v; want %v", char, got, want)
			}
		}
	}
}

func FuzzParse(f *testing.F) {
	check, _ := Sign('✓', 1, Normal)
	f.Add(TrueType("seed", []Glyph{check}))
	f.Add([]byte("ttcf\x00\x01\x00\x00\x00\x00\x00\x00"))
	f.Fuzz(func(t *testing.T, data []byte) {
		font, err := Parse(data, Normal)
		if err != nil {
			return
		}
		if glyph, ok := font.Glyph('✓'); ok {
			if _, err := Parse(TrueType("again", []Glyph{glyph}), Normal); err != nil {
				t.Error(err)
			}
		}
	})
}
