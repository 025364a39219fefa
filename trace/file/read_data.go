package file

import (
	"cmp"
	"iter"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/data"
	"github.com/hanoi/hanoi/trace/input"
	"github.com/hanoi/hanoi/trace/text"
)

// The limits on a file's variables. Each is well over what a recorder gives.
const (
	maxLines    = 1_000_000
	maxDataSize = 256 * input.MB // in memory
	maxInReach  = 200_000        // objects at one moment; the views go down a chain of them by recursion
	maxWork     = 400_000_000    // cells and bytes that are looked at; an alias or a patch can ask for many in a few letters
)

// A dataReader builds a history again from the entries that a [dataWriter] wrote.
//
// It trusts none of them. A number must belong to a scope or to an object, as its place demands, and every object must
// be described before the next moment. A scope's caller must have come before it, so there can be no cycle of them.
type dataReader struct {
	history    *data.History
	plainWords map[string]data.Cell
	reach      *data.Reach
	until      int // the last step with variables

	ids         map[int]data.ID // by the numbers in the file
	undescribed map[data.ID]int // the objects that have only been named, with their numbers
	callers     map[data.ID]int // how many each scope has above it
	running     data.ID

	lines, work int
	err         error // the first
	fileLine    int   // of the entry or the event that is being read
}

func newDataReader(language trace.Language, until int) *dataReader {
	h := data.NewHistory(language.Notation())
	return &dataReader{
		history: h, plainWords: plainWords[h.Notation], reach: data.NewReach(h), until: until,
		ids: map[int]data.ID{}, undescribed: map[data.ID]int{}, callers: map[data.ID]int{},
	}
}

func (r *dataReader) fail(err error) { r.err = cmp.Or(r.err, err) }

// spend counts some work, and holds the variables to their limits.
func (r *dataReader) spend(work int) {
	r.work = min(r.work+work, maxWork+1)
	if r.err == nil && (r.work+r.reach.Work() > maxWork || r.history.Size() > maxDataSize || r.reach.Watched() > maxInReach || r.lines > maxLines) {
		r.err = text.Error("it has more variables and lines than hanoi ever records, and more than it can show")
	}
}

func (r *dataReader) keys(node *yaml.Node, expected error) keyReader {
	const perNode = 20 // a key or a value takes about as long as so many cells
	for _, inner := range input.Resolve(node).Content {
		r.spend(perNode + len(input.Resolve(inner).Value))
	}
	if r.err != nil {
		return keyReader{err: &r.err}
	}
	m, err := input.MappingOf(node, text.OfError(expected))
	r.err = cmp.Or(r.err, err)
	return keyReader{m, &r.err}
}

// event takes the variables of an event that has been found right. Its lists are read through the parser that it came from.
func (r *dataReader) event(e *recordedEvent, line int, from *flowParser) error {
	step, usual := e.step, data.Scope{Depth: e.depth}
	if e.kind == trace.Enter {
		usual.Function, usual.Defined, usual.Line = e.call, e.defined, e.Line
	}
	if e.data != nil {
		r.entries(from.items(e.data), usual, 0)
	}
	if r.err == nil {
		r.fileLine = line
		r.moment(data.Moment{Step: step}, e.depth)
	}
	if r.err != nil {
		return r.err
	}
	usual = data.Scope{Depth: e.depth}
	if e.kind == trace.Return || e.folded {
		r.running, usual.Depth = r.history.Scope(r.running).Caller, e.depth-1
	}
	if e.folded {
		step += e.gap.Steps + 1
	}
	if e.lines != nil {
		r.entries(from.items(e.lines), usual, step)
	}
	return r.err
}

var errNoEntry = text.Error(`expected an entry with "line", "scope", "in", "object", "set" or "remove"; a line belongs in "lines"`)

// entries takes a list of them. Its lines come after a step, and it may have none if that is 0.
func (r *dataReader) entries(nodes iter.Seq[*yaml.Node], usual data.Scope, step int) {
	for node := range nodes {
		r.fileLine = node.Line
		switch keys := r.keys(node, errNoEntry); {
		case keys.Has("line") && step > 0:
			r.lines++
			line := keys.number("line")
			if line == 0 {
				r.fail(text.Error("the lines of a program are counted from 1, but this one is 0"))
			}
			r.moment(data.Moment{Step: step, Line: line}, usual.Depth)
			r.expectNoMore(keys)
		case keys.Has("scope"):
			r.newScope(keys, usual)
		case keys.Has("in"):
			r.running = r.scope(keys, "in")
			r.expectNoMore(keys)
		case keys.Has("object"):
			id := r.ids[keys.peekNumber("object")]
			if r.history.Scope(id) == nil {
				id = r.object(keys, "object")
			}
			delete(keys.Values, "object")
			r.change(id, keys)
		case keys.Has("set") || keys.Has("remove"):
			if r.running == 0 {
				r.fail(errNoScope)
			}
			r.change(r.running, keys)
		default:
			r.fail(errNoEntry)
		}
		if r.err != nil {
			return
		}
	}
}

func (r *dataReader) expectNoMore(keys keyReader) {
	if key, _, ok := keys.Leftover(); ok {
		r.fail(text.Error("the key {1} has no meaning in this entry", text.Quote(key)))
	}
}

var errNoScope = text.Error(`no scope is running here; expected an entry with "scope" or "in" first`)

// moment adds one in the scope that is running, when the innermost open call is at a depth.
func (r *dataReader) moment(m data.Moment, depth int) {
	switch scope := r.history.Scope(r.running); {
	case r.err != nil:
	case scope == nil:
		r.fail(errNoScope)
	case scope.Depth > depth:
		r.fail(text.Error("the scope that is running has depth {1}, but no call at that depth is open", scope.Depth))
	case len(r.undescribed) > 0:
		r.fail(errUndescribed(slices.Min(slices.Collect(maps.Values(r.undescribed)))))
	default:
		m.Time, m.Scope = r.history.Tick(), r.running
		r.history.AddMoment(m)
		r.reach.MoveTo(m)
		r.spend(1)
	}
}

func errUndescribed(number int) error {
	return text.Error(`object {1} is used here, but no entry has given its "kind"`, number)
}

// scope takes the number of one that has begun.
func (r *dataReader) scope(keys keyReader, key string) data.ID {
	number := keys.number(key)
	if r.history.Scope(r.ids[number]) == nil {
		r.fail(text.Error("{1} is {2}, but no scope with that number has begun", strconv.Quote(key), number))
		return 0
	}
	return r.ids[number]
}

// object takes the number of one, which may be new.
func (r *dataReader) object(keys keyReader, key string) data.ID {
	const cost = 200 // about the bytes that a new object takes, which the history counts only once it has contents
	number := keys.number(key)
	switch id := r.ids[number]; {
	case number == 0 || r.history.Scope(id) != nil:
		r.fail(text.Error("{1} is {2}, but expected the number of an object", strconv.Quote(key), number))
		return 0
	case id == 0:
		id = r.history.NewObject()
		r.ids[number], r.undescribed[id] = id, number
		r.spend(cost)
	}
	return r.ids[number]
}

func (r *dataReader) newScope(keys keyReader, usual data.Scope) {
	number, caller, isHelper := keys.number("scope"), r.running, keys.flag("helper")
	if number == 0 || r.ids[number] != 0 {
		r.fail(text.Error("a new scope needs a number of its own, but {1} is taken", number))
	}
	if keys.Has("caller") {
		caller = 0
		if keys.peekNumber("caller") != 0 {
			caller = r.scope(keys, "caller")
		}
		delete(keys.Values, "caller")
	}
	s := r.history.NewScope(usualScope(usual, r.history.Scope(caller), isHelper))
	s.Caller, s.IsHelper = caller, isHelper
	r.ids[number], r.callers[s.ID], r.running = s.ID, r.callers[caller]+1, s.ID
	if keys.Has("function") {
		s.Function = keys.text("function")
	}
	takeNumber := func(key string, n *int) {
		if keys.Has(key) {
			*n = keys.number(key)
		}
	}
	takeObject := func(key string, id *data.ID) {
		if keys.peekNumber(key) != 0 {
			*id = r.object(keys, key)
		} else if keys.Has(key) {
			*id = data.ID(keys.number(key))
		}
	}
	takeNumber("defined", &s.Defined)
	takeNumber("called-at", &s.Line)
	takeNumber("depth", &s.Depth)
	takeObject("enclosing", &s.Enclosing)
	takeObject("globals", &s.Globals)
	switch {
	case r.callers[s.ID] > maxDepth:
		r.fail(text.Error("calls nest more than {1} deep, which is the limit", maxDepth))
	case caller != 0 && s.Depth < r.history.Scope(caller).Depth:
		r.fail(text.Error("this scope has depth {1}, which is less than its caller's", s.Depth))
	}
	r.expectNoMore(keys)
}

// change takes an entry that gives an object its contents, or changes them.
func (r *dataReader) change(id data.ID, keys keyReader) {
	var c data.Contents
	switch number := r.undescribed[id]; {
	case r.err != nil:
		return
	case keys.Has("kind"):
		c = r.whole(keys)
		delete(r.undescribed, id)
	case number != 0:
		r.fail(errUndescribed(number))
	default:
		c = r.history.Value(data.Cell{Object: id}, r.history.Now()).Contents()
		r.patch(&c, keys)
	}
	r.expectNoMore(keys)
	if len(c.Cells) > maxItems*c.Kind.Width() {
		r.fail(errTooManyItems)
	}
	r.spend(len(c.Cells))
	if r.err == nil {
		r.history.Set(id, c)
	}
}

var errTooManyItems = text.Error("this object has more than {1} items, which is the limit", maxItems)

func (r *dataReader) whole(keys keyReader) (c data.Contents) {
	c.Kind = data.List + data.Kind(max(0, keys.oneOf("kind", kindWords[data.List:]...)))
	if c.Kind == data.Unwatched {
		return c
	}
	c.Type = keys.text("type")
	if c.Kind == data.Record && keys.Has("fields") {
		r.setFields(&c, keys, "fields")
	} else {
		for _, node := range r.list(keys, "items") {
			c.Cells = append(c.Cells, r.item(node, c.Kind)...)
		}
	}
	count := len(c.Cells) / c.Kind.Width()
	c.Length = r.length(keys, count)
	if c.Length < count {
		r.fail(text.Error(`"length" is {1}, but the object has more items than that`, c.Length))
	}
	return c
}

// length takes that of an object. A recorder counts it in 32 bits.
func (r *dataReader) length(keys keyReader, usual int) int {
	if !keys.Has("length") {
		return usual
	}
	return keys.numberUpTo("length", math.MaxInt32)
}

func (r *dataReader) patch(c *data.Contents, keys keyReader) {
	switch c.Kind {
	case data.Unwatched:
	case data.Record:
		unwatched := c.Length - len(c.Cells)/2
		for _, node := range r.list(keys, "remove") {
			name := input.Resolve(node).Value
			r.spend(len(c.Cells) + len(name))
			i := findField(c.Cells, name)
			if i < 0 {
				r.fail(text.Error("there is no variable {1} to remove", text.Quote(name)))
				return
			}
			c.Cells = slices.Delete(c.Cells, i, i+2)
		}
		r.setFields(c, keys, "set")
		c.Length = min(len(c.Cells)/2+unwatched, math.MaxInt32)
	default:
		width := c.Kind.Width()
		c.Length = r.length(keys, c.Length)
		c.Cells = c.Cells[:width*min(len(c.Cells)/width, c.Length)]
		for key, value := range r.pairs(keys, "set") {
			i, item := width*r.index(key, len(c.Cells)/width), r.item(value, c.Kind)
			c.Cells = slices.Replace(c.Cells, i, min(i+width, len(c.Cells)), item...)
		}
	}
}

func (r *dataReader) setFields(c *data.Contents, keys keyReader, key string) {
	for key, value := range r.pairs(keys, key) {
		name := data.Cell{Kind: data.Name}
		name.Text, name.IsPointer = strings.CutPrefix(key.Value, referenceSign)
		r.spend(len(c.Cells) + len(name.Text))
		if i := findField(c.Cells, name.Text); i >= 0 {
			c.Cells[i], c.Cells[i+1] = name, r.cell(value)
		} else {
			c.Cells = append(c.Cells, name, r.cell(value))
		}
	}
}

// item reads the cells of one item, which are as many as its object's kind needs even after an error.
func (r *dataReader) item(node *yaml.Node, kind data.Kind) []data.Cell {
	switch node = input.Resolve(node); {
	case r.err != nil:
	case kind.Width() == 1:
		return []data.Cell{r.cell(node)}
	case node.Kind == yaml.SequenceNode && len(node.Content) == 2:
		return []data.Cell{r.cell(node.Content[0]), r.cell(node.Content[1])}
	default:
		r.fail(text.Error("expected an item of a map or a record as [key, value]"))
	}
	return make([]data.Cell, kind.Width())
}

// list takes the items of a key, if it is there.
func (r *dataReader) list(keys keyReader, key string) []*yaml.Node {
	node := keys.list(key)
	switch {
	case node == nil:
		return nil
	case len(node.Content) > maxItems:
		r.fail(errTooManyItems)
		return nil
	}
	return node.Content
}

// pairs takes a mapping, if its key is there, and yields its keys and values in order until there is an error.
func (r *dataReader) pairs(keys keyReader, key string) iter.Seq2[*yaml.Node, *yaml.Node] {
	return func(yield func(key, value *yaml.Node) bool) {
		node := keys.Values[key]
		if node == nil {
			return
		}
		keys.inner(key) // which checks that it is a mapping, with no key twice
		if len(node.Content) > 2*maxItems {
			r.fail(errTooManyItems)
		}
		for i := 0; i+1 < len(node.Content) && r.err == nil; i += 2 {
			if !yield(input.Resolve(node.Content[i]), node.Content[i+1]) {
				return
			}
		}
	}
}
