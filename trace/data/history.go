package data

import (
	"iter"
	"slices"
	"sort"
)

// An ID names an object. 0 is no object.
type ID int32

// A Time counts how often the program has been looked at.
type Time int32

// A Kind is a kind of value.
type Kind uint8

// The kinds. Those from List on are objects.
const (
	Unset  Kind = iota // a variable that has no value yet
	Opaque             // something that cannot be read, such as a file or a function
	None               // None, null or NULL
	Bool
	Number
	Char
	String
	Name // a constant of an enum, or the name of a field

	List
	Tuple
	Set
	Map       // its cells are keys and values in turn
	Record    // its cells are names and values in turn
	Box       // its one cell is a number or the like that a pointer leads to
	Unwatched // an object whose contents are not known at this time
)

// A Cell is what a variable, an item or a field holds directly.
type Cell struct {
	Text      string // as the language writes it, but without quotes or escapes
	Object    ID     // in place of Kind and Text
	Kind      Kind
	IsPointer bool // it points to Object. On the name of a variable: the variable is a reference
	IsCut     bool // Text is only the beginning of a long string
}

// Contents are what an object holds at one time.
type Contents struct {
	Kind   Kind
	Type   string // the name of a record's class
	Length int    // how many items or pairs it has. Cells may hold only the first of them
	Cells  []Cell
}

// A History is a program's data over a whole run. It is built by calling its
// methods in the order of the run, and must not be changed once it is in a trace.
type History struct {
	Notation Notation

	now     Time
	objects [][]version // by ID, oldest first
	scopes  map[ID]*Scope
	changes []change // in order of time
	moments []Moment
	spare   []Cell
	size    int
	forgets bool // only the latest versions are kept
}

type version struct {
	time     Time
	kind     Kind
	hasLinks bool // some cell may hold an object
	length   int
	typeName string
	cells    []*Cell // neighbouring versions share the cells that did not change
}

type change struct {
	time   Time
	object ID
}

// About how many bytes each of these takes.
const versionSize, cellSize, pointerSize = 80, 32, 8

// NewHistory returns a history with no objects.
func NewHistory(notation Notation) *History {
	return &History{Notation: notation, objects: make([][]version, 1), scopes: map[ID]*Scope{}}
}

// Latest returns a history that goes on from the present state of h, but keeps no
// older versions. It is for reading arguments once no more variables are recorded.
func (h *History) Latest() *History {
	latest := &History{Notation: h.Notation, objects: make([][]version, len(h.objects)), forgets: true}
	for id, versions := range h.objects {
		if len(versions) > 0 && h.scopes[ID(id)] == nil {
			last := versions[len(versions)-1]
			last.time, last.cells = 0, slices.Clone(last.cells)
			latest.objects[id] = []version{last}
		}
	}
	return latest
}

// Size returns about how many bytes the history takes.
func (h *History) Size() int { return h.size }

// Now returns the time that the changes which are being made will have.
func (h *History) Now() Time { return h.now }

// Tick ends a batch of changes, and returns their time.
func (h *History) Tick() Time {
	if h.forgets {
		return h.now
	}
	h.now++
	return h.now - 1
}

// NewObject returns an object that is not watched until it is given contents.
func (h *History) NewObject() ID {
	h.objects = append(h.objects, nil)
	return ID(len(h.objects) - 1)
}

// Set gives an object new contents.
func (h *History) Set(id ID, contents Contents) {
	v := h.edit(id)
	v.kind, v.typeName, v.hasLinks = contents.Kind, contents.Type, false
	v.cells = v.cells[:min(len(v.cells), len(contents.Cells))]
	for i, cell := range contents.Cells {
		h.put(v, i, cell)
	}
	v.setLength(contents.Length)
}

// SetCell replaces one cell of an object, or adds one if the index is just past the last. Any other index is ignored.
func (h *History) SetCell(id ID, index int, cell Cell) {
	if v := h.edit(id); 0 <= index && index <= len(v.cells) {
		h.put(v, index, cell)
		v.setLength(v.length)
	}
}

// SetLength says how many items or pairs an object has, and drops any cells beyond them.
func (h *History) SetLength(id ID, length int) {
	v := h.edit(id)
	v.cells = v.cells[:max(0, min(len(v.cells), min(length, len(v.cells))*v.kind.Width()))]
	v.setLength(length)
}

// SetField gives a value to a field of a record, or to a variable of a scope. A new one goes last.
func (h *History) SetField(id ID, name Cell, value Cell) {
	v := h.edit(id)
	i := v.find(name.Text)
	if i < 0 {
		i = len(v.cells) &^ 1
	}
	name.Kind, v.kind = Name, Record
	h.put(v, i, name)
	h.put(v, i+1, value)
	v.setLength(0)
}

// RemoveField takes a variable out of a scope.
func (h *History) RemoveField(id ID, name string) {
	v := h.edit(id)
	if i := v.find(name); i >= 0 {
		v.cells = slices.Delete(v.cells, i, i+2)
		v.setLength(0)
	}
}

// Forget says that an object is no longer watched, so that its old contents are not taken for its present ones.
func (h *History) Forget(id ID) {
	if h.forgets {
		h.objects[id] = nil
		return
	}
	h.objects[id] = append(h.objects[id], version{time: h.now, kind: Unwatched})
	h.changes, h.size = append(h.changes, change{h.now, id}), h.size+versionSize
}

// ChangedBetween reports whether anything got a new version after one time, and no later than another.
func (h *History) ChangedBetween(after, until Time) bool {
	return len(h.changesBetween(after, until)) > 0
}

// Changed returns the objects that got a new version after one time, and no later than another.
func (h *History) Changed(after, until Time) iter.Seq[ID] {
	return func(yield func(ID) bool) {
		for _, c := range h.changesBetween(after, until) {
			if !yield(c.object) {
				return
			}
		}
	}
}

func (h *History) changesBetween(after, until Time) []change {
	rest := h.changes[sort.Search(len(h.changes), func(i int) bool { return h.changes[i].time > after }):]
	return rest[:sort.Search(len(rest), func(i int) bool { return rest[i].time > until })]
}

// edit returns the version of an object for the present time, which it makes if need be.
func (h *History) edit(id ID) *version {
	versions := h.objects[id]
	if n := len(versions); n > 0 && versions[n-1].time == h.now {
		return &versions[n-1]
	}
	next := version{kind: Unwatched}
	if n := len(versions); n > 0 {
		next = versions[n-1]
		next.cells = slices.Clone(next.cells)
	}
	next.time = h.now
	h.objects[id] = append(versions, next)
	if !h.forgets {
		h.changes, h.size = append(h.changes, change{h.now, id}), h.size+versionSize+pointerSize*len(next.cells)
	}
	return &h.objects[id][len(versions)]
}

func (h *History) put(v *version, index int, cell Cell) {
	v.hasLinks = v.hasLinks || cell.Object != 0
	if index < len(v.cells) && *v.cells[index] == cell {
		return
	}
	kept := h.keep(cell)
	h.size += cellSize + len(cell.Text)
	if v.cells == nil {
		v.cells = make([]*Cell, 0, 8)
	}
	if index == len(v.cells) {
		v.cells = append(v.cells, kept)
	} else {
		v.cells[index] = kept
	}
}

// keep returns a lasting copy of a cell. A history that forgets nothing takes room for many at once.
func (h *History) keep(cell Cell) *Cell {
	if h.forgets {
		kept := cell
		return &kept
	}
	if len(h.spare) == 0 {
		h.spare = make([]Cell, 256)
	}
	kept := &h.spare[0]
	*kept, h.spare = cell, h.spare[1:]
	return kept
}

// at returns the version of an object at a time, or nil if it has none yet.
func (h *History) at(id ID, t Time) *version {
	versions := h.objects[id]
	if i := sort.Search(len(versions), func(i int) bool { return versions[i].time > t }); i > 0 {
		return &versions[i-1]
	}
	return nil
}

// Width returns how many cells each item of an object takes.
func (k Kind) Width() int {
	if k == Map || k == Record {
		return 2
	}
	return 1
}

func (v *version) count() int { return len(v.cells) / v.kind.Width() }

func (v *version) setLength(length int) { v.length = max(length, v.count()) }

// find returns the index of a field's name among the cells, or -1.
func (v *version) find(name string) int {
	for i := 0; i+1 < len(v.cells); i += 2 {
		if v.cells[i].Text == name {
			return i
		}
	}
	return -1
}
