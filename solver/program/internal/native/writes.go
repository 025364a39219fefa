package native

// The recorder takes memory with no initialiser to be unset for as long as it holds the same garbage. A value may happen
// to equal the garbage, as 0 often does. So this file has the program say what it assigns, reads and fills.

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/solver/program/internal/source"
)

var (
	scanning     = strings.Fields("scanf fscanf sscanf")
	writingText  = strings.Fields("strcpy strncpy strcat sprintf snprintf gets fgets")
	fillingRange = strings.Fields("fill iota")

	conversion = regexp.MustCompile(`%[*0-9hlLjztI]*.`)
)

// markWrites marks the writes in a statement's own tokens, and in the test that ends a do.
func (m *marker) markWrites(s source.Statement) {
	in := s.Own
	if m.Is(s.First, "do") && s.Condition.End > 0 {
		in = source.Span{First: s.Condition.First, End: s.End}
	}
	if m.Has(in, "using", "typedef", "static", "constexpr", "static_assert", "_Static_assert", "asm", "__asm__", "decltype") {
		return
	}
	for i := in.First; i < in.End; i++ {
		beginsOperand := i == in.First || m.Is(i-1, "(", "[", ",", ";", "=", "?", ":", "return")
		switch {
		case m.Is(i, "{"):
			i = m.Next(i) - 1
			continue
		case m.Is(i, "[") && beginsOperand: // a lambda
			i = m.Find(source.Span{First: i, End: in.End}, "{", ";", ")", ":") - 1
			continue
		case m.Is(i, "new") && m.inCPP:
			m.markNew(i)
		case m.IsCall(i) && !m.defined[m.Word(i)] && m.lookUp(m.Word(i), i) == nil:
			m.markLibraryWrite(i)
		}
		end := m.placeEnd(i)
		if beginsOperand && m.Is(end, "=") && !m.declaratorEnds[end] {
			m.markAssignment(source.Span{First: i, End: end}, in.End)
		}
		if m.inCPP && beginsOperand && m.IsName(i) && end > i && (i == in.First || m.Is(end-1, "cin")) {
			m.markExtractions(end)
		} else if m.inCPP && m.Is(i, "cin") {
			m.markExtractions(i + 1)
		}
	}
}

// placeEnd passes what could be assigned to, such as `*p` or `a[i]->next`. It returns -1 if nothing of the kind begins at i.
func (m *marker) placeEnd(i int) int {
	for m.Is(i, "*") {
		i++
	}
	if !m.IsName(i) && !m.Is(i, "(") || m.Is(i, "return", "auto", "delete", "throw", "new") {
		return -1
	}
	for i = m.Next(i); ; {
		switch {
		case m.Is(i, "[", "++", "--"):
			i = m.Next(i)
		case m.Is(i, ".", "->") && m.IsName(i+1):
			i += 2
		default:
			return i
		}
	}
}

// mayBeUnset is false for a place that always has a value, and for a bit-field, which has no address.
func (m *marker) mayBeUnset(place source.Span) bool {
	v := m.lookUp(m.Word(place.First), place.First)
	if m.isPacked || m.bitFields[m.Word(place.End-1)] && (v == nil || place.End > place.First+1) {
		return false
	}
	if v == nil || m.isReference(v) || !v.Initialised && !isGlobal(v) {
		return true
	}
	// In a method, a field hides a global of its name. An object's constructor may have left some of its fields unset.
	if m.inCPP && (isGlobal(v) && m.fields[v.Name] || !isGlobal(v) && m.isObject(v)) {
		return true
	}
	use, declared := place.First+1, v.NameAt+1
	for !v.isParameter && m.Is(use, "[") && m.Is(declared, "[") {
		use, declared = m.Next(use), m.Next(declared)
	}
	return use < place.End
}

// isObject reports whether a variable has a class of the program's for its type.
func (m *marker) isObject(v *variable) bool {
	return v.Declarator.End == v.Declarator.First+1 && m.described[m.classNamed(m.Word(v.Type.End-1))]
}

func (m *marker) findFields() {
	for _, class := range m.Classes {
		for _, field := range class.Fields {
			m.fields[field.Name] = true
		}
	}
	m.isPacked = m.inCPP && len(m.places["packed"])+len(m.places["__packed__"]) > 0 // no reference can be bound to such a field
	for i := range m.Tokens {
		if m.IsName(i) && m.Is(i+1, ":") && (m.IsName(i-1) || m.Is(i-1, ",")) && !m.Is(i-1, "case") && m.Is(i+3, ";", ",", "=") {
			m.bitFields[m.Word(i)] = true
		}
	}
}

// valueEnd returns the end of the right side of an assignment, or -1 if a comma there might be a template's.
func (m *marker) valueEnd(first, limit int) int {
	questions, hasAngle := 0, false
	for i := first; i < limit; i = m.Next(i) {
		switch {
		case m.Is(i, ",") && (hasAngle && m.inCPP || questions > 0):
			return -1
		case m.Is(i, ",", ";", ")", "]", "}") || m.Is(i, ":") && questions == 0:
			return i
		case m.Is(i, "?"):
			questions++
		case m.Is(i, ":"):
			questions--
		}
		hasAngle = hasAngle || m.Is(i, "<")
	}
	return -1
}

func (m *marker) markAssignment(place source.Span, limit int) {
	whole := source.Span{First: place.First, End: m.valueEnd(place.End+1, limit)}
	if whole.End < 0 || !m.mayBeUnset(place) {
		return
	}
	if m.inCPP {
		m.copy.Around(whole, "(", ", ::hanoi_cpp::was_assigned)")
		return
	}
	// An assignment of C does not give its place. That is spelt again and flagged first, unless it changes something, or
	// a call of the program's would see the flag before the value is there. Then its address is caught on the way.
	value := source.Span{First: place.End + 1, End: whole.End}
	isOwn := func(call int) bool {
		return m.defined[m.Word(call)] || m.lookUp(m.Word(call), call) != nil || m.Is(call-1, ".", "->")
	}
	switch {
	case m.isPure(place) && !slices.ContainsFunc(m.Calls(value), isOwn):
		m.copy.Around(whole, "("+m.wrote(place)+",", ")")
	case m.Has(whole, "{"): // a compound literal would end with our block
	case m.copy.Fits(place) && m.copy.Fits(whole):
		m.copy.Around(whole, "HANOI_ASSIGNMENT_BEGIN", "HANOI_ASSIGNMENT_END")
		m.copy.Around(place, "HANOI_PLACE_BEGIN", "HANOI_PLACE_END")
	}
}

// isPure reports whether an expression can be spelt again and worked out twice.
func (m *marker) isPure(in source.Span) bool {
	return len(m.Calls(in)) == 0 && !m.Has(in, "++", "--", "=", "+=", "-=", "*=", "/=", "%=", "|=", "&=", "^=", "<<=", ">", "#", "{")
}

// wrote is the call that flags a pure place.
func (m *marker) wrote(place source.Span) string {
	return fmt.Sprintf("hanoi_wrote(&(%s), sizeof(%[1]s))", m.Spell(place))
}

// markExtractions marks each place in `>> a >> b`.
func (m *marker) markExtractions(at int) {
	for m.Is(at, ">") && m.Is(at+1, ">") && !m.extracted[at] {
		m.extracted[at] = true
		place := source.Span{First: at + 2, End: m.placeEnd(at + 2)}
		if !m.Is(place.End, ">", ";", ")", ",", "&&", "||") {
			return
		}
		v := m.lookUp(m.Word(place.First), place.First)
		isManipulator := v == nil && place.End == place.First+1 && m.Is(place.First, "ws", "hex", "dec", "oct", "skipws", "noskipws", "boolalpha")
		isLocalArray := v != nil && m.isLocalArray(v) && m.Has(v.Type, "char") && m.dimensionsLeft(v, place) > 0
		switch {
		case isLocalArray:
			if !m.Has(place, "++", "--", "(", ">") {
				m.copy.Around(place, "(hanoi_fills_text("+m.Spell(place)+"),", ")")
			}
		case !isManipulator && m.mayBeUnset(place):
			m.copy.Around(place, "(", ", ::hanoi_cpp::is_read)")
		}
		at = place.End
	}
}

func (m *marker) dimensionsLeft(v *variable, place source.Span) (left int) {
	for i := v.NameAt + 1; m.Is(i, "["); i = m.Next(i) {
		left++
	}
	for i := place.First + 1; m.Is(i, "["); i = m.Next(i) {
		left--
	}
	return left
}

func (m *marker) markLibraryWrite(call int) {
	arguments := m.Arguments(call + 1)
	if len(arguments) == 0 || m.Is(call-1, ".", "->") && !(m.Is(call, "getline") && m.Is(call-2, "cin")) {
		return
	}
	switch {
	case m.Is(call, "memset"):
		m.copy.Replace(call, "hanoi_memset")
	case m.Is(call, "memcpy", "memmove"):
		m.copy.Replace(call, "hanoi_memcpy")
	case m.Is(call, writingText...) || m.Is(call, "getline") && m.Is(call-1, "."):
		m.copy.Around(arguments[0], "hanoi_fills_text(", ")")
	case m.Is(call, fillingRange...) && m.inCPP && len(arguments) == 3 && !m.Has(m.Inside(call+1), "<"):
		m.copy.Around(arguments[0], "::hanoi_cpp::fills(", ")")
		m.copy.Around(arguments[1], "::hanoi_cpp::fills(", ")")
	case m.Is(call, scanning...):
		m.markScan(arguments)
	}
}

// markScan marks what follows the format. The casts let a number that is passed in place of its address compile, as it does unmarked.
func (m *marker) markScan(arguments []source.Span) {
	format := slices.IndexFunc(arguments, func(a source.Span) bool { return strings.Contains(m.Word(a.First), "%") })
	if format < 0 {
		return
	}
	conversions := conversion.FindAllString(m.Word(arguments[format].First), -1)
	conversions = slices.DeleteFunc(conversions, func(c string) bool { return c[1] == '*' || c[1] == '%' })
	for i, target := range arguments[format+1:] {
		if i < len(conversions) && strings.ContainsAny(conversions[i], "s[") {
			m.copy.Around(target, "hanoi_fills_text((void *)(hanoi_size)(", "))")
		} else {
			m.copy.Around(target, "hanoi_wrote((void *)(hanoi_size)(", "), 1)")
		}
	}
}

// markNew marks `new T` and `new T[n]`, which have no initialiser.
func (m *marker) markNew(keyword int) {
	end := keyword + 1
	for m.IsName(end) || m.Is(end, "::", "*", "[") {
		end = m.Next(end)
	}
	isFlat := !m.Is(end-1, "]") || m.Next(m.Find(source.Span{First: keyword, End: end}, "[")) == end
	if m.tracksHeap && isFlat && m.Is(end, ";", ",", ")") && !m.Is(keyword-1, "::", "operator") {
		m.copy.Around(source.Span{First: keyword, End: end}, "::hanoi_cpp::unset(", ")")
	}
}
