package native

import (
	"fmt"
	"slices"

	"github.com/hanoi/hanoi/solver/program/internal/source"
)

// announceGlobals adds, after each declaration outside a function, code that announces its variable before main begins.
func (m *marker) announceGlobals() {
	for _, v := range m.inFunction[nil] {
		end := v.Declaration.End
		if !isGlobal(v) || !m.Is(end, ";") || !m.SameBranch(v.NameAt, end) {
			continue
		}
		switch {
		case !m.inCPP && m.lookUp(v.Name, len(m.Tokens)-1) == v: // C lets a global be declared twice
			m.follow(end, fmt.Sprintf("__attribute__((constructor)) static void hanoi_global_%d(void) { %s; }",
				v.NameAt, m.announce(v, v.Name, end+1, "hanoi_is_global")))
		case m.inCPP && v.Kind == source.Global:
			m.runBeforeMain(v, end, m.announce(v, m.globalName(v), end+1, "hanoi_is_global"))
		case v.Class != nil:
			m.announceStaticField(v)
		}
	}
}

func isGlobal(v *variable) bool {
	return v.Kind == source.Global || v.Kind == source.StaticField || v.Kind == source.StaticLocal
}

func (m *marker) runBeforeMain(v *variable, after int, call string) {
	m.follow(after, fmt.Sprintf("static const auto hanoi_global_%d = %s;", v.NameAt, call))
}

// announceStaticField gives the class a method to do it, since the field may be private. A field that is
// never defined has no address, and one of a template or an inner class cannot be named from outside.
func (m *marker) announceStaticField(v *variable) {
	class := v.Class
	if class.Name == "" || class.Local || class.Outer != nil || m.Has(class.Head, "template") || m.Conditional(v.NameAt) {
		return
	}
	after, owner := class.End, class.Name+"::"
	if !m.Has(v.Type, "inline") {
		i := slices.IndexFunc(m.named[v.Name], func(other *variable) bool {
			return other.Kind == source.StaticField && other.Class == nil && m.Is(other.NameAt-2, class.Name)
		})
		if i < 0 {
			return
		}
		definition := m.named[v.Name][i]
		first := definition.NameAt
		for m.Is(first-1, "::") && first-2 >= definition.Declarator.First {
			first -= 2
		}
		after, owner = definition.Declaration.End, m.Spell(source.Span{First: first, End: definition.NameAt})
	}
	method := fmt.Sprintf("hanoi_static_%d()", v.NameAt)
	code := fmt.Sprintf("public: static signed %s { return %s; }", method, m.announce(v, m.globalName(v), after, "hanoi_is_global"))
	if m.copy.Inside(class.Body, "", code) {
		m.runBeforeMain(v, after, owner+method)
	}
}

// globalName is a global's own name, unless another has it too. Then the function, class or namespace comes first.
func (m *marker) globalName(v *variable) string {
	isOther := func(other *variable) bool {
		return other.NameAt != v.NameAt && isGlobal(other) && !m.Is(other.NameAt-1, "::")
	}
	owner := m.namespaceAt(v.NameAt)
	if v.Function != nil {
		owner = v.Function.Name
	} else if v.Class != nil {
		owner = v.Class.Name
	}
	if owner == "" || !slices.ContainsFunc(m.named[v.Name], isOther) {
		return v.Name
	}
	return owner + "::" + v.Name
}

// namespaceOpening returns the brace of the innermost namespace around a token, or 0.
func (m *marker) namespaceOpening(at int) (open int) {
	for _, keyword := range m.places["namespace"] {
		if brace := m.Find(source.Span{First: keyword, End: at}, "{", ";"); brace < at && m.Is(brace, "{") && at < m.Next(brace) {
			open = brace
		}
	}
	return open
}

// namespaceAt returns the name of the innermost namespace around a token, or "".
func (m *marker) namespaceAt(at int) string {
	if name := m.namespaceOpening(at) - 1; !m.Is(name, "namespace") {
		return m.Word(name)
	}
	return ""
}
