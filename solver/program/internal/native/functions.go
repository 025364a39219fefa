package native

import (
	"slices"
	"strings"

	"github.com/hanoi/hanoi/solver/program/internal/build"
	"github.com/hanoi/hanoi/solver/program/internal/source"
)

// describeFunction says where a function is, and how to call it.
func (m *marker) describeFunction(function *source.Function) build.Function {
	described := build.Function{
		First: m.Tokens[function.NameAt].Line, Last: m.Tokens[function.Body.End-1].Line, Name: function.Name,
		MustReturn: m.inCPP || m.isValueUsed(function), // C allows it as long as nobody uses the value
	}
	if function.Lambda || !m.IsCall(function.NameAt) || m.Is(function.NameAt, "operator") {
		for _, p := range function.Parameters {
			described.Parameters = append(described.Parameters, build.Parameter{Name: p.Name})
		}
		return described
	}
	class := function.Class
	if m.Is(function.NameAt-1, "::") {
		class = m.classNamed(m.Word(function.NameAt - 2))
	}
	declaration := m.firstDeclaration(function, class)
	declared := m.ParameterList(declaration + 1) // the defaults are there
	for i, p := range m.ParameterList(function.NameAt + 1) {
		hasDefault := p.HasDefault || i < len(declared) && declared[i].HasDefault
		described.Parameters = append(described.Parameters, build.Parameter{Name: p.Name, Type: spellType(p.Type), HasDefault: hasDefault})
	}
	switch {
	case function.Constructor || m.isMain(function):
	case class != nil:
		described.Callee = m.methodCallee(class, declaration)
	case !m.Is(function.NameAt-1, "::"):
		described.Callee = m.qualifierAt(function.NameAt) + function.Name
	}
	return described
}

// isValueUsed reports whether a statement calls a function for its value. One that the function only passes on from itself does not count.
func (m *marker) isValueUsed(function *source.Function) bool {
	unused := map[int]bool{}
	for _, s := range m.Statements {
		first := s.First
		if m.Is(first, "return") && s.Function == function {
			first++
		}
		// Each of the parts between its commas may be a call, or in old C a declaration.
		for ; first < s.Own.End && !m.Is(first, "return"); first = m.Find(source.Span{First: first, End: s.Own.End}, ",") + 1 {
			if m.IsName(first+1) && !m.Is(first, "else", "do") {
				first++
			}
			unused[first] = m.Is(m.Next(first+1), ";", ",")
		}
	}
	return slices.ContainsFunc(m.places[function.Name], func(at int) bool {
		return m.IsCall(at) && m.functionAt(at) != nil && at != function.NameAt && !unused[at]
	})
}

// firstDeclaration returns the token of a function's name in its prototype, or else in its definition.
func (m *marker) firstDeclaration(function *source.Function, class *source.Class) int {
	count := len(m.ParameterList(function.NameAt + 1))
	for _, at := range m.places[function.Name] {
		if at >= function.NameAt {
			break
		}
		isDefinition := slices.ContainsFunc(m.Functions, func(f *source.Function) bool { return f.NameAt == at })
		hasType := m.IsName(at-1) || m.Is(at-1, "*", "&", ">")
		if m.IsCall(at) && hasType && !isDefinition && m.functionAt(at) == nil && m.classAt(at) == class && len(m.ParameterList(at+1)) == count {
			return at
		}
	}
	return function.NameAt
}

// classAt returns the innermost class whose body holds a token, or nil.
func (m *marker) classAt(token int) (found *source.Class) {
	for _, class := range m.Classes {
		if class.Body.Holds(token) && (found == nil || found.Body.Holds(class.Body.First)) {
			found = class
		}
	}
	return found
}

// methodCallee is Class::name for a static method and Class().name for another, given the token that declares it.
func (m *marker) methodCallee(class *source.Class, at int) string {
	name := m.reachableName(class)
	if name == "" || !class.Body.Holds(at) || !m.isPublic(class, at) {
		return ""
	}
	first := at
	for first > class.Body.First && !m.Is(first-1, ";", "{", "}") {
		first--
	}
	switch head := (source.Span{First: first, End: at}); {
	case m.Has(head, "friend"):
		return ""
	case m.Has(head, "static"):
		return name + "::" + m.Word(at)
	case m.needsNoArguments(class):
		return name + "()." + m.Word(at)
	}
	return ""
}

// reachableName is what main would call a class, or "" if it cannot name it.
func (m *marker) reachableName(class *source.Class) string {
	switch {
	case class.Name == "" || class.Local || m.Has(class.Head, "template"):
		return ""
	case class.Outer == nil:
		return m.qualifierAt(class.Body.First) + class.Name
	}
	if outer := m.reachableName(class.Outer); outer != "" && m.isPublic(class.Outer, class.Body.First) {
		return outer + "::" + class.Name
	}
	return ""
}

func (m *marker) isPublic(class *source.Class, member int) bool {
	isPublic := m.Has(class.Head, "struct")
	for i := class.Body.First + 1; i < member; i = m.Next(i) {
		if m.Is(i, "public", "protected", "private") && m.Is(i+1, ":") {
			isPublic = m.Is(i, "public")
		}
	}
	return isPublic
}

// needsNoArguments reports whether a class has no constructor, or a public one that can be called with nothing.
func (m *marker) needsNoArguments(class *source.Class) bool {
	hasConstructor := false
	for i := class.Body.First + 1; i < class.Body.End; i = m.Next(i) {
		if !m.Is(i, class.Name) || !m.IsCall(i) || m.Is(i-1, "~", "new", "=") {
			continue
		}
		hasConstructor = true
		if list := m.ParameterList(i + 1); m.isPublic(class, i) && (len(list) == 0 || list[0].HasDefault) {
			return true
		}
	}
	return !hasConstructor
}

// qualifierAt returns the names of the namespaces that hold a token, each followed by "::".
func (m *marker) qualifierAt(token int) (path string) {
	for _, at := range m.places["namespace"] {
		open := m.Find(source.Span{First: at, End: token}, "{", ";")
		if m.inCPP && open > at+1 && m.Is(open, "{") && m.Inside(open).Holds(token) {
			path += strings.ReplaceAll(m.Spell(source.Span{First: at + 1, End: open}), " ", "") + "::"
		}
	}
	return path
}

// spellType joins the tokens of a type in the usual way, as in "const vector<int> &".
func spellType(words []string) string {
	var spelt strings.Builder
	for i, word := range words {
		follows := func(signs ...string) bool { return slices.Contains(signs, words[i-1]) }
		isTight := i == 0 || follows("<", "(", "[", "::", "*", "&") || follows(")", "]") && (word == "(" || word == "[") ||
			slices.Contains([]string{"<", ">", ",", ")", "]"}, word) || word == "::" && !follows("const", ",")
		if !isTight {
			spelt.WriteByte(' ')
		}
		spelt.WriteString(word)
	}
	return spelt.String()
}
