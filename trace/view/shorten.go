package view

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/hanoi/hanoi/trace/data"
	"github.com/hanoi/hanoi/trace/text"
)

// longestValue is the most characters of a value that a row or a sentence shows. The stepper's print shows all of it.
const longestValue = 60

func shortValue(value string) text.Text {
	return text.Verbatim.Of(text.Visible(Shorten(value, longestValue)))
}

// brief writes one of the many items or fields of a figure in at most so many characters.
func brief(v data.Value, most int) string { return Shorten(v.LiteralWithin(2*most), most) }

// Shorten abridges the text of a value to so many characters. Objects inside objects give way first, as in
// Node(key=5, left=Node(…), right=None). Then the text is cut at the end of an item, and its brackets are closed.
func Shorten(value string, most int) string {
	if len(value) <= most || len(value) <= utf8.UTFMax*most && utf8.RuneCountInString(value) <= most {
		return value
	}
	if !isStructure(value) {
		return string([]rune(value[:min(len(value), utf8.UTFMax*most)])[:max(0, most-1)]) + "…"
	}
	var beginning string
	for levels := 2; levels > 0; levels-- {
		var isAll bool
		if beginning, isAll = withLevels(value, levels, most); isAll {
			return beginning
		}
	}
	end, itemEnd, length := 0, 0, 0
	scanBrackets(beginning, func(i int, open []byte) bool {
		if length+1+len(open) > most {
			return false
		}
		length, end = length+1, i
		if strings.HasSuffix(beginning[:i], ", ") && len(open) > 0 {
			itemEnd = i
		}
		return true
	})
	if 2*itemEnd > end {
		end = itemEnd
	}
	closed := []byte(beginning[:end] + "…")
	for _, bracket := range slices.Backward(scanBrackets(beginning[:end], func(int, []byte) bool { return true })) {
		closed = append(closed, bracket)
	}
	return string(closed)
}

// isStructure tells the text of an object from that of a string, which may well be all brackets, or leave some open.
func isStructure(value string) bool {
	for _, pair := range []string{"()", "[]", "{}"} {
		if strings.Count(value, pair[:1]) != strings.Count(value, pair[1:]) && !strings.ContainsAny(value, `'"`) {
			return false
		}
	}
	return strings.ContainsAny(value[len(value)-1:], ")]}") && strings.ContainsAny(value, ",=:")
}

// withLevels leaves out the insides of the objects that lie within so many others. Lists do not count.
// If more than so many characters are left, it returns only their beginning.
func withLevels(value string, levels, most int) (kept string, isAll bool) {
	var b strings.Builder
	length, isLeavingOut := 0, false
	depths := []int{0} // by the number of open brackets
	scanBrackets(value, func(i int, open []byte) bool {
		if n := len(depths); len(open) == n && open[n-1] == ']' {
			depths = append(depths, depths[n-1])
		} else if len(open) == n {
			depths = append(depths, depths[n-1]+1)
		}
		depths = depths[:len(open)+1]
		depth := depths[len(open)]
		if depth <= levels || depth == levels+1 && value[i] == open[len(open)-1] && value[i] != ']' {
			char, _ := utf8.DecodeRuneInString(value[i:])
			b.WriteRune(char)
			length, isLeavingOut = length+1, false
		} else if !isLeavingOut {
			b.WriteString("…")
			length, isLeavingOut = length+1, true
		}
		return length <= most
	})
	return b.String(), length <= most
}

// scanBrackets visits each character of a value, with the brackets that are due to close after it, the innermost last.
// Brackets in quotes do not count. It returns those that are still due where it stops.
func scanBrackets(value string, visit func(i int, open []byte) bool) (open []byte) {
	quote, previous := rune(0), rune(0)
	for i, char := range value {
		if !visit(i, open) {
			break
		}
		switch {
		case quote != 0:
			if char == quote && previous != '\\' {
				quote = 0
			}
		case len(open) > 0 && (char == '\'' || char == '"'):
			quote = char
		case char == '(' || char == '[' || char == '{':
			open = append(open, ")]}"[strings.IndexRune("([{", char)])
		case len(open) > 0 && char == rune(open[len(open)-1]):
			open = open[:len(open)-1]
		}
		previous = char
	}
	return open
}
