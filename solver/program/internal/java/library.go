package java

import (
	"regexp"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/solver/program/internal/source"
)

// This file marks the uses of Java's library that the recorder must see: writers, scanners and sleeps.

func (m *marker) watchLibrary() {
	scanners := map[string]bool{}
	for i := range m.Tokens {
		if m.Is(i, "Scanner") && m.IsName(i+1) {
			scanners[m.Word(i+1)] = true
		} else if m.Is(i, "Scanner") && m.Is(i-1, "new") && m.Is(i-2, "=") && m.IsName(i-3) {
			scanners[m.Word(i-3)] = true
		}
	}
	for i := range m.Tokens {
		switch {
		case m.Is(i, "new"):
			m.watchWriter(i)
		case m.Is(i, "sleep") && m.IsCall(i):
			m.watchSleep(i)
		case scanners[m.Word(i)] && m.Is(i+1, ".") && m.IsCall(i+2):
			m.watchScanner(i)
		}
	}
}

// watchWriter lets the recorder see what goes into a writer or a stream that the program makes.
func (m *marker) watchWriter(keyword int) {
	name := keyword + 1
	for m.Is(name+1, ".") {
		name += 2
	}
	if !m.IsCall(name) || m.isOwnClass(name) || m.Is(m.Next(name+1), "{") {
		return
	}
	whole, arguments := source.Span{First: keyword, End: m.Next(name + 1)}, m.Arguments(name+1)
	if len(arguments) == 0 {
		return
	}
	flushesItself := m.Is(name, "PrintWriter") && len(arguments) > 1 && !m.Is(arguments[1].First, "false")
	if m.Is(name, "PrintWriter", "BufferedWriter") && !flushesItself {
		m.around(whole, "hanoirecorder.Streams.watch(", ")")
	}
	class, place := source.Span{First: keyword + 1, End: name + 1}, arguments[0]
	isStdout := m.Is(place.End-3, "FileDescriptor") && m.Is(place.End-1, "out") && !m.Has(place, "(")
	switch {
	case isStdout && m.Is(name, "FileOutputStream"):
		m.replace(whole, "hanoirecorder.Streams.stdout()")
	case isStdout && m.Is(name, "FileWriter") && m.Is(keyword-1, "(") && m.Is(keyword-2, "PrintWriter", "BufferedWriter"):
		m.replace(whole, "new java.io.OutputStreamWriter(hanoirecorder.Streams.stdout())")
	case !m.isOutputFile(place):
	case m.Is(name, "FileOutputStream"):
		m.replace(class, "hanoirecorder.Streams.SavedBytes")
	case m.Is(name, "FileWriter") && (len(arguments) == 1 || len(arguments) == 2 && m.Is(arguments[1].First, "true", "false")):
		m.replace(class, "hanoirecorder.Streams.SavedText")
	case m.Is(name, "PrintWriter", "PrintStream") && len(arguments) == 1:
		m.around(place, "new hanoirecorder.Streams.SavedBytes(", ")")
	}
}

func (m *marker) isOwnClass(name int) bool {
	return slices.ContainsFunc(m.Classes, func(class *source.Class) bool { return m.Is(name, class.Name) })
}

var outputName = regexp.MustCompile(`^"(.*\.out|out\.txt|output\.txt)"$`)

// isOutputFile reports whether an argument names a contest's output file.
func (m *marker) isOutputFile(place source.Span) bool {
	if m.Is(place.First, "new") && m.Is(place.First+1, "File") && m.Next(place.First+2) == place.End {
		place = m.Inside(place.First + 2)
	}
	return place.End == place.First+1 && outputName.MatchString(m.Word(place.First))
}

func (m *marker) replace(in source.Span, with string) {
	for i := in.First; i < in.End; i++ {
		m.copy.Replace(i, with)
		with = ""
	}
}

// watchScanner shows the recorder each read of a scanner, which does not go back to its stream once that has ended.
func (m *marker) watchScanner(name int) {
	scanner, method := source.Span{First: name, End: name + 1}, m.Word(name+2)
	for m.Is(scanner.First-1, ".") && m.IsName(scanner.First-2) {
		scanner.First -= 2
	}
	switch {
	case m.Is(scanner.First-1, "."):
	case method == "nextLine", method == "hasNextLine":
		m.around(scanner, "hanoirecorder.Streams.readingLine(", ")")
	case strings.HasPrefix(method, "next"), strings.HasPrefix(method, "hasNext"):
		m.around(scanner, "hanoirecorder.Streams.readingWord(", ")")
	}
}

// watchSleep passes the length of a sleep through the recorder. The call itself stays, with the exception that it declares.
func (m *marker) watchSleep(name int) {
	arguments, owner := m.Arguments(name+1), ""
	if m.Is(name-1, ".") {
		owner = m.Word(name - 2)
	}
	switch {
	case len(arguments) == 0:
	case slices.Contains([]string{"NANOSECONDS", "MICROSECONDS", "MILLISECONDS", "SECONDS", "MINUTES", "HOURS", "DAYS"}, owner):
		if m.Has(source.Span{End: name}, "concurrent") {
			m.around(arguments[0], "hanoirecorder.Sleeps.shorten(", ", java.util.concurrent.TimeUnit."+owner+")")
		}
	case owner == "Thread" && !m.isOwnClass(name-2), owner == ")" && m.Is(name-4, "currentThread"),
		owner == "" && !m.defined["sleep"] && m.Has(source.Span{End: name}, "Thread") && !m.Is(name-1, "void"):
		m.around(arguments[0], "hanoirecorder.Sleeps.shorten(", ")")
	}
}
