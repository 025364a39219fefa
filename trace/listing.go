package trace

import (
	"strings"

	"github.com/hanoi/hanoi/trace/data"
	"github.com/hanoi/hanoi/trace/text"
)

// A Language is one that a recursion is written in.
type Language string

// The languages.
const (
	Python Language = "python"
	CPP    Language = "cpp"
	C      Language = "c"
	Java   Language = "java"
)

// Notation returns the way that the language writes its values.
func (l Language) Notation() data.Notation {
	switch l {
	case C, CPP:
		return data.C
	case Java:
		return data.Java
	}
	return data.Python
}

// A Listing is the code that a run's events come from. Its lines are counted from 0.
type Listing struct {
	Language Language
	Lines    []string

	// Our own recursions have a listing in each language, so their lines are looked
	// up in these. They are nil for a program, whose events carry their own lines.
	Functions map[string]Extent
	Places    map[Place]int // the line of each
}

// An Extent is the lines of a function, from First up to but not including End.
type Extent struct {
	First, End int
}

// A Place is where a function makes a call, moves, skips or returns.
type Place struct {
	Func string
	Kind Kind
	At   Site
}

// NoLine stands for a line that is not known.
const NoLine = -1

// Line returns the line where a function does one of its parts, or NoLine.
func (l *Listing) Line(function string, part *Part) int {
	if line, ok := l.Places[Place{function, part.Kind, part.At}]; ok {
		return line
	}
	return l.index(part.Line)
}

// FirstLine returns the line where a call's function begins, or NoLine.
func (l *Listing) FirstLine(call Call) int {
	if function, ok := l.Functions[call.Func]; ok {
		return function.First
	}
	return l.index(call.Line)
}

// index turns a line's number, which is counted from 1, into its index.
func (l *Listing) index(number int) int {
	if number < 1 || number > len(l.Lines) {
		return NoLine
	}
	return number - 1
}

// Listing returns the run's code in a language if it has that, or else in its
// first. A run with no code has a listing with no lines.
func (r *Run) Listing(language Language) *Listing {
	for _, l := range r.Listings {
		if l.Language == language {
			return l
		}
	}
	if len(r.Listings) == 0 {
		return &Listing{}
	}
	return r.Listings[0]
}

// listingOf returns a program's source as lines that are safe to show.
func listingOf(language Language, source string) *Listing {
	source = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\t", "    ").Replace(source)
	return &Listing{Language: language, Lines: text.VisibleLines(source)}
}
