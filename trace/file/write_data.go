package file

import (
	"bufio"
	"slices"
	"strconv"
	"strings"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/data"
)

// The keys that hold a program's variables.
const (
	untilKey = "variables-until" // of the header: the last step whose variables are known
	dataKey  = "data"            // of an event: what has changed by its step
	linesKey = "lines"           // of an event: the lines that run after it, with what changes between them
)

// maxItems is the most items of one object, or variables of one scope, that are saved. It is far more than a recorder watches.
const maxItems = 4096

// referenceSign comes before the name of a variable that is a reference, as it does in C++.
const referenceSign = "&"

// A dataWriter writes the variables of a recording, as entries that hang on its events.
//
// At each moment that the source holds, it compares the objects in reach with what it last wrote of them, and
// writes the difference. So the steps that a part leaves out need no care: what they did is in the next difference.
//
// Scopes and objects are numbered as they are first written, and taken in the order of those numbers. The
// bytes thus depend only on what can be seen at each moment, and not on how the history was made.
type dataWriter struct {
	syntax
	history    *data.History
	plainWords map[string]data.Cell
	reach      *data.Reach
	until      int // the last step with variables
	last       int // the last step of the source

	numbers map[data.ID]int
	written map[data.ID]data.Time // when each object was last written
	queue   []data.ID             // the objects to be looked at for this moment
	running data.ID               // the scope that a reader takes to be running

	out     *bufio.Writer
	key     string // of the list that is being written
	entries int    // in that list so far
}

func newDataWriter(s syntax, source *trace.Source, out *bufio.Writer) *dataWriter {
	w := &dataWriter{
		syntax: s, history: source.Data, plainWords: plainWords[source.Program.Language.Notation()], reach: data.NewReach(source.Data),
		last: stepNumber(source.Last), numbers: map[data.ID]int{}, written: map[data.ID]data.Time{}, out: out,
	}
	for c, more := source.Start(), source.Data != nil; more; more = c.Next() {
		e := c.Event()
		i, ok := w.history.AtStep(stepNumber(e.Step))
		if !ok || !w.fits(w.history.Moments()[i], e.Depth) {
			break
		}
		w.until = stepNumber(e.Step)
	}
	return w
}

func stepNumber(step trace.Count) int {
	n, _ := step.Uint64()
	return int(n)
}

// fits reports whether the scope of a moment is that of an open call, when the innermost is at a depth.
func (w *dataWriter) fits(m data.Moment, depth int) bool {
	return w.history.Scope(m.Scope).Depth <= depth
}

// event writes the keys that follow an event's own.
func (w *dataWriter) event(e trace.Event) {
	step, depth := stepNumber(e.Step), e.Depth
	if step > w.until {
		return
	}
	moments := w.history.Moments()
	i, _ := w.history.AtStep(step)
	usual := data.Scope{Depth: depth}
	if e.Kind == trace.Enter {
		usual.Function, usual.Defined, usual.Line = e.Call.Func, e.Call.Line, e.Line
	}
	w.key = dataKey
	w.moment(moments[i], usual)
	w.endList()

	if e.Kind == trace.Return || e.Folded != nil {
		w.running, depth = w.history.Scope(w.running).Caller, depth-1
	}
	if e.Folded != nil {
		step += stepNumber(e.Folded.Steps) - 1
	}
	w.key = linesKey
	// The lines after the last step of a part lead to a step that it does not hold.
	for i, _ = w.history.AtStep(step); step < w.last && i < len(moments) && moments[i].Step == step; i++ {
		if m := moments[i]; m.Line > 0 && w.fits(m, depth) {
			w.moment(m, data.Scope{Depth: depth})
			w.entry(w.number("line", m.Line))
		}
	}
	w.endList()
}

// entry adds one to a list. An event's data stays on its line, and each entry of its lines has a line of its own.
func (w *dataWriter) entry(pairs ...string) {
	before := ", "
	switch {
	case w.entries == 0 && w.key == dataKey:
		before = ", " + w.pair(w.key, "[")
	case w.entries == 0:
		before = ", " + w.pair(w.key, "[") + entryStart
	case w.key == linesKey:
		before = "," + entryStart
	}
	w.entries++
	_, _ = w.out.WriteString(before + object(pairs...)) // out keeps its first error for Flush
}

func (w *dataWriter) endList() {
	if w.entries > 0 {
		_ = w.out.WriteByte(']')
	}
	w.entries = 0
}

// moment writes what has changed by a moment. A new scope need not say where it is like the usual one.
func (w *dataWriter) moment(m data.Moment, usual data.Scope) {
	w.queue = w.queue[:0]
	for _, id := range w.reach.MoveTo(m) {
		if w.numbers[id] != 0 {
			w.queue = append(w.queue, id)
		}
	}
	slices.SortFunc(w.queue, func(a, b data.ID) int { return w.numbers[a] - w.numbers[b] })
	w.queue = slices.Compact(w.queue)

	var fresh []*data.Scope
	for id := m.Scope; id != 0 && w.numbers[id] == 0; id = w.history.Scope(id).Caller {
		fresh = append(fresh, w.history.Scope(id))
	}
	for _, s := range slices.Backward(fresh) {
		w.entry(w.scope(s, usual)...)
	}
	if w.running != m.Scope {
		w.running = m.Scope
		w.entry(w.number("in", w.numbers[m.Scope]))
	}
	for i := 0; i < len(w.queue); i++ { // which grows as new objects are met
		w.object(w.queue[i], m.Time)
	}
}

// numberOf returns the number of an object. One that is new gets the next, and its turn to be written.
func (w *dataWriter) numberOf(id data.ID) int {
	if id != 0 && w.numbers[id] == 0 {
		w.numbers[id], w.queue = len(w.numbers)+1, append(w.queue, id)
	}
	return w.numbers[id]
}

// usualScope fills in the rest of what a new scope is, unless it says otherwise. The
// Depth of usual is that of the innermost open call, and caller is nil for the outermost scope.
func usualScope(usual data.Scope, caller *data.Scope, isHelper bool) data.Scope {
	switch {
	case caller == nil:
		return data.Scope{}
	case isHelper:
		usual.Depth = caller.Depth
	default:
		usual.Depth = min(usual.Depth, caller.Depth+1)
	}
	usual.Globals = caller.Globals
	return usual
}

func (w *dataWriter) scope(s *data.Scope, usual data.Scope) []string {
	usual = usualScope(usual, w.history.Scope(s.Caller), s.IsHelper)
	pairs := []string{w.number("scope", w.numberOf(s.ID))}
	add := func(key string, n, usual int) {
		if n != usual {
			pairs = append(pairs, w.number(key, n))
		}
	}
	if s.Function != usual.Function {
		pairs = append(pairs, w.word("function", s.Function))
	}
	add("defined", s.Defined, usual.Defined)
	add("called-at", s.Line, usual.Line)
	add("caller", w.numbers[s.Caller], w.numbers[w.running])
	add("depth", s.Depth, usual.Depth)
	add("enclosing", w.numberOf(s.Enclosing), 0)
	add("globals", w.numberOf(s.Globals), w.numbers[usual.Globals])
	if s.IsHelper {
		pairs = append(pairs, w.pair("helper", "true"))
	}
	w.running = s.ID
	return pairs
}

// object writes an object, or its changes, unless it is as it was.
func (w *dataWriter) object(id data.ID, t data.Time) {
	var was data.Contents
	then, isKnown := w.written[id]
	if isKnown {
		was = w.contents(id, then)
	} else if w.history.Scope(id) != nil {
		was, isKnown = data.Contents{Kind: data.Record}, true
	}
	now, name := w.contents(id, t), w.number("object", w.numbers[id])
	w.written[id] = t
	isAlike := isKnown && was.Kind == now.Kind && was.Type == now.Type
	switch {
	case isAlike && was.Length == now.Length && slices.Equal(was.Cells, now.Cells):
	case isAlike && hasPlainNames(was) && hasPlainNames(now) && keepsOrder(was, now):
		if id == w.running {
			w.entry(w.changedFields(was, now)...)
		} else {
			w.entry(append([]string{name}, w.changedFields(was, now)...)...)
		}
	case isAlike && now.Kind != data.Record && hasFewChanges(was, now):
		w.entry(append([]string{name}, w.changedItems(was, now)...)...)
	default:
		w.entry(append([]string{name}, w.whole(now)...)...)
	}
}

// contents returns what is saved of an object at a time.
func (w *dataWriter) contents(id data.ID, t data.Time) data.Contents {
	c := w.history.Value(data.Cell{Object: id}, t).Contents()
	if c.Kind == data.Unwatched {
		return data.Contents{Kind: data.Unwatched}
	}
	c.Cells = c.Cells[:min(len(c.Cells), maxItems*c.Kind.Width())]
	for i := range c.Cells {
		c.Cells[i] = asSaved(c.Cells[i])
	}
	return c
}

func (w *dataWriter) whole(c data.Contents) []string {
	pairs, items := []string{w.word("kind", kindWords[c.Kind])}, []string(nil)
	if c.Type != "" {
		pairs = append(pairs, w.word("type", c.Type))
	}
	if c.Length > len(c.Cells)/c.Kind.Width() {
		pairs = append(pairs, w.number("length", c.Length))
	}
	switch {
	case c.Kind == data.Unwatched:
		return pairs
	case hasPlainNames(c):
		for pair := range slices.Chunk(c.Cells, 2) {
			items = append(items, w.field(pair))
		}
		return append(pairs, w.pair("fields", object(items...)))
	}
	for item := range slices.Chunk(c.Cells, c.Kind.Width()) {
		items = append(items, w.itemOf(item))
	}
	return append(pairs, w.pair("items", list(items...)))
}

// itemOf writes one cell, or a key and its value.
func (w *dataWriter) itemOf(cells []data.Cell) string {
	if len(cells) == 1 {
		return w.cell(cells[0])
	}
	return list(w.cell(cells[0]), w.cell(cells[1]))
}

func (w *dataWriter) field(pair []data.Cell) string {
	name := pair[0].Text
	if pair[0].IsPointer {
		name = referenceSign + name
	}
	return w.pair(name, w.cell(pair[1]))
}

// hasPlainNames reports whether an object is a whole record whose names can be the keys of a mapping.
func hasPlainNames(c data.Contents) bool {
	if c.Kind != data.Record || c.Length != len(c.Cells)/2 {
		return false
	}
	seen := make(map[string]bool, 8)
	for pair := range slices.Chunk(c.Cells, 2) {
		name := pair[0]
		if name.Kind != data.Name || name.IsCut || seen[name.Text] || strings.HasPrefix(name.Text, referenceSign) {
			return false
		}
		seen[name.Text] = true
	}
	return true
}

// keepsOrder reports whether the fields that two records share are in the same order, with the new ones after them.
func keepsOrder(was, now data.Contents) bool {
	shared := 0
	for pair := range slices.Chunk(was.Cells, 2) {
		i := findField(now.Cells, pair[0].Text)
		if i > shared {
			return false
		}
		if i >= 0 {
			shared += 2
		}
	}
	return true
}

// findField returns the index of a name among the cells of a record, or -1.
func findField(cells []data.Cell, name string) int {
	for i := 0; i < len(cells); i += 2 {
		if cells[i].Text == name {
			return i
		}
	}
	return -1
}

// changedFields writes the difference between two records that keep their order.
func (w *dataWriter) changedFields(was, now data.Contents) (pairs []string) {
	var removed, set []string
	rest := now.Cells
	for old := range slices.Chunk(was.Cells, 2) {
		if len(rest) == 0 || rest[0].Text != old[0].Text {
			removed = append(removed, w.quote(old[0].Text))
			continue
		}
		if !slices.Equal(old, rest[:2]) {
			set = append(set, w.field(rest[:2]))
		}
		rest = rest[2:]
	}
	for pair := range slices.Chunk(rest, 2) {
		set = append(set, w.field(pair))
	}
	if removed != nil {
		pairs = append(pairs, w.pair("remove", list(removed...)))
	}
	if set != nil {
		pairs = append(pairs, w.pair("set", object(set...)))
	}
	return pairs
}

// changedPlaces returns the indexes of the items that are new, or have changed.
func changedPlaces(was, now data.Contents) (places []int) {
	width := now.Kind.Width()
	for i := 0; i < len(now.Cells); i += width {
		if i >= len(was.Cells) || !slices.Equal(was.Cells[i:i+width], now.Cells[i:i+width]) {
			places = append(places, i/width)
		}
	}
	return places
}

// hasFewChanges reports whether the changes to an object say all of it, and are shorter than the whole.
func hasFewChanges(was, now data.Contents) bool {
	count := len(now.Cells) / now.Kind.Width()
	return (len(now.Cells) >= len(was.Cells) || count == now.Length) && len(changedPlaces(was, now)) <= 1+count/3
}

func (w *dataWriter) changedItems(was, now data.Contents) (pairs []string) {
	width, set := now.Kind.Width(), []string(nil)
	if now.Length != max(was.Length, len(now.Cells)/width) {
		pairs = append(pairs, w.number("length", now.Length))
	}
	for _, i := range changedPlaces(was, now) {
		set = append(set, w.pair(strconv.Itoa(i), w.itemOf(now.Cells[i*width:][:width])))
	}
	if set != nil {
		pairs = append(pairs, w.pair("set", object(set...)))
	}
	return pairs
}
