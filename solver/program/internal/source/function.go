package source

import (
	"slices"
	"strings"
)

// function reads the definition that begins a span, given its first bracket
// or the word "operator". It returns nil if there is no definition.
func (f *File) function(in Span, at int, class *Class) *Function {
	function := &Function{Class: class, NameAt: at - 1, Name: f.Word(at - 1)}
	open := at
	if f.Is(at, "operator") {
		open = f.Find(Span{at + 2, in.End}, "(", ";")
		function.NameAt, function.Name = at, strings.Join(f.words(Span{at, open}), "")
	} else if f.Is(at-1, ">") { // a specialisation
		function.NameAt = f.openingAngle(Span{in.First, at}) - 1
		function.Name = f.Word(function.NameAt)
	}
	if function.NameAt < in.First || !f.IsName(function.NameAt) || f.isControl(function.NameAt) || !f.Is(open, "(") {
		return nil
	}
	body, trailing := f.bodyAfter(open, in.End)
	if body == nowhere {
		return nil
	}
	function.Head, function.Body = Span{in.First, body}, Span{body, f.Next(body)}
	function.Parameters = f.parameters(open, f.Language == C)
	f.readResult(function)
	if trailing != nil {
		function.Result = trailing
	}
	f.Functions = append(f.Functions, function)
	f.block(f.Inside(body), function)
	return function
}

var afterParameters = strings.Fields("const volatile noexcept throw override final mutable try constexpr __attribute__")

// bodyAfter finds the body that follows a list of parameters, and any type after an arrow.
func (f *File) bodyAfter(open, end int) (body int, trailing []string) {
	i := f.Next(open)
	if f.Language == C && f.IsName(i) && f.onlyNames(open) { // their types follow, in the old style
		body = f.Find(Span{i, end}, "{")
		if body < end && f.Is(body-1, ";") && f.Is(f.Next(body)-1, "}") {
			return body, nil
		}
	}
	initialisers := false
	for i < end && !f.Is(i, ";", "=") {
		switch {
		case f.Is(i, "{") && (!initialisers || f.Is(i-1, ")", "}", "...")):
			if !f.Is(f.Next(i)-1, "}") {
				return nowhere, nil
			}
			return i, trailing
		case f.Is(i, ":"):
			initialisers = true
		case f.Is(i, "->") && trailing == nil:
			trailing = f.words(Span{i + 1, f.Find(Span{i, end}, "{", ";", "override", "final", "requires")})
		case initialisers || trailing != nil || f.Language == Java:
		case f.IsName(i) && !f.Is(i, afterParameters...):
			return nowhere, nil
		}
		i = f.Next(i)
	}
	return nowhere, nil
}

func (f *File) onlyNames(open int) bool {
	list := f.Arguments(open)
	return len(list) > 0 && !slices.ContainsFunc(list, func(s Span) bool { return s.End != s.First+1 || f.Is(s.First, "void") })
}

// readResult takes the type from what stands before a function's name.
func (f *File) readResult(function *Function) {
	end := function.NameAt
	if f.Is(end-1, "~") {
		function.Name = "~" + function.Name
		end--
	}
	for end-1 > function.Head.First && f.Is(end-1, "::") { // Class<T>::
		if end -= 2; f.Is(end, ">") {
			end = f.openingAngle(Span{function.Head.First, end + 1}) - 1
		}
	}
	for i := function.Head.First; i < end; {
		next := f.skipDecoration(i, end)
		switch {
		case f.Is(i, "template"):
			i = f.skipDecoration(i+1, end)
		case next > i && (f.Is(i, "decltype") || f.Is(i, "<") && function.Result != nil):
			function.Result = append(function.Result, f.words(Span{i, next})...)
			i = next
		case next > i:
			i = next
		case f.Language == Java && f.Is(i, javaModifiers...), f.Language != Java && (specifiers[f.Word(i)] || f.Is(i, `"C"`)):
			i++
		default:
			function.Result = append(function.Result, f.Word(i))
			i++
		}
	}
	if function.Result == nil && f.Language != C {
		inItsClass := function.Class != nil && function.Class.Name == strings.TrimPrefix(function.Name, "~")
		function.Constructor = !f.Is(function.NameAt, "operator") && (inItsClass || end < function.NameAt)
	}
}

// openingAngle finds the "<" of the ">" that a span ends with.
func (f *File) openingAngle(in Span) int {
	depth := 0
	for i := in.End - 1; i > in.First; i-- {
		if f.Is(i, ">") {
			depth++
		} else if f.Is(i, "<") {
			depth--
		}
		if depth == 0 {
			return i
		}
	}
	return in.First
}

var typeWords = []string{"void", "int", "long", "short", "char", "float", "double", "bool", "signed", "unsigned", "const", "auto"}

// parameters reads the list that a bracket opens. Untyped says that a word alone is a name, not a type.
func (f *File) parameters(open int, untyped bool) []Parameter {
	var parameters []Parameter
	for _, part := range f.split(f.Inside(open)) {
		if name := f.parameterName(part, untyped); name != nowhere {
			parameters = append(parameters, Parameter{f.Word(name), part})
		}
	}
	return parameters
}

// parameterName returns the token of a parameter's name, or nowhere.
func (f *File) parameterName(part Span, untyped bool) int {
	stop := f.findPlain(part, "=")
	if group := f.findPlain(Span{part.First, stop}, "("); group < stop { // int (*f)(int), int (&a)[3]
		if !f.Is(group+1, "*", "&") {
			return nowhere
		}
		stop = f.Inside(group).End
	}
	for stop > part.First && f.Is(stop-1, "]") && f.partner[stop-1] < stop-1 {
		stop = f.partner[stop-1]
	}
	name := stop - 1
	if name < part.First || !f.IsName(name) || f.Is(name, "this", "_") || f.Language != Java && f.Is(name, typeWords...) {
		return nowhere
	}
	if pack := f.Language == CPP && f.Is(name-1, "..."); pack || !untyped && !f.hasType(Span{part.First, name}) {
		return nowhere
	}
	return name
}

// A Declared parameter is one as its function's callers see it.
type Declared struct {
	Name       string   // "" if it has none
	Type       []string // its other tokens, up to any default
	HasDefault bool
}

// ParameterList reads all the parameters in the list that a bracket opens.
func (f *File) ParameterList(open int) []Declared {
	var list []Declared
	for _, part := range f.split(f.Inside(open)) {
		if part.End == part.First+1 && f.Is(part.First, "void", "...") {
			continue
		}
		name, end := f.parameterName(part, f.Language == C), f.findPlain(part, "=")
		declared := Declared{Name: f.Word(name), Type: f.words(Span{part.First, end}), HasDefault: end < part.End}
		if name != nowhere {
			declared.Type = slices.Delete(declared.Type, name-part.First, name-part.First+1)
		}
		list = append(list, declared)
	}
	return list
}

func (f *File) words(in Span) []string {
	var words []string
	for i := in.First; i < in.End; i++ {
		words = append(words, f.Word(i))
	}
	return words
}
