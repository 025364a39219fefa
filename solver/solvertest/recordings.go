package solvertest

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/data"
	"github.com/hanoi/hanoi/trace/puzzle"
	"github.com/hanoi/hanoi/trace/text"
)

const programLines = 40

var awkwardWords = []string{"1", "A", "[3, 1, 2]", "起始柱", `<b>"&\`, "\x1b[2J\n", strings.Repeat("long ", 30)}

func oneOf[T any](r *rand.Rand, items ...T) T { return items[r.IntN(len(items))] }

// Recording makes up the run of a learner's program, without running one. It may have pegs, illegal
// moves, values, long or awkward text, and calls that never return. Half of the time it also has
// variables, lines, helpers, yields and signs of a fault. Those variables may end before the run does.
func Recording(r *rand.Rand) *trace.Source {
	word := func() string { return oneOf(r, awkwardWords...) }
	line := func() int { return r.IntN(programLines + 1) }

	var pegs *puzzle.Puzzle
	if p := puzzle.Random(1+r.IntN(5), r.Uint64()); r.IntN(3) > 0 {
		pegs = &p
	}
	recorder, program := trace.NewRecorder(pegs), trace.Program{Language: trace.Python}
	v := &variables{r: r, recorder: recorder}
	if r.IntN(2) == 0 {
		notation := oneOf(r, data.Python, data.Python, data.C, data.Java)
		program.Language = map[data.Notation]trace.Language{data.Python: trace.Python, data.C: trace.CPP, data.Java: trace.Java}[notation]
		v.start(notation)
	}
	recorder.Enter("main", 0, nil, 0)
	v.step(0)
	for range r.IntN(80) {
		v.runLines()
		switch choice, at := r.IntN(8), line(); {
		case choice < 3:
			recorder.Enter("walk", 2, []trace.Argument{{Name: "n", Value: word()}, {Name: "柱", Value: word()}}, at)
			v.enter(data.Scope{Function: "walk", Defined: 2, Line: at})
			v.step(0)
		case choice < 5 && recorder.Open() > 1:
			var changed []trace.Argument
			if v.history != nil && r.IntN(3) == 0 {
				changed = append(changed, trace.Argument{Name: oneOf(r, "path", "seen[2]"), Value: word()})
			}
			recorder.Return(oneOf(r, "", word()), at, trace.NotCut, changed...)
			v.step(0)
			v.leave()
		case choice == 5 && v.history != nil && recorder.Open() > 1:
			up := r.IntN(recorder.Open() - 1)
			recorder.Yield(word(), at, up)
			v.step(up)
		case choice == 5 || pegs == nil:
			recorder.Print(word(), at)
			v.step(0)
		default:
			recorder.Move(puzzle.Move{Disk: puzzle.NoDisk, From: puzzle.Peg(r.IntN(3)), To: puzzle.Peg(r.IntN(3))}, "a move\n", at)
			v.step(0)
		}
	}
	outcome, cause := trace.Finished, text.Text(nil)
	if r.IntN(3) == 0 {
		outcome, cause = trace.Crashed, text.Plain.Of("It crashed.")
	}
	for i := range programLines {
		program.Source += fmt.Sprintf("\tline%d(%q)\n", i+1, word())
	}
	v.end()
	run := recorder.Finish("mine.py", program, outcome, cause)
	if run.Data = v.history; run.Data != nil && r.IntN(4) == 0 {
		run.Signs = []trace.Sign{{Step: trace.CountOf(uint64(1 + r.IntN(recorder.Step()))), Text: text.Plain.Of("It looks wrong.")}}
	}
	return run.Whole()
}

// variables makes up the data of a recording. Its methods do nothing before start, or once the variables have ended.
type variables struct {
	r        *rand.Rand
	recorder *trace.Recorder
	history  *data.History
	open     []*data.Scope // empty if nothing is being recorded
	objects  []data.ID
}

func (v *variables) start(notation data.Notation) {
	v.history = data.NewHistory(notation)
	v.open = []*data.Scope{v.history.NewScope(data.Scope{Globals: v.history.NewObject()})}
}

func (v *variables) enter(s data.Scope) {
	if len(v.open) == 0 {
		return
	}
	caller := v.open[len(v.open)-1]
	s.Caller, s.Globals, s.Depth = caller.ID, caller.Globals, caller.Depth
	if !s.IsHelper {
		s.Depth++
	}
	if v.r.IntN(4) == 0 {
		s.Enclosing = v.history.NewObject()
	}
	v.open = append(v.open, v.history.NewScope(s))
	v.history.SetField(v.open[len(v.open)-1].ID, data.Cell{Text: "n"}, v.cell())
}

func (v *variables) leave() { v.open = v.open[:max(0, len(v.open)-1)] }

// step adds the moment of the last step, in the call that is so many levels up.
func (v *variables) step(up int) { v.moment(v.recorder.Step(), 0, up) }

// end adds the steps in which the open calls are cut short.
func (v *variables) end() {
	for step := v.recorder.Step() + 1; len(v.open) > 0; step++ {
		v.moment(step, 0, 0)
		v.leave()
	}
}

// runLines runs a few, some of them in helpers. Now and then the variables end there.
func (v *variables) runLines() {
	helpers := 0
	for len(v.open) > 0 && v.r.IntN(3) > 0 {
		if v.r.IntN(5) == 0 {
			v.enter(data.Scope{Function: "check", Defined: 9, Line: 1 + v.r.IntN(programLines), IsHelper: true})
			helpers++
		}
		v.moment(v.recorder.Step(), 1+v.r.IntN(programLines), 0)
		if helpers > 0 && v.r.IntN(2) == 0 {
			v.leave()
			helpers--
		}
	}
	if v.open = v.open[:len(v.open)-helpers]; v.r.IntN(150) == 0 {
		v.open = nil
	}
}

func (v *variables) moment(step, line, up int) {
	if len(v.open) == 0 {
		return
	}
	for range v.r.IntN(3) {
		v.change()
	}
	v.history.AddMoment(data.Moment{Step: step, Line: line, Time: v.history.Tick(), Scope: v.open[len(v.open)-1-up].ID})
}

func (v *variables) change() {
	r, h := v.r, v.history
	scope := oneOf(r, v.open[len(v.open)-1], oneOf(r, v.open...))
	record := oneOf(r, slices.DeleteFunc([]data.ID{scope.ID, scope.ID, scope.Globals, scope.Enclosing}, func(id data.ID) bool { return id == 0 })...)
	name := data.Cell{Text: oneOf(r, "n", "path", "self", "柱", "y", "head"), IsPointer: r.IntN(10) == 0}
	switch choice := r.IntN(12); {
	case choice < 5 || len(v.objects) == 0:
		h.SetField(record, name, v.cell())
	case choice == 5:
		h.RemoveField(record, name.Text)
	case choice == 6:
		h.Forget(oneOf(r, v.objects...))
	case choice == 7:
		v.fill(oneOf(r, v.objects...))
	case choice == 8:
		h.SetLength(oneOf(r, v.objects...), r.IntN(8))
	default:
		id := oneOf(r, v.objects...)
		switch object := h.Value(data.Cell{Object: id}, h.Now()); object.Kind() {
		case data.Unwatched:
		case data.Map, data.Record:
			h.SetCell(id, 1+2*r.IntN(3), v.cell())
		default:
			h.SetCell(id, r.IntN(object.Watched()+1), v.cell())
		}
	}
}

func (v *variables) cell() data.Cell {
	switch r := v.r; r.IntN(8) {
	case 0, 1:
		id := v.history.NewObject()
		v.objects = append(v.objects, id)
		v.fill(id)
		return data.Cell{Object: id}
	case 2, 3:
		if len(v.objects) > 0 {
			return data.Cell{Object: oneOf(r, v.objects...), IsPointer: r.IntN(5) == 0}
		}
	}
	return v.plainCell()
}

func (v *variables) plainCell() data.Cell {
	r := v.r
	number := oneOf(r, "0", "-7", "1.0", "-0.0", "1e+20", "inf", "nan", "007", "123456789012345678901234567890", "(1+2j)")
	word := oneOf(r, oneOf(r, awkwardWords...), "", "true", "null", "3")
	return oneOf(r,
		data.Cell{Kind: data.Number, Text: fmt.Sprint(r.IntN(3))}, data.Cell{Kind: data.Number, Text: number},
		data.Cell{Kind: data.String, Text: word, IsCut: r.IntN(5) == 0}, data.Cell{Kind: data.None, Text: oneOf(r, "None", "NULL", "nullptr")},
		oneOf(r, data.Cell{}, data.Cell{Kind: data.Unwatched}, data.Cell{Kind: data.Bool, Text: oneOf(r, "True", "false")},
			data.Cell{Kind: oneOf(r, data.Char, data.Name, data.Opaque), Text: word}))
}

// fill gives an object new contents. Its links may make a chain, a tree or a cycle.
func (v *variables) fill(id data.ID) {
	r := v.r
	c := data.Contents{Kind: oneOf(r, data.List, data.List, data.Record, data.Record, data.Tuple, data.Set, data.Map, data.Box)}
	count := r.IntN(7)
	switch c.Kind {
	case data.Record:
		c.Type, count = "Node", r.IntN(4)
	case data.Box:
		count = 1
	}
	for i := range count {
		switch c.Kind {
		case data.Record:
			c.Cells = append(c.Cells, data.Cell{Kind: data.Name, Text: oneOf(r, []string{"value", "next", "left"}[i], "next", "&odd")})
		case data.Map:
			c.Cells = append(c.Cells, v.plainCell())
		}
		c.Cells = append(c.Cells, oneOf(r, v.plainCell(), v.plainCell(), data.Cell{Object: oneOf(r, v.objects...)}))
	}
	if c.Kind != data.Box && r.IntN(8) == 0 {
		c.Length = 100_000
	}
	v.history.Set(id, c)
}
