package program

import (
	"slices"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/data"
	"github.com/hanoi/hanoi/trace/text"
)

// leftChanged returns what a call has changed for its caller, between its Enter and its Return:
// the objects that it was given, and the variables outside it. Its own variables end with it.
func leftChanged(h *data.History, began, ended data.Moment) (changed []trace.Argument) {
	const mostCells = 200
	if !h.ChangedBetween(began.Time, ended.Time) {
		return nil
	}
	scope := h.Scope(began.Scope)
	var room [16]data.Variable
	var after []data.Variable
	var told map[data.ID]bool
	for _, was := range h.VariablesInto(room[:], scope, began.Time) {
		var now data.Value
		switch cell := was.Value.Cell(); {
		case was.IsReceiver():
			continue // its fields follow
		case was.Origin != data.Local || was.IsReference:
			if after == nil {
				after = h.Variables(scope, ended.Time)
			}
			i := slices.IndexFunc(after, func(v data.Variable) bool { return v.Name == was.Name && v.Origin == was.Origin })
			if i < 0 {
				continue
			}
			now = after[i].Value
		case cell.Object != 0 && (cell.IsPointer || h.Notation != data.C): // in C, an object that is passed by value is a copy
			now = was.Value.At(ended.Time)
		default:
			continue
		}
		if told == nil {
			told = map[data.ID]bool{}
		}
		for _, place := range data.Changes(was.FullName(), was.Value, now, told) {
			value, _ := place.Value.Text(mostCells)
			changed = append(changed, trace.Argument{Name: text.Visible(place.Name), Value: text.Visible(value)})
		}
	}
	return changed
}
