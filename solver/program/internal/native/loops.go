package native

// A loop is looked at each time that it is about to test whether to go on. Where the test is an expression, the
// look goes in front of it. A range has no such place, nor has a loop that a macro writes. Those are looked at
// once before they begin, and then wherever a pass ends: at the end of the body, and at each continue.

import (
	"fmt"

	"github.com/hanoi/hanoi/solver/program/internal/source"
)

func (m *marker) isLoop(s source.Statement) bool { return m.Is(s.First, "for", "while", "do") }

// hasOpenTest reports whether a look can be put in a loop's test.
func (m *marker) hasOpenTest(index int) bool {
	s := m.Statements[index]
	for _, v := range m.declaredBy(index) {
		if v.Kind == source.ConditionVariable {
			return false
		}
	}
	test := s.Condition
	switch {
	case test == source.Span{}:
		return false
	case test.First == test.End:
		return !m.InMacro(test.First) && m.SameBranch(s.First, test.First)
	}
	declares := m.Is(s.First, "for") && m.inCPP && m.Find(test, "=") < test.End
	return !declares && m.copy.Fits(test) && m.SameBranch(s.First, test.First)
}

// beginsWithItsTest reports whether the look in a loop's test can stand for the one before the loop.
func (m *marker) beginsWithItsTest(index int) bool {
	s := m.Statements[index]
	return m.Is(s.First, "for", "while") && m.hasOpenTest(index) && len(m.Calls(source.Span{First: s.First, End: s.Condition.First})) == 0
}

func (m *marker) markLoop(index int) {
	s := m.Statements[index]
	body := source.Span{First: s.Own.End, End: s.End}
	announced := func(at int) (code string) {
		for _, v := range m.declaredBy(index) {
			if v.Kind != source.ConditionVariable {
				code += m.announceLocal(v, at, "hanoi_is_repeated") + ", "
			}
		}
		return code
	}
	for _, v := range m.declaredBy(index) { // if it is first announced in the body, the test may have given it a value
		v.Initialised = v.Initialised || !m.hasOpenTest(index) && m.Has(s.Condition, v.Name)
	}
	switch test := s.Condition; {
	case m.hasOpenTest(index) && test.First == test.End:
		m.copy.Before(test.First, announced(test.First)+m.look(test)+", 1")
	case m.hasOpenTest(index):
		m.copy.Before(test.First, announced(test.First)+m.look(test)+",")
	case m.Is(s.First, "do"):
	case m.copy.Around(body, "{ "+announced(body.First)+"(void)0;", m.endOfPass(s)+" }"):
		m.looksAfterPass[index] = true
	default:
		for _, v := range m.declaredBy(index) {
			v.isLate, v.Initialised = true, true
		}
	}
}

// markStep notes the line of the last part of a for, if that may call a function. It also takes the
// body's locals out of scope, since they have been destroyed by then and the call would have them read.
func (m *marker) markStep(loop source.Statement, looks bool) {
	step := source.Span{First: loop.Condition.End + 1, End: loop.Own.End - 1}
	mayCall := len(m.Calls(step)) > 0 || m.inCPP && len(m.places["operator"]) > 0
	if !m.Is(loop.First, "for") || loop.Condition.End == 0 || !mayCall || !m.copy.Fits(step) {
		return
	}
	if looks {
		m.copy.Before(step.First, fmt.Sprintf("hanoi_leave_scopes(&hanoi_this, %d),", step.First))
	}
	m.copy.Before(step.First, m.note(step)+",")
}

// endOfPass is the look that stands for the next test. The variable of a range is gone by then, and that of a macro's loop is not.
func (m *marker) endOfPass(loop source.Statement) string {
	return m.lookAt(m.Tokens[loop.First].Line, loop.Own.End-1) + ";"
}

func (m *marker) markContinue(index int) {
	s := m.Statements[index]
	for outer := index - 1; outer >= 0; outer-- {
		if loop := m.Statements[outer]; m.isLoop(loop) && loop.Span.Holds(s.First) {
			if m.looksAfterPass[outer] {
				m.copy.Around(s.Span, "{ "+m.endOfPass(loop), "}")
			}
			return
		}
	}
}
