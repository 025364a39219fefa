package file

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/input"
	"github.com/hanoi/hanoi/trace/puzzle"
	"github.com/hanoi/hanoi/trace/text"
)

// MaxSize is the most that is given to the YAML library, which is slow, and holds a document
// at some forty times its size. It limits a trace that is laid out otherwise than this
// package writes it, and the events that have been edited in one that is not. Other traces may be of any size.
const MaxSize = 16 * input.MB

// ErrTooLarge is the error for a trace that is over [MaxSize], where that applies.
var ErrTooLarge = text.Error("the limit is 16 MB for a trace that is not laid out as hanoi saves it")

var tracePattern = regexp.MustCompile(`\A\s*\{|(?m)^["']?(events|pegs)["']?:`)

// Is reports whether a file that begins with head is meant as a saved trace, valid or not.
func Is(head string) bool {
	return strings.Contains(head, formatName+"/") || tracePattern.MatchString(head[:min(len(head), 1<<16)])
}

// A Solver runs the recursion that a saved trace names, as solver.Run does.
type Solver func(algorithm string, p puzzle.Puzzle) (*trace.Run, error)

// Read opens a saved trace, which must be UTF-8.
//
// For a solver's run it calls solve, and holds each saved event against that run, so what
// it returns can do all that a live run can. A recording is checked for its structure, and
// nothing is run. If only a part of one was saved, no wider source of its run may be shown.
//
// The warnings are about what was passed over. They and the error may have a line, which [input.In] shows.
func Read(r io.Reader, solve Solver) (source *trace.Source, warnings []error, err error) {
	head, err := io.ReadAll(io.LimitReader(r, MaxSize+1))
	if err != nil {
		return nil, nil, err
	}
	if len(head) > MaxSize {
		source, warnings, err = readItems(io.MultiReader(bytes.NewReader(head), r), true, solve)
		if layout, ok := errors.AsType[*layoutError](err); ok {
			return nil, nil, cmp.Or(layout.syntax, ErrTooLarge) // the YAML library cannot be given this much
		}
		return source, warnings, err
	}
	if endsWithEvents(head) {
		source, warnings, err = readItems(bytes.NewReader(head), false, solve)
		if _, ok := errors.AsType[*layoutError](err); !ok {
			return source, warnings, err
		}
	}
	return readDocument(input.TrimEndMark(string(head)), solve)
}

// An eventReader takes the events of one version of the format, and makes a source of them.
type eventReader interface {
	// node takes the next event, and items takes them all.
	node(*yaml.Node) error
	items(*itemReader) error
	// finish is told the line of the last event.
	finish(line int) (*trace.Source, error)
}

func newEventReader(header input.Mapping, solve Solver, annotations *annotations) (eventReader, error) {
	format, err := header.Scalar("format")
	switch {
	case err != nil:
		return nil, text.Error("{1}; expected a saved trace to say format: {2}", err, solverFormat)
	case format.Value == solverFormat:
		return newSolverReader(header, solve, annotations)
	case format.Value == recordingFormat:
		return newRecordingReader(header, annotations)
	}
	return nil, input.AtLine(format.Line, text.Error("the format is {1}, and this version of hanoi reads {2} and {3}; "+
		"a newer hanoi may open it",
		text.Quote(format.Value), solverFormat, recordingFormat))
}

// readDocument reads a trace in any layout, all at once.
func readDocument(contents string, solve Solver) (*trace.Source, []error, error) {
	header, err := parse(contents, 0)
	if err != nil {
		return nil, nil, err
	}
	annotations := newAnnotations()
	reader, err := newEventReader(header, solve, annotations)
	if err != nil {
		return nil, nil, err
	}
	events, err := header.List("events")
	if err != nil {
		return nil, nil, err
	}
	line := 0
	for _, node := range events {
		if err := reader.node(node); err != nil {
			return nil, nil, err
		}
		line = node.Line
	}
	return finish(reader, header, line, annotations)
}

// readItems reads a trace in our own layout, an event at a time.
func readItems(r io.Reader, isLarge bool, solve Solver) (*trace.Source, []error, error) {
	items, header, err := openItems(r)
	if err != nil {
		return nil, nil, err
	}
	if isLarge && !header.Has("format") {
		return nil, nil, ErrTooLarge
	}
	annotations := newAnnotations()
	reader, err := newEventReader(header, solve, annotations)
	if err != nil {
		return nil, nil, err
	}
	if err := reader.items(items); err != nil {
		return nil, nil, err
	}
	return finish(reader, header, items.line, annotations)
}

func finish(reader eventReader, header input.Mapping, line int, annotations *annotations) (*trace.Source, []error, error) {
	source, err := reader.finish(line)
	if err != nil {
		return nil, nil, err
	}
	annotations.addUnknownKeys(header)
	source.Notes = annotations.notes
	return source, annotations.allWarnings(), nil
}

// bareNotePattern finds a note in {...} that has no quotes, and holds a sign that YAML does not take for text there.
var bareNotePattern = regexp.MustCompile(`(?m)^[^"\n]*(?:"[^"\n]*"[^"\n]*)*[{,] *note: +(?:[^"'\s][^,}\n]*?)??([?\[\]{]| #|: )`)

// parse gives the YAML library a document that stands in its file below so many lines.
func parse(contents string, linesAbove int) (input.Mapping, error) {
	if err := input.CheckDecodedBelow(contents, linesAbove); err != nil {
		return input.Mapping{}, err
	}
	// The library needs some 200 bytes for each value, however short.
	if values := strings.Count(contents, ",") + strings.Count(contents, ":") + strings.Count(contents, "- "); values > MaxSize/4 {
		return input.Mapping{}, text.Error("it has some {1} values, which is more than any trace of up to 16 MB", values)
	}
	m, err := input.ReadMapping(contents, linesAbove)
	if err == nil {
		return m, nil
	}
	if at := bareNotePattern.FindStringSubmatchIndex(contents); at != nil {
		sign := fmt.Sprintf("%q", strings.TrimSpace(contents[at[2]:at[3]]))
		line := linesAbove + 1 + strings.Count(contents[:at[0]], "\n")
		err = input.AtLine(line, text.Error("YAML does not take the {1} in this note for text; put the note in double quotes", sign))
	}
	return m, err
}

func eventMapping(node *yaml.Node) (input.Mapping, error) {
	return input.MappingOf(node, text.Say("expected an event, as {key: value, ...}"))
}

var errFoldedElsewhere = text.Error(`it is folded, but expected that only of a call at the depth that the header gives as "fold"`)

func atStep[Step int | trace.Count](line int, step Step, err error) error {
	return input.AtLine(line, text.Error("step {1}: {2}", step, err))
}

func outOfOrder[Step int | trace.Count](found Step) error {
	return text.Error("expected it here, but found step {1}; is an event missing, repeated or out of order?", found)
}
