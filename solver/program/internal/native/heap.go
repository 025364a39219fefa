package native

import (
	"slices"
	"strings"

	"github.com/hanoi/hanoi/solver/program/internal/source"
)

var (
	allocating  = strings.Fields("malloc calloc realloc strdup free")
	usingTheNew = strings.Fields("new unique_ptr shared_ptr make_unique make_shared")
)

// markHeap has the program allocate through the recorder, which then knows how large a block is, and that a pointer dangles.
// It is all or nothing: a block that was allocated unseen, in the place of one that was freed, would be taken to be freed still.
func (m *marker) markHeap() {
	var calls []int
	for _, name := range allocating {
		for _, at := range m.places[name] {
			if m.IsCall(at) && !m.Is(at-1, ".", "->") {
				calls = append(calls, at)
			}
		}
	}
	cannotReplace := func(at int) bool {
		isDeclared := m.functionAt(at) == nil || m.Is(at+2, ")") || m.Is(at-2, "void", "char") && m.Is(at-1, "*") || m.Is(at-1, "void")
		return isDeclared || m.lookUp(m.Word(at), at) != nil || !m.copy.Fits(source.Span{First: at, End: at + 1})
	}
	allocatesUnseen := func(f *source.File) bool {
		for i := range f.Tokens {
			if f.Is(i, "operator") && f.Is(i+1, "new", "delete") || f != m.File && f.Is(i, allocating...) {
				return true
			}
		}
		return false
	}
	usesNew := m.inCPP && m.Has(source.Span{End: len(m.Tokens)}, usingTheNew...)
	if len(calls) == 0 && !usesNew || slices.ContainsFunc(calls, cannotReplace) ||
		allocatesUnseen(m.File) || slices.ContainsFunc(m.beside, allocatesUnseen) {
		return
	}
	m.tracksHeap = true
	for _, at := range calls {
		m.copy.Replace(at, "hanoi_"+m.Word(at))
	}
	if m.inCPP {
		m.head.WriteString("#include \"recorder/heap.hpp\"\n")
	}
}
