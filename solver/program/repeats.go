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
type repeatFinder struct {
	log     *marks.Log
	hasher  *data.Hasher
	seed    maphash.Seed
	lines   []string
	extents []build.Extent

	parameters map[int32][]string        // by function, like the rest
	names      map[int32]map[string]bool // see namesUsedBy
	isPure     map[int32]bool            // it used no outer variable when it was last looked at
}

func newRepeatFinder(log *marks.Log, source string, extents []build.Extent) *repeatFinder {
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
	sum := maphash.String(f.seed, f.log.Value(enter)) + uint64(enter.Function)
	if at.Step == 0 || !enter.IsWhole {
		return state(sum), enter.IsWhole && f.isPure[enter.Function]
	}
	names, isPure := f.namesUsedBy(enter.Function), true
	for _, v := range f.log.Data.Variables(f.log.Data.Scope(at.Scope), at.Time) {
		if v.Origin == data.Local || v.IsReceiver() || names != nil && !names[v.Name[strings.LastIndexAny(v.Name, ".:")+1:]] {
			continue
		}
		isPure, f.isPure[enter.Function] = false, false
		if sum, ok = f.hasher.Add(sum, v.Value); !ok {
			return 0, false
		}
	}
	f.isPure[enter.Function] = isPure
	return state(sum), true
}

var identifierPattern = regexp.MustCompile(`[\pL_][\pL\d_]*`)

// namesUsedBy returns the names in a function and in all that it leads to, but for their parameters. It is nil if they are not known.
func (f *repeatFinder) namesUsedBy(function int32) map[string]bool {
	if names, ok := f.names[function]; ok {
		return names
	}
	names := map[string]bool{}
	for _, reached := range f.log.Reached(function) {
		i := slices.IndexFunc(f.extents, func(e build.Extent) bool { return e.First == f.log.Functions[reached].Line })
		if i < 0 || f.extents[i].First < 1 || f.extents[i].Last > len(f.lines) {
			names = nil
			break
		}
		body := strings.Join(f.lines[f.extents[i].First-1:max(f.extents[i].First, f.extents[i].Last)], "\n")
		for _, at := range identifierPattern.FindAllStringIndex(body, -1) {
			isMember := at[0] > 0 && strings.ContainsRune(".>:", rune(body[at[0]-1])) // self.n is no parameter, though n is
			if name := body[at[0]:at[1]]; isMember || !slices.Contains(f.parameters[reached], name) {
				names[name] = true
			}
		}
	}
	f.names[function] = names
	return names
}
