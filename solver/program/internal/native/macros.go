package native

// Nothing can be added inside a macro. So a write that a macro begins with, as `#define clear(a) memset(a, 0, sizeof a)`
// does, is spelt again and flagged before the statement. That is done only where spelling it again runs nothing.

import (
	"fmt"
	"slices"

	"github.com/hanoi/hanoi/solver/program/internal/source"
)

// flagMacroWrites gives the calls that must come before a statement, each after a comma.
func (m *marker) flagMacroWrites(s source.Statement) (code string) {
	first := s.First
	hasOwnSubscript := slices.ContainsFunc(m.places["operator"], func(at int) bool { return m.Is(at+1, "[") })
	if !m.InMacro(first+1) || hasOwnSubscript {
		return ""
	}
	if m.Is(first, "for") {
		first += 2
	}
	flag := func(place source.Span) {
		if m.isOwnStorage(place, s) && m.mayBeUnset(place) {
			code += ", " + m.wrote(place)
		}
	}
	switch end := m.placeEnd(first); {
	case m.Is(end, "="):
		if value := (source.Span{First: end, End: m.valueEnd(end+1, s.Own.End)}); len(m.Calls(value)) == 0 {
			flag(source.Span{First: first, End: end})
		}
	case m.Is(first, "cin"):
		for ; m.Is(end, ">") && m.Is(end+1, ">"); end = m.placeEnd(end + 2) {
			flag(source.Span{First: end + 2, End: m.placeEnd(end + 2)})
		}
	case !m.IsCall(first) || m.defined[m.Word(first)]:
	case m.Is(first, scanning...):
		for _, target := range m.Arguments(first + 1) {
			if m.Is(target.First, "&") {
				flag(source.Span{First: target.First + 1, End: target.End})
			}
		}
	case m.Is(first, "memset", "memcpy", "memmove"):
		if a := m.Arguments(first + 1); len(a) == 3 && m.isPure(a[0]) && m.isPure(a[2]) {
			code = fmt.Sprintf(", hanoi_wrote(%s, %s)", m.Spell(a[0]), m.Spell(a[2]))
		}
	}
	if code != "" {
		code += ", 0"
	}
	return code
}

// isOwnStorage reports whether a pure place is a variable that was there before a statement, or one item of an array that was.
func (m *marker) isOwnStorage(place source.Span, s source.Statement) bool {
	for m.Is(place.First, "(") && m.Next(place.First) == place.End {
		place = m.Inside(place.First)
	}
	v := m.lookUp(m.Word(place.First), s.First)
	return v != nil && m.placeEnd(place.First) == place.End && m.isPure(place) && !m.Has(place, ".", "->") && m.dimensionsLeft(v, place) == 0
}
