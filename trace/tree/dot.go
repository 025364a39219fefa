package tree

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"github.com/hanoi/hanoi/trace/internal/calltree"
)

// Graphviz reads entities and backslashes even in a plain label.
var dotEscaper = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "&", "&amp;", "\n", `\n`)

// WriteDOT writes the tree for Graphviz.
func (g *Graph) WriteDOT(w io.Writer) error {
	b := bufio.NewWriter(w)
	b.WriteString(`digraph hanoi {
  ordering=out
  node [shape=box, style=rounded, fontname="Helvetica"]
  edge [fontname="Helvetica", fontsize=11]
`)
	g.each(func(parent, id int, label *calltree.Label) {
		style := ""
		switch {
		case label.Context:
			style = `, style="rounded,dashed"`
		case label.Faulty:
			style = `, style="rounded,bold", color="#c0262d"`
		case label.Repeats:
			style = `, style="rounded,filled", fillcolor="#fdf0cf"`
		case label.Moves:
			style = `, style="rounded,filled", fillcolor="#e8edf2"`
		}
		fmt.Fprintf(b, "  c%d [label=\"%s\"%s]\n", id, g.dotLabel(label), style)
		if parent != 0 {
			fmt.Fprintf(b, "  c%d -> c%d [label=\" %s\"]\n", parent, id, g.catalogue.String(label.Why))
		}
	})
	b.WriteString("}\n")
	return b.Flush()
}

// dotLabel splits a long label into strings joined by +, since Graphviz reads none over 16,384 bytes.
func (g *Graph) dotLabel(label *calltree.Label) string {
	const longest = 8000
	var b strings.Builder
	length := 0
	for _, r := range g.text(label, func(line string) string { return line }, "\n") {
		if length > longest {
			b.WriteString(`" + "`)
			length = 0
		}
		n, _ := b.WriteString(dotEscaper.Replace(string(r)))
		length += n
	}
	return b.String()
}
