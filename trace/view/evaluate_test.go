package view_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/data"
	"github.com/hanoi/hanoi/trace/view"
)

// A heap is a program's variables, built by hand.
type heap struct {
	*data.History
	scope *data.Scope
}

func newHeap(notation data.Notation) heap {
	h := data.NewHistory(notation)
	return heap{h, h.NewScope(data.Scope{})}
}

var none = data.Cell{Kind: data.None, Text: "None"}

func number(n int) data.Cell  { return data.Cell{Kind: data.Number, Text: strconv.Itoa(n)} }
func word(s string) data.Cell { return data.Cell{Kind: data.String, Text: s} }

func (h heap) object(kind data.Kind, cells ...data.Cell) data.Cell {
	id := h.NewObject()
	h.Set(id, data.Contents{Kind: kind, Cells: cells})
	return data.Cell{Object: id}
}

// node returns a record with a key, and links that lead nowhere yet.
func (h heap) node(key int, links ...string) data.Cell {
	node := data.Cell{Object: h.NewObject()}
	h.Set(node.Object, data.Contents{Kind: data.Record, Type: "Node"})
	h.set(node, "key", number(key))
	for _, link := range links {
		h.set(node, link, none)
	}
	return node
}

func (h heap) set(record data.Cell, name string, value data.Cell) {
	h.SetField(record.Object, data.Cell{Text: name}, value)
}

func (h heap) name(name string, value data.Cell) data.Cell {
	h.set(data.Cell{Object: h.scope.ID}, name, value)
	return value
}

func (h heap) look() view.Snapshot {
	moment := data.Moment{Step: len(h.Moments()) + 1, Time: h.Tick(), Scope: h.scope.ID}
	h.AddMoment(moment)
	return view.Snapshot{Run: &trace.Run{Data: h.History}, Moment: moment}
}

// expectAnswers takes pairs of an expression and its value, or else the beginning of what is said to be wrong.
func expectAnswers(t *testing.T, now view.Snapshot, answers map[string]string) {
	t.Helper()
	for expression, want := range answers {
		v, problem := now.Find(expression)
		if problem == nil && v.Literal() != want {
			t.Errorf("%s = %s; want %s", expression, v.Literal(), want)
		}
		if problem != nil && (!strings.Contains(want, " ") || !strings.HasPrefix(problem.String(), want)) {
			t.Errorf("%s: %s; want %s", expression, problem, want)
		}
	}
}

func TestAKeyMatchesByItsKindAndItsText(t *testing.T) {
	h := newHeap(data.Python)
	h.name("r", number(1))
	h.name("twin", h.node(7))
	h.name("d", h.object(data.Map,
		number(1), number(10), word("1"), number(11), word("a b"), number(12), word("ab"), number(13), word("it's]"), number(14),
		word("True"), number(15), data.Cell{Kind: data.Bool, Text: "True"}, number(16), word("r"), number(17),
		h.object(data.Tuple, number(1), word("x")), number(18), data.Cell{Kind: data.Name, Text: "Colour.RED"}, number(19),
		h.name("n", h.node(7)), number(20)))
	expectAnswers(t, h.look(), map[string]string{
		`d[1]`: "10", `d["1"]`: "11", `d[ '1' ]`: "11", `d["a b"]`: "12", `d["ab"]`: "13", `d['it\'s]']`: "14",
		`d["True"]`: "15", `d[True]`: "16", `d["r"]`: "17", `d[r]`: "10", `d[(1, 'x')]`: "18", `d[r, "x"]`: "18",
		`d[Colour.RED]`: "19", `d[n]`: "20",
		`d[twin]`: "d has no key that is twin.", `d["a  b"]`: `d has no key that is "a  b".`, `d[ab]`: `There is no "ab" here.`,
	})
}

func TestAnIndexWorksOrSaysWhatIsWrong(t *testing.T) {
	h := newHeap(data.Python)
	h.name("i", number(1))
	h.name("later", data.Cell{})
	h.name("s", word("añb"))
	h.name("Tree.count", number(3))
	h.name("node", h.node(5, "left"))
	h.name("a", h.object(data.List, number(2), number(0), number(9)))
	h.SetLength(h.name("long", h.object(data.List, number(4))).Object, 150)
	now := h.look()
	expectAnswers(t, now, map[string]string{
		"a[i]": "0", "a[-1]": "9", "a[a[i]]": "2", "s[1]": "'ñ'", "s[-1]": "'b'", "Tree.count": "3", "node . key": "5", "long[-150]": "4",
		"a[3]":          "a has 3 items, so it has none at index 3.",
		"a[-4]":         "a has 3 items, so it has none at index -4.",
		"a['0']":        "a takes a whole number",
		"a[0, 1]":       "a takes a whole number",
		"a[later]":      "later is not set yet.",
		"a[j]":          `There is no "j" here.`,
		"a.length":      `a has 3 items, and no field "length"`,
		"long[121]":     "long[121] is not among the items that are watched, which are the first 1 of 150.",
		"long[-1]":      "long[-1] is not among",
		"i[0]":          "i is 1, which takes no index.",
		"node.lft":      `node has no field "lft"; it has key`,
		"node.left.key": `node.left is None, which has no field "key".`,
		"*a":            "a is [2, 0, 9], which does not point",
	})
	for _, expression := range []string{"a[i+1]", "len(a)", "a[", "a[]", "a[1:]", "a b", "a.", "3", `a["x]`, "(", strings.Repeat("*", 5000)} {
		if _, problem := now.Find(expression); !strings.Contains(problem.String(), "only names, indexes and fields") {
			t.Errorf("%.20s: %s", expression, problem)
		}
	}
	for expression, isGood := range map[string]bool{"a[i]": true, "Tree.count": true, "long[121]": false, "a[j]": false, "a[i+1]": false, "b": false} {
		if err := view.CheckVariable(now.Run, expression); (err == nil) != isGood {
			t.Errorf("to watch %s: %v", expression, err)
		}
	}
}

func TestAStarFollowsAPointer(t *testing.T) {
	h := newHeap(data.C)
	pointer := func(to data.Cell) data.Cell { return data.Cell{Object: to.Object, IsPointer: true} }
	h.name("pp", pointer(h.object(data.Box, h.name("h", pointer(h.node(5))))))
	h.name("a", pointer(h.object(data.List, number(8), number(9))))
	h.name("end", data.Cell{Kind: data.None, Text: "NULL"})
	h.name("s", word("hi"))
	h.name("builder", h.object(data.Box, word("ab")))
	expectAnswers(t, h.look(), map[string]string{
		"*h": "Node{key: 5}", "**pp": "Node{key: 5}", "(*pp)->key": "5", "h[0].key": "5", "*a": "8", "*s": "'h'", "s[2]": `'\x00'`,
		"builder[1]": "'b'", "a[-1]": "a has 2 items, so", "h[1]": "h[1] is not watched", "*end": "end is NULL, which does not point to anything.",
	})
}
