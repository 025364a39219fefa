package text

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Visible spells out the characters of s that would steer a terminal or break a
// line, such as \x1b and \n. Everything else stays as typed.
func Visible(s string) string {
	if utf8.ValidString(s) && !strings.ContainsFunc(s, IsControl) {
		return s
	}
	var b strings.Builder
	for _, r := range s {
		if IsControl(r) {
			b.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		} else {
			b.WriteRune(r)
		}
	}
	return b.String()
}

// VisibleLines splits s into lines, each made Visible.
func VisibleLines(s string) []string {
	var lines []string
	for line := range strings.Lines(s) {
		line = strings.TrimRight(line, "\r\n")
		lines = append(lines, Visible(strings.ReplaceAll(line, "\t", " ")))
	}
	return lines
}

// IsControl reports whether r acts on the text around it instead of being text.
func IsControl(r rune) bool {
	if r <= unicode.MaxASCII {
		return unicode.IsControl(r)
	}
	return unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control) || r == 0xFFFE || r == 0xFFFF
}
