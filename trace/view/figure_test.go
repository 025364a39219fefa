package view_test

import (
	"strings"
	"testing"

	"github.com/hanoi/hanoi/trace/data"
	"github.com/hanoi/hanoi/trace/view"
)

// figureOf returns the figure of a program's only variable.
func figureOf(build func(heap) data.Cell) view.Figure {
	h := newHeap(data.Python)
	h.name("x", build(h))
	return h.look().Figures()[0]
}

func TestLinksDecideTheShapeOfNodes(t *testing.T) {
	with := func(h heap, node data.Cell, name string, value data.Cell) data.Cell {
		h.set(node, name, value)
		return node
	}
	for name, c := range map[string]struct {
		want  view.Shape
		build func(heap) data.Cell
	}{
		"a wrong prev": {view.Chain, func(h heap) data.Cell { return with(h, h.node(1, "next", "prev"), "next", h.node(2, "next", "prev")) }},
		"a wrong parent": {view.BinaryTree, func(h heap) data.Cell {
			return with(h, h.node(1, "parent", "left", "right"), "left", h.node(2, "parent", "left", "right"))
		}},
		"a 0 in a field's name": {view.BinaryTree, func(h heap) data.Cell { return h.node(1, "child0", "child1") }},
		"three branches": {view.Tree, func(h heap) data.Cell {
			return with(h, h.node(1, "left", "child", "right"), "right", h.node(2, "left", "child", "right"))
		}},
		"a map of two children": {view.Tree, func(h heap) data.Cell {
			node := h.node(1)
			return with(h, node, "edges", h.object(data.Map, word("a"), node, word("next"), node))
		}},
	} {
		if got := figureOf(c.build).Shape; got != c.want {
			t.Errorf("%s: the shape is %d; want %d", name, got, c.want)
		}
	}
}

func TestALinkSaysThatItsTargetIsNotWatched(t *testing.T) {
	links := figureOf(func(h heap) data.Cell {
		node := h.node(1, "left", "right")
		h.set(node, "right", data.Cell{Object: h.NewObject()})
		return node
	}).Root.Links
	if links[0].IsUnwatched || !links[1].IsUnwatched {
		t.Errorf("the links are %+v", links)
	}
}

func TestOnlyStringsThatMakeAPictureAreAGrid(t *testing.T) {
	for rows, want := range map[string]bool{
		"S.# ..E": true, ".Q.. ...Q": true, "##### #S_E# #####": true,
		"a.b c.d": false, "1.5 2.5": false, ".25 .75": false, "a_b.py c_d.py": false, "1.1.1.1 8.8.8.8": false, "#fff #000": false, "cat dog": false,
	} {
		f := figureOf(func(h heap) data.Cell {
			var cells []data.Cell
			for row := range strings.FieldsSeq(rows) {
				cells = append(cells, word(row))
			}
			return h.object(data.List, cells...)
		})
		if (f.Shape == view.Grid) != want {
			t.Errorf("%s has the shape %d", rows, f.Shape)
		}
	}
}

func TestAListInAnyCellMakesItNoGrid(t *testing.T) {
	f := figureOf(func(h heap) data.Cell {
		return h.object(data.List, h.object(data.List, number(1), h.object(data.List)), h.object(data.List, number(2), number(3)))
	})
	if f.Shape != view.Items {
		t.Errorf("the shape is %d", f.Shape)
	}
}
