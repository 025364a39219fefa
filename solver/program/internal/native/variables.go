package native

// This file tells the recorder of each variable, by a plain call that gives its address and its scope. Nothing
// is declared for the purpose, so a goto or a case may jump over the call as it may over the variable.
//
// A local is announced right after its declaration, a loop's variable in the loop's test or at the start of its body, and
// a global by code that runs before main. Where that place is missing or may be jumped over, the variable is
// announced again before later statements, and the recorder ignores what it knows already.

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/solver/program/internal/source"
)

// A variable is a parameter, or one that the scanner found.
type variable struct {
	source.Variable
	isParameter bool
	isLate      bool // it could not be announced where it is declared
}

func (m *marker) findVariables() {
	lambdas := map[int]bool{}
	for _, function := range m.Functions {
		lambdas[function.NameAt] = true
		for _, p := range function.Parameters {
			name := p.End - 1
			for i := m.Find(p.Span, "=") - 1; i >= p.First && !m.Is(name, p.Name); i-- {
				name = i
			}
			v := &variable{isParameter: true, Variable: source.Variable{
				Name: p.Name, NameAt: name, Function: function, Initialised: true, Statement: source.NoStatement,
				Type: p.Span, Declarator: p.Span, Scope: function.Body,
			}}
			m.named[p.Name], m.inFunction[function] = append(m.named[p.Name], v), append(m.inFunction[function], v)
		}
	}
	for _, found := range m.Variables {
		v := &variable{Variable: found}
		m.named[v.Name], m.declaratorEnds[v.Declarator.End] = append(m.named[v.Name], v), true
		if v.Statement == source.NoStatement && v.Kind == source.Local { // it follows the body of a struct
			v.Function, v.isLate = m.functionAt(v.NameAt), true
		}
		if !lambdas[v.NameAt] && m.canAnnounce(v) {
			m.inFunction[v.Function] = append(m.inFunction[v.Function], v)
		}
	}
}

// functionAt returns the innermost function whose body holds a token, or nil.
func (m *marker) functionAt(at int) (found *source.Function) {
	for _, function := range m.Functions {
		if function.Body.Holds(at) && (found == nil || function.Body.First > found.Body.First) {
			found = function
		}
	}
	return found
}

// canAnnounce is false for a variable that each thread has of its own,
// and in C++ for a pointer or a reference to rows whose length may vary.
func (m *marker) canAnnounce(v *variable) bool {
	return !m.Has(v.Type, "thread_local", "_Thread_local", "__thread") && !m.refersToVaryingRow(v) &&
		!(m.inCPP && m.Is(v.Declarator.First, "(") && v.Kind != source.Global && !m.isLiteral(v.Declarator.End-2)) &&
		(v.Initialised || !m.Is(v.NameAt+1, "[") || !m.Is(v.NameAt+2, "]"))
}

// refersToVaryingRow reports whether a variable is like that of `for (auto &row : grid)`, after `int grid[n][n]`.
func (m *marker) refersToVaryingRow(v *variable) bool {
	place := source.Span{First: v.Declarator.End + 1, End: m.placeEnd(v.Declarator.End + 1)}
	grid := m.lookUp(m.Word(place.First), place.First)
	if !m.isReference(v) || grid == nil || !m.isLocalArray(grid) {
		return false
	}
	var lengths []int // the brackets of what is referred to, the innermost first
	for i := grid.NameAt + 1; m.Is(i, "["); i = m.Next(i) {
		lengths = slices.Insert(lengths, 0, i)
	}
	left := m.dimensionsLeft(grid, place)
	if v.Kind == source.RangeVariable {
		left--
	}
	return slices.ContainsFunc(lengths[:max(left, 0)], func(open int) bool {
		length := m.lookUp(m.Word(open+1), open)
		isConstant := m.isLiteral(open+1) || length != nil && isGlobal(length) && m.Has(length.Type, "const", "constexpr")
		return !isConstant || !m.Is(open+2, "]")
	})
}

func (m *marker) isLiteral(i int) bool { return m.Word(i) != "" && m.Tokens[i].Kind == source.Literal }

// lookUp returns the variable that a name means at a token, or nil.
func (m *marker) lookUp(name string, at int) (found *variable) {
	for _, v := range m.named[name] {
		if v.Scope.Holds(at) && (found == nil || v.Scope.First > found.Scope.First) {
			found = v
		}
	}
	return found
}

func (m *marker) isReference(v *variable) bool {
	return m.inCPP && (m.Is(v.NameAt-1, "&", "&&") || v.Binding && m.Has(v.Declarator, "&", "&&"))
}

// announce is the call that tells the recorder of a variable, under a name that may have a sign, at some token.
func (m *marker) announce(v *variable, name string, at int, flags ...string) string {
	if m.isIndexed(v) {
		flags = append(flags, "hanoi_is_indexed")
	}
	if m.variables && m.isExposed(v) {
		flags = append(flags, "hanoi_is_exposed")
	}
	scope := v.Scope
	if v.isParameter || name[0] == '^' {
		scope = source.Span{}
	} else if v.Kind == source.Local && scope.End == v.Function.Body.End-1 {
		scope.End++ // it is still there when the call returns at its closing brace
	}
	rest := fmt.Sprintf("%s, %d, %d", strings.Join(append(flags, "0"), "|"), scope.First, scope.End)
	switch value := m.qualified(v); {
	case !m.inCPP:
		ofType := m.typeOf(value, m.shapeOf(v.Type, v.Declarator), at)
		return fmt.Sprintf(`hanoi_declare("%s", %s, (const void *)&%s, %s)`, name, ofType, value, rest)
	case m.isLocalArray(v):
		return fmt.Sprintf(`hanoi_declare("%s", %s, (const void *)%s, %s)`, name, m.arrayType(value, v.NameAt+1), value, rest)
	default:
		return fmt.Sprintf(`::hanoi_cpp::declare("%s", %s, %s)`, name, value, rest)
	}
}

// qualified is how the code that announces a variable must name it.
func (m *marker) qualified(v *variable) string {
	if v.Kind == source.Global && m.inCPP && m.namespaceOpening(v.NameAt) == 0 {
		return "::" + v.Name // a global called count or left would be ambiguous with the library's
	}
	return v.Name
}

// isLocalArray reports whether a variable of C++ may be an array of variable length, which no template can take.
func (m *marker) isLocalArray(v *variable) bool {
	return !v.isParameter && v.Kind == source.Local && m.Is(v.NameAt+1, "[")
}

func (m *marker) arrayType(value string, bracket int) string {
	if !m.Is(bracket, "[") {
		return fmt.Sprintf("::hanoi_cpp::type_of<decltype(%s)>()", value)
	}
	return fmt.Sprintf("hanoi_array_of(%s, sizeof %s)", m.arrayType(value+"[0]", m.Next(bracket)), value)
}

// uses returns where a variable's name stands in its scope.
func (m *marker) uses(v *variable) (uses []int) {
	for _, at := range m.places[v.Name] {
		if v.Scope.Holds(at) && !m.Is(at-1, ".", "->", "::") {
			uses = append(uses, at)
		}
	}
	return uses
}

func (m *marker) isIndexed(v *variable) bool {
	return m.Is(v.NameAt+1, "[") || slices.ContainsFunc(m.uses(v), func(at int) bool { return m.Is(at+1, "[") })
}

// isExposed reports whether another call might change a variable: its address is taken, or a reference could be bound to it.
func (m *marker) isExposed(v *variable) bool {
	if m.isReference(v) {
		return true
	}
	return slices.ContainsFunc(m.uses(v), func(at int) bool {
		whole := m.Is(at-1, "(", ",", "=", "{", "?", ":") && m.Is(at+1, ")", ",", ";", "}", ":")
		return m.Is(at-1, "&") || m.inCPP && m.hasReferences && (whole || m.functionAt(at) != v.Function)
	})
}

// findReferences notes whether the file may bind a reference to a number.
func (m *marker) findReferences() {
	for i := range m.Tokens {
		declared := m.Is(i, "&", "&&") && m.IsName(i-1) && m.IsName(i+1) && m.lookUp(m.Word(i-1), i) == nil
		m.hasReferences = m.hasReferences || declared || m.Is(i, "&") && m.Is(i-1, "[", ",") || m.Is(i, "ref", "tie")
	}
}

// firstVariables is the code that announces what a call begins with.
func (m *marker) firstVariables(function *source.Function) string {
	var code strings.Builder
	open := function.Body.First
	for i, p := range function.Parameters {
		if m.isMain(function) && m.Has(p.Span, "char") || !m.SameBranch(p.End-1, open) || m.IsSelf(function, p) {
			continue
		}
		v, name := m.inFunction[function][i], p.Name
		if m.isReference(v) {
			name = "&" + name
		}
		fmt.Fprintf(&code, " %s;", m.announce(v, name, open, "hanoi_is_argument"))
	}
	if !m.variables || !m.inCPP {
		return code.String()
	}
	class := m.classOfThis(function)
	if class != nil && function.Constructor && function.Name[0] != '~' {
		code.WriteString(m.unsetFields(function, class))
	}
	if m.described[class] || m.capturesThis(function) {
		code.WriteString(` ::hanoi_cpp::declare("-this", *this, hanoi_is_this, 0, 0);`)
	}
	for _, v := range m.captured(function) {
		if m.isLocalArray(v) { // some compilers fail on the size of an array of variable length in a lambda
			fmt.Fprintf(&code, ` hanoi_capture("^%s", %d);`, v.Name, v.Scope.First)
		} else {
			fmt.Fprintf(&code, " %s;", m.announce(v, "^"+v.Name, open, "hanoi_is_exposed"))
		}
	}
	return code.String()
}

// captured returns the variables that a lambda uses by reference.
func (m *marker) captured(lambda *source.Function) (captured []*variable) {
	if !lambda.Lambda {
		return nil
	}
	list := m.Inside(lambda.Head.First)
	for at := lambda.Body.First; at < lambda.Body.End; at++ {
		v := m.lookUp(m.Word(at), at)
		if v == nil || v.Function == nil || v.Kind == source.StaticLocal || v.NameAt > list.First || m.Is(at-1, ".", "->", "::") ||
			!slices.Contains(m.inFunction[v.Function], v) || slices.Contains(captured, v) || !m.SameBranch(at, list.First) {
			continue
		}
		named := m.Find(list, v.Name)
		byDefault := named == list.End && m.Is(list.First, "&") && m.Is(list.First+1, ",", "]")
		// A constant is used without being captured, and a name of the lambda's own would hide the variable.
		isConstant := m.Has(v.Type, "const", "constexpr") && !m.isReference(v) && !m.Is(v.NameAt+1, "[") && !v.isParameter
		isHidden := slices.ContainsFunc(m.named[v.Name], func(other *variable) bool { return lambda.Body.Holds(other.NameAt) })
		if (byDefault || named < list.End && m.Is(named-1, "&") && !m.Is(named+1, "=")) && !isConstant && !isHidden {
			captured = append(captured, v)
		}
	}
	return captured
}

func (m *marker) capturesThis(lambda *source.Function) bool {
	method := m.functionAt(lambda.Head.First)
	if !lambda.Lambda || method == nil || !m.described[m.classOfThis(method)] {
		return false
	}
	list := m.Inside(lambda.Head.First)
	isUsed := func(field source.Field) bool { return m.Has(lambda.Body, field.Name) }
	return m.Has(list, "this") ||
		m.Is(list.First, "&", "=") && m.Is(list.First+1, ",", "]") && slices.ContainsFunc(m.classOfThis(method).Fields, isUsed)
}

// announceLocal is announce for a variable of a function, as a statement with no semicolon.
func (m *marker) announceLocal(v *variable, at int, flags ...string) string {
	if v.Kind == source.StaticLocal {
		return m.announce(v, m.globalName(v), at, "hanoi_is_global")
	}
	if !v.Initialised {
		flags = append(flags, "hanoi_is_unset")
	}
	if m.isReference(v) {
		return m.announce(v, "&"+v.Name, at, flags...)
	}
	return m.announce(v, v.Name, at, flags...)
}

// declaredBy returns the variables of a statement.
func (m *marker) declaredBy(index int) (declared []*variable) {
	for _, v := range m.inFunction[m.Statements[index].Function] {
		if v.Statement == index {
			declared = append(declared, v)
		}
	}
	return declared
}

// announceDeclared adds the calls that follow a declaration. Variables of a loop are left to markLoop.
func (m *marker) announceDeclared(index int) {
	s := m.Statements[index]
	var code string
	declared := m.declaredBy(index)
	early := m.announceEarly(declared)
	for _, v := range declared[early:] {
		switch v.Kind {
		case source.Local, source.StaticLocal:
			code += m.announceLocal(v, s.End) + ";"
			if v.Kind == source.Local && !v.Initialised && m.isObject(v) {
				code += " ::hanoi_cpp::unset_fields(" + v.Name + ");"
			}
		case source.CatchVariable, source.ConditionVariable:
			v.isLate = true
		}
	}
	if code != "" && !(m.SameBranch(s.First, s.End-1) && m.copy.After(s.End-1, code)) {
		for _, v := range declared {
			v.isLate, v.Initialised = true, true // the rest of its macro may have given it a value
		}
	}
}

// announceEarly serves `int x, y, g = exgcd(a, b, x, y);`, where a declaration hands on variables that it has only
// just made. They are announced in that initialiser, with all before them. It returns how many it has announced.
func (m *marker) announceEarly(declared []*variable) (count int) {
	for i, v := range declared {
		value := source.Span{First: v.Declarator.End + 1, End: v.Scope.First}
		isHandedOn := func(earlier *variable) bool { return !earlier.Initialised && m.Has(value, earlier.Name) }
		isExpression := m.Is(value.First-1, "=") && !m.Is(value.First, "{")
		mayWrite := !isExpression || len(m.Calls(value)) > 0 || m.Has(value, "=", ">")
		if v.Kind != source.Local || !mayWrite || !slices.ContainsFunc(declared[count:i], isHandedOn) {
			continue
		}
		var code string
		for _, earlier := range declared[count:i] {
			code += m.announceLocal(earlier, value.First) + ", "
		}
		if isExpression && m.copy.Around(value, "("+code, ")") {
			count = i
			continue
		}
		for _, earlier := range declared[count:i] { // a write that goes unseen must not leave them unset
			earlier.Initialised = earlier.Initialised || isHandedOn(earlier)
		}
	}
	return count
}

// announceAgain gives the calls that must come before a statement, each followed by a comma.
func (m *marker) announceAgain(s source.Statement) (code string) {
	label := s.First - 1
	for m.Is(label, "{", ";") && m.Is(label-1, ":", "{") {
		label--
	}
	for _, v := range m.inFunction[s.Function] {
		if v.isParameter || !v.Scope.Holds(s.First) {
			continue
		}
		isSkipped := m.Is(label, ":") && m.mayJumpOver(v, label)
		isCompiled := !m.Conditional(v.NameAt) || m.SameBranch(v.NameAt, s.First)
		if (v.isLate || isSkipped) && isCompiled && m.lookUp(v.Name, s.First) == v {
			again := *v
			again.Initialised = v.Initialised && !isSkipped // only a jump can have left it unknown to the recorder
			code += m.announceLocal(&again, s.First, "hanoi_is_repeated") + ", "
		}
	}
	return code
}

// mayJumpOver reports whether the program can come to the colon of a label without passing a variable's declaration.
func (m *marker) mayJumpOver(v *variable, colon int) bool {
	if v.Kind != source.Local && v.Kind != source.StaticLocal {
		return false
	}
	isGoto := m.IsName(colon-1) && !m.Is(colon-1, "default") && !m.Is(colon-2, "case", "::")
	return isGoto || !m.Has(source.Span{First: v.NameAt, End: colon}, "switch")
}
