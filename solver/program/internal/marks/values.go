package marks

import (
	"strings"

	"github.com/hanoi/hanoi/trace/data"
	"github.com/hanoi/hanoi/trace/text"
)

// The text of an argument or a result has at most so many cells. A grid of 32 by 32 fits in the
// first limit. The second holds once the run has so much text that it might not fit in memory.
const (
	manyCells, fewCells = 1200, 24
	roomyValues         = 8 << 20 // bytes
)

// A dataReader follows the program's objects and variables.
type dataReader struct {
	history     *data.History // log.Data while variables are recorded; after that, one that keeps only the latest objects
	isRecording bool
	heaps       map[int32]*heap // by thread
	names       map[string]string
	lines       int
	cells       []data.Cell // scratch
}

// A heap is what one thread has reported.
type heap struct {
	objects map[int32]data.ID // by the recorder's numbers
	globals data.ID
}

func (r *reader) heapOf(t *thread) *heap {
	if r.heaps[t.id] == nil {
		r.heaps[t.id] = &heap{objects: map[int32]data.ID{}, globals: r.history.NewObject()}
	}
	return r.heaps[t.id]
}

func (r *reader) object(t *thread, number int32) data.ID {
	objects := r.heapOf(t).objects
	if objects[number] == 0 {
		objects[number] = r.history.NewObject()
	}
	return objects[number]
}

var (
	cellKinds = [256]data.Kind{
		'n': data.Number, 'b': data.Bool, 'z': data.None, 'c': data.Char, 's': data.String, 't': data.String, 'w': data.Name, 'o': data.Opaque,
	}
	objectKinds = map[string]data.Kind{"l": data.List, "t": data.Tuple, "e": data.Set, "m": data.Map, "r": data.Record, "x": data.Box}
)

// cell reads a value. One of no known kind counts as unset.
func (r *reader) cell(t *thread, field []byte) data.Cell {
	switch {
	case len(field) == 0:
		return data.Cell{}
	case field[0] == '@' || field[0] == '&':
		if number := (&mark{rest: field[1:]}).number(); number > 0 {
			return data.Cell{Object: r.object(t, number), IsPointer: field[0] == '&'}
		}
		return data.Cell{Kind: data.Unwatched}
	}
	return data.Cell{Kind: cellKinds[field[0]], Text: strings.ToValidUTF8(string(field[1:]), "\ufffd"), IsCut: field[0] == 't'}
}

// takeObject takes an O, an I or an F.
func (r *reader) takeObject(t *thread, m mark) {
	number := m.number()
	id := r.object(t, number)
	switch m.letter {
	case 'O':
		kind, ok := objectKinds[string(m.field())]
		contents := data.Contents{Kind: kind, Type: shortLine(m.field()), Length: int(m.number()), Cells: r.cells[:0]}
		for len(m.rest) > 0 {
			contents.Cells = append(contents.Cells, r.cell(t, m.field()))
		}
		if r.cells = contents.Cells; ok {
			r.history.Set(id, contents)
		}
	case 'I':
		r.history.SetLength(id, int(m.number()))
		for len(m.rest) > 0 {
			r.history.SetCell(id, int(m.number()), r.cell(t, m.field()))
		}
	case 'F':
		r.history.Forget(id)
		delete(r.heapOf(t).objects, number)
	}
}

// withArguments gives an Enter the text of the arguments in a mark.
func (r *reader) withArguments(t *thread, e Event, m mark) Event {
	e.Start, e.IsPlain = int32(r.values.Len()), true
	for len(m.rest) > 0 {
		name, value := m.field(), m.field()
		if len(name) > 0 && (name[0] == '-' || name[0] == '^') {
			continue
		}
		if len(name) > 0 && name[0] == '&' {
			name = name[1:]
		}
		r.values.Write(name)
		r.values.WriteByte(separator)
		r.writeValue(t, value)
		e.IsPlain = e.IsPlain && len(value) > 0 && strings.IndexByte("nbzc", value[0]) >= 0
		r.values.WriteByte(separator)
	}
	e.End = int32(r.values.Len())
	return e
}

// withValue gives an event the text of a value, if there is one.
func (r *reader) withValue(t *thread, e Event, value []byte) Event {
	e.Start = int32(r.values.Len())
	if len(value) > 0 {
		r.writeValue(t, value)
	}
	e.End = int32(r.values.Len())
	return e
}

// writeValue adds a value to the log as one line of text.
func (r *reader) writeValue(t *thread, field []byte) {
	if len(field) > 1 && (field[0] == 'n' || field[0] == 's' || field[0] == 'c') && isPrintableASCII(field) {
		r.values.Write(field[1:]) // most values are these, and need no more work
		return
	}
	cells := manyCells
	if r.values.Len() > roomyValues {
		cells = fewCells
	}
	written, _ := r.history.Value(r.cell(t, field), r.history.Now()).Text(cells)
	r.values.WriteString(text.Visible(written))
}

func isPrintableASCII(field []byte) bool {
	for _, b := range field {
		if b < ' ' || b > '~' {
			return false
		}
	}
	return true
}
