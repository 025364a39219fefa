package format

import (
	"fmt"
	"regexp"
	"slices"

	"github.com/hanoi/hanoi/trace/slides/internal/scene"
	"github.com/hanoi/hanoi/trace/slides/internal/typeface"
)

// pdfFonts collects the glyphs that a document uses. They are embedded as new
// TrueType fonts, so it does not matter what kind of font they came from.
type pdfFonts struct {
	*scene.Fonts
	subsets []pdfSubset
	codes   map[*scene.Glyph]pdfCode
}

// A pdfSubset is the glyphs that one face took from one font.
type pdfSubset struct {
	face   scene.Face
	glyphs []typeface.Glyph
}

// A pdfCode is a glyph's place in the document: the index of its subset, and its number in that subset.
type pdfCode struct{ font, glyph int }

func (f *pdfFonts) code(face scene.Face, char rune) pdfCode {
	glyph := f.Glyph(face, char)
	if code, ok := f.codes[glyph]; ok {
		return code
	}
	font := slices.IndexFunc(f.subsets, func(s pdfSubset) bool {
		return s.face == face && s.glyphs[0].Source == glyph.Source && len(s.glyphs) < typeface.MaxGlyphs
	})
	if font < 0 {
		font, f.subsets = len(f.subsets), append(f.subsets, pdfSubset{face: face})
	}
	f.subsets[font].glyphs = append(f.subsets[font].glyphs, glyph.Glyph)
	if f.codes == nil {
		f.codes = map[*scene.Glyph]pdfCode{}
	}
	f.codes[glyph] = pdfCode{font, len(f.subsets[font].glyphs)}
	return f.codes[glyph]
}

// embedFonts writes the fonts, and returns the entries of their dictionary.
func (p *pdf) embedFonts() (entries []byte) {
	const thousand = 1000 // a font's lengths are in thousandths of its size
	notInAName := regexp.MustCompile("[^A-Za-z0-9]")
	for i, subset := range p.fonts.subsets {
		// PDF requires a subset's name to begin with six capitals that no other subset has.
		name := fmt.Sprintf("HANO%c%c+%s", 'A'+i/26%26, 'A'+i%26, notInAName.ReplaceAllString(subset.glyphs[0].Source, ""))
		var widths markup
		for _, g := range subset.glyphs {
			widths.add("% ", g.Advance*thousand)
		}
		file := typeface.TrueType(name, subset.glyphs)
		descriptor := p.object("<</Type/FontDescriptor/FontName/%s/Flags 4/ItalicAngle 0/CapHeight 720/StemV 80"+
			"/FontBBox[-1000 -500 2000 1200]/Ascent %.0f/Descent %.0f/FontFile2 %d 0 R>>",
			name, typeface.Ascent*thousand, -typeface.Descent*thousand, p.stream(fmt.Sprintf("/Length1 %d", len(file)), file))
		glyphs := p.object("<</Type/Font/Subtype/CIDFontType2/BaseFont/%s/FontDescriptor %d 0 R/CIDToGIDMap/Identity"+
			"/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>/W[1[%s]]>>", name, descriptor, widths)
		font := p.object("<</Type/Font/Subtype/Type0/BaseFont/%s/Encoding/Identity-H/DescendantFonts[%d 0 R]/ToUnicode %d 0 R>>",
			name, glyphs, p.stream("", toUnicode(subset.glyphs)))
		entries = fmt.Appendf(entries, "/F%d %d 0 R", i, font)
	}
	return entries
}

// toUnicode says which character each glyph is, which lets the text be searched and copied.
func toUnicode(glyphs []typeface.Glyph) []byte {
	const maxPerBlock = 100
	cmap := []byte("/CIDInit/ProcSet findresource begin 12 dict begin begincmap\n" +
		"/CIDSystemInfo<</Registry(Adobe)/Ordering(UCS)/Supplement 0>>def/CMapName/Adobe-Identity-UCS def/CMapType 2 def\n" +
		"1 begincodespacerange <0000> <FFFF> endcodespacerange\n")
	number := 0
	for block := range slices.Chunk(glyphs, maxPerBlock) {
		cmap = fmt.Appendf(cmap, "%d beginbfchar\n", len(block))
		for _, g := range block {
			number++
			cmap = fmt.Appendf(cmap, "<%04X> <%s>\n", number, utf16Hex(string(g.Char)))
		}
		cmap = append(cmap, "endbfchar\n"...)
	}
	return append(cmap, "endcmap CMapName currentdict/CMap defineresource pop end end\n"...)
}
