package view

import (
	"regexp"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/trace/data"
	"github.com/hanoi/hanoi/trace/text"
)

// Linked nodes are records of one class that lead to each other: directly, as by next or left, or through a list or
// a map of children. They are drawn by going along those links from the node that a variable holds. A node that
// is met a second time is not drawn again; the link to it says where it goes. That shows a cycle, and a shared node.

// A Node is a record in a chain or a tree.
type Node struct {
	ID      data.ID
	Label   string   // its other fields
	Names   []string // of other variables that hold it
	Changed bool     // it is new, or its label has just changed
	Links   []Link

	holdsChildren bool // in a list or a map, which may be empty
}

// A Link is a field that holds another node, or could.
type Link struct {
	Name        string
	Role        Role
	To          *Node  // nil if the field is empty, or leads to what is not watched
	Empty       string // then: None, NULL, or …
	IsUnwatched bool   // it leads to an object that is not watched
	IsRepeat    bool   // To is drawn elsewhere, so this link closes a cycle or shares a node
	IsTwoWay    bool   // To has a link back, as in a doubly linked list
	Changed     bool
}

// A Role is what a link is for, as far as its name tells.
type Role uint8

// The roles.
const (
	OtherLink  Role = iota // a field whose name tells nothing
	NextLink               // next
	BranchLink             // left, right or child
	BackLink               // prev or parent
	IndexLink              // an item of a list of children
	KeyLink                // a pair of a map of children
)

var (
	nextPattern   = regexp.MustCompile(`(?i)ne?xt`)
	branchPattern = regexp.MustCompile(`(?i)left|right|child|^[lr][cs]?$`)
	backPattern   = regexp.MustCompile(`(?i)^_*(prev|pre$|prior|back|parent|father|fa$|up$)`)
)

// roleOf returns the role of a record's field, if that is a link.
func roleOf(record data.Value, i int) Role {
	switch name := record.Key(i).Cell().Text; {
	case backPattern.MatchString(name):
		return BackLink
	case branchPattern.MatchString(name):
		return BranchLink
	case nextPattern.MatchString(name):
		return NextLink
	}
	return OtherLink
}

// isNode reports whether a value is a record that leads to another of its class, or has an empty field such as next for that.
func isNode(v data.Value) bool {
	for i := 0; v.Kind() == data.Record && i < v.Watched(); i++ {
		field := v.Item(i)
		if leadsToNode(v, field) {
			return true
		}
		if field.Kind() == data.None && slices.Contains([]Role{NextLink, BranchLink}, roleOf(v, i)) {
			return true
		}
	}
	return false
}

func isLike(node, other data.Value) bool {
	return other.Kind() == data.Record && other.Type() == node.Type()
}

func leadsToNode(node, field data.Value) bool {
	for i := 0; (field.Kind() == data.List || field.Kind() == data.Map) && i < field.Watched(); i++ {
		if isLike(node, field.Item(i)) {
			return true
		}
	}
	return isLike(node, field)
}

type linker struct {
	since  data.Time
	fields map[string]bool // the names of those that are links in some node
	nodes  map[data.ID]*Node
}

func linkedFigure(root data.Value, since data.Time) (Shape, *Node) {
	l := linker{since: since, fields: map[string]bool{}, nodes: map[data.ID]*Node{}}
	root.Walk(func(v data.Value) bool {
		for i := 0; isLike(root, v) && i < v.Watched(); i++ {
			name, field := v.Key(i).Cell().Text, v.Item(i)
			isEmptyLink := (field.Kind() == data.None || field.Kind() == data.Unwatched) && roleOf(v, i) != OtherLink
			l.fields[name] = l.fields[name] || isEmptyLink || leadsToNode(v, field)
		}
		return true
	})
	node := l.node(root, data.Value{})
	return shapeOf(node), node
}

// shapeOf tells a chain from a tree. Nodes that go on by next and have no branches are a chain
// even if some have a second link, as in a doubly linked list while a link back is wrong.
func shapeOf(root *Node) Shape {
	isSingle, isBinary := true, true
	root.Walk(func(n *Node) {
		isSingle = isSingle && len(n.Links) <= 1 && !n.holdsChildren
		isBinary = isBinary && n.hasTwoSides()
	})
	switch {
	case isSingle || root.has(NextLink) && !root.has(BranchLink) && !root.holdsChildren:
		return Chain
	case isBinary:
		return BinaryTree
	}
	return Tree
}

func (n *Node) has(role Role) bool {
	return slices.ContainsFunc(n.Links, func(l Link) bool { return l.Role == role })
}

// hasTwoSides reports whether a node begins with a left and a right link. Any more, as to a wrong parent, must lead to no new node.
func (n *Node) hasTwoSides() bool {
	return len(n.Links) >= 2 && !n.holdsChildren && n.Links[1].Role != BackLink &&
		!slices.ContainsFunc(n.Links[2:], func(l Link) bool { return l.To != nil && !l.IsRepeat })
}

// MostLinks returns how many links the node has, or if one that is drawn beneath it has more, how many that has.
func (n *Node) MostLinks() (most int) {
	n.Walk(func(each *Node) { most = max(most, len(each.Links)) })
	return most
}

// node makes the node of a record, and of all that it leads to. from is the record whose forward link led here, if any.
func (l *linker) node(v, from data.Value) *Node {
	n, was := &Node{ID: v.ID()}, v.At(l.since)
	l.nodes[v.ID()] = n
	var names, values []string
	var backs []int // these fields come last, so that a node has its left and its right first
	for i := range v.Watched() {
		name, field := v.Key(i).Cell().Text, v.Item(i)
		old, _ := was.Field(name)
		switch {
		case !l.fields[name]:
			names, values = append(names, name), append(values, brief(field, longestLabel))
			n.Changed = n.Changed || data.Differ(old, field)
		case field.Kind() == data.List || field.Kind() == data.Map:
			n.holdsChildren = true
			role := IndexLink
			if field.Kind() == data.Map {
				role = KeyLink
			}
			for j := range field.Watched() {
				if child := field.Item(j); child.Kind() != data.None {
					n.Links = append(n.Links, l.link(strings.Trim(field.Selector(j), "[]"), role, v, child, itemAt(old, field, j)))
				}
			}
		case roleOf(v, i) == BackLink:
			backs = append(backs, i)
		default:
			n.Links = append(n.Links, l.link(name, roleOf(v, i), v, field, old))
		}
	}
	goesForward := len(n.Links) > 0 || n.holdsChildren
	for _, i := range backs {
		name, field := v.Key(i).Cell().Text, v.Item(i)
		// A link back that is as it should be is drawn as part of the link that led here. The first node needs none.
		isRight := linksForward(field, v) && (from.ID() == 0 || from.ID() == field.ID())
		isFirst := from.ID() == 0 && goesForward && !isLike(v, field)
		if old, _ := was.Field(name); !isRight && !isFirst {
			n.Links = append(n.Links, l.link(name, BackLink, v, field, old))
		}
	}
	n.Label = label(v.Type(), names, values)
	return n
}

// linksForward reports whether a record leads to a node by a link that is not a link back.
func linksForward(from, to data.Value) bool {
	for i := 0; isLike(to, from) && i < from.Watched(); i++ {
		field := from.Item(i)
		if field.ID() == to.ID() && roleOf(from, i) != BackLink {
			return true
		}
		for j := 0; (field.Kind() == data.List || field.Kind() == data.Map) && j < field.Watched(); j++ {
			if field.Item(j).ID() == to.ID() {
				return true
			}
		}
	}
	return false
}

func (l *linker) link(name string, role Role, from, to, old data.Value) Link {
	link := Link{Name: text.Visible(name), Role: role, Changed: old.Kind() != data.Unset && old.ID() != to.ID()}
	switch {
	case !isLike(from, to):
		link.Empty, link.IsUnwatched = text.Visible(brief(to, longestLabel)), to.Kind() == data.Unwatched
	case l.nodes[to.ID()] != nil:
		link.To, link.IsRepeat = l.nodes[to.ID()], true
	case role == BackLink:
		link.To = l.node(to, data.Value{})
	default:
		link.To = l.node(to, from)
		for i := range to.Watched() {
			link.IsTwoWay = link.IsTwoWay || roleOf(to, i) == BackLink && to.Item(i).ID() == from.ID()
		}
	}
	return link
}

const longestLabel = 24

// label gives a lone field's value, and several fields with their names.
func label(class string, names, values []string) string {
	switch len(values) {
	case 0:
		return text.Visible(class)
	case 1:
	default:
		for i := range values {
			values[i] = names[i] + "=" + values[i]
		}
	}
	return text.Visible(Shorten(strings.Join(values, " "), longestLabel))
}

// Walk visits the node and those that are drawn beneath it, each before its children.
func (n *Node) Walk(visit func(*Node)) {
	visit(n)
	for _, link := range n.Links {
		if link.To != nil && !link.IsRepeat {
			link.To.Walk(visit)
		}
	}
}

// joinLinked makes a variable that holds a node of another's chain or tree a mark in that picture, in place of a picture of its own.
func joinLinked(figures []Figure, before []data.Value) {
	const largest = 20 // nodes; a larger picture is cut short, and the mark might not be seen
	nodes := make([]map[data.ID]*Node, len(figures))
	for i, f := range figures {
		if nodes[i] = map[data.ID]*Node{}; f.Root != nil {
			f.Root.Walk(func(n *Node) { nodes[i][n.ID] = n })
		}
	}
	bySize := make([]int, len(figures))
	for i := range bySize {
		bySize[i] = i
	}
	slices.SortStableFunc(bySize, func(i, j int) int { return len(nodes[j]) - len(nodes[i]) })
	for rank, i := range bySize {
		f := &figures[i]
		for _, j := range bySize[:rank] {
			node := nodes[j][f.Value.ID()]
			if node != nil && figures[j].Root != nil && (len(nodes[j]) <= largest || node == figures[j].Root) {
				node.Names = append(node.Names, f.Name)
				f.Shape, f.Root, f.Items, f.Text, f.Of, f.IsIn = Alias, nil, nil, node.Label, figures[j].Name, true
				f.Changed, f.isRoot = before[i].ID() != f.Value.ID(), node == figures[j].Root
				break
			}
		}
	}
}

// linksInWords says where the links of the first nodes lead.
func (n *Node) linksInWords() (words text.Text) {
	const most = 30
	count := 0
	n.Walk(func(from *Node) {
		for _, link := range from.Links {
			if count++; count > most {
				return
			}
			name, label := text.Verbatim.Of(link.Name), text.Verbatim.Of(from.Label)
			sentence := text.Say("The {1} of {2} is {3}.", name, label, text.Verbatim.Of(link.Empty))
			if link.IsRepeat {
				sentence = text.Say("The {1} of {2} leads back to {3}.", name, label, text.Verbatim.Of(link.To.Label))
			} else if link.To != nil {
				sentence = text.Say("The {1} of {2} is {3}.", name, label, text.Verbatim.Of(link.To.Label))
			}
			if words != nil {
				sentence = text.Say("{1} {2}", words, sentence)
			}
			words = sentence
		}
	})
	return words
}
