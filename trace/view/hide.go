package view

import "github.com/hanoi/hanoi/trace"

// Hide says which events to leave out.
type Hide struct {
	Returns, Skips bool
	BaseCalls      bool // those on 0 disks. A call whose disk is not known is never one of them
}

// Shows reports whether an event is shown.
func (h Hide) Shows(kind trace.Kind, call trace.Call) bool {
	return !(h.Returns && kind == trace.Return || h.Skips && kind == trace.Skip || h.BaseCalls && call.Disk == 0)
}
