// Package typeface finds the outlines of characters, and packs them into fonts.
//
// An outline comes from a font file ([Parse]), from the installed fonts ([Installed]), or
// from our own drawings of a few signs ([Sign]). Whatever its source, it becomes a [Glyph],
// made of straight lines and quadratic curves. The cubic curves of a CFF font, which is what
// Linux and macOS have for Chinese, are converted. So no other package needs to know what
// kind of font a character came from.
//
// A document that must carry its letters with it calls [TrueType], which builds a new font
// from only the glyphs that the document uses.
//
// A font file may be damaged. file.go and counts.go check it before a library parses it.
package typeface

import (
	"bytes"
	"io"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"

	"github.com/hanoi/hanoi/trace/text"
)

// A Weight is how heavy a font's strokes are.
type Weight = font.Weight

// The weights that slides use.
const Normal, Bold = font.WeightNormal, font.WeightBold

// A Glyph is a character's shape at size 1. Its origin is on the baseline, and Y points up.
type Glyph struct {
	Char     rune
	Advance  float64 // the distance to the origin of the next character
	Contours []Contour
	Source   string // the name of the font that it is from
}

// A Contour is a closed path. It starts at a point that is not a Control, and no two Controls are neighbours.
type Contour []Point

// A Point is on a contour, or is the control point of a quadratic curve between its neighbours.
type Point struct {
	X, Y    float64
	Control bool
}

// A Font gives the glyphs of one font in a file. It may be used from several goroutines.
type Font struct {
	Family      string // only letters, digits, spaces and hyphens
	name        string // the family, followed by " Bold" if the font is bold
	hasPictures bool   // some of its characters are coloured pictures, such as emoji

	mutex sync.Mutex
	face  *font.Face
}

// Parse reads a .ttf, .ttc, .otf or .woff file. From a collection it takes the font with the best [rank].
func Parse(data []byte, weight Weight) (*Font, error) {
	f, err := parseBest(io.NewSectionReader(bytes.NewReader(data), 0, int64(len(data))), weight)
	if err != nil {
		return nil, text.Error("it is not a font that can be read; expected a .ttf, .ttc or .otf file ({1})", err)
	}
	return f, nil
}

func parseBest(file *io.SectionReader, weight Weight) (*Font, error) {
	directories, err := readDirectories(file)
	if err != nil {
		return nil, err
	}
	ranks := make([]rank, len(directories))
	for i, d := range directories {
		description, err := d.describe(file)
		if err != nil {
			return nil, err
		}
		ranks[i] = rankOf(font.NormalizeFamily(description.Family), description.Aspect, weight)
	}
	best := slices.Index(ranks, slices.MinFunc(ranks, rank.compare))
	return newFont(file, directories[best], weight)
}

func newFont(file *io.SectionReader, d directory, weight Weight) (_ *Font, err error) {
	defer recoverDamaged(&err)
	parsed, err := d.parse(file, outlineTables)
	if err != nil {
		return nil, err
	}
	description := parsed.Describe()
	f := &Font{Family: plainName(description.Family), face: font.NewFace(parsed)}
	f.hasPictures = slices.ContainsFunc([]string{"CBDT", "COLR", "SVG ", "sbix"}, d.has)
	// A variable font must be told the weight, because its default may be its thinnest.
	f.face.SetVariations([]font.Variation{{Tag: opentype.MustNewTag("wght"), Value: float32(weight)}})
	isVariable := len(f.face.Coords()) > 0
	f.name = f.Family
	if description.Aspect.Weight > font.WeightMedium || weight == Bold && isVariable {
		f.name += " Bold"
	}
	return f, nil
}

func plainName(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || r == ' ' || r == '-' {
			return r
		}
		return -1
	}, name)
}

// Glyph returns a character's outline, if the font has one. A character that is only a coloured picture has none.
func (f *Font) Glyph(char rune) (g Glyph, ok bool) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	defer func() {
		if recover() != nil { // the library panics at some damaged glyphs
			g, ok = Glyph{}, false
		}
	}()
	id, ok := f.face.NominalGlyph(char)
	if !ok || id == 0 {
		return Glyph{}, false
	}
	outline, ok := f.face.GlyphDataOutline(id)
	em := float64(f.face.Upem())
	g = Glyph{char, float64(f.face.HorizontalAdvance(id)) / em, contours(outline.Segments, em), f.name}
	if f.hasPictures && !unicode.IsSpace(char) && !slices.ContainsFunc(g.Contours, Contour.hasArea) {
		return Glyph{}, false
	}
	return g, ok
}

// hasArea reports whether a contour is more than a dot, or a line there and back.
func (c Contour) hasArea() bool { return len(c) > 3 }

// contours converts the library's outline, in which the font's size is em units.
func contours(segments []font.Segment, em float64) []Contour {
	var all []Contour
	for _, segment := range segments {
		var p [3]Point
		for i, arg := range segment.ArgsSlice() {
			p[i] = Point{X: float64(arg.X) / em, Y: float64(arg.Y) / em}
		}
		if segment.Op == opentype.SegmentOpMoveTo || all == nil {
			all = append(all, Contour{p[0]})
			continue
		}
		c := &all[len(all)-1]
		switch segment.Op {
		case opentype.SegmentOpLineTo:
			*c = append(*c, p[0])
		case opentype.SegmentOpQuadTo:
			*c = append(*c, Point{p[0].X, p[0].Y, true}, p[1])
		case opentype.SegmentOpCubeTo:
			// We replace a cubic curve with two quadratic ones, which meet it at its ends and its middle.
			first, second := between((*c)[len(*c)-1], p[0], 0.75), between(p[2], p[1], 0.75)
			*c = append(*c, Point{first.X, first.Y, true}, between(first, second, 0.5), Point{second.X, second.Y, true}, p[2])
		}
	}
	return all
}

// between returns the point that is a fraction of the way from a to b.
func between(a, b Point, fraction float64) Point {
	return Point{X: a.X + (b.X-a.X)*fraction, Y: a.Y + (b.Y-a.Y)*fraction}
}
