package data

import "hash/maphash"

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

// Add mixes some values into a hash: their contents, and which of their objects are one. A record is a thing of its
// own, so two with equal fields differ. It returns false if some of a value is not known, so that others with the same hash might differ.
func (h *Hasher) Add(sum uint64, values ...Value) (_ uint64, isWhole bool) {
	isWhole = true
	var order map[ID]int // which tells objects apart, and is the same for equal values with other IDs
	mix := func(n uint64) { sum = maphash.Comparable(h.seed, [2]uint64{sum, n}) }
	link := func(id ID) {
		if id == 0 {
			return
		}
		if order == nil {
			order = map[ID]int{}
		}
		if order[id] == 0 {
			order[id] = len(order) + 1
		}
		mix(uint64(order[id]))
	}
	for _, v := range values {
		link(v.ID())
		v.Walk(func(part Value) bool {
			own := h.shallow(part)
			mix(own.sum)
			if part.Kind() == Record && part.Len() > 0 {
				mix(uint64(part.ID()))
			}
			for i := 0; part.version != nil && part.version.hasLinks && i < len(part.version.cells); i++ {
				link(part.version.cells[i].Object)
			}
			isWhole = isWhole && own.isWhole && len(order) <= nearObjects
			return isWhole
		})
	}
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
