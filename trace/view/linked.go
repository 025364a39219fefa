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
}

// A Link is a field that holds another node, or could.
type Link struct {
	Name     string
	To       *Node  // nil if the field is empty, or leads to what is not watched
	Empty    string // then: None, NULL, or …
	IsRepeat bool   // To is drawn elsewhere, so this link closes a cycle or shares a node
	IsTwoWay bool   // To has a link back, as in a doubly linked list
	Changed  bool
}

var (
	childPattern  = regexp.MustCompile(`(?i)left|right|child|next|^[lr][cs]?$`)
	parentPattern = regexp.MustCompile(`(?i)^_*(prev|pre$|prior|back|parent|father|fa$|up$)`)
)

// isNode reports whether a value is a record that leads to another of its class, or has an empty field such as next for that.
func isNode(v data.Value) bool {
	for i := 0; v.Kind() == data.Record && i < v.Watched(); i++ {
		if field := v.Item(i); leadsToNode(v, field) || field.Kind() == data.None && childPattern.MatchString(v.Key(i).Cell().Text) {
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
	isTree bool
}

func linkedFigure(root data.Value, since data.Time) (Shape, *Node) {
	l := linker{since: since, fields: map[string]bool{}, nodes: map[data.ID]*Node{}}
	root.Walk(func(v data.Value) bool {
		for i := 0; isLike(root, v) && i < v.Watched(); i++ {
			name, field := v.Key(i).Cell().Text, v.Item(i)
			isEmptyLink := field.Kind() == data.None && (childPattern.MatchString(name) || parentPattern.MatchString(name))
			l.fields[name] = l.fields[name] || isEmptyLink || leadsToNode(v, field)
		}
		return true
	})
	node := l.node(root, data.Value{})
	if l.isTree {
		return Tree, node
	}
	return Chain, node
}

// node makes the node of a record, and of all that it leads to. from is the record whose link led here, if any.
func (l *linker) node(v, from data.Value) *Node {
	n, was := &Node{ID: v.ID()}, v.At(l.since)
	l.nodes[v.ID()] = n
	var names, values []string
	for i := range v.Watched() {
		name, field := v.Key(i).Cell().Text, v.Item(i)
		old, _ := was.Field(name)
		switch {
		case !l.fields[name]:
			names, values = append(names, name), append(values, brief(field, longestLabel))
			n.Changed = n.Changed || data.Differ(old, field)
		case parentPattern.MatchString(name) && (field.ID() == from.ID() || from.ID() == 0):
			// A link back that is as it should be is drawn as part of the link that led here.
		case field.Kind() == data.List || field.Kind() == data.Map:
			l.isTree = true
			for j := range field.Watched() {
				if child := field.Item(j); child.Kind() != data.None {
					n.Links = append(n.Links, l.link(strings.Trim(field.Selector(j), "[]"), v, child, itemAt(old, field, j)))
				}
			}
		default:
			n.Links = append(n.Links, l.link(name, v, field, old))
		}
	}
	l.isTree = l.isTree || len(n.Links) > 1
	n.Label = label(v.Type(), names, values)
	return n
}

func (l *linker) link(name string, from, to, old data.Value) Link {
	link := Link{Name: text.Visible(name), Changed: old.Kind() != data.Unset && old.ID() != to.ID()}
	switch {
	case !isLike(from, to):
		link.Empty = text.Visible(brief(to, longestLabel))
	case l.nodes[to.ID()] != nil:
		link.To, link.IsRepeat = l.nodes[to.ID()], true
	default:
		link.To = l.node(to, from)
		for i := range to.Watched() {
			link.IsTwoWay = link.IsTwoWay || parentPattern.MatchString(to.Key(i).Cell().Text) && to.Item(i).ID() == from.ID()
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
				f.Changed = before[i].ID() != f.Value.ID()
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
