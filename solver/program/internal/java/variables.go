package java

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/solver/program/internal/source"
)

// This file makes a copy report its variables.
//
// A local variable of Java changes only where its own function names it. So each is reported after its declaration and
// at each assignment, and is never named where it might have no value, which javac would refuse. That also keeps a
// caller's variables right in the middle of a statement such as `f(i++)`. The recorder reads static fields by reflection.

func (m *marker) markVariables() {
	for _, v := range m.Variables {
		m.markDeclaration(v)
	}
	for _, v := range m.scopes.locals {
		switch {
		case v.function == nil:
		case v.origin == ofLambda:
			m.copy.After(v.scope.First, report(v, set(v))+";")
		case v.origin == ofPattern:
			m.copy.After(v.nameAt, fmt.Sprintf("&& (%s%s != null || true)", variable(v.function), set(v)))
		}
	}
	for i := range m.Tokens {
		m.markAssignment(i)
	}
	m.markStatics()
}

func identity(v local) string {
	scope := v.reportedScope()
	return fmt.Sprintf(`"%s", %d, %d`, v.name, scope.First, scope.End)
}

func set(v local) string { return fmt.Sprintf(".set(%s, %s)", identity(v), v.name) }

// report returns a statement, without its semicolon, that calls methods of a variable's call while variables are recorded.
func report(v local, methods string) string {
	return fmt.Sprintf("if (%s.hasVariables) %[1]s%s", variable(v.function), methods)
}

// markDeclaration leaves the variables of a loop to [marker.markLoop].
func (m *marker) markDeclaration(declared source.Variable) {
	v := m.scopes.localOf(declared)
	if v.function == nil {
		return
	}
	switch declared.Kind {
	case source.Local:
		code := report(v, set(v)) + ";"
		if !declared.Initialised {
			code = report(v, ".declare("+identity(v)+")") + ";"
		}
		if end := v.scope.First; m.Is(end, ",") { // the next initialiser may make a call, so the declaration is split in two
			m.copy.Replace(end, "; "+code+" "+m.Spell(declared.Type))
		} else {
			m.copy.After(end, code)
		}
	case source.CatchVariable:
		m.copy.After(v.scope.First, report(v, set(v))+";")
	case source.Resource:
		m.copy.After(m.Statements[declared.Statement].Own.End, report(v, set(v))+";")
	}
}

// markAssignment reports the new value of the variable that a token names, if it is given one there.
func (m *marker) markAssignment(name int) {
	v, ok := m.scopes.meaning(name)
	if !ok || v.function == nil || v.function != m.scopes.running[name] {
		return
	}
	whole := source.Span{First: name, End: name + 1}
	for m.Is(whole.First-1, "(") && m.Is(whole.End, ")") && (!m.IsName(whole.First-2) || m.Is(whole.First-2, "return", "else", "do")) {
		whole = source.Span{First: whole.First - 1, End: whole.End + 1}
	}
	switch next := whole.End; {
	case m.Is(next, "++", "--"):
		whole.End++
	case m.Is(whole.First-1, "++", "--") && !m.Is(next, ".", "["):
		whole.First--
	case m.Is(next, "=", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<<=") || m.Is(next, ">") && m.Is(next+1, ">=", ">"):
		whole.End = m.expressionEnd(next)
		if m.Is(next, ">") && !m.Is(next+1, ">=") && !m.Is(next+2, ">=") { // a shift, and not >>= or >>>=
			return
		}
	default:
		return
	}
	if v.origin == ofFunction && m.isMain(v.function) {
		v.name = "-" + v.name
	}
	m.around(whole, variable(v.function)+".assigns(", fmt.Sprintf(", %s, %s)", identity(v), m.Word(name)))
}

// expressionEnd returns the end of the assignment that has a token in it, outside brackets.
func (m *marker) expressionEnd(i int) int {
	for questions := 0; !m.Is(i, ",", ";", ")", "]", "}", "") && (questions > 0 || !m.Is(i, ":")); {
		switch {
		case m.Is(i, "new", "instanceof"):
			i = m.scopes.typeEnd(i + 1)
			continue
		case m.Is(i, ".", "::"):
			i = m.scopes.anglesEnd(i + 1)
			continue
		case m.Is(i, "?"):
			questions++
		case m.Is(i, ":"):
			questions--
		}
		i = m.Next(i)
	}
	return i
}

// entryVariables returns what adds to a call the variables that are not shown as its arguments.
func (m *marker) entryVariables(function *source.Function) (code string) {
	if m.scopes.hasReceiver(function) {
		code = ".on(this)"
	}
	for _, p := range function.Parameters {
		if m.isMain(function) && m.Has(function.Body, p.Name) {
			code += fmt.Sprintf(`.argument("-%s", %[1]s)`, p.Name)
		}
	}
	for _, name := range m.scopes.captured(function) {
		code += fmt.Sprintf(`.argument("^%s", %[1]s)`, name)
	}
	return code
}

// look returns the expression that comes before a statement or a test at a token. It gives true. If that
// is in a call whose variables are recorded, it calls the methods first, and then makes an S.
func (m *marker) look(s source.Statement, line, position int, methods string) string {
	if !m.hasLines(s) {
		return at(line)
	}
	function, method := m.scopes.running[s.First], "at"
	if function != s.Function {
		method = "inLambdaAt"
	}
	call := variable(function)
	if methods != "" {
		call = fmt.Sprintf("(%s.hasVariables ? %[1]s%s : %[1]s)", call, methods)
	}
	return fmt.Sprintf("%s.%s(%d, %d)", call, method, line, position)
}

func (m *marker) hasLines(s source.Statement) bool {
	return m.withVariables && m.scopes.running[s.First] != nil
}

// markLoop looks before each test of a loop. With no variables it only notes the line of a test that
// makes a call, since the loop comes back to it from the last line of its body.
func (m *marker) markLoop(index int) {
	s := m.Statements[index]
	condition, body := s.Condition, source.Span{First: s.Own.End, End: s.End}
	if m.Is(s.Own.First, "do") {
		body.End = condition.First - 2
	}
	line, methods := m.Tokens[s.Own.First].Line, ""
	if condition.First < condition.End {
		line = m.Tokens[condition.First].Line
	}
	for _, v := range m.declaredBy[index] {
		if v.Initialised {
			methods += set(m.scopes.localOf(v))
		}
	}
	switch {
	case !m.hasLines(s) && len(m.Calls(condition)) == 0:
	case m.isRange(s):
		if methods != "" {
			methods = report(m.scopes.localOf(m.declaredBy[index][0]), methods) + ";"
		}
		// What follows an if can always be reached, even if the body ends with a break.
		m.around(body, "{ "+methods+" if (true) {", "} "+m.rangeTest(s)+" }")
	case m.scopes.mayBeConstant(condition): // it must stay as it is; the test does nothing, so the look may follow it
		if !m.Is(s.Own.First, "do") {
			m.around(body, "{ "+m.look(s, line, s.Own.End-1, methods)+";", "}")
		}
	// In these two forms javac still sees what the condition assigns, and what its patterns declare.
	case m.Is(condition.First, "!") && m.Has(condition, "instanceof") && m.Find(condition, "&&") == condition.End:
		m.around(condition, m.look(s, line, condition.First, methods)+" && false || (", ")")
	default:
		m.around(condition, "("+m.look(s, line, condition.First, methods)+" || true) && (", ")")
	}
}

func (m *marker) isLoop(s source.Statement) bool { return m.Is(s.Own.First, "for", "while", "do") }

func (m *marker) isRange(s source.Statement) bool {
	head := m.Inside(s.Own.First + 1)
	return m.Is(s.Own.First, "for") && m.Find(head, ";") == head.End
}

// beginsWithTest reports whether a statement is a loop that runs nothing before its first test.
func (m *marker) beginsWithTest(s source.Statement) bool {
	return m.Is(s.Own.First, "while") || m.Is(s.Own.First, "for") && m.Is(s.Own.First+2, ";")
}

// rangeTest returns the statement that ends a pass of `for (T x : items)`, whose test has no place in the text.
// There x is still in scope.
func (m *marker) rangeTest(loop source.Statement) string {
	return m.look(loop, m.Tokens[loop.Own.First].Line, loop.Own.End, "") + ";"
}

// beforeContinue returns what a statement needs if it ends a pass of `for (T x : items)` early.
func (m *marker) beforeContinue(index int) string {
	s := m.Statements[index]
	if !m.Is(s.Own.First, "continue") || !m.hasLines(s) {
		return ""
	}
	label := s.Own.First + 1
	for _, loop := range slices.Backward(m.Statements[:index]) {
		isNamed := m.Is(label, ";") || m.Has(source.Span{First: loop.First, End: loop.Own.First}, m.Word(label))
		if loop.Span.Holds(s.First) && m.isLoop(loop) && isNamed {
			if m.isRange(loop) {
				return m.rangeTest(loop)
			}
			break
		}
	}
	return ""
}

// markStatics has each class announce its static fields as it is initialised.
func (m *marker) markStatics() {
	fields, uses := map[*source.Class][]source.Variable{}, map[string]int{}
	for _, v := range m.Variables {
		if v.Kind == source.StaticField && v.Name != "serialVersionUID" && m.mayHaveStaticBlock(v) {
			fields[v.Class] = append(fields[v.Class], v)
			uses[v.Name]++
		}
	}
	for class, variables := range fields {
		arguments := []string{class.Name + ".class"}
		for _, v := range variables {
			if uses[v.Name] > 1 {
				v.Name = class.Name + "." + v.Name
			}
			arguments = append(arguments, `"`+v.Name+`"`)
		}
		first := "static { hanoirecorder.Statics.initialising(" + strings.Join(arguments, ", ") + "); }"
		if m.Has(class.Head, "enum") { // its constants must come first
			m.copy.Before(class.Body.End-1, first)
		} else {
			m.copy.After(class.Body.First, first)
		}
		m.copy.Before(class.Body.End-1, "static { hanoirecorder.Statics.initialised("+arguments[0]+"); }")
	}
}

// mayHaveStaticBlock reports whether a field's class may.
// An interface may not, and before Java 16 an inner class could have only constants.
func (m *marker) mayHaveStaticBlock(field source.Variable) bool {
	class := field.Class
	isInner := (class.Outer != nil || class.Local) && !m.Has(class.Head, "static", "enum", "record")
	return class.Name != "" && !m.Has(class.Head, "interface") && !(isInner && m.Has(field.Type, "final"))
}
