package signs

import (
	"slices"
	"sort"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/data"
	"github.com/hanoi/hanoi/trace/text"
)

// storedTwice finds a list that a recursion stores twice in another, where it meant to store two copies.
// Sharing a list is harmless while nobody changes it, and may be meant while it only grows, as a group does that
// each member points to. So it must have lost an item since it was first stored, or had one replaced.
func storedTwice(run *trace.Run) (sign *trace.Sign) {
	var began data.Time // the open call that is the outermost of a recursion
	depth := 0          // of that call, or 0 if none is open
	eachMoment(run, func(m data.Moment, c *trace.Cursor) {
		stack := c.Stack()
		frame := stack[len(stack)-1]
		switch {
		case m.Line > 0 || sign != nil:
		case depth == 0 && frame.Part < 0 && callsItself(frame.Node):
			began, depth = m.Time, len(stack)-1
		case depth > 0 && depth == len(stack)-1 && frame.Part == len(frame.Node.Parts)-1:
			depth = 0
			variables := run.Data.Variables(run.Data.Scope(m.Scope), m.Time)
			for i := 0; i < len(variables) && sign == nil; i++ {
				sign = storedTwiceIn(run.Data, variables[i], variables, began, m.Time)
			}
		}
	})
	return sign
}

func callsItself(node *trace.Node) bool {
	return slices.ContainsFunc(node.Parts, func(p trace.Part) bool { return p.Callee != nil && isSameFunction(p.Callee.Call, node.Call) })
}

func beginsWith(list, start data.Value) bool {
	for i := range min(list.Watched(), start.Watched()) {
		if data.Differ(list.Item(i), start.Item(i)) {
			return false
		}
	}
	return list.Len() >= start.Len() || list.Kind() == data.Unwatched
}

// storedTwiceIn looks at the items that one variable has gained between two times.
func storedTwiceIn(h *data.History, result data.Variable, inReach []data.Variable, began, ended data.Time) *trace.Sign {
	list := result.Value
	if list.Kind() != data.List {
		return nil
	}
	storedAt := func(i int) data.Time {
		return began + data.Time(sort.Search(int(ended-began), func(t int) bool {
			then := list.At(began + data.Time(t))
			return then.Watched() > i && then.Item(i).ID() == list.Item(i).ID()
		}))
	}
	firstIndex := map[data.ID]int{}
	for i := list.At(began).Watched(); i < list.Watched(); i++ {
		item := list.Item(i)
		first, isKnown := firstIndex[item.ID()]
		if !isKnown {
			firstIndex[item.ID()] = i
		}
		if !isKnown || item.Kind() != data.List {
			continue
		}
		// [row] * 3 stores one list three times at once, which is another slip, and may be meant.
		once, again := storedAt(first), storedAt(i)
		line := lineBefore(h, again)
		if once == again || line == 0 || beginsWith(item.At(again), item.At(once)) && beginsWith(item, item.At(once)) {
			continue
		}
		moments := h.Moments()
		step := moments[slices.IndexFunc(moments, func(m data.Moment) bool { return m.Time >= again && m.Line == 0 })].Step
		a, b := name(result.FullName()+list.Selector(first)), name(result.FullName()+list.Selector(i))
		both := text.Say("From step {1} on, {2} and {3} are one and the same list.", step, a, b)
		if j := slices.IndexFunc(inReach, func(v data.Variable) bool { return v.Value.ID() == item.ID() }); j >= 0 {
			both = text.Say("From step {1} on, {2} and {3} are both the one list that {4} names.", step, a, b, name(inReach[j].FullName()))
		}
		return newSign(step, text.Say("{1} Line {2} stores the list itself and not a copy, so each later change shows in both.", both, line))
	}
	return nil
}
