package stepper

import (
	"slices"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/data"
	"github.com/hanoi/hanoi/trace/text"
	"github.com/hanoi/hanoi/trace/view"
)

// Besides the steps of a run, the stepper can stand on a line that is about to run. Its
// cursor is then on the last step before that line. Lines and steps are both moments of the
// run's data, and a moment is named here by its index among those.

// stand goes to the step of a cursor.
func (s *Stepper) stand(c *trace.Cursor) { s.cursor, s.line, s.levelsUp = c, noMoment, 0 }

const noMoment = -1

func (s *Stepper) standAtMoment(index int) {
	moment := s.source.Data.Moments()[index]
	if s.stand(s.source.At(trace.CountOf(uint64(moment.Step)))); moment.Line > 0 {
		s.line = index
	}
}

// neighbours returns the index of the last moment before where the stepper stands, and of the first after it.
func (s *Stepper) neighbours() (before, after int) {
	if s.line != noMoment {
		return s.line - 1, s.line + 1
	}
	step, _ := s.cursor.Event().Step.Uint64()
	i, isKnown := s.source.Data.AtStep(int(step))
	if isKnown {
		return i - 1, i + 1
	}
	return i - 1, i
}

// momentsWhere returns the indexes of the moments that are in the source and pass a test.
func (s *Stepper) momentsWhere(test func(index int, m data.Moment) bool) (indexes []int) {
	first, _ := s.source.Start().Event().Step.Uint64()
	last, _ := s.source.Last.Uint64()
	for i, m := range s.source.Data.Moments() {
		isInWindow := m.Step >= int(first) && (m.Step < int(last) || m.Step == int(last) && m.Line == 0)
		if isInWindow && test(i, m) && (!s.source.IsFolded() || s.source.Data.Scope(m.Scope).Depth < s.source.Fold) {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

// nearest returns the first of some moments, in order, that lies in a direction from where the stepper stands.
func (s *Stepper) nearest(d direction, indexes []int) (int, bool) {
	before, after := s.neighbours()
	if d == forwards {
		i, _ := slices.BinarySearch(indexes, after)
		return at(indexes, i)
	}
	i, _ := slices.BinarySearch(indexes, before+1)
	return at(indexes, i-1)
}

func at(indexes []int, i int) (int, bool) {
	if i < 0 || i >= len(indexes) {
		return noMoment, false
	}
	return indexes[i], true
}

func (s *Stepper) nextLine(d direction) reply {
	if s.lines == nil {
		s.lines = s.momentsWhere(func(_ int, m data.Moment) bool { return m.Line > 0 })
	}
	index, ok := s.nearest(d, s.lines)
	switch now := s.snapshot(); {
	case !now.HasVariables() && (d == forwards || !ok):
		return reply{motion: true, remark: now.WhyNoVariables()}
	case ok:
		s.standAtMoment(index)
		return reply{motion: true}
	case d == backwards:
		s.stand(s.source.Start())
	case view.VariablesEnd(s.source) != nil:
		return reply{motion: true, remark: view.VariablesEnd(s.source)}
	default:
		s.stand(s.source.End())
	}
	return s.atEdge(d)
}

// watch sets a breakpoint on the changes of a variable.
func (s *Stepper) watch(expression string) reply {
	if expression == "" && s.hasVariables() {
		return reply{remark: text.Say("Say which variable, as in watch path or watch a[2].")}
	}
	if err := view.CheckVariable(s.source.Run, expression); err != nil {
		return reply{remark: text.Sentence(err)}
	}
	b := breakpoint{word: atChange, variable: expression}
	s.stops[b] = s.momentsWhere(func(index int, _ data.Moment) bool {
		_, _, changed := changeAt(s.source.Data, index, expression)
		return changed
	})
	if len(s.stops[b]) == 0 {
		return reply{remark: text.Say("{1} never changes in this run, though different calls may each have their own.", text.Quote(expression))}
	}
	return s.addBreakpoint(b)
}

// changeAt reports whether a variable has changed between a moment and the one before it. That is the variable of the
// running call, or if that has none of the name, of its nearest caller that has: a helper may change a list by another name.
func changeAt(h *data.History, index int, expression string) (was, now data.Value, changed bool) {
	moments := h.Moments()
	if index == 0 || !h.ChangedBetween(moments[index-1].Time, moments[index].Time) {
		return was, now, false
	}
	before, t := moments[index-1].Time, moments[index].Time
	scope := h.Scope(moments[index].Scope)
	for callers := 0; scope != nil && callers < view.MostCallers; scope, callers = h.Scope(scope.Caller), callers+1 {
		if h.Value(data.Cell{Object: scope.ID}, before).Kind() == data.Unwatched {
			continue // the call has only just begun, and being given an argument is no change
		}
		if now, ok := view.Evaluate(h, scope, t, expression); ok {
			was, _ := view.Evaluate(h, scope, before, expression)
			return was, now, now.Kind() != data.Unset && data.Differ(was, now)
		}
	}
	return was, now, false
}

// whyStopped says what has changed, if a watch is the reason for stopping at a moment.
func (s *Stepper) whyStopped(b breakpoint, index int) text.Text {
	const longest = 24
	if b.word != atChange {
		return text.Say(stoppedRemark)
	}
	was, now, _ := changeAt(s.source.Data, index, b.variable)
	write := func(v data.Value) text.Text {
		return text.Verbatim.Of(text.Visible(view.Shorten(v.Literal(), longest)))
	}
	name := text.Verbatim.Of(text.Visible(b.variable))
	if places := data.Changes(b.variable, was, now, map[data.ID]bool{}); len(places) == 1 && places[0].Name != b.variable {
		name, now = text.Verbatim.Of(text.Visible(places[0].Name)), places[0].Value
		was = data.Value{}
	}
	switch line := s.source.Data.Moments()[index-1].Line; {
	case line == 0:
		return text.Say("{1} has just become {2}.", name, write(now))
	case was.Kind() == data.Unset:
		return text.Say("Line {1} has set {2} to {3}.", line, name, write(now))
	default:
		return text.Say("Line {1} has changed {2} from {3} to {4}.", line, name, write(was), write(now))
	}
}
