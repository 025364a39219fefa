package program

import (
	"hash/maphash"
	"regexp"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/solver/program/internal/build"
	"github.com/hanoi/hanoi/solver/program/internal/marks"
	"github.com/hanoi/hanoi/trace/data"
)

// A repeatFinder tells when a call starts from the same state as another. That state is
// the function, its arguments, and the outer variables that it uses: enclosing ones, fields
// and globals. A function uses a variable if its text, or that of a function which it
// has called, has the variable's name. Where any of the state is not known, the call repeats none.
// That is so of the program's input, of random numbers, and of what is stored on a function, as in f.count.
type repeatFinder struct {
	log     *marks.Log
	hasher  *data.Hasher
	seed    maphash.Seed
	lines   []string
	extents []build.Function

	parameters map[int32][]string        // by function, like the rest
	names      map[int32]map[string]bool // see namesUsedBy
	isPure     map[int32]bool            // it used nothing but its arguments when it was last looked at
}

func newRepeatFinder(log *marks.Log, source string, extents []build.Function) *repeatFinder {
	f := &repeatFinder{
		log: log, hasher: data.NewHasher(), seed: maphash.MakeSeed(), lines: strings.Split(source, "\n"), extents: extents,
		parameters: map[int32][]string{}, names: map[int32]map[string]bool{}, isPure: map[int32]bool{},
	}
	for _, look := range log.Looks {
		if !look.IsEvent || log.Events[look.Event].Kind != marks.Enter {
			continue
		}
		if e := log.Events[look.Event]; f.parameters[e.Function] == nil {
			f.parameters[e.Function] = []string{}
			for _, arg := range log.Arguments(nil, e) {
				f.parameters[e.Function] = append(f.parameters[e.Function], arg.Name)
			}
		}
	}
	return f
}

// A state is a hash of all that a call starts from.
type state uint64

// stateOf returns the state in which a call begins, if all of it is known.
func (f *repeatFinder) stateOf(enter marks.Event, at data.Moment) (_ state, ok bool) {
	sum := uint64(enter.Function)
	if enter.IsPlain { // the text serves, and goes on serving when the variables end
		sum += maphash.String(f.seed, f.log.Value(enter))
	}
	if at.Step == 0 {
		return state(sum), enter.IsPlain && f.isPure[enter.Function]
	}
	names, isPure := f.namesUsedBy(enter.Function), true
	if names[unrecorded] {
		return 0, false
	}
	var values []data.Value
	var room [16]data.Variable
	for _, v := range f.log.Data.VariablesInto(room[:], f.log.Data.Scope(at.Scope), at.Time) {
		switch {
		case v.Origin == data.Field || v.IsReceiver() && v.Value.Len() == 0: // the receiver stands for all its fields
		case v.Origin == data.Local && !v.IsReceiver():
			if !enter.IsPlain {
				values = append(values, v.Value)
			}
		case v.IsReceiver() || names == nil || names[v.Name[strings.LastIndexAny(v.Name, ".:")+1:]]:
			values, isPure = append(values, v.Value), false
		}
	}
	f.isPure[enter.Function] = isPure
	sum, ok = f.hasher.Add(sum, values...)
	return state(sum), ok
}

// unrecorded stands among the names that a function uses for any state that is not in a variable.
const unrecorded = ""

var unrecordedNames = strings.Fields("input stdin cin scanf getchar fgets rand random randint")

var identifierPattern = regexp.MustCompile(`[\pL_][\pL\d_]*`)

// namesUsedBy returns the names in a function and in all that it leads to, but for their parameters. It is nil if they are not known.
func (f *repeatFinder) namesUsedBy(function int32) map[string]bool {
	if names, ok := f.names[function]; ok {
		return names
	}
	names := map[string]bool{}
	for _, reached := range f.log.Reached(function) {
		i := slices.IndexFunc(f.extents, func(e build.Function) bool { return e.First == f.log.Functions[reached].Line })
		if i < 0 || f.extents[i].First < 1 || f.extents[i].Last > len(f.lines) {
			names = nil
			break
		}
		body := strings.Join(f.lines[f.extents[i].First-1:max(f.extents[i].First, f.extents[i].Last)], "\n")
		for _, at := range identifierPattern.FindAllStringIndex(body, -1) {
			isMember := at[0] > 0 && strings.ContainsRune(".>:", rune(body[at[0]-1])) // self.n is no parameter, though n is
			name := body[at[0]:at[1]]
			if !isMember && slices.Contains(f.parameters[reached], name) {
				continue
			}
			isOnFunction := name == f.log.Functions[reached].Name && strings.HasPrefix(body[at[1]:], ".")
			names[name], names[unrecorded] = true, names[unrecorded] || isOnFunction || slices.Contains(unrecordedNames, name)
		}
	}
	f.names[function] = names
	return names
}
