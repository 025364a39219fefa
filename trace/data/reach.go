package data

import "slices"

// A Reach follows which objects a program can get at, from one moment to the next. They are the
// running scope, the scopes of its callers, and all that their variables lead to.
//
// To walk them all at each moment would cost as much as the stack is deep. So a Reach counts the
// links to each object, and looks only at what has changed. It removes the links that have gone
// before it adds the new ones, so that it never takes in an object by way of one that is out of reach.
// As with any such count, a cycle that was once in reach stays in until one of its objects changes.
type Reach struct {
	history *History
	now     Moment
	objects []reached // by ID
	watched int
	work    int
	touched []ID
	queue   []ID // scratch
}

type reached struct {
	count     int32 // of the links to it
	isWatched bool
	links     []ID // the object in each of its cells, or 0
}

// NewReach returns a reach with nothing in it. The history may still grow.
func NewReach(h *History) *Reach { return &Reach{history: h} }

// Watched returns how many objects with known contents are in reach.
func (r *Reach) Watched() int { return r.watched }

// Work returns how many objects and cells have been looked at so far.
func (r *Reach) Work() int { return r.work }

// MoveTo goes on to a moment that is no earlier than the last. It returns the objects that have come into reach
// or changed there, and those with links that have stopped being watched, since that may be what ends a cycle.
// An object may be in the list twice, or be there although it is as it was. The list is good until the next move.
func (r *Reach) MoveTo(m Moment) []ID {
	h, before := r.history, r.now
	r.objects = append(r.objects, make([]reached, len(h.objects)-len(r.objects))...)
	r.now, r.touched = m, r.touched[:0]
	var changed []ID
	for _, c := range h.changesBetween(before.Time, m.Time) {
		// An object may have changed many times between the two moments, and its last change stands for all.
		if o := r.objects[c.object]; o.count > 0 && h.at(c.object, m.Time).time == c.time {
			changed = append(changed, c.object)
			if h.at(c.object, m.Time).kind == Unwatched && len(o.links) > 0 && slices.Max(o.links) > 0 {
				r.touched = append(r.touched, c.object)
			}
		}
	}
	forgotten := len(r.touched)

	r.hold(m.Scope)
	r.release(before.Scope)
	for _, id := range changed {
		cells := h.at(id, m.Time).cells
		for i := 0; i < len(r.objects[id].links); i++ {
			if old := r.objects[id].links[i]; i >= len(cells) || cells[i].Object != old {
				r.objects[id].links[i] = 0
				r.release(old)
			}
		}
	}
	for _, id := range changed {
		if r.objects[id].count > 0 {
			r.hold(r.update(id, nil)...)
		}
	}
	kept := r.touched[:forgotten]
	for _, id := range r.touched[forgotten:] {
		if r.objects[id].count > 0 {
			kept = append(kept, id)
		}
	}
	return kept
}

// hold counts one more link to each of some objects.
func (r *Reach) hold(ids ...ID) {
	queue := append(r.queue[:0], ids...)
	for i := 0; i < len(queue); i++ {
		id := queue[i]
		if id == 0 {
			continue
		}
		r.objects[id].count++
		if r.objects[id].count == 1 {
			queue = r.update(id, r.appendScopeLinks(queue, id))
		}
	}
	r.queue = queue
}

// release counts one link less to an object.
func (r *Reach) release(id ID) {
	queue := append(r.queue[:0], id)
	for i := 0; i < len(queue); i++ {
		id := queue[i]
		if id == 0 {
			continue
		}
		o := &r.objects[id]
		o.count--
		if o.count == 0 {
			queue = append(r.appendScopeLinks(queue, id), o.links...)
			r.setWatched(o, false)
			o.links = nil
		}
	}
	r.queue = queue
}

// update notes the links that an object has now, and appends those that are new to a list.
func (r *Reach) update(id ID, added []ID) []ID {
	o, v := &r.objects[id], r.history.at(id, r.now.Time)
	r.touched = append(r.touched, id)
	r.work++
	r.setWatched(o, v != nil && v.kind != Unwatched)
	if v == nil || !v.hasLinks {
		o.links = nil
		return added
	}
	r.work += len(v.cells)
	o.links = append(o.links, make([]ID, max(0, len(v.cells)-len(o.links)))...)[:len(v.cells)]
	for i, cell := range v.cells {
		if cell.Object != o.links[i] {
			o.links[i], added = cell.Object, append(added, cell.Object)
		}
	}
	return added
}

func (r *Reach) appendScopeLinks(ids []ID, id ID) []ID {
	if s := r.history.scopes[id]; s != nil {
		return append(ids, s.Caller, s.Enclosing, s.Globals)
	}
	return ids
}

func (r *Reach) setWatched(o *reached, isWatched bool) {
	switch {
	case isWatched && !o.isWatched:
		r.watched++
	case !isWatched && o.isWatched:
		r.watched--
	}
	o.isWatched = isWatched
}
