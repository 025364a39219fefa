package view

import (
	"slices"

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
