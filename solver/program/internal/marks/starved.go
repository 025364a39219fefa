package marks

import "cmp"

// MaxEmptyReads is how many reads may meet the end of the input before the program is stopped.
const MaxEmptyReads = 1000

// emptyReads counts the reads that meet the end of the input.
type emptyReads struct {
	count       int
	printed     int  // bytes, at the last of them
	followsText bool // something was printed between that read and the one before
}

// readAtEnd takes a W.
func (r *reader) readAtEnd(t *thread, line int32) {
	printed := len(r.log.Output)
	if r.log.Starved == nil {
		r.log.Starved = &Starved{Line: int(line), Printed: printed, AtLast: true}
	}
	r.empty = emptyReads{count: r.empty.count + 1, printed: printed, followsText: printed > r.empty.printed}
	if r.empty.count >= MaxEmptyReads {
		t.top().line = line
		r.pass(EmptyReads)
	}
}

// waitForKey takes a P. A wait after some output is not counted, since a right program may wait after each of its moves.
func (r *reader) waitForKey() {
	if r.empty.followsText {
		r.empty.count--
		r.empty.followsText = false
	}
	if last := r.log.Starved; last != nil && last.AtLast && last.Printed == len(r.log.Output) {
		r.log.Paused, r.log.Starved = cmp.Or(r.log.Paused, last), nil
	}
}
