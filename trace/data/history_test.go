package data

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"
)

func number(n int) Cell  { return Cell{Kind: Number, Text: strconv.Itoa(n)} }
func str(s string) Cell  { return Cell{Kind: String, Text: s} }
func name(s string) Cell { return Cell{Kind: Name, Text: s} }

func add(h *History, kind Kind, typeName string, cells ...Cell) Cell {
	id := h.NewObject()
	h.Set(id, Contents{Kind: kind, Type: typeName, Cells: cells})
	return Cell{Object: id}
}

func now(h *History, c Cell) Value { return h.Value(c, h.Now()) }

// A model is every object at one time, each with cells of its own.
type model map[ID]Contents

// changeAtRandom does one thing to a history, and the same in the plainest way to a model of it.
// A link leads to a later object, unless there may be cycles.
func changeAtRandom(r *rand.Rand, h *History, m model, ids []ID, hasCycles bool) ID {
	at := r.IntN(len(ids))
	id, c := ids[at], m[ids[at]]
	c.Cells = slices.Clone(c.Cells)
	cell := func() Cell {
		if i := r.IntN(len(ids)); r.IntN(2) == 0 && (hasCycles || i > at) {
			return Cell{Object: ids[i]}
		}
		return number(r.IntN(3))
	}
	switch choice := r.IntN(8); {
	case choice == 0:
		h.Forget(id)
		c = Contents{Kind: Unwatched}
	case choice == 1 || c.Kind == Unwatched:
		c = Contents{Kind: Record, Type: "Node"}
		if r.IntN(2) == 0 {
			c = Contents{Kind: List, Length: 2 + 100*r.IntN(2), Cells: []Cell{cell(), cell()}}
		}
		h.Set(id, c)
	case c.Kind == Record:
		field, value := name(strconv.Itoa(r.IntN(3))), cell()
		i := slices.Index(c.Cells, field)
		switch {
		case choice == 2:
			h.RemoveField(id, field.Text)
			if i >= 0 {
				c.Cells = slices.Delete(c.Cells, i, i+2)
			}
		case i >= 0:
			h.SetField(id, field, value)
			c.Cells[i+1] = value
		default:
			h.SetField(id, field, value)
			c.Cells = append(c.Cells, field, value)
		}
		c.Length = len(c.Cells) / 2
	case choice == 2:
		c.Length = r.IntN(4)
		h.SetLength(id, c.Length)
		c.Cells = c.Cells[:min(len(c.Cells), c.Length)]
	default:
		i, value := r.IntN(len(c.Cells)+2), cell()
		h.SetCell(id, i, value)
		if i < len(c.Cells) {
			c.Cells[i] = value
		} else if i == len(c.Cells) {
			c.Cells = append(c.Cells, value)
		}
		c.Length = max(c.Length, len(c.Cells))
	}
	m[id] = c
	return id
}

func newObjects(h *History) (ids []ID, m model) {
	m = model{}
	for range 8 {
		id := h.NewObject()
		ids, m[id] = append(ids, id), Contents{Kind: Unwatched}
	}
	return ids, m
}

func (m model) reach(id ID, found map[ID]bool) map[ID]bool {
	if id != 0 && !found[id] {
		found[id] = true
		for _, c := range m[id].Cells {
			m.reach(c.Object, found)
		}
	}
	return found
}

func same(a, b Contents) bool {
	return a.Kind == b.Kind && a.Type == b.Type && a.Length == b.Length && slices.Equal(a.Cells, b.Cells)
}

// differ compares two cells, each in its own model. It goes no deeper than so many levels.
func differ(m, n model, a, b Cell, levels int) bool {
	x, y := m[a.Object], n[b.Object]
	switch {
	case a.Object == 0 || b.Object == 0:
		return a != b
	case levels == 0 || x.Kind == Unwatched || y.Kind == Unwatched:
		return false
	case x.Kind != y.Kind || x.Length != y.Length:
		return true
	}
	for i := range min(len(x.Cells), len(y.Cells)) {
		if differ(m, n, x.Cells[i], y.Cells[i], levels-1) {
			return true
		}
	}
	return false
}

func TestAHistoryAgreesWithACopyOfEverythingAtEachTime(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		h := NewHistory(Python)
		ids, m := newObjects(h)
		var copies []model
		var changed []map[ID]bool
		for range 30 {
			touched := map[ID]bool{}
			for range r.IntN(4) {
				touched[changeAtRandom(r, h, m, ids, true)] = true
			}
			h.Tick()
			copies, changed = append(copies, maps.Clone(m)), append(changed, touched)
		}
		latest := h.Latest()
		for time, then := range copies {
			at, got := Time(time), map[ID]bool{}
			for _, c := range h.changesBetween(at-1, at) {
				got[c.object] = true
			}
			if !maps.Equal(got, changed[time]) || h.ChangedBetween(at-1, at) != (len(got) > 0) {
				t.Fatalf("at %d: %v changed; want %v", time, got, changed[time])
			}
			for _, id := range ids {
				cell, walked := Cell{Object: id}, map[ID]bool{}
				v := h.Value(cell, at)
				v.Walk(func(part Value) bool {
					walked[part.ID()] = true
					return true
				})
				if !same(v.Contents(), then[id]) || !maps.Equal(walked, then.reach(id, map[ID]bool{})) || !same(now(latest, cell).Contents(), m[id]) {
					t.Fatalf("object %d at %d is %v, and leads to %v; want %v", id, time, v.Contents(), walked, then[id])
				}
				earlier := r.IntN(time + 1)
				if got, want := Differ(v.At(Time(earlier)), v), differ(copies[earlier], then, cell, cell, 9); got != want {
					t.Fatalf("object %d at %d and at %d: Differ is %t", id, earlier, time, got)
				}
			}
		}
	}
}

func TestAReachAgreesWithAWalkAtEachMoment(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for i := range 400 {
		h, hasCycles := NewHistory(Python), i%2 == 0
		ids, m := newObjects(h)
		outer := h.NewScope(Scope{Globals: ids[0]})
		scopes := []*Scope{outer, h.NewScope(Scope{Caller: outer.ID, Enclosing: ids[1]}), h.NewScope(Scope{Caller: outer.ID, Enclosing: ids[4]})}
		reach, told := NewReach(h), model{}
		for range 40 {
			for range r.IntN(4) {
				changeAtRandom(r, h, m, ids, hasCycles)
			}
			scope, time := scopes[r.IntN(len(scopes))], h.Tick()
			if r.IntN(3) == 0 {
				continue // as in a call that is folded
			}
			want := m.reach(scope.Enclosing, m.reach(outer.Globals, map[ID]bool{outer.ID: true, scope.ID: true}))
			for _, id := range reach.MoveTo(Moment{Time: time, Scope: scope.ID}) {
				told[id] = m[id]
				if !want[id] && !hasCycles && m[id].Kind != Unwatched {
					t.Fatalf("object %d is out of reach", id)
				}
			}
			watched := 0
			for id := range want {
				if !same(told[id], m[id]) {
					t.Fatalf("object %d is in reach, and has changed from %v to %v untold", id, told[id], m[id])
				}
				if m[id].Kind != Unwatched {
					watched++
				}
			}
			if got := reach.Watched(); got < watched || got > watched && !hasCycles {
				t.Fatalf("%d objects are watched; want %d", got, watched)
			}
		}
	}
}

func TestANameIsLookedUpFromTheInsideOutwards(t *testing.T) {
	for notation, wantSize := range map[Notation]string{Python: "4", Java: "3"} {
		h := NewHistory(notation)
		s := h.NewScope(Scope{
			Enclosing: add(h, Record, "", name("n"), number(2), name("total"), number(2)).Object,
			Globals:   add(h, Record, "", name("total"), number(4), name("size"), number(4)).Object,
		})
		h.SetField(s.ID, name("n"), number(1))
		h.SetField(s.ID, name("self"), add(h, Record, "Box", name("size"), number(3), name("own"), number(3)))
		h.AddMoment(Moment{Step: 1, Time: h.Tick(), Scope: s.ID})
		for variable, want := range map[string]string{"n": "1", "total": "2", "own": "3", "size": wantSize, "other": ""} {
			if got, ok := h.Lookup(s, 0, variable); got.Value.Cell().Text != want || ok != (want != "") {
				t.Errorf("in notation %d, %s is %q; want %q", notation, variable, got.Value.Cell().Text, want)
			}
		}
		if got, want := h.Names(), []string{"n", "own", "self", "size", "total"}; !slices.Equal(got, want) {
			t.Errorf("the names are %q; want %q", got, want)
		}
	}
}

func TestAStepIsFoundAmongTheLines(t *testing.T) {
	h := NewHistory(C)
	for _, m := range []Moment{{Step: 2}, {Step: 2, Line: 7}, {Step: 5, Line: 8}, {Step: 6}} {
		h.AddMoment(m)
	}
	for step, want := range map[int]int{1: 0, 2: 0, 3: 2, 5: 2, 6: 3, 7: 4} {
		if i, ok := h.AtStep(step); i != want || ok != (step == 2 || step == 6) {
			t.Errorf("step %d: got %d, %t", step, i, ok)
		}
	}
	if _, ok := (*History)(nil).AtStep(1); ok {
		t.Error("a nil history has a step")
	}
}
