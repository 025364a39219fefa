package native

// C has no templates, so the type of a value is described by macros. _Generic knows the numbers, the file's structs, and
// pointers to those. Anything deeper, such as a grid or a pointer to a pointer, is described by way of value[0]. That does not
// compile for a pointer to void or to a struct that is only declared, so the declaration is read to see how often it is safe.

import (
	"fmt"
	"slices"
	"sort"

	"github.com/hanoi/hanoi/solver/program/internal/source"
)

// A shape says how many arrays and pointers lie between a name and the number or struct that it leads to.
type shape struct {
	depth         int
	endsInPointer bool // the innermost of them is a pointer
}

// typeOf is the C expression that describes the type of a value, at some token.
func (m *marker) typeOf(value string, s shape, at int) string {
	if s.depth > 1 || s.depth == 1 && !s.endsInPointer {
		s.depth--
		return fmt.Sprintf("HANOI_HOLDING(%s, %s)", value, m.typeOf(value+"[0]", s, at))
	}
	return fmt.Sprintf("HANOI_TYPE(%s, HANOI_STRUCTS_%d)", value, sort.SearchInts(m.structs, at))
}

// shapeOf reads a declaration. For a parameter, both spans are all of it.
func (m *marker) shapeOf(ofType, declarator source.Span) shape {
	var s shape
	for i := declarator.First; i < declarator.End; i = m.Next(i) {
		switch {
		case m.Is(i, "*"):
			s.depth, s.endsInPointer = s.depth+1, true
		case m.Is(i, "["):
			s.depth++
		case m.Is(i, "(") && m.Is(i+1, "*") && m.Is(m.Next(i), "["):
			s.depth += m.shapeOf(source.Span{}, m.Inside(i)).depth
		case m.Is(i, "("):
			return shape{}
		}
	}
	for i := ofType.First; i < ofType.End && !m.Is(i, "struct", "union", "enum", "*", "["); i = m.Next(i) {
		if named, ok := m.typedefs[m.Word(i)]; ok {
			if named.depth > 0 {
				return shape{s.depth + named.depth, named.endsInPointer}
			}
			break
		}
	}
	return s
}

// findTypedefs notes the shape of each name of a type. A name that has two shapes is given none.
func (m *marker) findTypedefs() {
	for i := range m.Tokens {
		if !m.Is(i, "typedef") {
			continue
		}
		end := m.Find(source.Span{First: i, End: len(m.Tokens)}, ";")
		var ofType source.Span
		for first := i + 1; first < end; {
			part := source.Span{First: first, End: m.Find(source.Span{First: first, End: end}, ",")}
			name := m.Find(part, "[", "(") - 1
			if first == i+1 {
				ofType = source.Span{First: first, End: name}
			}
			s := m.shapeOf(ofType, part)
			if known, ok := m.typedefs[m.Word(name)]; ok && known != s {
				s = shape{}
			}
			m.typedefs[m.Word(name)] = s
			first = part.End + 1
		}
	}
}

// describeStructs adds each struct of C to the types that what follows it can show. The functions
// that read them come after the last, so that a field may point to a struct that is defined later.
func (m *marker) describeStructs() {
	var described []*source.Class
	for _, class := range m.Classes {
		name := "struct " + class.Name
		if class.Name == "" {
			name = m.typedefName(class)
		}
		whole := source.Span{First: class.Body.End - 1, End: class.End + 1}
		if name == "" || len(class.Fields) == 0 || class.Local || class.Outer != nil ||
			m.Conditional(class.End) || !m.Is(class.End, ";") || !m.copy.Fits(whole) {
			continue
		}
		described, m.structs = append(described, class), append(m.structs, class.End)
		n := len(m.structs)
		fmt.Fprintf(&m.head, "#define HANOI_STRUCTS_%d() HANOI_STRUCTS_%d() HANOI_SHOWN(struct_%[1]d)\n", n, n-1)
		if class.Name == "" && !m.Has(class.Head, "typedef") {
			name = "__typeof__(" + name + ")"
		}
		m.follow(class.End, fmt.Sprintf("typedef %s hanoi_struct_%d_type; static void hanoi_open_%[2]d(const void *); "+
			"HANOI_DESCRIBE(struct_%[2]d, hanoi_record, hanoi_open_%[2]d)", name, n))
	}
	for i, class := range described {
		last := slices.Max(m.structs)
		code := fmt.Sprintf("static void hanoi_open_%d(const void *hanoi_value) { const hanoi_struct_%[1]d_type *hanoi_it = hanoi_value; "+
			`hanoi_class("%s");`, i+1, m.className(class))
		for _, field := range class.Fields {
			value := "hanoi_it->" + field.Name
			code += fmt.Sprintf(` hanoi_field("%s", %s, (const void *)&%s);`,
				field.Name, m.typeOf(value, m.shapeOf(field.Type, field.Declarator), last+1), value)
		}
		m.follow(last, code+" }")
	}
}

// typedefName returns what stands for a struct that has no name: the name after its body, or one item of the array there.
func (m *marker) typedefName(class *source.Class) string {
	name := class.Body.End
	switch {
	case m.IsName(name) && m.Is(name+1, ",", ";", "="):
		return m.Word(name)
	case m.IsName(name) && m.Is(name+1, "[") && !m.Is(m.Next(name+1), "[") && !m.Has(class.Head, "typedef"):
		return m.Word(name) + "[0]"
	}
	return ""
}
