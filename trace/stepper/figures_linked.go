package stepper

import (
	"slices"
	"strings"

	"github.com/hanoi/hanoi/trace/text"
	"github.com/hanoi/hanoi/trace/view"
)

// nodeText returns a node's label, and the other variables that hold it: 30(node).
func nodeText(n *view.Node, isNewlyLinked bool) text.Text {
	t := marked(n.Label, n.Changed || isNewlyLinked)
	if n.Names != nil {
		t = text.Join(t, text.Faint.Of("("), text.Verbatim.Of(strings.Join(n.Names, ",")), text.Faint.Of(")"))
	}
	return t
}

// linkText returns where a link leads.
func linkText(link view.Link) text.Text {
	switch {
	case link.To == nil:
		return marked(link.Empty, link.Changed)
	case link.IsRepeat:
		return text.Join(marked("", link.Changed), text.Skip.Say("↺ back to {1}", text.Verbatim.Of(link.To.Label)))
	}
	return nodeText(link.To, link.Changed)
}

// linked draws linked nodes. A chain or a binary tree in text has no room for a
// further link, such as a wrong prev or parent. An outline has, so that is drawn then.
func (d figureDrawer) linked(f view.Figure, height int) []text.Text {
	links := f.Root.MostLinks()
	if f.Shape == view.Chain && links <= 1 {
		return d.chain(f, height)
	}
	return d.tree(f, height, f.Shape == view.BinaryTree && links == 2)
}

// chain draws 1 → 2 → 3 → None.
func (d figureDrawer) chain(f view.Figure, height int) []text.Text {
	pieces := []text.Text{text.Join(nameOf(f), nodeText(f.Root, false))}
	f.Root.Walk(func(n *view.Node) {
		for _, link := range n.Links {
			arrow := text.Enter.Of("→ ")
			if link.IsTwoWay {
				arrow = text.Enter.Of("⇄ ")
			}
			pieces = append(pieces, text.Join(arrow, linkText(link)))
		}
	})
	rows := d.flow(pieces, " ", "  ")
	for shown := min(len(pieces), height*d.width/3) - 1; len(rows) > height && shown > 0; shown-- {
		rows = d.flow(append(slices.Clone(pieces[:shown]), text.Faint.Of("→ …")), " ", "  ")
	}
	return rows[:min(len(rows), height)]
}

// tree draws a binary tree from the top down, if it fits the width. Any other tree is drawn as an outline.
func (d figureDrawer) tree(f view.Figure, height int, isBinary bool) []text.Text {
	name := nameOf(f)
	for levels := height; isBinary && levels >= min(height, 3); levels-- {
		b := binaryTree{figureDrawer: d, levels: levels, rows: []text.Text{name}, ends: []int{d.pen.Width(name)}, right: d.pen.Width(name)}
		if b.place(f.Root, nodeText(f.Root, false), 0); b.right <= d.width+1 {
			return b.rows
		}
	}
	lines := outline([]text.Text{text.Join(name, nodeText(f.Root, false))}, f.Root, "")
	if len(lines) > height {
		lines = append(lines[:height-1], text.Join(lines[height-1], text.Faint.Say(" … {1} more", len(lines)-height)))
	}
	return lines
}

func outline(lines []text.Text, n *view.Node, rails string) []text.Text {
	links := slices.DeleteFunc(slices.Clone(n.Links), func(l view.Link) bool { return l.To == nil && !l.Changed && !l.IsUnwatched })
	for i, link := range links {
		branch, rail := "├ ", "│ "
		if i == len(links)-1 {
			branch, rail = "└ ", "  "
		}
		lines = append(lines, text.Join(text.Faint.Of(rails+branch), text.Verbatim.Of(link.Name), text.Faint.Of(": "), linkText(link)))
		if link.To != nil && !link.IsRepeat {
			lines = outline(lines, link.To, rails+rail)
		}
	}
	return lines
}

// A binaryTree is a drawing in which each node has columns of its own, between those of its
// left subtree and of its right. So no two nodes meet, and each level needs only one row:
//
//	 ┌───30───┐
//	20       40
type binaryTree struct {
	figureDrawer
	levels int // that there is room for
	rows   []text.Text
	ends   []int // the column at which each row ends so far
	right  int   // the first column that no node has yet
}

// place draws a node, or if that is nil only a label, and returns the column of its middle.
func (b *binaryTree) place(n *view.Node, label text.Text, level int) int {
	if level == len(b.rows) {
		b.rows, b.ends = append(b.rows, nil), append(b.ends, 0)
	}
	child := func(side int) (middle int, ok bool) {
		if n == nil || n.Links[side].To == nil && !n.Links[side].IsUnwatched || level+1 == b.levels {
			return 0, false
		}
		link := n.Links[side]
		if link.IsRepeat || link.To == nil {
			return b.place(nil, linkText(link), level+1), true
		}
		return b.place(link.To, linkText(link), level+1), true
	}
	if n != nil && level+1 == b.levels && (n.Links[0].To != nil || n.Links[1].To != nil) {
		label = text.Join(label, text.Faint.Of("…"))
	}
	left, hasLeft := child(0)
	at, width := b.right, b.pen.Width(label)
	b.right += width + 1
	right, hasRight := child(1)

	first, end := at, at+width
	if hasLeft {
		label, first = text.Join(text.Faint.Of("┌"+strings.Repeat("─", at-left-1)), label), left
	}
	if hasRight {
		label, end = text.Join(label, text.Faint.Of(strings.Repeat("─", right-end)+"┐")), right+1
	}
	b.rows[level], b.ends[level] = text.Join(b.rows[level], text.Plain.Of(strings.Repeat(" ", first-b.ends[level])), label), end
	return at + width/2
}
