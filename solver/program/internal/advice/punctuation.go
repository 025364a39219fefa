package advice

import (
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/text"
)

// fullWidth finds a sign from a Chinese input method outside strings and comments. To gcc such a sign is part of a name, so its
// error may come later: at the next line, where it expects something else, or where the name beside the sign is used.
func (f *failure) fullWidth() text.Text {
	name := f.undeclared()
	for line := f.line; line > 0; line = f.neighbour(line, -1) {
		code := f.code[line-1]
		isCause := line == f.line || line == f.neighbour(f.line, -1) && strings.HasPrefix(f.says, "expected") ||
			name != "" && regexp.MustCompile(`[^\x00-\x7f]`+name+`\b|\b`+name+`[^\x00-\x7f]`).MatchString(code)
		if !isCause {
			continue
		}
		switch sign := wideSign(code); sign {
		case 0:
		case '\u3000':
			return text.Say("Line {1} has a full-width space. Type its spaces again with your input method set to English.", line)
		default:
			return text.Say("Line {1} has the full-width {2} where code needs {3} instead. Type it again with your input method set to English.",
				line, string(sign), string(plainSign(sign)))
		}
	}
	return nil
}

// wideSign returns a full-width sign in a line of code, or 0. A quote comes first, since other signs may be meant as text between two of them.
func wideSign(code string) rune {
	const quotes = "“”‘’＂＇"
	if i := strings.IndexAny(code, quotes); i >= 0 && !strings.ContainsAny(code[:i], `"'`) {
		return []rune(code[i:])[0]
	}
	if strings.ContainsAny(code, `"'`) { // a string is left open, and only the sign that was meant to close it is at fault
		if found := regexp.MustCompile(`^[^"']*(?:"[^“]*(”)|'[^‘]*(’))`).FindStringSubmatch(code); found != nil {
			return []rune(found[1] + found[2])[0]
		}
		return 0
	}
	if strings.HasPrefix(strings.TrimSpace(code), "#") { // a directive may hold any text
		return 0
	}
	for _, r := range code {
		if r > unicode.MaxASCII && plainSign(r) != 0 {
			return r
		}
	}
	return 0
}

// plainSign returns the ASCII sign that a full-width one looks like, or 0.
func plainSign(r rune) rune {
	if plain, ok := map[rune]rune{'“': '"', '”': '"', '‘': '\'', '’': '\'', '【': '[', '】': ']', '《': '<', '》': '>'}[r]; ok {
		return plain
	}
	if plain := width.LookupRune(r).Narrow(); plain <= unicode.MaxASCII && !unicode.In(plain, unicode.Letter, unicode.Digit) {
		return plain
	}
	return 0
}

// missingSemicolon needs the compiler to want a semicolon just where a line ends.
func (f *failure) missingSemicolon() text.Text {
	line := 0
	if gcc := regexp.MustCompile(`^expected (?:.*';'.*|initializer) before '(.+?)'`).FindStringSubmatch(f.says); gcc != nil {
		// It names what comes next, and points either there or at the end of the line before.
		for _, next := range []int{f.neighbour(f.line, 1), f.line} {
			begins := next > 0 && regexp.MustCompile(`^\s*`+regexp.QuoteMeta(gcc[1])+`(?:\b|\W|$)`).MatchString(f.code[next-1])
			if before := f.neighbour(next, -1); line == 0 && begins && f.lacksSemicolon(before) {
				line = before
			}
		}
	} else if regexp.MustCompile(`^(?:expected ';'|';' expected|需要 ?';')`).MatchString(f.says) &&
		f.column >= len(strings.TrimRight(f.code[f.line-1], " \t")) && f.lacksSemicolon(f.line) {
		line = f.line
	}
	if line == 0 || f.language == trace.Python {
		return nil
	}
	return text.Say("Line {1} needs a semicolon at its end.", line)
}

// lacksSemicolon reports whether a line looks like a whole statement but for that. One that has
// a block under it is a heading, such as a function's with no brace, or a misspelt "else if".
func (f *failure) lacksSemicolon(line int) bool {
	if line == 0 {
		return false
	}
	code := f.code[line-1]
	if !regexp.MustCompile(`^\s*[^#\s].*$`).MatchString(code) || !regexp.MustCompile(`(?:[\w)\]}]|\+\+|--)\s*$`).MatchString(code) ||
		strings.Count(code, "(") > strings.Count(code, ")") {
		return false
	}
	indent := func(s string) int {
		s = strings.ReplaceAll(s, "\t", "    ")
		return len(s) - len(strings.TrimLeft(s, " "))
	}
	next := f.neighbour(line, 1)
	return next == 0 || !strings.HasPrefix(strings.TrimSpace(f.code[next-1]), "{") && indent(f.code[next-1]) <= indent(code)
}
