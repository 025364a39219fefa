// Package file saves a trace as YAML or JSON, and opens it again. The run of a
// built-in recursion is saved as hanoi-trace/1, and a recording of somebody's
// own program as hanoi-trace/2. docs/trace-format.md describes both.
//
// The YAML library is slow, and holds a whole document in memory. So traces are
// written by hand, an event to a line (write.go, write_recording.go), and a trace that
// is still laid out that way is read an event at a time (items.go, flow.go). A trace in
// any other layout goes to the library whole. Either way the events reach one of two
// readers. For hanoi-trace/1, read_solver.go runs the recursion again and compares.
// For hanoi-trace/2, read_recording.go checks the events and records them afresh.
// A program's variables hang on those events (write_data.go, read_data.go, cell.go).
package file

import (
	"strconv"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/puzzle"
)

const (
	formatName      = "hanoi-trace"
	solverFormat    = formatName + "/1"
	recordingFormat = formatName + "/2"
)

// A field is a key of an event and its value.
type field struct {
	key, value string
	isNumber   bool
}

// fields lists the keys of a solver's event, but for step, folded and note.
// It serves both the writer and the reader.
func fields(e trace.Event, names puzzle.Names) []field {
	number := func(key string, n int) field { return field{key, strconv.Itoa(n), true} }
	word := func(key, value string) field { return field{key: key, value: value} }

	list := []field{word("kind", string(e.Kind)), number("depth", e.Depth)}
	switch e.Kind {
	case trace.Enter:
		list = append(list, word("call", e.Call.Func), number("disk", e.Call.Disk))
		for _, arg := range e.Call.PegArguments() {
			list = append(list, word(arg.Name, names[arg.Peg]))
		}
	case trace.Skip:
		list = append(list, number("disk", e.Move.Disk), word("peg", names[e.Move.To]))
	case trace.Move:
		list = append(list, number("disk", e.Move.Disk), word("from", names[e.Move.From]), word("to", names[e.Move.To]))
	case trace.Return:
		list = append(list, word("call", e.Call.Func), number("disk", e.Call.Disk))
	}
	return append(list, word("at", string(e.At)))
}
