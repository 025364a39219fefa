package java

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/solver/program/internal/source"
)

// A marker adds the recorder's calls to a copy of a file.
type marker struct {
	*unit
	withVariables bool

	copy       *source.Copy
	wrappers   []wrapper
	bodies     map[*source.Function]source.Span // the part of each marked function that runs inside its call
	scopes     *scopes
	declaredBy map[int][]source.Variable // by the index of their statement
	defined    map[string]bool           // the names of methods

	awaitsEnd bool // the end of the input means something to the program
}

// A wrapper is text for both sides of a span. They are all added last, from the outside inwards, so that they nest.
type wrapper struct {
	source.Span
	left, right string
}

func (m *marker) around(in source.Span, left, right string) {
	m.wrappers = append(m.wrappers, wrapper{in, left, right})
}

func (u *unit) marked(withVariables bool) string {
	m := &marker{
		unit: u, withVariables: withVariables, copy: u.withCall(""), bodies: u.markedBodies(),
		declaredBy: map[int][]source.Variable{}, defined: map[string]bool{},
	}
	m.scopes = findScopes(u.File, m.bodies)
	m.awaitsEnd = m.Has(source.Span{End: len(m.Tokens)}, "NoSuchElementException")
	for _, v := range m.Variables {
		m.declaredBy[v.Statement] = append(m.declaredBy[v.Statement], v)
	}
	for _, function := range m.Functions {
		m.defined[function.Name] = true
		m.markFunction(function)
	}
	for i := range m.Statements {
		m.markStatement(i)
	}
	for _, class := range m.Classes {
		m.keepCallersLine(class)
	}
	m.watchLibrary()
	if withVariables {
		m.markVariables()
	}
	slices.SortStableFunc(m.wrappers, func(a, b wrapper) int { return outerFirst(a.Span, b.Span) })
	for _, w := range m.wrappers {
		m.copy.Around(w.Span, w.left, w.right)
	}
	return m.copy.String()
}

// markedBodies returns the functions that are marked, each with the part of it that runs inside its call.
func (u *unit) markedBodies() map[*source.Function]source.Span {
	bodies := map[*source.Function]source.Span{}
	for _, function := range u.Functions {
		if !function.Expression {
			bodies[function] = source.Span{First: u.entry(function) + 1, End: function.Body.End}
		} else if u.isRecursiveExpression(function) {
			bodies[function] = function.Body
		}
	}
	return bodies
}

// entry returns the token after which a call begins. In a constructor that ends its super() or this(), which nothing may come before.
func (u *unit) entry(function *source.Function) int {
	entry := function.Body.First
	for inside := u.Inside(entry); function.Constructor && inside.First < inside.End; {
		keyword := u.Find(inside, "super", "this")
		if inside.First = keyword + 1; keyword < inside.End && u.Is(keyword+1, "(") {
			entry = u.Next(keyword + 1)
		}
	}
	return entry
}

// isRecursiveExpression reports whether a lambda with no braces calls itself.
// One that is a call alone may have no value to return, and is left.
func (u *unit) isRecursiveExpression(lambda *source.Function) bool {
	body := lambda.Body
	hasValue := u.Find(body, "?", "+", "-", "*", "/", "%", "&&", "||", "switch") < body.End && u.Find(body, "=", "+=", "-=") == body.End
	return hasValue && u.Has(body, lambda.Name) && !u.Has(body, "->", "::")
}

// variable holds a function's call. A lambda may not hide a name, so each has its own.
func variable(function *source.Function) string { return fmt.Sprintf("hanoi$%d", function.Body.First) }

// guard returns the code that goes before and after a function's statements.
func (m *marker) guard(function *source.Function) (entry, exit string) {
	call := variable(function)
	entry = fmt.Sprintf(`hanoirecorder.Call %s = hanoirecorder.Marks.enter("%s", %d)`, call, function.Name, m.Tokens[function.NameAt].Line)
	for _, p := range function.Parameters {
		if !m.isMain(function) {
			entry += fmt.Sprintf(`.argument("%s", %[1]s)`, p.Name)
		}
	}
	if m.withVariables {
		entry += m.entryVariables(function)
	}
	exit = fmt.Sprintf("} catch (Throwable %s$e) { %[1]s.cut(%[1]s$e); throw %[1]s$e; } finally { %[1]s.leave(%d, %d); }",
		call, m.lastLine(function.Body), function.Body.End-1)
	return entry + ".entered(); try {", exit
}

func (u *unit) lastLine(in source.Span) int { return u.Tokens[in.End-1].Line }

func (m *marker) markFunction(function *source.Function) {
	body, ok := m.bodies[function]
	if !ok {
		return
	}
	entry, exit := m.guard(function)
	if !function.Expression {
		m.copy.Inside(source.Span{First: body.First - 1, End: body.End}, entry, exit)
		return
	}
	line := m.Tokens[body.First].Line
	look := m.look(source.Statement{Span: body, Function: function}, line, body.First, "")
	m.around(body, fmt.Sprintf("{ %s %s; return %s.passes(%d,", entry, look, variable(function), line), "); "+exit+" }")
}

func at(line int) string { return fmt.Sprintf("hanoirecorder.Marks.at(%d)", line) }

// keepCallersLine puts the thread's line back after each initialiser or compact constructor of a class.
// They are not calls, so nothing else would, and they may run in the middle of another function's statement.
func (m *marker) keepCallersLine(class *source.Class) {
	members := m.Inside(class.Body.First)
	for i := members.First; i < members.End; i = m.Next(i) {
		if m.Is(i, "{") && (m.Is(i-1, "static", ";", "{", "}") || m.Is(i-1, class.Name) && m.Has(class.Head, "record")) {
			m.copy.Inside(source.Span{First: i, End: m.Next(i)},
				"int hanoi$line = hanoirecorder.Marks.line(); try {", "} finally { hanoirecorder.Marks.at(hanoi$line); }")
		}
	}
}

func (m *marker) markStatement(index int) {
	s := m.Statements[index]
	if s.Function != nil && s.First < m.bodies[s.Function].First {
		return
	}
	note := m.look(s, m.Tokens[s.First].Line, s.First, "")
	if m.beginsWithTest(s) {
		note = at(m.Tokens[s.First].Line)
	}
	if note += ";" + m.beforeContinue(index); s.Bare {
		m.around(s.Span, "{ "+note, "}")
	} else {
		m.around(s.Span, note, "")
	}
	if m.isPause(s) {
		m.around(s.Span, "try {", "} catch (java.util.NoSuchElementException hanoi$e) { hanoirecorder.Streams.pause(hanoi$e); }")
	}
	m.markReturn(s)
	if m.isLoop(s) {
		m.markLoop(index)
	}
	if m.Tokens[s.Own.First].Line != m.lastLine(s.Own) {
		m.markCalls(s.Own)
	}
}

// isPause reports whether a statement is like `in.nextLine();`, which throws away what it reads.
func (m *marker) isPause(s source.Statement) bool {
	reads := s.Own == s.Span && m.Is(s.End-5, ".") && m.Is(s.End-4, "nextLine", "next") && m.Is(s.End-3, "(") && m.Is(s.End-1, ";")
	isAlone := m.Is(s.First, "new") && m.Is(s.First+1, "Scanner", "java") || s.First == s.End-6
	return reads && isAlone && !m.awaitsEnd
}

func (m *marker) markReturn(s source.Statement) {
	value, ok := m.Returned(s)
	if !ok || s.Function == nil {
		return
	}
	call, line := variable(s.Function), m.Tokens[s.First].Line
	switch {
	case value.First == value.End:
		m.rewrite(s.Span, fmt.Sprintf("{ %s.returns(%d); return", call, line), "}")
	case !s.Function.Lambda:
		keep := fmt.Sprintf("{ %s %s$v =", strings.Join(s.Function.Result, " "), call)
		m.rewrite(s.Span, keep, fmt.Sprintf("%s.returns(%d, %[1]s$v); return %[1]s$v; }", call, line))
	case !m.Has(value, "->", "::"): // which need the lambda's own type
		m.around(value, fmt.Sprintf("%s.passes(%d,", call, line), ")")
	}
}

// rewrite puts left in the place of a statement's first word, and adds right after the statement.
func (m *marker) rewrite(statement source.Span, left, right string) {
	m.copy.Replace(statement.First, left)
	m.around(statement, "", right)
}

// markCalls notes the line of each call in a statement of several lines. The note rides on the
// last argument, or on a call with none, as `at ? x : x`; so x must be simple enough to write twice.
func (m *marker) markCalls(in source.Span) {
	for i := in.First; i < in.End; i++ {
		if m.Is(i, "switch") && m.Is(m.Next(i+1), "{") && in.Holds(m.Next(i+1)) {
			m.markArms(m.Inside(m.Next(i + 1)))
		} else if m.Is(i, "{") {
			i = m.Next(i) - 1
		}
	}
	for _, call := range m.Calls(in) {
		var last source.Span
		switch arguments := m.Arguments(call + 1); {
		case !m.defined[m.Word(call)]:
			continue
		case len(arguments) > 0:
			last = arguments[len(arguments)-1]
		case m.Is(call-1, "?", ":", "+", "-", "*", "/", "&&", "||") && !m.Is(call+3, ".", "["):
			last = source.Span{First: call, End: call + 3}
		}
		if again := m.Spell(last); !strings.ContainsAny(again, "<>{\n") {
			m.around(last, "("+at(m.Tokens[call].Line)+" ? (", ") : "+again+")")
		}
	}
}

// markArms notes the lines of the calls in the body of a switch expression. It passes over the labels, since a pattern looks like a call.
func (m *marker) markArms(body source.Span) {
	for body.First < body.End {
		body.First = m.Find(body, "->", ":") + 1
		end := m.Find(body, "case", "default")
		m.markCalls(source.Span{First: body.First, End: end})
		body.First = end
	}
}
