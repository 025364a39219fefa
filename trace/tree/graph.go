package tree

import (
	"strings"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/internal/calltree"
	"github.com/hanoi/hanoi/trace/text"
	"github.com/hanoi/hanoi/trace/view"
)

// A Graph is a call tree for programs that lay it out themselves.
type Graph struct {
	root      *calltree.Node
	labels    map[trace.Count]*calltree.Label
	catalogue text.Catalogue
}

// NewGraph gathers the calls of a source. It refuses more than 5,000.
func NewGraph(source *trace.Source, catalogue text.Catalogue) (*Graph, error) {
	root, err := calltree.Gather(source, view.Hide{})
	if err != nil {
		return nil, err
	}
	return &Graph{root, calltree.Labels(root, source, view.Hide{}), catalogue}, nil
}

// each visits the calls in order, numbered from 1. The outermost call's parent is 0.
func (g *Graph) each(visit func(parent, id int, label *calltree.Label)) {
	ids := map[*calltree.Node]int{}
	g.root.Walk(nil, func(parent, node *calltree.Node) {
		id := len(ids) + 1
		ids[node] = id
		visit(ids[parent], id, g.labels[node.Step])
	})
}

func (g *Graph) text(label *calltree.Label, escape func(string) string, newline string) string {
	var lines []string
	for _, line := range label.Lines {
		lines = append(lines, escape(g.catalogue.String(line)))
	}
	return strings.Join(lines, newline)
}
