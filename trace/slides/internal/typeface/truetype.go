package typeface

import (
	"cmp"
	"encoding/binary"
	"math"
	"math/bits"
	"slices"
	"unicode/utf16"
)

// Ascent and Descent are how far a row of text reaches above and below its baseline, as
// fractions of the text's size. Their sum is the distance between two rows.
const Ascent, Descent = 0.95, 0.25

// MaxGlyphs is the most that one font holds.
const MaxGlyphs = math.MaxUint16 - 1

const unitsPerEm = 2048

// units converts a fraction of the font's size. It is limited so that the difference of two coordinates fits in 16 bits.
func units(fraction float64) int { return int(math.Round(max(-7, min(7, fraction)) * unitsPerEm)) }

// A table is a part of a font file that is being built. The code below appends each table's
// fields in the order in which the OpenType specification lists them.
type table []byte

func (t table) uint16s(values ...int) table {
	for _, v := range values {
		t = binary.BigEndian.AppendUint16(t, uint16(v))
	}
	return t
}

func (t table) uint32s(values ...int) table {
	for _, v := range values {
		t = binary.BigEndian.AppendUint32(t, uint32(v))
	}
	return t
}

func (t table) zeros(n int) table { return append(t, make([]byte, n)...) }

func (t table) padded() table { return t.zeros(-len(t) & 3) }

// searchHints adds the three numbers that guide a binary search of some entries.
func (t table) searchHints(entries, size int) table {
	power := bits.Len(uint(entries)) - 1
	return t.uint16s(size<<power, power, size*entries-size<<power)
}

func (t table) checksum() (sum int) {
	for i, b := range t {
		sum += int(b) << (24 - i%4*8)
	}
	return sum
}

// TrueType packs at most MaxGlyphs glyphs, of different characters, into a font with the given name.
// The glyphs are numbered from 1, in the order given. We do not use opentype.WriteTTF here, because
// it does not pad tables to four bytes as the specification requires.
func TrueType(name string, glyphs []Glyph) []byte {
	var outlines table
	offsets, metrics := table{}.uint32s(0, 0), table{}.uint16s(unitsPerEm/2, 0) // glyph 0 is empty
	var maxPoints, maxContours, widest int
	var all box
	for _, g := range glyphs {
		outline, bounds, points := glyfEntry(g.Contours)
		outlines = append(outlines, outline...).padded()
		offsets, metrics = offsets.uint32s(len(outlines)), metrics.uint16s(max(0, units(g.Advance)), bounds.left)
		maxPoints, maxContours, widest = max(maxPoints, points), max(maxContours, len(g.Contours)), max(widest, units(g.Advance))
		all = all.with(bounds.left, bounds.bottom).with(bounds.right, bounds.top)
	}
	const version1, magic, longOffsets, regular = 0x10000, 0x5f0f3cf5, 1, 0x40
	count, ascent, descent := len(glyphs)+1, units(Ascent), units(Descent)
	tables := []struct {
		tag     string
		content table
	}{
		{"OS/2", table{}.uint16s(2, unitsPerEm/2, int(Normal), 5).zeros(54).uint16s(regular, ' ', 0xffff, ascent, -descent, 0, ascent, descent).
			uint32s(1, 0).uint16s(units(0.5), units(0.7), 0, ' ', 1)},
		{"cmap", characterMap(glyphs)},
		{"glyf", outlines.zeros(4)}, // browsers refuse an empty table
		{"head", table{}.uint32s(version1, version1, 0, magic).uint16s(3, unitsPerEm).zeros(16).
			uint16s(all.left, all.bottom, all.right, all.top, 0, 8, 2, longOffsets, 0)},
		{"hhea", table{}.uint32s(version1).uint16s(ascent, -descent, 0, widest, all.left, 0, all.right, 1).zeros(14).uint16s(count)},
		{"hmtx", metrics},
		{"loca", offsets},
		{"maxp", table{}.uint32s(version1).uint16s(count, maxPoints, maxContours, 0, 0, 1).zeros(16)},
		{"name", nameTable(name)},
		{"post", table{}.uint32s(3*version1, 0).uint16s(units(-0.1), units(0.05)).zeros(20)},
	}
	const header, entry = 12, 16 // bytes
	directory, contents := table{}.uint32s(version1).uint16s(len(tables)).searchHints(len(tables), entry), table{}
	for _, t := range tables {
		directory = append(directory, t.tag...).uint32s(t.content.checksum(), header+entry*len(tables)+len(contents), len(t.content))
		contents = append(contents, t.content...).padded()
	}
	return append(directory, contents...)
}

type box struct{ left, bottom, right, top int }

func (b box) with(x, y int) box {
	return box{min(b.left, x), min(b.bottom, y), max(b.right, x), max(b.top, y)}
}

// glyfEntry returns a glyph's entry in the table glyf.
func glyfEntry(contours []Contour) (entry table, bounds box, points int) {
	if len(contours) == 0 {
		return nil, box{}, 0
	}
	var ends, flags table
	var deltas [2]table
	var last [2]int
	bounds = box{math.MaxInt16, math.MaxInt16, math.MinInt16, math.MinInt16}
	for _, contour := range contours {
		for _, p := range contour {
			const onCurve, short, sameOrPositive = 0x01, 0x02, 0x10 // the last two are for x; shifted left by one, they are for y
			flag, at := byte(onCurve), [2]int{units(p.X), units(p.Y)}
			if p.Control {
				flag = 0
			}
			for axis := range at {
				switch delta := at[axis] - last[axis]; {
				case delta == 0:
					flag |= sameOrPositive << axis
				case 0 < delta && delta <= math.MaxUint8:
					flag, deltas[axis] = flag|(short|sameOrPositive)<<axis, append(deltas[axis], byte(delta))
				case 0 < -delta && -delta <= math.MaxUint8:
					flag, deltas[axis] = flag|short<<axis, append(deltas[axis], byte(-delta))
				default:
					deltas[axis] = deltas[axis].uint16s(delta)
				}
			}
			flags, last, bounds = append(flags, flag), at, bounds.with(at[0], at[1])
		}
		ends = ends.uint16s(len(flags) - 1)
	}
	header := table{}.uint16s(len(contours), bounds.left, bounds.bottom, bounds.right, bounds.top)
	const instructions = 0
	return slices.Concat(header, ends.uint16s(instructions), flags, deltas[0], deltas[1]), bounds, len(flags)
}

// characterMap returns the table cmap, which gives each character's glyph number. Its subtable of
// format 12 has all the characters. Windows also requires one of format 4, for those up to U+FFFF.
func characterMap(glyphs []Glyph) table {
	type entry struct{ char, glyph int }
	var entries []entry
	for i, g := range glyphs {
		entries = append(entries, entry{int(g.Char), i + 1})
	}
	slices.SortFunc(entries, func(a, b entry) int { return cmp.Compare(a.char, b.char) })
	const lastChar, maxSegments = 0xffff, 8000 // with more segments, the subtable's length would not fit in 16 bits
	var groups, chars, deltas table
	for i, e := range entries {
		groups = groups.uint32s(e.char, e.char, e.glyph)
		if e.char < lastChar && i < maxSegments {
			chars, deltas = chars.uint16s(e.char), deltas.uint16s(e.glyph-e.char)
		}
	}
	chars, deltas = chars.uint16s(lastChar), deltas.uint16s(1)
	format4 := slices.Concat(table{}.uint16s(4, 16+4*len(chars), 0, len(chars)).searchHints(len(chars)/2, 2),
		chars, table{0, 0}, chars, deltas.zeros(len(chars)))
	format12 := append(table{}.uint16s(12, 0).uint32s(16+len(groups), 0, len(entries)), groups...)
	const windows, header = 3, 20
	return slices.Concat(table{}.uint16s(0, 2, windows, 1).uint32s(header).uint16s(windows, 10).uint32s(header+len(format4)), format4, format12)
}

// nameTable returns the table name, in which the family name, the full name and the PostScript name are the same.
func nameTable(name string) table {
	var encoded table
	for _, unit := range utf16.Encode([]rune(name)) {
		encoded = encoded.uint16s(int(unit))
	}
	const windows, unicode, english = 3, 1, 0x409
	ids := []int{1, 4, 6}
	t := table{}.uint16s(0, len(ids), 6+12*len(ids))
	for _, id := range ids {
		t = t.uint16s(windows, unicode, english, id, len(encoded), 0)
	}
	return append(t, encoded...)
}
