package view

import (
	"slices"
	"strings"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/data"
	"github.com/hanoi/hanoi/trace/text"
)

// HasVariables reports whether the variables are known at this moment.
func (s Snapshot) HasVariables() bool { return s.Moment.Step > 0 }

// WhyNoVariables says why they are not.
func (s Snapshot) WhyNoVariables() text.Text {
	if moments := s.Run.Data.Moments(); len(moments) > 0 {
		return variablesEndAt(moments)
	}
	return text.Say("This trace has no variables. They are recorded when you step through a program of your own.")
}

// Scopes returns those of the running call and of its callers, the innermost first. Helpers are among them.
func (s Snapshot) Scopes() (scopes []*data.Scope) {
	if !s.HasVariables() {
		return nil
	}
	for scope := s.Run.Data.Scope(s.Moment.Scope); scope != nil; scope = s.Run.Data.Scope(scope.Caller) {
		scopes = append(scopes, scope)
	}
	if len(scopes) > 1 && s.Run.Data.Notation != data.Python {
		return scopes[:len(scopes)-1] // only Python runs statements outside its functions
	}
	return scopes
}

// Scope returns the scope whose variables are in view. There must be variables.
func (s Snapshot) Scope() *data.Scope {
	if s.Up == 0 {
		return s.Run.Data.Scope(s.Moment.Scope)
	}
	scopes := s.Scopes()
	return scopes[min(s.Up, len(scopes)-1)]
}

// Helpers returns the scopes of the helpers that are running at a line, the outermost first.
func (s Snapshot) Helpers() (helpers []*data.Scope) {
	if s.Event.Kind != trace.Line {
		return nil
	}
	for scope := s.Run.Data.Scope(s.Moment.Scope); scope != nil && scope.IsHelper; scope = s.Run.Data.Scope(scope.Caller) {
		helpers = append(helpers, scope)
	}
	slices.Reverse(helpers)
	return helpers
}

// Whose says in a few words whose variables are in view, and when.
func (s Snapshot) Whose() text.Text {
	scope := s.Scope()
	whose := text.Say("in {1}", functionName(scope.Function))
	if scope.Function == "" {
		whose = text.Say("outside any function")
	}
	switch {
	case s.Up > 0:
		return text.Say("{1}, {2} up", whose, s.Up)
	case s.Event.Kind == trace.Print || s.Event.Kind == trace.Move: // the program is not looked at in the middle of a statement
		return text.Say("{1}, before this print", whose)
	}
	return whose
}

// Variables returns those that the call in view can reach by name, from the inside outwards.
// One that another hides is left out, unless it is a field, which can be reached through its object.
func (s Snapshot) Variables() []data.Variable {
	if !s.HasVariables() {
		return nil
	}
	all, taken := s.Run.Data.Variables(s.Scope(), s.Moment.Time), map[string]bool{}
	return slices.DeleteFunc(all, func(v data.Variable) bool {
		isHidden := taken[v.FullName()]
		taken[v.FullName()] = true
		return isHidden && v.Origin != data.Field
	})
}

// Find returns the value that the user names, such as path, a[2] or node.left, in the call that is in view.
func (s Snapshot) Find(expression string) (data.Value, bool) {
	if !s.HasVariables() {
		return data.Value{}, false
	}
	return Evaluate(s.Run.Data, s.Scope(), s.Moment.Time, expression)
}

var selectorSpeller = strings.NewReplacer("->", ".", " ", "", `"`, "", "'", "")

// Evaluate returns the value of a name, with any indexes and fields after it, in one call at one time.
func Evaluate(h *data.History, scope *data.Scope, t data.Time, expression string) (data.Value, bool) {
	expression = selectorSpeller.Replace(expression)
	// A name may have a dot in it, as that of a class's own variable does. So try the longest first.
	for end := len(expression); end > 0; end = strings.LastIndexAny(expression[:end], ".[") {
		if v, ok := h.Lookup(scope, t, expression[:end]); ok {
			return follow(v.Value, expression[end:])
		}
	}
	return data.Value{}, false
}

func follow(v data.Value, selectors string) (data.Value, bool) {
	if selectors == "" {
		return v, true
	}
	for i := range v.Watched() {
		rest, ok := strings.CutPrefix(selectors, selectorSpeller.Replace(v.Selector(i)))
		if ok && (rest == "" || rest[0] == '.' || rest[0] == '[') {
			return follow(v.Item(i), rest)
		}
	}
	return data.Value{}, false
}

// Unwatched says which part of a value is all that is known of it, or is nil if it is known whole.
func Unwatched(v data.Value) (remark text.Text) {
	v.Walk(func(part data.Value) bool {
		switch {
		case remark != nil:
		case part.Kind() == data.Unwatched || hasUnwatchedItem(part):
			remark = text.Say("The objects shown as … are not watched: there are too many.")
		case part.Cell().IsCut:
			remark = text.Say("Only the beginning of this string is watched.")
		case part.Truncated() && part.ID() == v.ID():
			remark = text.Say("Only the first {1} of its {2} items are watched.", part.Watched(), part.Len())
		case part.Truncated():
			remark = text.Say("Of one of its parts, only the first {1} of {2} items are watched.", part.Watched(), part.Len())
		}
		return remark == nil
	})
	return remark
}

func hasUnwatchedItem(v data.Value) bool {
	for i := range v.Watched() {
		if v.Item(i).Kind() == data.Unwatched {
			return true
		}
	}
	return false
}

// CheckVariable returns an error unless some call of a run has the variable that an expression begins with.
func CheckVariable(run *trace.Run, expression string) error {
	const mostNames = 20
	if run.Data == nil {
		return text.Error("this trace has no variables; they are recorded for a program of your own")
	}
	names := run.Data.Names()
	expression = selectorSpeller.Replace(expression)
	for _, name := range names {
		if rest, ok := strings.CutPrefix(expression, name); ok && (rest == "" || rest[0] == '.' || rest[0] == '[') {
			return nil
		}
	}
	if len(names) == 0 {
		return text.Error("this run has no variables")
	}
	for i := range names {
		names[i] = text.Visible(names[i])
	}
	return text.Error("this run has no variable {1}; it has {2}", text.Quote(expression), text.List(names[:min(len(names), mostNames)]))
}
