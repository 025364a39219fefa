package data

import (
	"slices"
	"strings"
	"testing"
)

// The texts for Python are those of its repr.
func TestAValueIsWrittenAsItsLanguageWould(t *testing.T) {
	h := NewHistory(Python)
	cycle := add(h, List, "", number(1))
	h.SetCell(cycle.Object, 1, cycle)
	long := add(h, List, "", number(1))
	h.SetLength(long.Object, 1000)
	pair, node := add(h, Map, "", str("a"), number(1)), add(h, Record, "Node", name("key"), number(5))
	for _, tt := range []struct {
		notation Notation
		cell     Cell
		want     string
	}{
		{Python, str("a\n"), `'a\n'`},
		{Python, str("it's"), `"it's"`},
		{Python, str(`'"`), `'\'"'`},
		{Python, add(h, Tuple, "", number(1)), "(1,)"},
		{Python, add(h, Set, ""), "set()"},
		{Python, pair, "{'a': 1}"},
		{Python, node, "Node(key=5)"},
		{Python, cycle, "[1, <cycle>]"},
		{Python, long, "[1, …]"},
		{Python, Cell{Kind: String, Text: "ab", IsCut: true}, "'ab'…"},
		{Python, Cell{Object: h.NewObject()}, "…"},
		{C, Cell{}, "<unset>"},
		{C, Cell{Kind: Char, Text: "x"}, "'x'"},
		{C, Cell{Object: node.Object, IsPointer: true}, "&Node{key: 5}"},
		{Java, pair, `{"a"=1}`},
	} {
		h.Notation = tt.notation
		v := now(h, tt.cell)
		_, isWhole := v.Text(100)
		if got := v.Literal(); got != tt.want || isWhole == strings.ContainsAny(tt.want, "…<") {
			t.Errorf("got %s, whole: %t; want %s", got, isWhole, tt.want)
		}
	}
}

func TestSharedListsAreWrittenInBoundedRoom(t *testing.T) {
	h := NewHistory(Python)
	for c, most := range map[Cell]int{number(0): 50_000, str(strings.Repeat("x", 1<<20)): 4 << 20} {
		for range 60 {
			c = add(h, List, "", c, c)
		}
		if n := len(now(h, c).Literal()); n > most {
			t.Errorf("got %d bytes; want at most %d", n, most)
		}
	}
}

func TestComparingTwoLongCyclesEnds(t *testing.T) {
	h := NewHistory(Python)
	ring := func(n int) Value {
		first := add(h, List, "", number(0))
		last := first
		for range n - 1 {
			last = add(h, List, "", last)
		}
		h.SetCell(first.Object, 0, last)
		return now(h, first)
	}
	if Differ(ring(10_000), ring(10_001)) { // they make 100 million pairs
		t.Error("two rings of empty nodes differ")
	}
}

func TestAChangeIsToldByItsPlaceAndOnce(t *testing.T) {
	h := NewHistory(Python)
	short, long := add(h, List, "", number(1)), add(h, List, "", slices.Repeat([]Cell{number(0)}, 50)...)
	before := h.Tick()
	h.SetCell(short.Object, 1, number(2))
	h.SetCell(long.Object, 7, number(1))
	var got []string
	told := map[ID]bool{}
	for i, c := range []Cell{short, long, long, number(3)} {
		for _, v := range Changes([]string{"path", "seen", "alias", "n"}[i], h.Value(c, before), now(h, c), told) {
			got = append(got, v.Name+"="+v.Value.Literal())
		}
	}
	if want := []string{"path=[1, 2]", "seen[7]=1"}; !slices.Equal(got, want) {
		t.Errorf("got %q; want %q", got, want)
	}
}

func TestAHashGoesByContentsAndSharing(t *testing.T) {
	h, hasher := NewHistory(Python), NewHasher()
	row := func(n int) Cell { return add(h, List, "", number(n)) }
	sum := func(cells ...Cell) uint64 {
		sum, _ := hasher.Add(0, now(h, add(h, List, "", cells...)))
		return sum
	}
	shared := row(1)
	if want := sum(row(1), row(1)); sum(row(1), row(1)) != want || sum(row(1), row(2)) == want || sum(shared, shared) == want {
		t.Error("want the same hash for a copy, and another for other items or for one row twice")
	}
	for _, unknown := range []Cell{{Kind: Opaque}, {Kind: String, IsCut: true}, {Object: h.NewObject()}} {
		if _, isWhole := hasher.Add(0, now(h, add(h, List, "", unknown))); isWhole {
			t.Errorf("a list of %v counts as known", unknown)
		}
	}
}

// Each call and return asks for these, so neither may walk all of a structure that has grown large.
func TestChangesAndHashesLookOnlyAtTheNearestObjects(t *testing.T) {
	for length, isNear := range map[int]bool{150: true, 1000: false} {
		h := NewHistory(Python)
		last := add(h, List, "", number(1))
		head := last
		for range length {
			head = add(h, List, "", head)
		}
		before := h.Value(head, h.Tick())
		h.SetCell(last.Object, 0, number(2))
		_, isWhole := NewHasher().Add(0, before)
		if changes := Changes("head", before, now(h, head), map[ID]bool{}); (changes != nil) != isNear || isWhole != isNear {
			t.Errorf("%d links away: %d changes, and hashed whole: %v", length, len(changes), isWhole)
		}
	}
}
