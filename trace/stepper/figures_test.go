package stepper

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/data"
	"github.com/hanoi/hanoi/trace/term"
	"github.com/hanoi/hanoi/trace/view"
)

// A heap is a program's globals, built by hand.
type heap struct {
	*data.History
	scope *data.Scope
}

func newHeap() heap {
	h := data.NewHistory(data.Python)
	return heap{h, h.NewScope(data.Scope{})}
}

var none = data.Cell{Kind: data.None, Text: "None"}

func number(n int) data.Cell { return data.Cell{Kind: data.Number, Text: strconv.Itoa(n)} }

func (h heap) list(items ...data.Cell) data.Cell {
	id := h.NewObject()
	h.Set(id, data.Contents{Kind: data.List, Cells: items})
	return data.Cell{Object: id}
}

func (h heap) node(key int, fields []string, links ...data.Cell) data.Cell {
	node := data.Cell{Object: h.NewObject()}
	h.Set(node.Object, data.Contents{Kind: data.Record, Type: "Node"})
	h.SetField(node.Object, data.Cell{Text: "key"}, number(key))
	for i, link := range links {
		h.SetField(node.Object, data.Cell{Text: fields[i]}, link)
	}
	return node
}

func (h heap) name(name string, value data.Cell) {
	h.SetField(h.scope.ID, data.Cell{Text: name}, value)
}

// draw looks at the heap, and draws it.
func (h heap) draw(width, height int) string {
	h.AddMoment(data.Moment{Step: len(h.Moments()) + 1, Time: h.Tick(), Scope: h.scope.ID})
	var rows []string
	for _, row := range (figureDrawer{&term.Pen{}, width}).all(view.FiguresAt(&trace.Run{Data: h.History}, len(h.Moments())-1), height) {
		rows = append(rows, row.String())
	}
	return "\n" + strings.Join(rows, "\n")
}

func expect(t *testing.T, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("got:%s\nwant:%s", got, want)
	}
}

func TestTwoNamesForOneListAreNotTwoLists(t *testing.T) {
	h := newHeap()
	path := h.list(number(1))
	h.name("path", path)
	h.name("same", path)
	h.name("equal", h.list(number(1)))
	h.name("out", h.list(h.list(), path, path))
	expect(t, h.draw(30, 9), `
path = [1]
same = the same list as path
equal = [1]
out = [[], →path, →path]`)
}

func TestAGridMarksTheCellThatChanged(t *testing.T) {
	h := newHeap()
	row := h.list(number(0), number(0), number(0))
	h.name("g", h.list(h.list(number(5), number(6), number(7)), row))
	h.name("row", row)
	h.draw(30, 9)
	h.SetCell(row.Object, 1, number(9))
	expect(t, h.draw(30, 9), `
●row = [0, ●9, 0]
●g ┌─0─1─2
  0│ 5 6 7
  1│ 0●9 0  is row`)
}

func TestRowsThatAreOneListAreNoGrid(t *testing.T) {
	h := newHeap()
	row := h.list(number(0), number(0))
	h.name("g", h.list(row, row))
	expect(t, h.draw(30, 9), "\ng = [[0, 0], →g[0]]")
}

func TestAChainShowsItsCycleAndWhoHoldsItsNodes(t *testing.T) {
	h, next := newHeap(), []string{"next"}
	last := h.node(3, next, none)
	middle := h.node(2, next, last)
	h.name("p", middle)
	h.name("head", h.node(1, next, middle))
	expect(t, h.draw(40, 9), `
p = node 2, reached from head
head = 1 → 2(p) → 3 → None`)
	h.SetField(last.Object, data.Cell{Text: "next"}, middle)
	expect(t, h.draw(40, 9), `
p = node 2, reached from head
●head = 1 → 2(p) → 3 → ●↺ back to 2`)
}

func TestATreeKeepsLeftAndRight(t *testing.T) {
	h, sides := newHeap(), []string{"left", "right"}
	h.name("t", h.node(5, sides, h.node(2, sides, none, h.node(3, sides, none, none)), h.node(8, sides, none, none)))
	expect(t, h.draw(30, 9), `
t = ┌───5─┐
    2─┐   8
      3`)
	expect(t, h.draw(9, 9), `
t = 5
├ left: 2
│ └ right: 3
└ right: 8`)
}

func TestALongListKeepsItsChangeInView(t *testing.T) {
	h := newHeap()
	var items []data.Cell
	for i := range 100 {
		items = append(items, number(i))
	}
	long, zeros := h.list(items...), h.list(slices.Repeat([]data.Cell{number(0)}, 50)...)
	h.name("a", long)
	h.name("z", zeros)
	h.draw(36, 2)
	h.SetCell(long.Object, 70, number(-1))
	expect(t, h.draw(36, 2), `
z = [0×50]
●a = […, [70]=●-1, 71, … 28 more]`)
}

func TestALinkBackIsHiddenOnlyIfALinkForwardMatchesIt(t *testing.T) {
	h, parent := newHeap(), []string{"parent"}
	first := h.node(1, parent, none)
	last := h.node(3, parent, h.node(2, parent, first))
	h.name("s", last)
	expect(t, h.draw(40, 9), "\ns = 3 → 2 → 1 → None")
	h.SetField(first.Object, data.Cell{Text: "parent"}, last)
	expect(t, h.draw(40, 9), "\n●s = 3 → 2 → 1 → ●↺ back to 3")

	h, both := newHeap(), []string{"prev", "next"}
	head := h.node(1, both, none, none)
	middle := h.node(2, both, head, none)
	h.SetField(middle.Object, data.Cell{Text: "next"}, h.node(3, both, middle, none))
	h.name("p", middle)
	expect(t, h.draw(40, 9), `
p = 2
├ next: 3
└ prev: 1`)
	h.SetField(head.Object, data.Cell{Text: "next"}, middle)
	expect(t, h.draw(40, 9), "\n●p = 2 ⇄ 3 → None")
}

func TestTwoNamesForOneTreeAreTheSameObject(t *testing.T) {
	h := newHeap()
	tree := h.node(50, []string{"left", "right"}, none, none)
	h.name("node", tree)
	h.name("root", tree)
	expect(t, h.draw(40, 9), `
node = 50(root)
root = the same object as node`)
}
