package view

import (
	"errors"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/data"
	"github.com/hanoi/hanoi/trace/text"
)

// Evaluate returns the value of a name, with any indexes and fields after it, in one call at one time.
func Evaluate(h *data.History, scope *data.Scope, t data.Time, expression string) (data.Value, bool) {
	v, err := evaluator{h, scope, t}.read(expression)
	return v, err == nil
}

// Find returns the value that the user names, such as path, a[i] or node.left, in the call that is in view. Or it says why there is none.
func (s Snapshot) Find(expression string) (_ data.Value, problem text.Text) {
	if !s.HasVariables() {
		return data.Value{}, s.WhyNoVariables()
	}
	v, err := evaluator{s.Run.Data, s.Scope(), s.Moment.Time}.read(expression)
	if name, ok := errors.AsType[unknownName](err); ok {
		return v, s.notInReach(string(name))
	}
	if err != nil {
		return v, text.Say("{1}.", err) // it may begin with a variable's name, which must not get a capital
	}
	return v, nil
}

func (s Snapshot) notInReach(name string) text.Text {
	const most = 12
	var names []string
	for _, v := range s.Variables() {
		names = append(names, text.Visible(v.FullName()))
	}
	if len(names) == 0 {
		return text.Say("There is no {1} here: no variable is set yet.", text.Quote(name))
	}
	return text.Say("There is no {1} here. In reach: {2}.", text.Quote(name), text.List(names[:min(len(names), most)]))
}

// CheckVariable returns an error unless an expression has a value at some moment of a run.
func CheckVariable(run *trace.Run, expression string) error {
	const mostNames = 20
	if run.Data == nil {
		return text.Error("this trace has no variables; they are recorded for a program of your own")
	}
	names := run.Data.Names()
	if len(names) == 0 {
		return text.Error("this run has no variables")
	}
	e, err := parse(expression, run.Data.Notation)
	switch {
	case err != nil:
		return err
	case !e.beginsWithOneOf(names):
		for i := range names {
			names[i] = text.Visible(names[i])
		}
		return text.Error("this run has no variable {1}; it has {2}", text.Quote(expression), text.List(names[:min(len(names), mostNames)]))
	case !everHasValue(run.Data, e):
		return text.Error("at every point of this run, {1} is either not there or not watched", text.Quote(expression))
	}
	return nil
}

// MostCallers is how far up the stack a watch looks for a variable that the running call does not have.
const MostCallers = 20

func everHasValue(h *data.History, e *expression) bool {
	for _, m := range h.Moments() {
		scope := h.Scope(m.Scope)
		for callers := 0; scope != nil && callers < MostCallers; scope, callers = h.Scope(scope.Caller), callers+1 {
			_, err := evaluator{h, scope, m.Time}.value(e)
			if err == nil {
				return true
			}
			if _, isUnknown := errors.AsType[unknownName](err); !isUnknown {
				break
			}
		}
	}
	return false
}

// unknownName is the error for a name that no variable in reach has.
type unknownName string

func (n unknownName) Error() string { return "no variable " + string(n) }

// An evaluator finds the values of expressions in one call at one time.
type evaluator struct {
	history *data.History
	scope   *data.Scope
	time    data.Time
}

func (ev evaluator) read(source string) (data.Value, error) {
	e, err := parse(source, ev.history.Notation)
	if err != nil {
		return data.Value{}, err
	}
	return ev.value(e)
}

func (ev evaluator) value(e *expression) (data.Value, error) {
	if name := e.dottedName(); name != "" {
		if v, ok := ev.history.Lookup(ev.scope, ev.time, name); ok {
			return v.Value, nil
		}
	}
	switch e.form {
	case variableForm:
		return data.Value{}, unknownName(e.name)
	case constantForm:
		return ev.history.Value(e.cell, ev.time), nil
	}
	of, err := ev.knownValue(e.of)
	switch {
	case err != nil:
		return data.Value{}, err
	case e.form == fieldForm:
		return fieldOf(of, e)
	case e.form == pointeeForm:
		return ev.pointee(of, e)
	case of.Kind() == data.Map:
		return ev.pair(of, e)
	}
	return ev.item(of, e)
}

// knownValue returns a value that is to be looked into or used as a key, which needs its contents.
func (ev evaluator) knownValue(e *expression) (data.Value, error) {
	v, err := ev.value(e)
	switch {
	case err != nil:
	case v.Kind() == data.Unset:
		err = text.Error("{1} is not set yet", e.written())
	case v.Kind() == data.Opaque:
		err = text.Error("{1} cannot be read", e.written())
	case v.Kind() == data.Unwatched:
		err = text.Error("{1} is not watched: there are too many objects", e.written())
	}
	return v, err
}

func briefly(v data.Value) text.Text { return text.Verbatim.Of(text.Visible(brief(v, longestLabel))) }

func pastWatched(of data.Value, e *expression) error {
	return text.Error("{1} is not among the items that are watched, which are the first {2} of {3}", e.written(), of.Watched(), of.Len())
}

func fieldOf(of data.Value, e *expression) (data.Value, error) {
	const mostNames = 12
	v, ok := of.Field(e.name)
	switch {
	case ok:
		return v, nil
	case of.Kind() == data.Record && of.Truncated():
		return v, pastWatched(of, e)
	case of.Kind() == data.Record && of.Len() > 0:
		names := make([]string, min(of.Len(), mostNames))
		for i := range names {
			names[i] = text.Visible(of.Key(i).Cell().Text)
		}
		return v, text.Error("{1} has no field {2}; it has {3}", e.of.written(), text.Quote(e.name), text.List(names))
	case of.IsObject() && of.Kind() != data.Record && of.Kind() != data.Box:
		return v, text.Error("{1} has {2} {2|item|items}, and no field {3} is recorded for it", e.of.written(), of.Len(), text.Quote(e.name))
	}
	return v, text.Error("{1} is {2}, which has no field {3}", e.of.written(), briefly(of), text.Quote(e.name))
}

// pointee returns what a pointer leads to. Of an array or a string, that is the first item.
func (ev evaluator) pointee(of data.Value, e *expression) (data.Value, error) {
	switch cell, kind := of.Cell(), of.Kind(); {
	case ev.history.Notation != data.C:
	case kind == data.List || kind == data.Box || kind == data.String:
		return ev.itemNumber(of, 0, e)
	case cell.IsPointer:
		cell.IsPointer = false
		return ev.history.Value(cell, ev.time), nil
	}
	return data.Value{}, text.Error("{1} is {2}, which does not point to anything", e.of.written(), briefly(of))
}

// item returns of[key] for anything but a map.
func (ev evaluator) item(of data.Value, e *expression) (data.Value, error) {
	if of.Kind() == data.Box && !of.Cell().IsPointer && of.Watched() == 1 { // such as a StringBuilder, whose items are those of its string
		of = of.Item(0)
	}
	kind := of.Kind()
	isSequence := kind == data.List || kind == data.Tuple || kind == data.String
	if !isSequence && kind != data.Box && !(kind == data.Record && of.Cell().IsPointer) {
		return data.Value{}, text.Error("{1} is {2}, which takes no index", e.of.written(), briefly(of))
	}
	i, err := ev.index(e)
	switch {
	case err != nil:
		return data.Value{}, err
	case isSequence:
		return ev.itemNumber(of, i, e)
	case i == 0:
		return ev.pointee(of, e)
	}
	return data.Value{}, text.Error("{1} is not watched: only what {2} points to is", e.written(), e.of.written())
}

func (ev evaluator) index(e *expression) (int, error) {
	if e.key.form != tupleForm {
		key, err := ev.knownValue(e.key)
		if err != nil {
			return 0, err
		}
		// A number that is too large becomes the largest int, which is past the end all the same.
		if i, err := strconv.Atoi(key.Cell().Text); key.Kind() == data.Number && !errors.Is(err, strconv.ErrSyntax) {
			return i, nil
		}
		if char, _ := utf8.DecodeRuneInString(key.Cell().Text); key.Kind() == data.Char {
			return int(char), nil
		}
	}
	return 0, text.Error("{1} takes a whole number as its index, and {2} is not one", e.of.written(), e.key.written())
}

func (ev evaluator) itemNumber(of data.Value, index int, e *expression) (data.Value, error) {
	length, i := of.Len(), index
	var letters []data.Cell
	if of.Kind() == data.String {
		letters = ev.lettersOf(of.Cell())
		length = len(letters)
	}
	if i < 0 && ev.history.Notation == data.Python {
		i += length
	}
	switch {
	case of.Cell().IsCut && (index < 0 || index >= length):
		return data.Value{}, text.Error("{1} is not watched: only the beginning of the string is", e.written())
	case i < 0 || i >= length:
		return data.Value{}, text.Error("{1} has {2} {2|item|items}, so it has none at index {3}", e.of.written(), length, strconv.Itoa(index))
	case letters != nil:
		return ev.history.Value(letters[i], ev.time), nil
	case i >= of.Watched():
		return data.Value{}, pastWatched(of, e)
	}
	return of.Item(i), nil
}

// lettersOf returns the items of a string as its language counts them. In C they are bytes, and the last is a zero.
func (ev evaluator) lettersOf(s data.Cell) (letters []data.Cell) {
	if ev.history.Notation == data.C {
		for i := range len(s.Text) {
			letters = append(letters, data.Cell{Kind: data.Char, Text: s.Text[i : i+1]})
		}
		if !s.IsCut {
			letters = append(letters, data.Cell{Kind: data.Char, Text: "\x00"})
		}
		return letters
	}
	kind := data.Char
	if ev.history.Notation == data.Python {
		kind = data.String
	}
	for letter := range strings.SplitSeq(s.Text, "") {
		letters = append(letters, data.Cell{Kind: kind, Text: letter})
	}
	return letters
}

// pair returns the value that a map has for a key.
func (ev evaluator) pair(of data.Value, e *expression) (data.Value, error) {
	matches, err := ev.matcher(e.key)
	for i := range of.Watched() {
		if matches(of.Key(i)) {
			return of.Item(i), nil
		}
	}
	switch {
	case err != nil:
		return data.Value{}, err
	case of.Truncated():
		return data.Value{}, pastWatched(of, e)
	}
	return data.Value{}, text.Error("{1} has no key that is {2}", e.of.written(), e.key.written())
}

// matcher returns a test for the key that an expression names. A name that no variable has may
// still be a constant of an enum. So there is always a test, and the error counts only if no key passes it.
func (ev evaluator) matcher(e *expression) (matches func(key data.Value) bool, err error) {
	if e.form != tupleForm {
		wanted, err := ev.knownValue(e)
		if err != nil {
			return func(key data.Value) bool { return key.Kind() == data.Name && key.Cell().Text == e.source }, err
		}
		return func(key data.Value) bool { return ev.isSameKey(key, wanted) }, nil
	}
	var parts []func(data.Value) bool
	for _, part := range e.parts {
		partMatches, partErr := ev.matcher(part)
		if parts = append(parts, partMatches); err == nil {
			err = partErr
		}
	}
	return func(key data.Value) bool {
		if key.Kind() != data.Tuple && key.Kind() != data.List || key.Len() != len(parts) || key.Truncated() {
			return false
		}
		for i, partMatches := range parts {
			if !partMatches(key.Item(i)) {
				return false
			}
		}
		return true
	}, err
}

// isSameKey compares kinds and contents. Whether two objects of a class are equal is for
// the program's own code to say, so such a key must be the very object, unless it is a C++ struct.
func (ev evaluator) isSameKey(a, b data.Value) bool {
	switch {
	case a.ID() != 0 && a.ID() == b.ID():
		return true
	case a.Cell().IsPointer || a.Kind() == data.Record && ev.history.Notation != data.C:
		return false
	case a.Kind() != b.Kind() || a.Len() != b.Len() || a.Truncated() || b.Truncated():
		return false
	}
	return !data.Differ(a, b)
}
