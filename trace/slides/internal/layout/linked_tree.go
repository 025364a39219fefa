package layout

import (
	"maps"
	"math"
	"slices"
	"strconv"

	"github.com/hanoi/hanoi/trace/data"
	"github.com/hanoi/hanoi/trace/slides/internal/scene"
	"github.com/hanoi/hanoi/trace/view"
)

// A node of a tree is known by its path: the index of each link on the way to it from the root.
// In a binary tree the nodes stand from left to right as an inorder walk meets them, half a node
// apart, so a left child is always to the left. In any other, a node stands above the middle of its children.
//
// Where there is room, the columns are worked out for all the paths that the deck ever shows in
// this place, so a new node moves no other. A tree that is too large keeps the nodes that changed
// or that a variable holds, the way down to those, and as many of the top levels as fit.

// A treePath has a rune for each link.
type treePath string

// A treeNode is a node at its place in a tree.
type treeNode struct {
	*view.Node
	path   treePath
	depth  int
	parent int // an index among the tree's nodes, or -1
	size   int // how many nodes it and those beneath it are
}

// levelByLevel returns the nodes of a tree, the nearest to the root first.
func levelByLevel(root *view.Node) []treeNode {
	nodes := []treeNode{{Node: root, parent: -1}}
	for i := 0; i < len(nodes); i++ {
		for j, link := range nodes[i].Links {
			if link.To != nil && !link.IsRepeat {
				nodes = append(nodes, treeNode{Node: link.To, path: nodes[i].path + treePath(rune(j)), depth: nodes[i].depth + 1, parent: i})
			}
		}
	}
	for i := len(nodes) - 1; i >= 0; i-- {
		if nodes[i].size++; i > 0 {
			nodes[nodes[i].parent].size += nodes[i].size
		}
	}
	return nodes
}

// columnsOf returns the column of each path, in half nodes, and how many half nodes the tree is wide.
func columnsOf(paths map[treePath]bool, root treePath, binary bool) (columns map[treePath]float64, width float64) {
	children := map[treePath][]treePath{}
	for _, path := range slices.Sorted(maps.Keys(paths)) {
		if runes := []rune(path); len(path) > len(root) {
			parent := treePath(runes[:len(runes)-1])
			children[parent] = append(children[parent], path)
		}
	}
	columns = map[treePath]float64{}
	var place func(treePath)
	place = func(path treePath) {
		below := children[path]
		if binary {
			if len(below) > 0 && below[0] == path+"\x00" {
				place(below[0])
				below = below[1:]
			}
			columns[path], width = width, width+1
		}
		for _, child := range below {
			place(child)
		}
		switch {
		case binary:
		case len(below) == 0:
			columns[path], width = width, width+2
		default:
			columns[path] = (columns[below[0]] + columns[below[len(below)-1]]) / 2
		}
	}
	place(root)
	if binary {
		width++
	}
	return columns, width
}

const treeLevel, treeNodeHeight, treeMargin = 2.65, 1.4, 1.0

// chooseNodes returns the paths to draw, and the index of the node at the top.
func chooseNodes(nodes []treeNode, wanted []int, levels int, fits func(map[treePath]bool, treePath) bool) (paths map[treePath]bool, top int) {
	if len(wanted) > 0 && nodes[wanted[0]].depth >= levels {
		for top = wanted[0]; nodes[wanted[0]].depth-nodes[top].depth < levels-1; {
			top = nodes[top].parent
		}
	}
	paths = map[treePath]bool{nodes[top].path: true}
	add := func(i int) bool {
		var way []treePath
		for j := i; !paths[nodes[j].path]; j = nodes[j].parent {
			if way = append(way, nodes[j].path); j == 0 || nodes[j].depth-nodes[top].depth >= levels {
				return true // it is not beneath the top, or too far beneath it
			}
		}
		for _, path := range way {
			paths[path] = true
		}
		if len(way) == 0 || fits(paths, nodes[top].path) {
			return true
		}
		for _, path := range way {
			delete(paths, path)
		}
		return false
	}
	for _, i := range wanted {
		if !add(i) {
			break
		}
	}
	for i := 0; i < len(nodes) && add(i); i++ {
	}
	return paths, top
}

// drawLinkedTree is given the paths that the deck has in this place.
func (k *sketch) drawLinkedTree(s subject, remembered map[treePath]bool, room extent) {
	const widest, between = 10, 0.3
	nodes := levelByLevel(s.Root)
	plain, width, binary := make([]*view.Node, len(nodes)), narrowestCell, s.Shape == view.BinaryTree
	labelOf := func(n *view.Node) scene.TextRun { return k.within(k.value(n.Label), min(widest, room.w/4)) }
	for i, n := range nodes {
		plain[i], width = n.Node, max(width, k.measure(labelOf(n.Node))+0.6)
	}
	half := (width + between) / 2
	fits := func(paths map[treePath]bool, root treePath) bool {
		_, halves := columnsOf(paths, root, binary)
		return halves*half+2*treeMargin <= room.w
	}
	levels, paths, top := max(1, int((room.h-tagHeight-treeNodeHeight)/treeLevel)+1), map[treePath]bool{}, 0
	for _, n := range nodes {
		paths[n.path] = true
	}
	if k.isAbridged = nodes[len(nodes)-1].depth >= levels || !fits(paths, ""); k.isAbridged {
		levels = max(1, int((room.h-tagHeight-treeNodeHeight-2*smallHeight-0.3)/treeLevel)+1)
		paths, top = chooseNodes(nodes, s.wantedNodes(plain), levels, fits)
	}
	all := maps.Clone(paths)
	if maps.Copy(all, remembered); k.isAbridged || !fits(all, "") {
		all = paths
	}
	columns, halves := columnsOf(all, nodes[top].path, binary)
	step := max(half, min(width*0.8+between, (room.w-2*treeMargin)/halves)) // wider apart, if there is room

	boxes := map[data.ID]scene.Rect{}
	shown := slices.DeleteFunc(slices.Clone(nodes), func(n treeNode) bool { return !paths[n.path] })
	for _, n := range shown {
		at := scene.Rect{X: treeMargin + columns[n.path]*step, Y: tagHeight + float64(n.depth-nodes[top].depth)*treeLevel, W: width, H: treeNodeHeight}
		lostChild := slices.ContainsFunc(n.Links, func(l view.Link) bool { return l.Changed && l.To == nil })
		boxes[n.ID] = at
		k.cell(labelOf(n.Node), at, n.Changed || lostChild, treeNodeHeight/2)
	}
	for _, n := range shown {
		if names := s.namesOf(n.Node); len(names) > 0 {
			// The label leans away from the parent, to leave room for the arrow from there.
			run, at := k.tagRun(names), boxes[n.ID]
			x, tag := at.X+at.W/2, k.measure(run)*tagScale+0.5
			if n.path == nodes[top].path {
				x -= tag / 2
			} else if boxes[nodes[n.parent].ID].X > at.X {
				x -= tag
			}
			k.tag(run, isNewlyHeld(names, plain), x, at.Y, room)
		}
	}
	for _, n := range shown {
		k.drawTreeLinks(n, nodes, boxes, binary)
	}
	k.remark(nodesRemark(plain, len(shown)), 0, room.w)
}

// drawTreeLinks draws the arrows from a node, and says beneath it how many nodes are left out there.
func (k *sketch) drawTreeLinks(n treeNode, nodes []treeNode, boxes map[data.ID]scene.Rect, binary bool) {
	from, hidden, lean := boxes[n.ID], 0, 0.0
	middle, bottom := from.X+from.W/2, from.Y+from.H
	for i, link := range n.Links {
		side := 0.0
		if binary && i < 2 {
			side = float64(2*i - 1)
		}
		if link.IsUnwatched {
			k.writeIfFree(k.faint("…"), point{middle + side*from.W/3, bottom + 0.55})
		}
		if link.To == nil {
			continue
		}
		to, isShown := boxes[link.To.ID]
		switch start := (point{middle + side*0.3, bottom}); {
		case !isShown && link.IsRepeat:
			k.writeIfFree(k.within(k.faint("→ "+link.To.Label), longestName), point{middle + side*from.W/2, bottom + 0.55})
		case !isShown:
			hidden += nodes[slices.IndexFunc(nodes, func(child treeNode) bool { return child.Node == link.To })].size
			lean += side
		case link.IsRepeat:
			k.arrow(link.Changed, curveTo(start, side, to)...)
		default:
			end := point{to.X + to.W/2, to.Y - 0.05}
			if math.Abs(end.x-middle) > 0.1 {
				end.x += math.Copysign(0.35, middle-end.x)
			}
			k.arrow(link.Changed, start, end)
			if link.IsTwoWay {
				k.arrow(false, end, start)
			}
			if link.Role != view.IndexLink && link.Role != view.BranchLink {
				run := k.within(k.faint(link.Name), longestName)
				k.writeIfFree(run, point{end.x + math.Copysign(k.measure(run)*small/2+0.4, end.x-middle), to.Y - 0.55})
			}
		}
	}
	if hidden > 0 {
		k.writeIfFree(k.faint("+"+strconv.Itoa(hidden)), point{middle + lean*from.W/3, bottom + 0.55})
	}
}

// curveTo returns the way from under a node to one that has its place elsewhere in the tree. It
// ends at that node's side, where no link from a parent does. side is -1 for a left link, and 1 for a right.
func curveTo(start point, side float64, to scene.Rect) []point {
	const swing = 1.25
	if side == 0 || to.Y > start.y {
		side = math.Copysign(1, start.x-to.X-to.W/2)
	}
	end := point{to.X + to.W/2 + side*(to.W/2+0.05), to.Y + to.H/2}
	if to.Y > start.y {
		return curve(start, point{start.x, start.y + swing}, point{end.x + side*swing, end.y}, end)
	}
	outside := side * max(side*(start.x+side*to.W/2), side*end.x)
	return curve(start, point{max(0, outside+side*swing), start.y + 2*swing}, point{max(0, outside+side*2*swing), end.y}, end)
}
