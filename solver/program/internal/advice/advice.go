// Package advice says in a sentence how to mend the compile errors that beginners meet most.
//
// It looks only at the compiler's first error, since the later ones mostly follow from it. A compiler's
// words alone often mislead: it also expects a semicolon after a misspelt keyword. So each rule needs
// both the message and the source to show the cause, and otherwise there is no advice.
package advice

import (
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/text"
)

// A failure is a compiler's first error, and the source that it is about.
type failure struct {
	language trace.Language
	line     int
	column   int    // in bytes, from 1; 0 if it is not known
	says     string // with plain quotes
	source   string
	code     []string // the lines of the source, with comments and the insides of strings blanked
}

// For returns a sentence on a compiler's message about the source in the named file, or nil.
// The line is that of its first error.
func For(language trace.Language, name, source, message string, line int) text.Text {
	f := failure{language: language, line: line, says: message, source: source, code: strings.Split(blanked(language, source), "\n")}
	if line < 1 || line > len(f.code) || language != trace.Python && !f.readFirstError(name, message) {
		return nil
	}
	for _, rule := range []func() text.Text{f.encoding, f.fullWidth, f.python, f.missingSemicolon, f.missingInclude, f.missingImport} {
		if sentence := rule(); sentence != nil {
			return sentence
		}
	}
	return nil
}

// readFirstError finds what gcc, clang or javac says of the failure's line.
func (f *failure) readFirstError(name, message string) bool {
	start := regexp.MustCompile(`(?m)^` + regexp.QuoteMeta(name) + `:` + strconv.Itoa(f.line) + `:(\d*):? *(?:error|错误)[:：] *(.*)`)
	for _, at := range start.FindAllStringSubmatchIndex(message, -1) {
		f.column, _ = strconv.Atoi(message[at[2]:at[3]])
		f.says = strings.NewReplacer("‘", "'", "’", "'", "\r", "").Replace(message[at[4]:at[5]])
		if f.language == trace.Java {
			f.readJavaDetails(strings.SplitN(message[at[1]:], "\n", 5)[1:])
		}
		if !strings.HasSuffix(f.says, "declared void") { // gcc's next error has the parameter's unknown type
			return true
		}
	}
	return false
}

// readJavaDetails reads the lines under an error of javac: the source, a caret, and perhaps the symbol that was not found.
func (f *failure) readJavaDetails(lines []string) {
	if len(lines) > 1 {
		characters := []rune(f.sourceLine())
		if before := strings.IndexByte(lines[1], '^'); before >= 0 {
			f.column = 1 + len(string(characters[:min(before, len(characters))]))
		}
	}
	if len(lines) > 2 && strings.HasPrefix(lines[2], "  ") {
		f.says += strings.TrimRight(lines[2], "\r")
	}
}

func (f *failure) sourceLine() string { return strings.Split(f.source, "\n")[f.line-1] }

// neighbour returns the nearest line with any code before a line (step -1) or after it (step 1), or 0.
func (f *failure) neighbour(line, step int) int {
	for line += step; line >= 1 && line <= len(f.code); line += step {
		if strings.TrimSpace(f.code[line-1]) != "" {
			return line
		}
	}
	return 0
}

// has reports whether the code has a match for a regular expression.
func (f *failure) has(pattern string) bool {
	return regexp.MustCompile(pattern).MatchString(strings.Join(f.code, "\n"))
}

const quoted = `"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'`

// blanked overwrites each comment with spaces, and each string with zeros. Every other byte keeps its place.
func blanked(language trace.Language, source string) string {
	pattern := `//.*|(?s:/\*.*?\*/|""".*?"""|R"\(.*?\)")|` + quoted
	if language == trace.Python {
		pattern = `#.*|(?s:""".*?"""|'''.*?''')|` + quoted
	}
	return regexp.MustCompile(pattern).ReplaceAllStringFunc(source, func(found string) string {
		filler := byte('0')
		if found[0] == '/' || found[0] == '#' {
			filler = ' '
		}
		blank := []byte(found)
		for i, b := range blank {
			if b != '\n' {
				blank[i] = filler
			}
		}
		return string(blank)
	})
}

func (f *failure) encoding() text.Text {
	const complaints = `stray '\\[23]|not valid UTF-8|illegal character encoding|execution character set|` +
		`unmappable character|不可映射字符|Non-UTF-8 code|'utf-?8' codec can't decode`
	if utf8.ValidString(f.sourceLine()) || !regexp.MustCompile(complaints).MatchString(f.says) {
		return nil
	}
	return text.Say("The file is not saved as UTF-8. Save it so, or name its encoding, as in --encoding gbk.")
}

func (f *failure) python() text.Text {
	says := func(words string) bool {
		return f.language == trace.Python && strings.Contains(f.says, "Error: "+words)
	}
	switch {
	case says("Missing parentheses in call to 'print'"):
		return text.Say("Line {1} prints as Python 2 did. Python 3 needs brackets round what is printed, as in print(n).", f.line)
	case says("expected an indented block"):
		return text.Say("After a line that ends with a colon, the lines that belong to it must begin further to the right, by four spaces.")
	case says("unexpected indent"):
		return text.Say("Line {1} begins too far to the right. Line it up with the other lines of its block.", f.line)
	case says("unindent does not match"):
		return text.Say("Line {1} does not line up with any block above it. Give it the same spaces as the block that it belongs to.", f.line)
	case says("inconsistent use of tabs"):
		return text.Say("Line {1} and the lines above it mix tabs and spaces. Indent them all with spaces.", f.line)
	}
	return nil
}
