package format

import (
	"encoding/hex"
	"html"
	"image/color"
	"math"
	"strconv"
	"strings"
	"unicode"
)

// markup collects XML, or the operators of a PDF. A deck has millions of numbers, for which fmt is too slow.
type markup []byte

// add appends a template, with each % replaced by the next number.
func (m *markup) add(template string, numbers ...float64) *markup {
	for _, n := range numbers {
		before, after, _ := strings.Cut(template, "%")
		*m, template = appendTenths(append(*m, before...), n), after
	}
	*m = append(*m, template...)
	return m
}

func appendTenths(b []byte, n float64) []byte {
	tenths := int64(math.Round(math.Abs(n) * 10))
	if n < 0 && tenths > 0 {
		b = append(b, '-')
	}
	if b = strconv.AppendInt(b, tenths/10, 10); tenths%10 != 0 {
		b = append(b, '.', '0'+byte(tenths%10))
	}
	return b
}

// text appends a string, escaped for XML and with its line breaks made spaces.
func (m *markup) text(s string) *markup { return m.add(escaped(s)) }

func escaped(s string) string {
	return html.EscapeString(strings.Map(func(r rune) rune {
		switch {
		case r == '\t' || r == '\n' || r == '\r':
			return ' '
		case r < ' ' || r == 0xfffe || r == 0xffff: // XML has no way to write these
			return unicode.ReplacementChar
		}
		return r
	}, s))
}

// colour appends six hexadecimal digits.
func (m *markup) colour(c color.RGBA) *markup { return m.hex(c.R, c.G, c.B) }

func (m *markup) hex(bytes ...byte) *markup {
	*m = hex.AppendEncode(*m, bytes)
	return m
}
