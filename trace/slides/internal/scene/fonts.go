package scene

import (
	"slices"
	"sync"
	"unicode"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/goregular"

	"github.com/hanoi/hanoi/trace/slides/internal/typeface"
)

// A Face is a style of text.
type Face uint8

// The faces are drawn in the Go fonts, whose letters are as wide as those of Arial and Courier.
// So a format that names its fonts, and does not embed them, can name those and keep the layout.
const (
	Regular Face = iota
	Bold
	Mono

	FaceCount // the number of faces
)

// Fonts finds and measures characters. It may be used from several goroutines.
type Fonts struct {
	userFamily string
	sources    [FaceCount][]source // in the order in which they are asked
	ascii      [FaceCount][128]*Glyph
	others     sync.Map // of glyphKey to *Glyph
}

// A source returns a character's glyph, if it has one.
type source func(rune) (typeface.Glyph, bool)

type glyphKey struct {
	face Face
	char rune
}

// A Glyph is how a character is drawn in a face.
type Glyph struct {
	typeface.Glyph
	Missing bool // no font has it, so it is an empty box
}

// NewFonts returns the built-in fonts, and the user's font unless userFile is nil. The user's
// font comes first for the Regular face; in the other faces it supplies what the built-in fonts
// lack. The installed fonts are searched only for a character that all of these lack.
func NewFonts(userFile []byte) (*Fonts, error) {
	f := &Fonts{}
	installed := map[typeface.Weight]source{}
	user := map[typeface.Weight]source{}
	for _, weight := range []typeface.Weight{typeface.Normal, typeface.Bold} {
		installed[weight] = typeface.Installed(weight)
		if userFile != nil {
			font, err := typeface.Parse(userFile, weight)
			if err != nil {
				return nil, err
			}
			user[weight], f.userFamily = font.Glyph, font.Family
		}
	}
	for face, style := range [FaceCount]struct {
		file      []byte
		weight    typeface.Weight
		signWidth float64
	}{Regular: {goregular.TTF, typeface.Normal, 0.8}, Bold: {gobold.TTF, typeface.Bold, 0.8}, Mono: {gomono.TTF, typeface.Normal, 0.6}} {
		builtIn, err := typeface.Parse(style.file, style.weight)
		if err != nil {
			return nil, err
		}
		sign := func(char rune) (typeface.Glyph, bool) { return typeface.Sign(char, style.signWidth, style.weight) }
		sources := []source{builtIn.Glyph, sign, user[style.weight], installed[style.weight]}
		if Face(face) == Regular {
			sources = []source{user[style.weight], builtIn.Glyph, sign, installed[style.weight]}
		}
		f.sources[face] = slices.DeleteFunc(sources, func(s source) bool { return s == nil })
		for char := ' '; char <= '~'; char++ {
			f.ascii[face][char] = f.lookUp(Face(face), char)
		}
	}
	return f, nil
}

// UserFamily returns the name of the user's font, or "".
func (f *Fonts) UserFamily() string { return f.userFamily }

// Glyph returns how a character is drawn. The same face and character always give the same pointer, so it can be a map's key.
func (f *Fonts) Glyph(face Face, char rune) *Glyph {
	if ' ' <= char && char <= '~' {
		return f.ascii[face][char]
	}
	known, ok := f.others.Load(glyphKey{face, char})
	if !ok {
		known, _ = f.others.LoadOrStore(glyphKey{face, char}, f.lookUp(face, char))
	}
	return known.(*Glyph)
}

func (f *Fonts) lookUp(face Face, char rune) *Glyph {
	if unicode.In(char, unicode.Cc, unicode.Cf, unicode.Variation_Selector) { // these have no shape
		return &Glyph{Glyph: typeface.Glyph{Char: char, Source: f.Glyph(face, ' ').Source}}
	}
	for _, find := range f.sources[face] {
		if glyph, ok := find(char); ok {
			return &Glyph{Glyph: glyph}
		}
	}
	box := f.Glyph(face, '□').Glyph
	box.Char, box.Advance = char, 1 // a viewer may draw it in a font of its own, and a Chinese character needs this much room
	return &Glyph{box, true}
}

// Missing returns the characters measured so far that no font has.
func (f *Fonts) Missing() []rune {
	var lacking []rune
	for _, known := range f.others.Range {
		if glyph := known.(*Glyph); glyph.Missing {
			lacking = append(lacking, glyph.Char)
		}
	}
	slices.Sort(lacking)
	return slices.Compact(lacking)
}
