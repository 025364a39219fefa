package marks

import (
	"bytes"
	"slices"

	"github.com/hanoi/hanoi/trace/data"
)

// A recorder stops reporting variables by itself. These limits hold one that does not.
const (
	maxLines    = 100_000
	maxLooks    = 4 * maxLines
	maxDataSize = 96 << 20 // bytes
)

// manyLooks is where a run gets room for all the looks that it may have. To grow by steps would
// leave several times as much garbage, and to clear that room takes longer than reading a short run does.
const manyLooks = 10_000

// startData prepares to read values, and returns the scope of the program itself.
func (r *reader) startData() *data.Scope {
	r.history, r.heaps, r.names = data.NewHistory(r.Notation), map[int32]*heap{}, map[string]string{}
	if !r.Variables {
		r.history = r.history.Latest()
		return nil
	}
	r.log.Data, r.isRecording = r.history, true
	program := r.history.NewScope(data.Scope{Globals: r.heapOf(&thread{}).globals})
	r.look(program, 0, false)
	return program
}

func (r *reader) stopRecording() {
	if r.isRecording {
		r.history, r.isRecording = r.history.Latest(), false
	}
}

// newScope returns the scope of a call that a thread is making, with the variables in a mark.
func (r *reader) newScope(t *thread, function string, defined, line int32, variables mark) *data.Scope {
	if !r.isRecording {
		return nil
	}
	scope := r.history.NewScope(data.Scope{
		Function: function, Defined: int(defined), Caller: t.top().scope.ID, Line: int(line), Globals: r.heapOf(t).globals,
	})
	r.assign(t, scope, variables)
	return scope
}

// takeVariables takes a V, a G, an S or a Z.
func (r *reader) takeVariables(t *thread, m mark) {
	if !r.isRecording {
		return
	}
	// Another thread's first call stands in for the one that started it, whose variables are not this thread's.
	openCall := func(up int32) *call {
		if i := len(t.open) - 1 - int(up); i > 0 || i == 0 && t.id == 0 {
			return &t.open[i]
		}
		return nil
	}
	switch m.letter {
	case 'G':
		r.assign(t, &data.Scope{ID: r.heapOf(t).globals}, m)
	case 'V':
		if c := openCall(m.number()); c != nil {
			r.assign(t, c.scope, m)
		}
	case 'S':
		line := r.line(&m)
		if c := openCall(m.number()); c != nil {
			r.look(c.scope, line, false)
		}
	case 'Z':
		r.stopRecording()
	}
}

func (r *reader) assign(t *thread, scope *data.Scope, m mark) {
	for len(m.rest) > 0 {
		name, value := m.field(), m.field()
		record := scope.ID
		if bytes.HasPrefix(name, []byte("^")) {
			if scope.Enclosing == 0 {
				scope.Enclosing = r.history.NewObject()
			}
			record = scope.Enclosing
		}
		variable := data.Cell{Text: r.name(bytes.TrimLeft(name, "-^&")), IsPointer: bytes.HasPrefix(name, []byte("&"))}
		if len(value) == 0 {
			r.history.RemoveField(record, variable.Text)
		} else {
			r.history.SetField(record, variable, r.cell(t, value))
		}
	}
}

// name returns a variable's name, of which it keeps one copy.
func (r *reader) name(field []byte) string {
	name, ok := r.names[string(field)]
	if !ok {
		name = shortLine(field)
		r.names[string(field)] = name
	}
	return name
}

// look notes that the data is right: before a line, at the event that is about to be added, or for neither.
func (r *reader) look(scope *data.Scope, line int32, isEvent bool) {
	if line > 0 {
		r.lines++
	}
	if r.lines > maxLines || len(r.log.Looks) >= maxLooks || r.history.Size() > maxDataSize {
		r.stopRecording()
	}
	if r.isRecording {
		if len(r.log.Looks) == manyLooks {
			r.log.Looks = slices.Grow(r.log.Looks, maxLooks-manyLooks)
		}
		r.log.Looks = append(r.log.Looks, Look{
			Time: r.history.Tick(), Scope: scope.ID, Line: line, IsEvent: isEvent,
			Event: int32(len(r.log.Events)), Output: int32(len(r.log.Output)),
		})
	}
}
