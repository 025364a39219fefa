package data

// A Value is a cell at one time, with the object that it leads to, if any. The zero Value is unset.
type Value struct {
	cell    Cell
	history *History
	time    Time
	version *version // of the object; nil for any other value, and for one that has no contents yet
}

// Value returns a cell as it is at a time.
func (h *History) Value(cell Cell, t Time) Value {
	v := Value{cell: cell, history: h, time: t}
	if cell.Object != 0 {
		v.version = h.at(cell.Object, t)
	}
	return v
}

// At returns the same cell at another time. If it leads to an object, that may have other contents then.
func (v Value) At(t Time) Value {
	if v.history == nil {
		return v
	}
	return v.history.Value(v.cell, t)
}

// Cell returns what the value holds directly.
func (v Value) Cell() Cell { return v.cell }

// ID returns the identity of an object, or 0 for any other value.
func (v Value) ID() ID { return v.cell.Object }

// Kind returns the kind of the value, or of the object that it leads to.
func (v Value) Kind() Kind {
	switch {
	case v.version != nil:
		return v.version.kind
	case v.cell.Object != 0:
		return Unwatched
	}
	return v.cell.Kind
}

// IsObject reports whether the value has, or would have, items or fields.
func (v Value) IsObject() bool { return v.Kind() >= List }

// Type returns the name of a record's class.
func (v Value) Type() string {
	if v.version == nil {
		return ""
	}
	return v.version.typeName
}

// Len returns how many items, pairs or fields an object has, watched or not.
func (v Value) Len() int {
	if v.version == nil {
		return 0
	}
	return v.version.length
}

// Watched returns how many of them are known. They are the first ones.
func (v Value) Watched() int {
	if v.version == nil {
		return 0
	}
	return v.version.count()
}

// Truncated reports whether only the beginning of the value itself is known.
func (v Value) Truncated() bool {
	return v.cell.IsCut || v.Watched() < v.Len() || v.Kind() == Unwatched
}

// Item returns a watched item of a list, or the value of a pair or of a field.
func (v Value) Item(i int) Value {
	width := v.version.kind.Width()
	return v.history.Value(*v.version.cells[i*width+width-1], v.time)
}

// Key returns the key of a map's watched pair, or the name of a record's field.
func (v Value) Key(i int) Value { return v.history.Value(*v.version.cells[2*i], v.time) }

// Contents returns a copy of what an object holds: the cells of the items or pairs that are watched.
func (v Value) Contents() Contents {
	contents := Contents{Kind: v.Kind(), Type: v.Type(), Length: v.Len(), Cells: make([]Cell, v.Watched()*v.Kind().Width())}
	for i := range contents.Cells {
		contents.Cells[i] = *v.version.cells[i]
	}
	return contents
}

// Field returns the field of a record that has a name.
func (v Value) Field(name string) (Value, bool) {
	if v.Kind() == Record {
		if i := v.version.find(name); i >= 0 {
			return v.Item(i / 2), true
		}
	}
	return Value{}, false
}

// Walk visits the value and each object that can be reached from it, once each, nearest first.
// It does not go on from a value for which visit returns false.
func (v Value) Walk(visit func(Value) bool) {
	if !visit(v) || v.version == nil || !v.version.hasLinks {
		return
	}
	seen := map[ID]bool{v.ID(): true}
	for queue := []*version{v.version}; len(queue) > 0; queue = queue[1:] {
		for _, cell := range queue[0].cells {
			if cell.Object == 0 || seen[cell.Object] {
				continue
			}
			seen[cell.Object] = true
			if next := v.history.Value(*cell, v.time); visit(next) && next.version != nil && next.version.hasLinks {
				queue = append(queue, next.version)
			}
		}
	}
}
