package source

// This file finds the declarations of variables, other than parameters and the fields of an object.
//
// With no types to go by, a declaration is known by its shape: qualifiers, a type, and then declarators
// split at commas. An expression has that shape only if it is of no use as a statement, as `a * b;` is.

import (
	"cmp"
	"slices"
	"strings"
)

// A VariableKind says where a variable is declared.
type VariableKind int

// The kinds.
const (
	Local             VariableKind = iota // by a statement of a block
	LoopVariable                          // in the first part of `for (;;)`
	RangeVariable                         // in `for (T x : items)`
	ConditionVariable                     // in the brackets of an if, a switch or a while of C++
	CatchVariable
	Resource // in Java's `try (...)`
	StaticLocal
	Global
	StaticField // in its class, or as `int Class::name;` outside it
)

// NoStatement stands for the statement of a variable that is outside all functions, or follows the body of a struct.
const NoStatement = -1

// A Variable is one name that a declaration makes.
type Variable struct {
	Name        string
	NameAt      int
	Kind        VariableKind
	Initialised bool // its declaration gives it a value, as a range or a catch always does
	Binding     bool // it is a name in `auto [a, b]`

	Statement   int       // that declares it, as an index of File.Statements; for a loop's or a catch's variable, the loop or the try
	Function    *Function // of that statement
	Class       *Class    // that a static field is declared in
	Declaration Span      // all of it, with any other names, and without the ";" or ":" that ends it
	Type        Span      // the qualifiers and the type that its declarators share
	Declarator  Span      // such as `*p` or `a[3]`, without the initialiser

	// Scope is where the name means this variable, unless another hides it. For a range or a catch it is the body, and for a
	// static field its class's body. Otherwise it begins after the initialiser, and ends with the block, statement or file.
	Scope Span
}

var (
	qualifiers = strings.Fields("const volatile static register inline constexpr constinit thread_local _Thread_local __thread " +
		"mutable restrict __restrict __restrict__ struct class union enum typename")
	javaQualifiers = strings.Fields("public protected private static final volatile transient")
	builtInTypes   = strings.Fields("void int long short char float double bool _Bool signed unsigned auto __int128 __int64")

	// A statement that begins with one of these declares no variable of its own.
	notTypes = strings.Fields("return break continue throw new case default else do if for while switch try goto assert")
	notInC   = strings.Fields("typedef extern sizeof asm __asm__")
	notInCPP = strings.Fields("delete using namespace template friend operator co_return co_yield co_await not")
)

// statementVariables notes the variables of a statement's own part. The block that holds it ends at blockEnd.
func (f *File) statementVariables(index, blockEnd int) {
	s := f.Statements[index]
	v := Variable{Statement: index, Function: s.Function, Scope: s.Span}
	keyword, open := s.Own.First, f.Find(s.Own, "(")
	head := f.Inside(open)
	switch semicolon := f.Find(head, ";"); {
	case f.Is(keyword, "try"):
		f.tryVariables(s, v)
	case f.Is(keyword, "for") && semicolon < head.End:
		v.Kind = LoopVariable
		f.declare(Span{head.First, semicolon}, v)
	case f.Is(keyword, "for"):
		v.Kind, v.Initialised, v.Scope.First = RangeVariable, true, s.Own.End
		f.declare(Span{head.First, f.Find(head, ":")}, v)
	case f.Is(keyword, "if", "switch", "while"):
		if f.Language == CPP && f.Find(Span{head.First, semicolon}, "=") < semicolon {
			v.Kind = ConditionVariable
			f.declare(Span{head.First, semicolon}, v)
		}
	case !s.Bare && s.Own.End == s.End && f.Is(s.End-1, ";"):
		v.Scope.End = blockEnd
		f.declare(Span{keyword, s.End - 1}, v)
	}
}

func (f *File) tryVariables(s Statement, v Variable) {
	if f.Is(s.Own.First+1, "(") {
		v.Kind, v.Scope.End = Resource, f.Next(s.Own.End)
		for rest := f.Inside(s.Own.First + 1); rest.First < rest.End; {
			end := f.Find(rest, ";")
			f.declare(Span{rest.First, end}, v)
			rest.First = end + 1
		}
	}
	v.Kind, v.Initialised = CatchVariable, true
	for at := f.Next(s.Own.End); at < s.End && f.Is(at, "catch") && f.Is(at+1, "("); at = v.Scope.End {
		caught, body := f.Inside(at+1), f.Next(at+1)
		for bar := f.Find(caught, "|"); bar < caught.End; bar = f.Find(caught, "|") {
			caught.First = bar + 1
		}
		v.Scope = Span{body, f.Next(body)}
		f.declare(caught, v)
	}
}

// outerVariables notes the variables of a declaration that is in no function.
func (f *File) outerVariables(in Span, class *Class) {
	switch {
	case class == nil && f.Language != Java:
		f.declare(in, Variable{Kind: Global, Statement: NoStatement, Scope: Span{in.First, len(f.Tokens)}})
	case class != nil && (f.Find(in, "static") < in.End || f.Language == Java && f.Has(class.Head, "interface")):
		f.declare(in, Variable{Kind: StaticField, Statement: NoStatement, Class: class, Scope: class.Body})
	}
}

// classVariables notes those that follow the body of a struct, as in `struct edge { ... } edges[9];`.
func (f *File) classVariables(class *Class, kind VariableKind, scopeEnd int) {
	if !f.Has(class.Head, "typedef", "extern", "template") {
		f.declareEach(Variable{
			Kind: kind, Statement: NoStatement, Scope: Span{class.End, scopeEnd},
			Declaration: Span{class.Head.First, class.End}, Type: Span{class.Head.First, class.Body.End},
		})
	}
}

// declare notes the variables of a span, if it is a declaration. They are like v in all that the span does not say.
func (f *File) declare(in Span, v Variable) {
	if end := f.typeEnd(in); end != nowhere {
		v.Declaration, v.Type = in, Span{in.First, end}
		f.declareEach(v)
	}
}

// typeEnd returns the end of the qualifiers and the type that a span begins with, or nowhere.
func (f *File) typeEnd(in Span) int {
	found, qualifiers := false, qualifiers
	if f.Language == Java {
		qualifiers = javaQualifiers
	}
	for i := in.First; i < in.End; {
		switch next := f.skipDecoration(i, in.End); {
		case f.declaresNothing(i):
			return nowhere
		case next > i && !f.Is(i, "<"):
			found, i = found || f.Is(i, "decltype"), next
		case f.Is(i, qualifiers...):
			i++
		case f.Language != Java && f.Is(i, builtInTypes...):
			found, i = true, i+1
		case found:
			return i
		case f.IsName(i) || f.Is(i, "::"):
			found, i = true, f.typeNameEnd(Span{i, in.End})
		default:
			return nowhere
		}
	}
	return nowhere
}

func (f *File) declaresNothing(i int) bool {
	switch {
	case f.Language == Java:
		return f.Is(i, notTypes...) || f.Is(i, "yield", "import", "package")
	case f.Language == CPP && f.Is(i, notInCPP...):
		return true
	}
	return f.Is(i, notTypes...) || f.Is(i, notInC...)
}

// typeNameEnd passes a name such as `std::map<int, int>::iterator` or `Map.Entry<K, V>[]`.
func (f *File) typeNameEnd(in Span) int {
	joiner, i := "::", in.First
	if f.Language == Java {
		joiner = "."
	}
	if f.Is(i, "::") {
		i++
	}
	for {
		if i++; f.Is(i, "<") && f.Language != C {
			i = f.skipDecoration(i, in.End)
		}
		if !f.Is(i, joiner) || !f.IsName(i+1) {
			break
		}
		i++
	}
	for f.Language == Java && f.Is(i, "[") && f.Is(i+1, "]") {
		i += 2
	}
	return i
}

func (f *File) declareEach(shared Variable) {
	if shared.Kind == Local && f.Find(shared.Type, "static", "thread_local", "_Thread_local", "__thread") < shared.Type.End {
		shared.Kind = StaticLocal
	}
	for i, part := range f.split(Span{shared.Type.End, shared.Declaration.End}) {
		v := shared
		names, end := f.declarator(part, v.Type)
		if end == nowhere && i == 0 {
			return
		}
		v.Declarator, v.Binding = Span{part.First, end}, len(names) > 0 && f.Is(names[0]-1, "[")
		v.Initialised = v.Initialised || end < part.End
		if v.Class == nil {
			v.Scope.First = max(v.Scope.First, part.End)
		}
		for _, name := range names {
			if v.Name, v.NameAt = f.Word(name), name; v.Kind == Global && f.Is(name-1, "::") {
				v.Kind = StaticField
			}
			if v.Name != "_" || f.Language != Java {
				f.Variables = append(f.Variables, v)
			}
		}
	}
}

// declarator returns the names that a declarator makes, and where its initialiser would begin.
// A function's has no names, and what is no declarator ends nowhere.
func (f *File) declarator(in, ofType Span) (names []int, end int) {
	i := in.First
	for f.Language != Java && (f.Is(i, "*", "&", "&&") || f.Is(i, qualifiers...)) {
		i++
	}
	switch {
	case i >= in.End:
		return nil, nowhere
	case f.Language == CPP && f.Is(i, "[") && f.Has(ofType, "auto"):
		for _, name := range f.Arguments(i) {
			names = append(names, name.First)
		}
		i = f.Next(i)
	case f.Is(i, "(") && f.Is(i+1, "*", "&") && f.IsName(i+2) && f.Is(f.Next(i), "(", "[") && f.Is(ofType.End-1, builtInTypes...):
		names, i = []int{i + 2}, f.Next(f.Next(i)) // int (*rows)[3], or int (*less)(int, int)
	case f.IsName(i) && !f.Is(i, "operator", "instanceof", "and", "or"):
		if i = f.typeNameEnd(Span{i, in.End}); f.Language == Java {
			names = []int{in.First}
		} else {
			names = []int{i - 1}
		}
	default:
		return nil, nowhere
	}
	for i < in.End && f.Is(i, "[") {
		i = f.Next(i)
	}
	bracketed := f.Is(i, "(", "{") && f.Next(i) == in.End
	switch {
	case i > in.End || len(names) == 0 || !f.IsName(names[0]):
		return nil, nowhere
	case i < in.End && f.Is(i, "(") && (f.Language != CPP || f.holdsParameters(i) || f.Is(names[0]-1, "void", "&&")):
		return nil, i
	case i == in.End || f.Is(i, "=") || bracketed && f.Language == CPP:
		return names, i
	}
	return nil, nowhere
}

// holdsParameters tells the brackets of `int f(Node *p);` from those of `vector<int> v(n * 2);`.
func (f *File) holdsParameters(open int) bool {
	parts := f.split(f.Inside(open))
	return len(parts) == 0 || slices.ContainsFunc(parts, func(part Span) bool {
		end := f.typeEnd(Span{part.First, part.End + 1})
		switch {
		case end == nowhere || f.Is(end, "(", "{"):
			return false
		case f.Is(end-1, builtInTypes...) || f.Is(end-1, ">") || f.Is(part.First, qualifiers...) || f.IsName(end):
			return true
		}
		isClass := func(class *Class) bool { return f.Is(part.First, class.Name) }
		return f.Is(part.End-1, "*", "&") || end == part.First+1 && slices.ContainsFunc(f.Classes, isClass)
	})
}

// settleVariables puts the variables in order, and drops those that have turned out to be prototypes.
func (f *File) settleVariables() {
	defined := map[string]bool{}
	for _, function := range f.Functions {
		defined[function.Name] = defined[function.Name] || !function.Lambda
	}
	f.Variables = slices.DeleteFunc(f.Variables, func(v Variable) bool {
		return v.Statement == NoStatement && defined[v.Name] && f.Is(v.NameAt+1, "(")
	})
	slices.SortStableFunc(f.Variables, func(a, b Variable) int { return cmp.Compare(a.NameAt, b.NameAt) })
}
