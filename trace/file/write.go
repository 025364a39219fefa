package file

import (
	"io"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/internal/stream"
	"github.com/hanoi/hanoi/trace/puzzle"
	"github.com/hanoi/hanoi/trace/text"
)

// WriteYAML saves a source as YAML.
func WriteYAML(w io.Writer, source *trace.Source) error { return yamlSyntax().write(w, source) }

// WriteJSON saves a source as JSON, an event to a line.
func WriteJSON(w io.Writer, source *trace.Source) error { return jsonSyntax().write(w, source) }

func (s syntax) write(w io.Writer, source *trace.Source) error {
	if source == nil || source.Run == nil || source.Root == nil {
		return text.Error("this trace has no steps")
	}
	if source.Program != nil {
		return recordingWriter{s, source}.write(w)
	}
	pairs := []string{s.word("format", solverFormat), s.word("algorithm", source.Name)}
	if _, err := io.WriteString(w, s.header(slices.Concat(pairs, s.puzzle(source.Puzzle), s.extent(source)))); err != nil {
		return err
	}
	return s.writeEvents(w, source)
}

// extent returns the keys that say how long the run is, and how much of it is saved.
func (s syntax) extent(source *trace.Source) []string {
	pairs := s.size(source.Root.Size)
	if source.IsWindow() {
		pairs = append(pairs, s.pair("window", object(s.pair("first", source.First.String()), s.pair("last", source.Last.String()))))
	}
	if source.IsFolded() {
		pairs = append(pairs, s.number("fold", source.Fold))
	}
	return pairs
}

func (s syntax) size(size trace.Size) []string {
	return []string{s.pair("steps", size.Steps.String()), s.pair("moves", size.Moves.String())}
}

// writeEvents writes all that follows the header of a solver's run.
func (s syntax) writeEvents(w io.Writer, source *trace.Source) error {
	start, last := s.eventStart(), source.End().Event().Step
	format := func(line *stream.Line, c *trace.Cursor) {
		e := c.Event()
		line.Text(start)
		line.Step(0)
		line.Text(s.afterStep(e, source.Puzzle.Names) + "}" + s.lineEnd(e.Step == last))
	}
	if err := stream.Write(w, source, format, stream.AtSameDepth); err != nil {
		return err
	}
	_, err := io.WriteString(w, s.close)
	return err
}

func (s syntax) afterStep(e trace.Event, names puzzle.Names) string {
	pairs := []string{""}
	for _, f := range fields(e, names) {
		if !f.isNumber {
			f.value = s.quote(f.value)
		}
		pairs = append(pairs, s.pair(f.key, f.value))
	}
	if e.Folded != nil {
		pairs = append(pairs, s.pair("folded", object(s.size(*e.Folded)...)))
	}
	if e.Note != "" {
		pairs = append(pairs, s.pair("note", doubleQuote(e.Note)))
	}
	return strings.Join(pairs, ", ")
}
