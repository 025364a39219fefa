package view

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/hanoi/hanoi/trace/text"
)

// longestValue is the most characters of a value that a row or a sentence shows. The stepper's print shows all of it.
const longestValue = 60

func shortValue(value string) text.Text {
	return text.Verbatim.Of(text.Visible(Shorten(value, longestValue)))
}

// Shorten abridges the text of a value to so many characters. Objects inside objects give way first, as in
// Node(key=5, left=Node(…), right=None). Then the text is cut at the end of an item, and its brackets are closed.
func Shorten(value string, most int) string {
	fits := func(s string) bool {
		return len(s) <= most || len(s) <= utf8.UTFMax*most && utf8.RuneCountInString(s) <= most
	}
	if fits(value) {
		return value
	}
	for levels := 2; levels > 0; levels-- {
		if value = withLevels(value, levels); fits(value) {
			return value
		}
	}
	cut, atItem, length := "…", "", 0
	scanBrackets(value, func(i int, open []byte) bool {
		if length+1+len(open) > most {
			return false
		}
		length++
		cut = value[:i] + "…" + closing(open)
		if strings.HasSuffix(value[:i], ", ") && len(open) > 0 {
			atItem = cut
		}
		return true
	})
	if 2*len(atItem) > len(cut) {
		return atItem
	}
	return cut
}

// withLevels leaves out the insides of the objects that lie within so many others. Lists do not count.
func withLevels(value string, levels int) string {
	var kept strings.Builder
	isLeavingOut := false
	scanBrackets(value, func(i int, open []byte) bool {
		char, _ := utf8.DecodeRuneInString(value[i:])
		depth := len(open) - strings.Count(string(open), "[")
		if depth <= levels || depth == levels+1 && closing(open[len(open)-1:]) == string(char) && open[len(open)-1] != '[' {
			kept.WriteRune(char)
			isLeavingOut = false
		} else if !isLeavingOut {
			kept.WriteString("…")
			isLeavingOut = true
		}
		return kept.Len() < 8*longestValue*utf8.UTFMax // far more than is ever shown
	})
	return kept.String()
}

// scanBrackets visits each character of a value, with the brackets that are open before it. Those in quotes do not count.
func scanBrackets(value string, visit func(i int, open []byte) bool) {
	var open []byte
	quote, previous := rune(0), rune(0)
	for i, char := range value {
		if !visit(i, open) {
			return
		}
		switch {
		case quote != 0:
			if char == quote && previous != '\\' {
				quote = 0
			}
		case len(open) > 0 && (char == '\'' || char == '"'):
			quote = char
		case char == '(' || char == '[' || char == '{':
			open = append(open, byte(char))
		case len(open) > 0 && closing(open[len(open)-1:]) == string(char):
			open = open[:len(open)-1]
		}
		previous = char
	}
}

func closing(open []byte) string {
	var closed []byte
	for _, bracket := range slices.Backward(open) {
		closed = append(closed, ")]}"[strings.IndexByte("([{", bracket)])
	}
	return string(closed)
}
