package data

import (
	"maps"
	"slices"
	"sort"
)

// A Scope says whose variables a record holds. There is one for each call, of a helper too.
type Scope struct {
	ID       ID     // of the record of its parameters and local variables
	Function string // "" for the program itself, outside any function
	Defined  int    // the line where that function begins
	Caller   ID     // the scope of the call that made this one, or 0
	Line     int    // where that made it

	Enclosing ID // the record of the variables that it shares with a function around it, or 0
	Globals   ID // the record of the file's globals and statics, or 0

	// The run's tree may leave a call out, as it does a helper's. Such a call has the Depth of its nearest caller that is shown.
	Depth    int
	IsHelper bool
}

// NewScope adds a scope with no variables. Its ID is filled in, and the rest may be changed until the history is complete.
func (h *History) NewScope(s Scope) *Scope {
	s.ID = h.NewObject()
	h.Set(s.ID, Contents{Kind: Record})
	h.scopes[s.ID], h.size = &s, h.size+versionSize
	return &s
}

// Scope returns the scope that has an ID, or nil.
func (h *History) Scope(id ID) *Scope { return h.scopes[id] }

// An Origin says where a variable lives, as seen from one call.
type Origin uint8

// The origins, from the inside outwards.
const (
	Local Origin = iota
	Enclosing
	Field // of self or this
	Global
)

// A Variable is a name with its value at one time.
type Variable struct {
	Name        string
	Value       Value
	Origin      Origin
	IsReference bool // it is another name for a variable of the caller's, as in C++
}

// FullName returns the name as the program writes it: in Python, a field needs its "self.".
func (v Variable) FullName() string {
	if v.Origin == Field && v.Value.history.Notation == Python {
		return "self." + v.Name
	}
	return v.Name
}

// IsReceiver reports whether the variable is the object that a method is called on.
func (v Variable) IsReceiver() bool {
	return v.Origin != Global && (v.Name == "self" || v.Name == "this")
}

// Variables returns all that a call can reach by name at a time, from the inside
// outwards. A name may be there twice, and then the first hides the second.
func (h *History) Variables(s *Scope, t Time) []Variable { return h.VariablesInto(nil, s, t) }

// VariablesInto is Variables for a caller that asks at every step. It uses the room that it is given.
func (h *History) VariablesInto(room []Variable, s *Scope, t Time) []Variable {
	variables := appendFields(room[:0], h.Value(Cell{Object: s.ID}, t), Local)
	variables = appendFields(variables, h.Value(Cell{Object: s.Enclosing}, t), Enclosing)
	for _, v := range variables {
		if v.IsReceiver() {
			variables = appendFields(variables, v.Value, Field)
			break
		}
	}
	return appendFields(variables, h.Value(Cell{Object: s.Globals}, t), Global)
}

func appendFields(variables []Variable, record Value, origin Origin) []Variable {
	for i := 0; record.Kind() == Record && i < record.Watched(); i++ {
		name := record.Key(i).cell
		variables = append(variables, Variable{Name: name.Text, Value: record.Item(i), Origin: origin, IsReference: name.IsPointer})
	}
	return variables
}

// Lookup returns what a name means in a call at a time.
func (h *History) Lookup(s *Scope, t Time, name string) (Variable, bool) {
	var field Variable
	for _, v := range h.Variables(s, t) {
		switch {
		case v.Name != name:
		case v.Origin == Field && h.Notation == Python: // there a field needs its "self.", so a global comes first
			field = v
		default:
			return v, true
		}
	}
	return field, field.Name != ""
}

// Names returns those of all the variables that any call has at any moment, in alphabetical order.
func (h *History) Names() []string {
	names, seen := map[string]bool{}, map[*version]bool{}
	add := func(record Value) {
		for i := 0; !seen[record.version] && record.Kind() == Record && i < record.Watched(); i++ {
			names[record.Key(i).cell.Text] = true
		}
		seen[record.version] = true
	}
	for _, m := range h.moments {
		scope := h.scopes[m.Scope]
		for _, id := range []ID{scope.ID, scope.Enclosing, scope.Globals} {
			record := h.Value(Cell{Object: id}, m.Time)
			for _, receiver := range []string{"self", "this"} {
				object, _ := record.Field(receiver)
				add(object)
			}
			add(record)
		}
	}
	return slices.Sorted(maps.Keys(names))
}

// A Moment is a step of the run, or a line that is about to run.
type Moment struct {
	Step  int // the step that it is; or for a line, the last step before it
	Line  int // 0 for a step
	Time  Time
	Scope ID // of the call that is running
}

// AddMoment adds the next moment of the run.
func (h *History) AddMoment(m Moment) { h.moments = append(h.moments, m) }

// Moments returns them all, in order. They may end before the run does. A nil history has none.
func (h *History) Moments() []Moment {
	if h == nil {
		return nil
	}
	return h.moments
}

// AtStep returns the index in Moments of a step, and whether its variables are known.
// If they are not, the index is that of the first moment after the step.
func (h *History) AtStep(step int) (int, bool) {
	moments := h.Moments()
	i := sort.Search(len(moments), func(i int) bool { return moments[i].Step >= step })
	return i, i < len(moments) && moments[i].Step == step && moments[i].Line == 0
}
