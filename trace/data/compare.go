package data

import (
	"hash/maphash"
	"strconv"
	"unicode/utf8"
)

// Differ reports whether two values are known to have different contents. What is not watched counts as the same.
func Differ(a, b Value) bool { return (&comparer{}).differ(a, b) }

type comparer struct {
	begun   map[[2]ID]bool // pairs that are being compared or have been, which ends a cycle
	ignored map[ID]bool    // objects whose changes do not count
}

func (c *comparer) differ(a, b Value) bool {
	switch {
	case a.ID() != 0 && a.ID() == b.ID() && c.ignored[a.ID()]:
		return false
	case a.Kind() == Unwatched || b.Kind() == Unwatched:
		return a.IsObject() != b.IsObject()
	case a.Kind() != b.Kind() || a.Len() != b.Len() || a.Type() != b.Type():
		return true
	case a.version == nil:
		return a.cell.Text != b.cell.Text
	case a.version == b.version && !a.version.hasLinks:
		return false
	}
	if a.version.hasLinks {
		if c.begun == nil {
			c.begun = map[[2]ID]bool{}
		}
		pair := [2]ID{a.ID(), b.ID()}
		if c.begun[pair] {
			return false
		}
		c.begun[pair] = true
	}
	for i := range min(len(a.version.cells), len(b.version.cells)) {
		x, y := a.version.cells[i], b.version.cells[i]
		if (x != y || x.Object != 0) && c.differ(a.history.Value(*x, a.time), b.history.Value(*y, b.time)) {
			return true
		}
	}
	return false
}

// Changes says how a variable has changed. That is its new value if this is short. If
// it is long and has changed in only a few places, it is those places, such as seen[2] or node.left.
//
// It passes over changes inside the objects in told, and adds to told those that it has spoken of.
// So a change is told once, though a list and a part of it both have names.
func Changes(name string, before, after Value, told map[ID]bool) []Variable {
	const mostPlaces = 4
	if !(&comparer{ignored: told}).differ(before, after) {
		return nil
	}
	after.Walk(func(part Value) bool {
		told[part.ID()] = true
		return true
	})
	var places []Variable
	if findPlaces(name, before, after, map[ID]bool{}, &places, mostPlaces) && len(places) > 0 {
		return places
	}
	return []Variable{{Name: name, Value: after}}
}

// findPlaces adds the places at which two values differ. It returns false if they are too many.
func findPlaces(name string, before, after Value, seen map[ID]bool, places *[]Variable, most int) bool {
	const short = 30 // characters
	if seen[after.ID()] {
		return true
	}
	kind := after.Kind()
	text, isWhole := after.Text(short)
	hasParts := (kind == List || kind == Map || kind == Record) && before.ID() == after.ID() && before.Kind() == kind && before.Len() <= after.Len()
	if !hasParts || isWhole && utf8.RuneCountInString(text) <= short {
		*places = append(*places, Variable{Name: name, Value: after})
		return len(*places) <= most
	}
	seen[after.ID()] = true
	for i := range after.Watched() {
		var old Value
		if i < before.Watched() {
			old = before.Item(i)
		}
		if kind != List && i < before.Watched() && Differ(before.Key(i), after.Key(i)) {
			return false
		}
		if Differ(old, after.Item(i)) && !findPlaces(name+after.Selector(i), old, after.Item(i), seen, places, most) {
			return false
		}
	}
	return true
}

// Selector returns what picks an item out of the value: [2], ['key'] or .field.
func (v Value) Selector(i int) string {
	switch v.Kind() {
	case Record:
		return "." + v.Key(i).cell.Text
	case Map:
		return "[" + v.Key(i).Literal() + "]"
	}
	return "[" + strconv.Itoa(i) + "]"
}

// A Hasher hashes values by their contents. It remembers the objects that it has read.
type Hasher struct {
	seed  maphash.Seed
	known map[*version]shallowHash
}

type shallowHash struct {
	sum     uint64
	isWhole bool
}

// NewHasher returns a hasher with a seed of its own.
func NewHasher() *Hasher { return &Hasher{maphash.MakeSeed(), map[*version]shallowHash{}} }

// Add mixes a value into a hash. It returns false if some of the value is not
// known, so that another value with the same hash might still differ.
func (h *Hasher) Add(sum uint64, v Value) (_ uint64, isWhole bool) {
	isWhole = true
	order := map[ID]int{} // which tells objects apart, and is the same for equal values with other IDs
	link := func(id ID) {
		if order[id] == 0 {
			order[id] = len(order) + 1
		}
		sum = maphash.Comparable(h.seed, [2]uint64{sum, uint64(order[id])})
	}
	link(v.ID())
	v.Walk(func(part Value) bool {
		own := h.shallow(part)
		sum, isWhole = maphash.Comparable(h.seed, [2]uint64{sum, own.sum}), isWhole && own.isWhole
		for i := 0; part.version != nil && part.version.hasLinks && i < len(part.version.cells); i++ {
			if id := part.version.cells[i].Object; id != 0 {
				link(id)
			}
		}
		return isWhole
	})
	return sum, isWhole
}

// shallow hashes a value without the objects that it leads to.
func (h *Hasher) shallow(v Value) shallowHash {
	if v.version == nil {
		return shallowHash{maphash.Comparable(h.seed, v.cell), v.Kind() != Opaque && !v.Truncated()}
	}
	own, ok := h.known[v.version]
	if ok {
		return own
	}
	own = shallowHash{maphash.String(h.seed, v.Type()) + uint64(v.Kind()), !v.Truncated() && v.Kind() != Box}
	for _, cell := range v.version.cells {
		c := *cell
		c.Object = min(c.Object, 1)
		own.sum = own.sum*31 + maphash.Comparable(h.seed, c)
		own.isWhole = own.isWhole && c.Kind != Opaque && c.Kind != Unwatched && !c.IsCut
	}
	h.known[v.version] = own
	return own
}
