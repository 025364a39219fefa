package java

import (
	"cmp"
	"math"
	"slices"
	"unicode"

	"github.com/hanoi/hanoi/solver/program/internal/source"
)

// This file finds what a name means, and in whose call a token runs. To the scanner's variables it adds
// parameters, the variables of patterns, and the fields of local classes, which can hide a method's variable.

// A local is a variable of a call, or a field that can hide one.
type local struct {
	name     string
	nameAt   int
	scope    source.Span
	function *source.Function // whose call it belongs to; nil if none
	origin   origin
}

type origin int

const (
	ofScanner   origin = iota
	ofFunction         // a parameter
	ofLambda           // a parameter of a lambda with no name, whose scope is a block
	ofPattern          // as in `o instanceof Node n`
	ofLocalType        // a field
)

// reportedScope is the scope as the recorder knows it, for which an argument is always in scope.
func (v local) reportedScope() source.Span {
	if v.origin == ofFunction {
		return source.Span{End: math.MaxInt32}
	}
	return v.scope
}

type scopes struct {
	*source.File
	running []*source.Function // by token: the function whose call is open there, or nil
	locals  []local
	byName  map[string][]local
	finals  map[string]bool // the names that may be constants
}

// findScopes is given the part of each marked function that runs inside its call.
func findScopes(file *source.File, bodies map[*source.Function]source.Span) *scopes {
	s := &scopes{File: file, running: make([]*source.Function, len(file.Tokens)), byName: map[string][]local{}}
	classes := s.localClassBodies()
	s.findRunning(bodies, classes)
	for _, body := range classes {
		s.addFields(body)
	}
	for _, function := range s.Functions {
		for _, p := range function.Parameters {
			if _, ok := bodies[function]; ok {
				s.add(local{p.Name, p.First, source.Span{First: p.First, End: function.Body.End}, function, ofFunction})
			}
		}
	}
	for _, v := range s.Variables {
		if v.Kind != source.StaticField {
			s.add(s.localOf(v))
		}
	}
	for i := range s.Tokens {
		if s.Is(i, "instanceof") {
			s.addPattern(i)
		} else if s.Is(i, "->") && s.Is(i+1, "{") && s.running[i] == s.running[min(i+2, len(s.Tokens)-1)] && !s.endsCase(i) {
			s.addLambdaParameters(i)
		}
	}
	s.findFinals()
	return s
}

// localOf lets a block's variable last through the closing brace, where a function that has no return statement ends.
func (s *scopes) localOf(v source.Variable) local {
	if v.Kind == source.Local {
		v.Scope.End++
	}
	return local{v.Name, v.NameAt, v.Scope, s.running[v.NameAt], ofScanner}
}

func (s *scopes) add(v local) {
	s.locals, s.byName[v.name] = append(s.locals, v), append(s.byName[v.name], v)
}

func (s *scopes) localClassBodies() (bodies []source.Span) {
	for _, class := range s.Classes {
		if class.Local {
			bodies = append(bodies, class.Body)
		}
	}
	for i := range s.Tokens {
		if open := s.typeEnd(i + 1); s.Is(i, "new") && s.Is(open, "(") && s.Is(s.Next(open), "{") {
			bodies = append(bodies, source.Span{First: s.Next(open), End: s.Next(s.Next(open))})
		}
	}
	return bodies
}

func (s *scopes) findRunning(bodies map[*source.Function]source.Span, classes []source.Span) {
	type part struct {
		source.Span
		function *source.Function
	}
	var parts []part
	for function, body := range bodies {
		parts = append(parts, part{body, function})
	}
	for _, body := range classes {
		parts = append(parts, part{body, nil})
	}
	slices.SortFunc(parts, func(a, b part) int { return outerFirst(a.Span, b.Span) })
	for _, p := range parts {
		for i := p.First; i < p.End; i++ {
			s.running[i] = p.function
		}
	}
}

func outerFirst(a, b source.Span) int { return cmp.Or(a.First-b.First, b.End-a.End) }

// typeEnd passes a type such as `Map.Entry<K, int[]>[]`.
func (s *scopes) typeEnd(i int) int {
	for s.IsName(i) {
		if i = s.anglesEnd(i + 1); !s.Is(i, ".") {
			break
		}
		i++
	}
	for s.Is(i, "[") && s.Is(i+1, "]") {
		i += 2
	}
	return i
}

// anglesEnd passes the arguments of a type, if they begin at a token.
func (s *scopes) anglesEnd(first int) int {
	depth := 0
	for i := first; s.Is(first, "<") && (s.IsName(i) || s.Is(i, "<", ">", ",", ".", "?", "[", "]")); i++ {
		if s.Is(i, "<") {
			depth++
		} else if s.Is(i, ">") {
			depth--
		}
		if depth == 0 {
			return i + 1
		}
	}
	return first
}

func (s *scopes) addFields(body source.Span) {
	for i := body.First + 1; i < body.End; i = s.Next(i) {
		if s.IsName(i) && s.Is(i+1, "=", ";", ",") && (s.IsName(i-1) || s.Is(i-1, ">", "]", ",")) {
			s.add(local{s.Word(i), i, body, nil, ofLocalType})
		}
	}
}

// addPattern takes a pattern's variable to last to the end of its statement, or
// of its block after `if (!(o instanceof Node n))`. It is reported only once it has matched.
func (s *scopes) addPattern(keyword int) {
	first := keyword + 1
	if s.Is(first, "final") {
		first++
	}
	name := s.typeEnd(first)
	if !s.IsName(name) || s.Is(name, "_") || !s.Is(name+1, ")", "&&", "||", "?") {
		return
	}
	for _, statement := range slices.Backward(s.Statements) {
		if statement.Span.Holds(name) {
			end, test := statement.End, statement.Own.First+2
			if s.Is(test, "!") && s.Is(test+1, "(") && name < s.Next(test+1) && !statement.Bare {
				end = s.Find(source.Span{First: end, End: len(s.Tokens)}, "}", "case", "default")
			}
			s.add(local{s.Word(name), name, source.Span{First: name, End: end}, s.running[name], ofPattern})
			return
		}
	}
}

// opening returns the bracket that a token closes, or else the token.
func (s *scopes) opening(i int) int {
	for open := i; open >= 0 && s.Is(i, ")"); open-- {
		if s.Is(open, "(") && s.Next(open) == i+1 {
			return open
		}
	}
	return i
}

// endsCase tells the arrow of a switch from that of a lambda.
func (s *scopes) endsCase(arrow int) bool {
	i := arrow - 1
	for i > 0 && !s.Is(i, "case", "default", "->", ":", ";", "{", "}", "(") {
		i = s.opening(i) - 1
	}
	return s.Is(i, "case", "default")
}

func (s *scopes) addLambdaParameters(arrow int) {
	body := source.Span{First: arrow + 1, End: s.Next(arrow + 1)}
	for i := s.opening(arrow - 1); i < arrow; i = s.anglesEnd(i + 1) {
		if s.IsName(i) && s.Is(i+1, ",", ")", "->") && !s.Is(i, "_") {
			s.add(local{s.Word(i), i, body, s.running[arrow], ofLambda})
		}
	}
}

// meaning returns the variable that a token names, if it names one.
func (s *scopes) meaning(i int) (found local, ok bool) {
	if !s.IsName(i) || s.Is(i-1, ".", "::", "break", "continue") || s.Is(i+1, "(", "->") {
		return found, false
	}
	for _, v := range s.byName[s.Word(i)] {
		if v.nameAt == i && v.origin != ofFunction {
			return found, false
		}
		if v.scope.Holds(i) && (!ok || v.scope.First > found.scope.First) {
			found, ok = v, true
		}
	}
	return found, ok
}

// captured lists the variables of the functions around one that it uses. That it uses
// them shows that they have a value, and that javac lets us name them there too.
func (s *scopes) captured(function *source.Function) (names []string) {
	for i := function.Body.First; i < function.Body.End; i++ {
		v, ok := s.meaning(i)
		if ok && v.origin != ofLocalType && v.nameAt < function.Head.First && !slices.Contains(names, v.name) {
			names = append(names, v.name)
		}
	}
	return names
}

// hasReceiver reports whether a function can say `this`. It is false for a lambda that is in no method.
func (s *scopes) hasReceiver(function *source.Function) bool {
	for function != nil && function.Lambda {
		function = s.running[function.Head.First]
	}
	return function != nil && !s.Has(function.Head, "static")
}

func (s *scopes) findFinals() {
	s.finals = map[string]bool{"true": true, "false": true}
	for i, token := range s.Tokens { // a name with a capital may be a constant of another file
		if s.IsName(i) && unicode.IsUpper([]rune(token.Text)[0]) && s.byName[token.Text] == nil {
			s.finals[token.Text] = true
		}
	}
	for _, v := range s.Variables {
		if v.Kind == source.StaticField {
			s.finals[v.Name] = s.Has(v.Class.Head, "interface")
		}
	}
	for i := range s.Tokens {
		for j := i; s.Is(i, "final") && !s.Is(j, ";", ")", "{", ""); j = s.Next(j) {
			if s.Is(j+1, "=") {
				s.finals[s.Word(j)] = true
			}
		}
	}
}

// mayBeConstant reports whether javac might take a loop's condition for a constant, on which it bases what can be reached.
func (s *scopes) mayBeConstant(condition source.Span) bool {
	for i := condition.First; i < condition.End; i++ {
		isType := s.Is(i+1, ".") || s.Is(i, "boolean", "byte", "short", "char", "int", "long", "float", "double")
		if s.IsCall(i) || s.IsName(i) && !isType && !s.finals[s.Word(i)] {
			return false
		}
	}
	return true
}
