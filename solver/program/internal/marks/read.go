package marks

import (
	"bytes"
	"cmp"
	"io"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/trace/data"
	"github.com/hanoi/hanoi/trace/text"
)

const (
	maxValues        = 256 << 20 // bytes of arguments and values in all
	maxFunctions     = 10_000
	maxMessageLength = 200
	maxPrints        = 100_000 // after so many events, the prints of one line that follow each other are joined
	eventsPerStep    = 3       // how far the calls of helpers, which are no steps, may swell a log
)

// Options say how to read a program's marks.
type Options struct {
	Key     string
	Lines   int  // of the source; no mark may name a later one
	Helpers bool // show every function

	Notation  data.Notation
	Variables bool // the program reports them

	// Reading stops past any of these.
	MaxOpenCalls, MaxSteps, MaxOutput int
}

// Read reads marks until r ends or the program passes a limit.
func Read(r io.Reader, options Options) *Log {
	reader := &reader{Options: options, known: map[string]int32{}, edges: map[[2]int32]bool{}}
	reader.log.Notation = options.Notation
	reader.log.Functions = []Function{{Name: "main", IsShown: true}}
	reader.threads = []*thread{{open: []call{{scope: reader.startData()}}}}
	scan(r, options.Key, reader.route)
	reader.finishThreads()
	reader.log.chooseOutput()
	reader.log.AllLooked = reader.isRecording
	reader.log.values = reader.values.String()
	reader.log.Line = int(reader.current().top().line)
	return &reader.log
}

type reader struct {
	Options
	log    Log
	values strings.Builder
	known  map[string]int32 // functions, by the fields of their name and line
	edges  map[[2]int32]bool
	depth  int
	steps  int // shown so far, if no function turns out to recur later
	recurs bool
	inMain bool
	empty  emptyReads

	isPrinting bool // output goes on the last print

	scheduler
	dataReader
}

type call struct {
	function int32
	line     int32       // where it is now
	scope    *data.Scope // nil if its variables are not recorded
}

// take notes a mark of the current thread.
func (r *reader) take(m mark) {
	t := r.current()
	switch m.letter {
	case 0:
		r.output(m.rest, t.top().line)
	case 'E':
		r.enter(t, m)
	case 'R':
		line := r.line(&m)
		r.leave(t, Event{Kind: Return, Line: line}, m.rest)
	case 'Y':
		line := r.line(&m)
		if up := int(m.number()); up < len(t.open)-1 {
			generator := t.open[len(t.open)-1-up]
			r.add(r.withValue(t, Event{Kind: Yield, Function: generator.function, Line: line, Up: uint16(up)}, m.rest), generator.scope)
		}
	case 'O', 'I', 'F':
		r.takeObject(t, m)
	case 'V', 'G', 'S', 'Z':
		r.takeVariables(t, m)
	case 'N':
		if f := &r.log.Functions[t.top().function]; !f.lacksReturn {
			f.lacksReturn, r.log.NoReturn = true, append(r.log.NoReturn, *f)
		}
	case 'X':
		r.leave(t, Event{Kind: Cut, Line: r.line(&m)}, nil)
	case 'L':
		t.top().line, r.isPrinting = r.line(&m), r.isPrinting && len(r.log.Events) > maxPrints
	case 'M':
		r.log.noteSaving(m.number() == 1)
	case 'B':
		r.log.Spawned = true
	case 'U':
		r.log.Unflushed = int(r.line(&m))
	case 'Q':
		r.log.Slept = cmp.Or(r.log.Slept, int(r.line(&m)))
	case 'W':
		r.readAtEnd(t, r.line(&m))
	case 'P':
		r.waitForKey()
	case 'C':
		if r.log.Exception == nil {
			line, kind := r.line(&m), m.field()
			r.log.Exception = &Exception{int(line), shortLine(kind), shortLine(m.rest)}
		}
	case 'D':
		if r.log.Exception == nil {
			r.log.Exception = &Exception{Line: int(r.line(&m))}
			r.pass(LanguageDepth)
		}
	}
	if r.steps > r.MaxSteps || len(r.log.Events) > eventsPerStep*r.MaxSteps || r.values.Len() > maxValues {
		r.pass(Steps)
	}
}

func (r *reader) pass(limit Limit) {
	if r.log.Passed == NoLimit {
		r.log.Passed = limit
	}
}

func (r *reader) line(m *mark) int32 {
	if n := m.number(); int(n) <= r.Lines {
		return n
	}
	return 0
}

func (r *reader) output(printed []byte, line int32) {
	if room := r.MaxOutput - len(r.log.Output); len(printed) > room {
		printed = printed[:room]
		r.pass(OutputSize)
	}
	if len(printed) == 0 {
		return
	}
	start := int32(len(r.log.Output))
	if len(printed) > cap(r.log.Output)-int(start) { // append alone would copy a flood five times over
		r.log.Output = slices.Grow(r.log.Output, min(int(start)+len(printed), r.MaxOutput-int(start)))
	}
	r.log.Output = append(r.log.Output, printed...)
	r.steps += bytes.Count(printed, []byte("\n"))
	end := int32(len(r.log.Output))
	if n := len(r.log.Events); r.isPrinting && n > 0 && r.log.Events[n-1].Kind == Output && r.log.Events[n-1].Line == line {
		r.log.Events[n-1].End = end
		return
	}
	r.isPrinting = true
	r.log.Events = append(r.log.Events, Event{Kind: Output, Line: line, Start: start, End: end})
}

func (r *reader) enter(t *thread, m mark) {
	fields := m.rest
	name, defined := m.field(), r.line(&m)
	identity := fields[:len(fields)-len(m.rest)]
	line := r.line(&m)
	// The first call of main stands for the program itself.
	isMain := r.depth == 0 && !r.inMain && r.log.Main == nil && string(name) == "main"
	if isMain && (r.Notation != data.Python || len(m.rest) == 0) { // a Python main that has arguments is a function like any other
		r.inMain, r.log.Functions[0].Line = true, int(defined)
		t.open = append(t.open, call{line: defined, scope: r.newScope(t, "main", defined, line, m)})
		return
	}
	if r.depth+1 >= r.MaxOpenCalls {
		t.top().line = line
		r.pass(OpenCalls)
		return
	}
	function, ok := r.known[string(identity)]
	if !ok {
		if len(r.log.Functions) == maxFunctions {
			r.pass(Steps)
			return
		}
		function = int32(len(r.log.Functions))
		r.known[string(identity)] = function
		r.log.Functions = append(r.log.Functions, Function{Name: shortLine(name), Line: int(defined), IsShown: r.Helpers || !r.recurs})
	}
	r.link(t.top().function, function)
	t.top().line = line
	t.open = append(t.open, call{function, defined, r.newScope(t, r.log.Functions[function].Name, defined, line, m)})
	r.depth++
	r.add(r.withArguments(t, Event{Kind: Enter, Function: function, Line: line}, m), t.top().scope)
	if r.log.Starved != nil {
		r.log.Starved.AtLast = false
	}
}

func (r *reader) leave(t *thread, e Event, value []byte) {
	if len(t.open) == 1 {
		return
	}
	done := *t.top()
	e.Function = done.function
	e = r.withValue(t, e, value)
	t.open = t.open[:len(t.open)-1]
	if e.Function == 0 {
		main := e
		r.inMain, r.log.Main, t.top().line = false, &main, e.Line
		r.look(done.scope, 0, false)
		return
	}
	r.depth--
	r.log.Functions[e.Function].ReturnsValue = r.log.Functions[e.Function].ReturnsValue || len(value) > 0
	r.add(e, done.scope)
	if r.isRecording && len(value) > 0 {
		r.log.Looks[len(r.log.Looks)-1].Result = r.cell(t, value).Object
	}
}

func (r *reader) add(e Event, scope *data.Scope) {
	r.look(scope, 0, true)
	r.log.Events = append(r.log.Events, e)
	function := &r.log.Functions[e.Function]
	function.events++
	if function.IsShown {
		r.steps++
	}
}

// shortLine returns a name or a message as one line that is safe to show.
func shortLine(field []byte) string {
	line := []rune(text.Visible(string(field)))
	if len(line) > maxMessageLength {
		line = append(line[:maxMessageLength-1], '…')
	}
	return string(line)
}
