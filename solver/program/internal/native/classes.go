package native

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/solver/program/internal/source"
)

// describeClasses gives each class of C++ a method that lists its fields, which the language cannot do for itself.
func (m *marker) describeClasses() {
	for _, class := range m.Classes {
		var method strings.Builder
		for _, base := range m.bases(class) {
			if m.described[base] {
				fmt.Fprintf(&method, "this->%s::hanoi_fields(); ", base.Name)
			}
		}
		for _, field := range class.Fields {
			fmt.Fprintf(&method, `::hanoi_cpp::field("%s", this->%[1]s); `, field.Name)
		}
		// A struct with no name and no variable lends its fields to the one around it, and may have no methods.
		if method.Len() > 0 && (class.Name != "" || class.End > class.Body.End) {
			code := fmt.Sprintf(`public: void hanoi_fields() const { hanoi_class("%s"); %s}`, m.className(class), &method)
			if m.variables {
				code += " void hanoi_unset_fields() const {" + m.unsetByDefault(class) + " }"
			}
			m.described[class] = m.copy.Inside(class.Body, "", code)
		}
	}
}

// className is what the program calls a class. It is "" if there is only a variable's name.
func (m *marker) className(class *source.Class) string {
	if class.Name == "" && m.Has(class.Head, "typedef") && m.IsName(class.Body.End) {
		return m.Word(class.Body.End)
	}
	return class.Name
}

// bases returns the file's own classes that one is derived from, other than templates.
func (m *marker) bases(class *source.Class) (bases []*source.Class) {
	colon := m.Find(class.Head, ":")
	if m.Has(source.Span{First: colon, End: class.Head.End}, "<") {
		return nil
	}
	for i := colon; i < class.Head.End; i++ {
		if base := m.classNamed(m.Word(i)); base != nil && m.Is(i+1, ",", "{") && !m.Is(i-1, "::") {
			bases = append(bases, base)
		}
	}
	return bases
}

// classNamed returns the class of a name, if there is just one.
func (m *marker) classNamed(name string) (found *source.Class) {
	for _, class := range m.Classes {
		if class.Name == name && found != nil {
			return nil
		} else if class.Name == name {
			found = class
		}
	}
	return found
}

// classOfThis returns the class of a method that has a this, or nil.
func (m *marker) classOfThis(function *source.Function) *source.Class {
	allocates := strings.HasPrefix(function.Name, "operatornew") || strings.HasPrefix(function.Name, "operatordelete")
	if function.Lambda || allocates || m.Find(function.Head, "static", "friend") < function.Head.End {
		return nil
	}
	if function.Class != nil {
		return function.Class
	}
	qualifier := function.NameAt - 1
	if m.Is(qualifier, "~") {
		qualifier--
	}
	if !m.Is(qualifier, "::") {
		return nil
	}
	if qualifier--; m.Is(qualifier, ">") {
		for qualifier > function.Head.First && !m.Is(qualifier+1, "<") {
			qualifier--
		}
	}
	class := m.classNamed(m.Word(qualifier))
	if class == nil || m.isStaticMember(class, m.Word(function.NameAt)) && !function.Constructor {
		return nil
	}
	return class
}

func (m *marker) isStaticMember(class *source.Class, name string) bool {
	for members := m.Inside(class.Body.First); members.First < members.End; {
		static := m.Find(members, "static")
		members.First = m.Find(source.Span{First: static, End: members.End}, ";", "(")
		if m.Has(source.Span{First: static, End: members.First}, name) {
			return true
		}
	}
	return false
}

// unsetFields is the code that notes which fields have no value when a constructor's body begins.
func (m *marker) unsetFields(constructor *source.Function, class *source.Class) string {
	var initialised []string
	for i := m.Find(constructor.Head, ":"); i < constructor.Head.End; i = m.Next(i) {
		initialised = append(initialised, m.Word(i))
	}
	if slices.Contains(initialised, class.Name) { // it calls another constructor
		return ""
	}
	return unsetOtherFields(class, initialised)
}

// unsetByDefault is the same for an object that is made with no initialiser. It is "" if a constructor sees to that.
func (m *marker) unsetByDefault(class *source.Class) string {
	for i := class.Body.First + 1; i < class.Body.End; i = m.Next(i) {
		if m.Is(i, class.Name) && m.Is(i+1, "(") && !m.Is(i-1, "~", "new") && !m.Is(m.Next(i+1), "=") {
			return ""
		}
	}
	return unsetOtherFields(class, nil)
}

func unsetOtherFields(class *source.Class, initialised []string) (code string) {
	for _, field := range class.Fields {
		if !field.Initialised && !slices.Contains(initialised, field.Name) {
			code += fmt.Sprintf(" ::hanoi_cpp::unset_field(this, this->%s);", field.Name)
		}
	}
	return code
}
