package answer

import (
	"slices"
	"strconv"
	"strings"

	"github.com/hanoi/hanoi/lessons/internal/lazy"
	"github.com/hanoi/hanoi/trace/puzzle"
)

const chineseNumerals = "零〇一二两三四五六七八九十百千万"

var (
	chineseValues = []int{0, 0, 1, 2, 2, 3, 4, 5, 6, 7, 8, 9, 10, 100, 1000, 10_000}

	belowTwenty = strings.Fields(`zero one two three four five six seven eight nine ten
		eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen`)
	tens        = strings.Fields("twenty thirty forty fifty sixty seventy eighty ninety")
	multipliers = map[string]int{"hundred": 100, "thousand": 1000, "million": 1_000_000}

	numberWord    = `(?:` + strings.Join(slices.Concat(belowTwenty, tens), "|") + `|hundred|thousand|million)\b`
	numberPattern = lazy.Regexp(`(?i)\b` + numberWord + `(?:[ -]` + numberWord + `)*`)
)

// chineseNumber reads a numeral such as 十五 or 一千零二十三. It refuses one like 一百二, which means 120 in speech but
// could be taken for 102.
func chineseNumber(word string) (int, bool) {
	var values []int
	for _, numeral := range word {
		at := slices.Index([]rune(chineseNumerals), numeral)
		if at < 0 {
			return 0, false
		}
		values = append(values, chineseValues[at])
	}
	if n := len(values); n > 1 && values[n-1] < 10 && values[n-2] > 10 {
		return 0, false
	}
	return numberFrom(values)
}

// withDigits writes spelled numbers as digits: "thirty-one" becomes 31. A word that names a peg is left alone.
func withDigits(s string, names puzzle.Names) string {
	return numberPattern().ReplaceAllStringFunc(s, func(spelled string) string {
		var values []int
		for word := range strings.FieldsSeq(strings.ReplaceAll(strings.ToLower(spelled), "-", " ")) {
			switch small, ten := slices.Index(belowTwenty, word), slices.Index(tens, word); {
			case slices.ContainsFunc(names[:], func(name string) bool { return strings.EqualFold(name, word) }):
				return spelled
			case small > 10:
				values = append(values, 1, 10, small-10)
			case small >= 0:
				values = append(values, small)
			case ten >= 0:
				values = append(values, ten+2, 10)
			default:
				values = append(values, multipliers[word])
			}
		}
		if n, ok := numberFrom(values); ok {
			return strconv.Itoa(n)
		}
		return spelled
	})
}

// numberFrom works out a number from its digits and multipliers in spoken order: 3, 100, 2, 10, 1 gives 321.
// Ten and a hundred multiply the digit before them. A thousand or more multiplies everything since the last
// such multiplier. It returns false if the order is not that of a number.
func numberFrom(values []int) (int, bool) {
	total, group, digit := 0, 0, 0
	small, large := 1000, 10_000_000 // the last multiplier below a thousand, and the last from a thousand up; both must fall
	for i, value := range values {
		switch {
		case value < 10 && digit == 0 && (value > 0 || len(values) == 1 || i > 0 && i < len(values)-1):
			digit = value
		case value == 10 && value < small, value == 100 && value < small && digit > 0:
			group, digit, small = group+max(digit, 1)*value, 0, value
		case value >= 1000 && value < large && group+digit > 0:
			total, group, digit, small, large = total+(group+digit)*value, 0, 0, 1000, value
		default:
			return 0, false
		}
	}
	return total + group + digit, true
}
