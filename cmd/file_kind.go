package cmd

import (
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/solver/program"
	"github.com/hanoi/hanoi/trace/file"
	"github.com/hanoi/hanoi/trace/input"
)

// A fileKind is what an existing file holds, as far as that decides whether it may be replaced.
type fileKind int

const (
	otherFile fileKind = iota
	programFile
	lessonFile
	traceFile
)

// otherProgramExtensions are those of programs that hanoi does not run.
const otherProgramExtensions = ".cp .h .hh .hpp .hxx .h++ .inl .tpp .pyw .pyi .ipynb .class .jar .exe " +
	".cs .go .hs .js .kt .lisp .lua .m .pas .php .pl .r .rb .rkt .rs .scala .scm .sh .swift .ts"

var (
	deckSignatures       = []string{"%PDF-", "PK\x03\x04", "GIF8", "\x89PNG", "<svg", "<?xml", "<!DOCTYPE html", "<!doctype html"}
	executableSignatures = []string{"#!", "\x7fELF", "\xcf\xfa\xed\xfe"}
)

const (
	// formatKey is in every lesson and saved trace. file.Is would also take a list of moves that begins with a brace.
	formatKey = `format["']?\s*:\s*["']?hanoi-(lesson|trace)/`
	// codeLine is a line of Python, C, C++, Java or a notebook. Only a notebook's may be
	// indented, because a call tree indents the code and the notes that it quotes.
	codeLine = `(?m)^(def \w+ *\(|print *\(|\w+ *=.*\binput\(|import [\w.]+|from [\w.]+ import |# *include *[<"]|` +
		`(public |final )*(class|struct|namespace) \w+|[A-Za-z][\w:<>*& ]* [*&]?\w+ *\(.*\)\s*\{)|"cell_type" *:`
)

// identify tells what a regular file holds. A program is
// known by its name or by its contents. A lesson or a trace is known by its contents alone,
// because other output may be called tree.md or moves.json.
func identify(path string) (fileKind, error) {
	if isExistingProgram(path) {
		return programFile, nil
	}
	opened, err := os.Open(path)
	if err != nil {
		return otherFile, err
	}
	defer opened.Close()
	// A trace that another tool has laid out may name its format last, and may be this long.
	contents, err := io.ReadAll(io.LimitReader(input.Encoding{}.DecodeUnchecked(opened), file.MaxSize))
	head := strings.ReplaceAll(string(contents), "\x00", "") // so that UTF-16 with no byte order mark is recognised too
	return kindOfContents(head), err
}

// isExistingProgram reports whether a file exists, and it or the file that it links to is named as a program.
func isExistingProgram(path string) bool {
	target, err := filepath.EvalSymlinks(path)
	return err == nil && slices.ContainsFunc([]string{path, target}, func(name string) bool {
		name = strings.ToLower(name)
		return program.Is(name) || slices.Contains(strings.Fields(otherProgramExtensions), filepath.Ext(name))
	})
}

func kindOfContents(head string) fileKind {
	beginsWith := func(signature string) bool { return strings.HasPrefix(head, signature) }
	if slices.ContainsFunc(deckSignatures, beginsWith) {
		return otherFile // its slides may quote a program or a lesson
	}
	switch format := regexp.MustCompile(formatKey).FindStringSubmatch(head); {
	case format != nil && format[1] == "lesson":
		return lessonFile
	case format != nil:
		return traceFile
	case slices.ContainsFunc(executableSignatures, beginsWith), regexp.MustCompile(codeLine).MatchString(head[:min(len(head), 64<<10)]):
		return programFile
	}
	return otherFile
}
