package judge

import (
	"slices"
	"strconv"

	"github.com/hanoi/hanoi/trace/input"
	"github.com/hanoi/hanoi/trace/text"
)

// severalCases is called for words that are not one puzzle. It returns an error that says
// so if they are several test cases, with or without the number of cases in front.
func severalCases(words []word) error {
	var body []word
	for _, line := range linesOf(words) {
		if input.LooksNumeric(line[0].text) { // any other line is the heading of a case
			body = append(body, line...)
		}
	}
	const cutOffPuzzle = 4 // parseWords has a better message for four numbers
	if len(body) == cutOffPuzzle {
		return nil
	}
	count, _ := strconv.Atoi(body[0].text)
	if starts := caseStarts(body[1:]); count > 0 && len(starts) == count && body[0].line != starts[0] {
		return input.AtLine(body[0].line, text.Error("this looks like the number of test cases, with the first on line {1}; "+
			"hanoi reads one puzzle, so give each a file of its own, without this line", starts[0]))
	}
	if starts := caseStarts(body); len(starts) > 1 {
		return input.AtLine(starts[1], text.Error("this looks like the second of {1} test cases; "+
			"hanoi reads one puzzle, so give each a file of its own", len(starts)))
	}
	return nil
}

// caseStarts returns the line on which each puzzle starts, if the words are puzzles of one form.
func caseStarts(words []word) []int {
	const pegs = 3
	for _, length := range []func(disks int) int{
		func(disks int) int { return 1 + 2*(pegs+disks) },
		func(int) int { return 1 + pegs },
		func(int) int { return 1 },
	} {
		if starts := caseStartsByLength(words, length); starts != nil {
			return starts
		}
	}
	return nil
}

func caseStartsByLength(words []word, length func(disks int) int) (starts []int) {
	for len(words) > 0 {
		disks, err := input.Disks(words[0].text)
		n := length(disks)
		if n > 1 && len(words) == 1 && words[0].text == "0" {
			break // many judges end their cases with a 0
		}
		if err != nil || n > len(words) || n < len(words) && words[n].line == words[n-1].line {
			return nil
		}
		if _, err := parseWords(words[:n]); err != nil {
			return nil
		}
		starts, words = append(starts, words[0].line), words[n:]
	}
	return starts
}

func linesOf(words []word) (lines [][]word) {
	for len(words) > 0 {
		n := slices.IndexFunc(words, func(w word) bool { return w.line != words[0].line })
		if n < 0 {
			n = len(words)
		}
		lines, words = append(lines, words[:n]), words[n:]
	}
	return lines
}
