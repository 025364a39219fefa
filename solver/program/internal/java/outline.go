package java

import (
	"slices"
	"strings"

	"github.com/hanoi/hanoi/solver/program/internal/build"
	"github.com/hanoi/hanoi/solver/program/internal/source"
)

// outline describes the functions that are marked.
func (u *unit) outline() (functions []build.Function) {
	bodies := u.markedBodies()
	for _, function := range u.Functions {
		if _, ok := bodies[function]; !ok {
			continue
		}
		described := build.Function{
			First: u.Tokens[function.NameAt].Line, Last: u.lastLine(function.Body), Name: function.Name, Callee: u.callee(function),
		}
		for _, p := range function.Parameters {
			described.Parameters = append(described.Parameters, build.Parameter{Name: p.Name, Type: u.typeOf(p)})
		}
		functions = append(functions, described)
	}
	return functions
}

// typeOf spells a parameter's type in the usual way, so "final int a []" has the type "int[]".
func (u *unit) typeOf(p source.Parameter) string {
	var spelled strings.Builder
	for i := p.First; i < p.End; i++ {
		switch {
		case u.Is(i, "@"):
			if i++; u.Is(i+1, "(") {
				i = u.Next(i+1) - 1
			}
		case u.Is(i, "final"), u.Is(i, p.Name) && (i == p.End-1 || i > p.First && u.Is(i+1, "[")):
		case u.Is(i, "extends", "super"):
			spelled.WriteString(" " + u.Word(i) + " ")
		case u.Is(i, ","):
			spelled.WriteString(", ")
		default:
			spelled.WriteString(u.Word(i))
		}
	}
	return spelled.String()
}

// isMember reports whether a function is a method that code outside any other can name.
func isMember(function *source.Function) bool {
	for class := function.Class; class != nil; class = class.Outer {
		if class.Local || class.Name == "" {
			return false
		}
	}
	return !function.Lambda && !function.Constructor
}

// callee returns what a call must write to reach a function, or "". [unit.findCalled] puts the call where that works.
func (u *unit) callee(function *source.Function) string {
	if !isMember(function) || u.isMain(function) {
		return ""
	}
	class, isStatic := function.Class, u.Has(function.Head, "static")
	hasNamesake := slices.ContainsFunc(u.Functions, func(other *source.Function) bool {
		return other.Name == function.Name && (other.Class != class || u.Has(other.Head, "static") != isStatic)
	})
	switch {
	case class == nil, isStatic && !hasNamesake:
		return function.Name
	case isStatic:
		return qualifiedName(class) + "." + function.Name
	case u.needsNoArguments(class):
		return "new " + qualifiedName(class) + "()." + function.Name
	}
	return ""
}

func qualifiedName(class *source.Class) string {
	if class.Outer == nil {
		return class.Name
	}
	return qualifiedName(class.Outer) + "." + class.Name
}

// needsNoArguments reports whether a static method can make an object of a class, with no arguments.
func (u *unit) needsNoArguments(class *source.Class) bool {
	if u.Has(class.Head, "abstract", "interface", "enum", "record") || class.Outer != nil && !u.Has(class.Head, "static") {
		return false
	}
	hasConstructor := false
	for _, function := range u.Functions {
		if function.Class == class && function.Constructor {
			if len(function.Parameters) == 0 {
				return true
			}
			hasConstructor = true
		}
	}
	return !hasConstructor
}
