package source

import "slices"

// specifiers are the words before a function that are no part of its type.
var specifiers = map[string]bool{
	"static": true, "inline": true, "extern": true, "virtual": true, "friend": true, "explicit": true, "constexpr": true,
	"__inline": true, "__inline__": true, "__forceinline": true, "_Noreturn": true, "__cdecl": true, "__stdcall": true, "__fastcall": true,
}

var javaModifiers = []string{"public", "protected", "private", "static", "final", "abstract", "synchronized", "default", "strictfp"}

// declarations reads the top of a file, a namespace or a class.
func (f *File) declarations(in Span, class *Class) {
	for in.First < in.End {
		in.First = f.declaration(in, class)
	}
}

// declaration reads the first declaration of a span, and returns where the next begins.
func (f *File) declaration(in Span, class *Class) int {
	if f.Is(in.First, "public", "protected", "private") && f.Is(in.First+1, ":") {
		return in.First + 2
	}
	for i := in.First; i < in.End; {
		if next := f.skipDecoration(i, in.End); next > i {
			i = next
			continue
		}
		if open, ok := f.classHead(Span{i, in.End}); ok {
			return f.class(in, i, open, class, Global)
		}
		switch {
		case f.Is(i, "{") && f.Language == Java:
			f.block(f.Inside(i), nil)
			return f.Next(i)
		case f.Is(i, "{") && (f.Has(Span{in.First, i}, "namespace") || f.Is(i-1, `"C"`)):
			f.declarations(f.Inside(i), class)
			return f.Next(i)
		case f.Is(i, "{") && f.Is(i-1, ")"): // a function whose head is not understood
			return f.Next(i)
		case f.Is(i, "(") || f.Is(i, "operator") && f.Language == CPP:
			if function := f.function(in, i, class); function != nil {
				return function.Body.End
			}
			if f.Is(i, "operator") {
				i++
			}
		case f.Is(i, ";", "="):
			end := f.Find(Span{i, in.End}, ";")
			f.expression(Span{in.First, end})
			f.fields(Span{in.First, end}, class)
			f.outerVariables(Span{in.First, end}, class)
			return end + 1
		}
		i = f.Next(i)
	}
	return in.End
}

// skipDecoration passes an annotation, an attribute or a list in angle brackets, if one begins at i.
func (f *File) skipDecoration(i, end int) int {
	switch {
	case f.Is(i, "@") && !f.Is(i+1, "interface"):
		for i += 2; f.Is(i, "."); {
			i += 2
		}
		if f.Is(i, "(") {
			return f.Next(i)
		}
	case f.Is(i, "__attribute__", "__declspec", "alignas", "decltype", "_Pragma") && f.Is(i+1, "("):
		return f.Next(i + 1)
	case f.Is(i, "[") && f.Is(i+1, "["):
		return f.Next(i)
	case f.Is(i, "<"):
		depth := 0
		for j := i; j < end && !f.Is(j, ";", "{"); j = f.Next(j) {
			if f.Is(j, "<") {
				depth++
			} else if f.Is(j, ">") {
				depth--
			}
			if depth == 0 {
				return j + 1
			}
		}
	}
	return i
}

// classHead reports whether a span begins with a keyword such as "struct" that leads to a body, and where that opens.
func (f *File) classHead(in Span) (open int, ok bool) {
	i := in.First
	if f.Language == Java {
		record := f.Is(i, "record") && f.IsName(i+1) && f.Is(i+2, "(", "<")
		if !record && !f.Is(i, "class", "interface", "enum") {
			return 0, false
		}
		open = f.Find(in, "{", ";")
		return open, open < in.End && f.Is(open, "{")
	}
	if !f.Is(i, "struct", "union", "enum") && (f.Language == C || !f.Is(i, "class")) {
		return 0, false
	}
	if i++; f.Is(i, "class", "struct") {
		i++
	}
	if i = f.skipDecoration(i, in.End); f.IsName(i) {
		for i++; f.Is(i, "::"); {
			i += 2
		}
	}
	if i = f.skipDecoration(i, in.End); f.Is(i, "final") {
		i++
	}
	if f.Is(i, ":") {
		i = f.Find(Span{i, in.End}, "{", ";")
	}
	return i, i < in.End && f.Is(i, "{")
}

// class reads a declaration that defines a class, and returns where the next begins.
// Any variables after its body are of the given kind, unless they are fields of the outer class.
func (f *File) class(in Span, keyword, open int, outer *Class, kind VariableKind) int {
	class := &Class{Outer: outer, Head: Span{in.First, open}, Body: Span{open, f.Next(open)}}
	if name := f.skipDecoration(keyword+1, open); f.IsName(name) {
		class.Name = f.Word(name)
	}
	members := f.Inside(open)
	if f.Language == Java {
		class.End = class.Body.End - 1
		f.Classes = append(f.Classes, class)
		if f.Is(keyword, "enum") {
			members.First = f.enumConstants(members)
		}
		f.declarations(members, class)
		return class.Body.End
	}
	class.End = f.Find(Span{class.Body.End, in.End}, ";")
	if f.Is(keyword, "struct", "class") {
		f.Classes = append(f.Classes, class)
		f.declarations(members, class)
	}
	if variables := (Span{class.Body.End, class.End}); !f.Has(class.Head, "typedef", "static") {
		f.declarators(variables, outer, true)
	}
	if outer == nil {
		f.classVariables(class, kind, in.End)
	}
	return class.End + 1
}

// enumConstants reads the constants of a Java enum, and returns where its other members begin.
func (f *File) enumConstants(in Span) int {
	end := f.Find(in, ";")
	for i := in.First; i < end; i = f.Next(i) {
		if f.Is(i, "{") {
			f.anonymousClass(i)
		}
	}
	return end + 1
}

func (f *File) anonymousClass(open int) {
	f.declarations(f.Inside(open), &Class{Local: true, Body: Span{open, f.Next(open)}})
}

// fields notes the data members that a declaration makes.
func (f *File) fields(in Span, class *Class) {
	if f.Language != Java && f.Find(in, "static", "typedef", "using", "friend", "template", "operator") == in.End {
		f.declarators(in, class, false)
	}
}

func (f *File) declarators(in Span, class *Class, typed bool) {
	if class == nil || !f.SameBranch(class.Body.First, in.First) {
		return
	}
	var ofType Span
	for i, part := range f.split(in) {
		stop := f.findPlain(part, "=", "[", "{", "(", ":")
		if i == 0 && !typed {
			ofType = Span{part.First, stop - 1}
		}
		if f.Is(stop, "(") {
			return
		}
		unsized := f.Is(stop, "[") && f.Is(stop+1, "]")
		named := f.IsName(stop-1) && stop > part.First && (typed || f.hasType(Span{part.First, stop - 1}))
		if named && !unsized && !f.Is(stop, ":") {
			end := f.findPlain(part, "=", "{")
			class.Fields = append(class.Fields, Field{f.Word(stop - 1), end < part.End, ofType, Span{part.First, end}})
		}
		typed = true
	}
}

// split divides declarators at their commas, other than those in angle brackets.
func (f *File) split(in Span) []Span {
	var parts []Span
	for in.First < in.End {
		comma := f.findPlain(in, ",")
		parts = append(parts, Span{in.First, comma})
		in.First = comma + 1
	}
	return parts
}

// findPlain is Find, passing over decorations too.
func (f *File) findPlain(in Span, words ...string) int {
	for i := in.First; i < in.End; {
		if next := f.skipDecoration(i, in.End); next > i {
			i = next
		} else if f.Is(i, words...) {
			return i
		} else {
			i = f.Next(i)
		}
	}
	return in.End
}

// hasType reports whether what stands before a name is a type, so that the name is not one.
func (f *File) hasType(before Span) bool {
	qualifiers := []string{"const", "volatile", "register", "struct", "class", "union", "enum", "typename"}
	for i := before.First; i < before.End; i++ {
		if f.IsName(i) && !slices.Contains(qualifiers, f.Word(i)) {
			return !f.Is(before.End-1, "::")
		}
	}
	return false
}
