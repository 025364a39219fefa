package view

import (
	"slices"
	"strings"
	"unicode"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/data"
	"github.com/hanoi/hanoi/trace/text"
)

// A Shape is a way to draw a variable.
type Shape uint8

// The shapes.
const (
	Simple     Shape = iota // a number, a string, or anything else that is just its text
	Items                   // a list, a set, a map or a record: a row of items
	Grid                    // a list of lists that are equally long
	Chain                   // linked nodes, that belong in a row
	BinaryTree              // linked nodes, whose first two links are their left and their right
	Tree                    // any other linked nodes
	Alias                   // another name for an object that an earlier figure shows
)

// A Figure is a variable as it is to be drawn, in the terminal or on a slide. Its text is safe to show.
type Figure struct {
	Name    string
	Origin  data.Origin
	Value   data.Value
	Shape   Shape
	Changed bool // something in it has just changed

	Text  string // of a Simple; of an Alias for a node, that node's label
	Items []Item // of Items; of a Grid, its rows
	Root  *Node  // of linked nodes
	Of    string // of an Alias: the name of the figure that shows the object
	IsIn  bool   // of an Alias: the object is a node in that figure, where it is marked with this name

	isRoot bool // of such an Alias: that node is the figure's first
}

// An Item is one of a list, a pair of a map, a field of a record, or a row of a grid.
type Item struct {
	Key     string // of a pair or a field
	Text    string
	Changed bool
	SameAs  string // if the item is an object that has another name: that of a variable, or an earlier item's, as in result[0]
	Cells   []Item // of a row
}

// Figures returns the variables that are in view, each with the shape that suits it.
func (s Snapshot) Figures() []Figure {
	if !s.HasVariables() {
		return nil
	}
	m := figureMaker{since: s.since, names: map[data.ID]string{}}
	earlier := s.Run.Data.Variables(s.Scope(), s.since)
	isNewCall := s.Run.Data.Value(data.Cell{Object: s.Scope().ID}, s.since).Kind() == data.Unwatched
	for _, v := range s.Variables() {
		if v.Origin == data.Field {
			continue // its object is taken apart below
		}
		var was data.Value
		if i := slices.IndexFunc(earlier, func(e data.Variable) bool { return e.Name == v.Name && e.Origin == v.Origin }); i >= 0 {
			was = earlier[i].Value
		} else if isNewCall && v.Origin != data.Global { // an argument is not news, but a change to its object is
			was = v.Value.At(s.since)
		}
		m.add(text.Visible(v.Name), v.Origin, v.Value, was, v.IsReceiver(), 0)
	}
	for i := range m.figures {
		m.shape(&m.figures[i], m.before[i])
	}
	joinLinked(m.figures, m.before)
	return m.figures
}

// FiguresAt returns the figures at one of a run's moments, given by its index. It is quicker than making a whole snapshot.
func FiguresAt(run *trace.Run, index int) []Figure {
	s := Snapshot{Run: run}
	s.setMoment(index)
	return s.Figures()
}

type figureMaker struct {
	since   data.Time
	figures []Figure
	before  []data.Value       // of each figure
	names   map[data.ID]string // the first name of each object
}

// add adds a figure for a variable. An object that only holds other structures gets one for each of its fields instead.
func (m *figureMaker) add(name string, origin data.Origin, v, was data.Value, isReceiver bool, depth int) {
	const deepest = 2
	_, isNamed := m.names[v.ID()]
	if v.ID() != 0 && !isNamed {
		m.names[v.ID()] = name
	}
	if isNamed || depth == deepest || v.Kind() != data.Record || v.Len() == 0 || isNode(v) || !isReceiver && !holdsStructure(v) {
		m.figures, m.before = append(m.figures, Figure{Name: name, Origin: origin, Value: v, Changed: data.Differ(was, v)}), append(m.before, was)
		return
	}
	for i := range v.Watched() {
		old, ok := was.Field(v.Key(i).Cell().Text)
		if !ok && was.Kind() == data.Unwatched {
			old = v.Item(i)
		}
		m.add(name+text.Visible(v.Selector(i)), origin, v.Item(i), old, false, depth+1)
	}
}

func holdsStructure(record data.Value) bool {
	for i := range record.Watched() {
		if field := record.Item(i); isNode(field) || isGrid(field) {
			return true
		}
	}
	return false
}

func (m *figureMaker) shape(f *Figure, was data.Value) {
	switch v, kind := f.Value, f.Value.Kind(); {
	case v.ID() != 0 && m.names[v.ID()] != f.Name && !isPlainTuple(v) && kind != data.Unwatched && !isNode(v):
		f.Shape, f.Of, f.Changed = Alias, m.names[v.ID()], was.ID() != v.ID()
	case !v.IsObject() || kind == data.Unwatched || kind == data.Box || v.Len() == 0:
		f.Text = text.Visible(v.Literal())
	case isNode(v):
		f.Shape, f.Root = linkedFigure(v, m.since)
	case isGrid(v) && !sharesRows(v):
		f.Shape, f.Items = Grid, m.items(f.Name, v, was)
		for i := range f.Items {
			f.Items[i].Cells = cellsOf(v.Item(i), itemAt(was, v, i))
		}
	default:
		f.Shape, f.Items = Items, m.items(f.Name, v, was)
	}
}

func (m *figureMaker) items(name string, v, was data.Value) []Item {
	items, first := make([]Item, v.Watched()), map[data.ID]int{}
	for i := range items {
		item := v.Item(i)
		items[i] = Item{Text: text.Visible(brief(item, longestValue)), Changed: data.Differ(itemAt(was, v, i), item)}
		if v.Kind() == data.Map || v.Kind() == data.Record {
			items[i].Key = text.Visible(brief(v.Key(i), longestValue))
		}
		if item.ID() == 0 || isPlainTuple(item) {
			continue
		}
		if j, isRepeated := first[item.ID()]; m.names[item.ID()] != "" {
			items[i].SameAs = m.names[item.ID()]
		} else if isRepeated {
			items[i].SameAs = name + text.Visible(v.Selector(j))
		} else {
			first[item.ID()] = i
		}
	}
	return items
}

// isPlainTuple reports whether a value is a tuple with no objects in it. That cannot change, so it does not matter whether two are one.
func isPlainTuple(v data.Value) bool { return v.Kind() == data.Tuple && !holdsObject(v) }

// itemAt returns what stood in the place of one of now's items before: the item with its index, its key, or in a set its value.
func itemAt(was, now data.Value, i int) data.Value {
	switch kind := now.Kind(); {
	case was.Kind() == data.Unwatched:
		return now.Item(i) // nothing is known to have changed
	case was.Kind() != kind:
	case kind == data.Map || kind == data.Set:
		key := map[data.Kind]func(data.Value, int) data.Value{data.Map: data.Value.Key, data.Set: data.Value.Item}[kind]
		for j := range was.Watched() {
			if j = (i + j) % was.Watched(); !data.Differ(key(was, j), key(now, i)) {
				return was.Item(j)
			}
		}
	case i < was.Watched():
		return was.Item(i)
	}
	return data.Value{}
}

// isGrid reports whether a list has two rows or more that are equally long, and hold no objects.
// Strings count as rows if one is mostly signs, as the wall of a maze is, and a file's name or a decimal is not.
func isGrid(v data.Value) bool {
	if v.Kind() != data.List || v.Watched() < 2 {
		return false
	}
	first, isPicture := v.Item(0), false
	for i := range v.Watched() {
		switch row := v.Item(i); {
		case row.Kind() == data.String && first.Kind() == data.String:
			letters := row.Cell().Text
			if len(letters) < 3 || len(letters) != len(first.Cell().Text) || strings.ContainsFunc(letters, func(r rune) bool { return r > unicode.MaxASCII }) {
				return false
			}
			isPicture = isPicture || isMostlySigns(letters)
		case row.Kind() != data.List || row.Len() != first.Len() || row.Watched() == 0 || holdsObject(row):
			return false
		}
	}
	return isPicture || first.Kind() == data.List
}

func isMostlySigns(letters string) bool {
	signs := 0
	for _, sign := range ".#*_" {
		signs += strings.Count(letters, string(sign))
	}
	return 2*signs > len(letters)
}

func holdsObject(v data.Value) bool {
	for i := range v.Watched() {
		if v.Item(i).IsObject() {
			return true
		}
	}
	return false
}

// sharesRows reports whether two rows of a grid are one list. A block of cells would hide that.
func sharesRows(grid data.Value) bool {
	seen := map[data.ID]bool{}
	for i := range grid.Watched() {
		id := grid.Item(i).ID()
		if id != 0 && seen[id] {
			return true
		}
		seen[id] = true
	}
	return false
}

// cellsOf returns the cells of a grid's row, without the quotes that would make it three times as wide.
func cellsOf(row, was data.Value) (cells []Item) {
	const widest = 12
	if row.Kind() == data.String {
		letters, old := row.Cell().Text, was.Cell().Text
		for i := range len(letters) {
			cells = append(cells, Item{Text: text.Visible(letters[i : i+1]), Changed: i >= len(old) || old[i] != letters[i]})
		}
		return cells
	}
	for i := range row.Watched() {
		written, _ := row.Item(i).Text(widest)
		cells = append(cells, Item{Text: text.Visible(Shorten(written, widest)), Changed: data.Differ(itemAt(was, row, i), row.Item(i))})
	}
	return cells
}

// Brackets returns what goes around the items of a figure.
func (f Figure) Brackets() (open, closed string) {
	switch f.Value.Kind() {
	case data.Tuple:
		return "(", ")"
	case data.Set, data.Map:
		return "{", "}"
	case data.Record:
		return text.Visible(f.Value.Type()) + "(", ")"
	}
	return "[", "]"
}

// AliasText says which object an alias names.
func (f Figure) AliasText() text.Text {
	switch of := text.Verbatim.Of(f.Of); {
	case f.IsIn && !f.isRoot:
		return text.Say("node {1}, reached from {2}", text.Verbatim.Of(f.Text), of)
	case f.Value.Kind() == data.List:
		return text.Say("the same list as {1}", of)
	default:
		return text.Say("the same object as {1}", of)
	}
}

// InWords says what a figure shows, for someone who cannot see it.
func (f Figure) InWords() text.Text {
	const longest = 400
	name := text.Verbatim.Of(f.Name)
	words := text.Say("{1} is {2}.", name, text.Verbatim.Of(text.Visible(Shorten(f.Value.Literal(), longest))))
	switch f.Shape {
	case Alias:
		words = text.Say("{1} is {2}.", name, f.AliasText())
	case Grid:
		words = text.Say("{1} is a grid of {2} rows and {3} {3|column|columns}: {4}.",
			name, f.Value.Len(), max(f.Value.Item(0).Len(), len(f.Items[0].Cells)), text.Verbatim.Of(text.Visible(Shorten(f.Value.Literal(), longest))))
	case Chain, BinaryTree, Tree:
		words = text.Say("{1} {2}", text.Say("{1} is node {2}.", name, text.Verbatim.Of(f.Root.Label)), f.Root.linksInWords())
	}
	for i, item := range f.Items {
		if item.SameAs != "" {
			place := text.Verbatim.Of(f.Name + text.Visible(f.Value.Selector(i)))
			words = text.Say("{1} {2}", words, text.Say("{1} and {2} are one object.", place, text.Verbatim.Of(item.SameAs)))
		}
	}
	if f.Changed {
		return text.Say("{1} {2}", words, text.Say("It has just changed."))
	}
	return words
}
