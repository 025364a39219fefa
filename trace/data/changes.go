package data

import (
	"maps"
	"unicode/utf8"
)

// Changes says how a variable has changed. That is its new value if this is short. If
// it is long and has changed in only a few places, it is those places, such as seen[2] or node.left.
//
// It passes over changes inside the objects in told, and adds to told those that it has spoken of.
// So a change is told once, though a list and a part of it both have names. It looks only at the nearest objects.
func Changes(name string, before, after Value, told map[ID]bool) []Variable {
	if !before.IsObject() && !after.IsObject() {
		if Differ(before, after) {
			return []Variable{{Name: name, Value: after}}
		}
		return nil
	}
	var near []ID
	isTouched := before.ID() != after.ID()
	after.Walk(func(part Value) bool {
		if len(near) == nearObjects || told[part.ID()] {
			return false
		}
		near, isTouched = append(near, part.ID()), isTouched || part.version != nil && part.version.time > before.time
		return true
	})
	if !isTouched {
		return nil
	}
	f := placeFinder{near: make(map[ID]bool, len(near)), seen: map[ID]bool{}}
	for _, id := range near {
		f.near[id] = true
	}
	if !f.differ(before, after) {
		return nil
	}
	maps.Copy(told, f.near)
	if f.find(name, before, after) && len(f.places) > 0 {
		return f.places
	}
	return []Variable{{Name: name, Value: after}}
}

type placeFinder struct {
	near, seen map[ID]bool
	places     []Variable
}

func (f *placeFinder) differ(a, b Value) bool { return (&comparer{only: f.near}).differ(a, b) }

// find adds the places at which two values differ. It returns false if they are too many.
func (f *placeFinder) find(name string, before, after Value) bool {
	const mostPlaces, short = 4, 30 // the latter in characters
	if f.seen[after.ID()] {
		return true
	}
	kind := after.Kind()
	text, isWhole := after.Text(short)
	hasParts := (kind == List || kind == Map || kind == Record) && before.ID() == after.ID() && before.Kind() == kind && before.Len() <= after.Len()
	if !hasParts || isWhole && utf8.RuneCountInString(text) <= short {
		f.places = append(f.places, Variable{Name: name, Value: after})
		return len(f.places) <= mostPlaces
	}
	f.seen[after.ID()] = true
	for i := range after.Watched() {
		var old Value
		if i < before.Watched() {
			old = before.Item(i)
		}
		if kind != List && i < before.Watched() && Differ(before.Key(i), after.Key(i)) {
			return false
		}
		if f.differ(old, after.Item(i)) && !f.find(name+after.Selector(i), old, after.Item(i)) {
			return false
		}
	}
	return true
}
