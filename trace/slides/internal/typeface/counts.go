package typeface

// Inside a table, the library checks each count against the bytes that follow it. That is not
// enough where many records may point to the same bytes, or where an item may take no bytes:
// a few kilobytes can then claim gigabytes. So we add up those counts before the library parses.

// maxItems returns how many items a table may claim. In a real font, nearly every item takes a byte or more.
func maxItems(table []byte) int { return 1<<20 + 2*len(table) }

// countsFit reports whether the tables, given by their tags, claim no more items than they can hold.
func countsFit(tables map[string][]byte) bool {
	return charactersFit(tables["cmap"]) && variationsFit(tables["HVAR"]) && pointsFit(tables["glyf"], tables["loca"], tables["head"])
}

func charactersFit(cmap []byte) bool {
	left := maxItems(cmap)
	for record := range uint16At(cmap, 2) {
		subtable := from(cmap, uint32At(cmap, 8+8*record))
		switch format := uint16At(subtable, 0); format {
		case 0:
			left -= 256
		case 4:
			segments := uint16At(subtable, 6) / 2
			for i := range segments {
				first, last := uint16At(subtable, 16+2*segments+2*i), uint16At(subtable, 14+2*i)
				left -= 1 + int(uint16(last-first))
			}
		case 6:
			left -= uint16At(subtable, 8)
		case 10:
			left -= uint32At(subtable, 16)
		case 12, 13:
			left -= uint32At(subtable, 12)
		case 14: // each variation selector points to two lists, which begin with their lengths
			for i := 0; i < uint32At(subtable, 6) && left >= 0; i++ {
				left--
				for _, list := range []int{uint32At(subtable, 13+11*i), uint32At(subtable, 17+11*i)} {
					if list != 0 {
						left -= uint32At(subtable, list)
					}
				}
			}
		}
		if left < 0 {
			return false
		}
	}
	return true
}

func variationsFit(hvar []byte) bool {
	left, store := maxItems(hvar), from(hvar, uint32At(hvar, 4))
	for i := 0; i < uint16At(store, 6) && left >= 0; i++ {
		data := from(store, uint32At(store, 8+4*i))
		rows, columns := uint16At(data, 0), uint16At(data, 4)
		left -= (rows + 1) * (columns + 1)
	}
	return left >= 0
}

func pointsFit(glyf, loca, head []byte) bool {
	offsetSize, offsetAt := 2, func(at int) int { return 2 * uint16At(loca, at) }
	if hasLongOffsets := uint16At(head, 50) == 1; hasLongOffsets {
		offsetSize, offsetAt = 4, func(at int) int { return uint32At(loca, at) }
	}
	left := maxItems(glyf)
	for at := 0; at+offsetSize < len(loca) && left >= 0; at += offsetSize {
		start, end := offsetAt(at), offsetAt(at+offsetSize)
		// A glyph that is made of other glyphs has a negative count of contours.
		if contours := int(int16(uint16At(glyf, start))); start < end && contours > 0 {
			left -= 1 + uint16At(glyf, start+8+2*contours) // the number of the last point of its last contour
		}
	}
	return left >= 0
}
