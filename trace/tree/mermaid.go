package tree

import (
	"bufio"
	"fmt"
	"io"
	"regexp"

	"github.com/hanoi/hanoi/trace/internal/calltree"
)

// WriteMermaid writes the tree as a Mermaid flowchart.
func (g *Graph) WriteMermaid(w io.Writer) error {
	b := bufio.NewWriter(w)
	b.WriteString("flowchart TD\n")
	g.each(func(parent, id int, label *calltree.Label) {
		fmt.Fprintf(b, "  c%d[\"%s\"]\n", id, g.text(label, mermaidEscape, "<br>"))
		if label.Context {
			fmt.Fprintf(b, "  style c%d stroke-dasharray:4\n", id)
		}
		if label.Faulty {
			fmt.Fprintf(b, "  style c%d stroke:#c0262d,stroke-width:3px\n", id)
		} else if label.Repeats {
			fmt.Fprintf(b, "  style c%d fill:#fdf0cf\n", id)
		}
		if parent != 0 && label.Why == nil {
			fmt.Fprintf(b, "  c%d --> c%d\n", parent, id)
		} else if parent != 0 {
			fmt.Fprintf(b, "  c%d -->|%s| c%d\n", parent, g.catalogue.String(label.Why), id)
		}
	})
	return b.Flush()
}

// Mermaid reads HTML, Markdown, TeX and icon names in a label, so all but harmless signs become entities.
// It also takes any line with "direction LR" in it for that statement.
var mermaidSignPattern = regexp.MustCompile(`: |direction|[!-'*+\-./:;<>?@\[-` + "`" + `{-~]`)

func mermaidEscape(s string) string {
	return mermaidSignPattern.ReplaceAllStringFunc(s, func(sign string) string {
		if sign == ": " {
			return sign
		}
		return fmt.Sprintf("#%d;%s", sign[0], sign[1:])
	})
}
