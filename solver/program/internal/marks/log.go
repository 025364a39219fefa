package marks

import (
	"strings"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/data"
)

// A Log is all that a program did. Its calls nest, but some may never return.
// The program itself, in which they are made, has no events.
type Log struct {
	Events    []Event
	Functions []Function // the first is the program itself
	Output    []byte
	Notation  data.Notation

	// If the program reports its variables, Data has them, and Looks are the places where it did.
	Data      *data.History
	Looks     []Look
	AllLooked bool // they go on to the end of the run

	Line      int        // the last that it is known to have reached
	Main      *Event     // the return of a main function that stands for the program
	Exception *Exception // the first that nobody caught
	Starved   *Starved
	Paused    *Starved // the first such read that only waited for a key
	Slept     int      // the line of the first sleep that was skipped, or 0
	Unflushed int      // the line of text that the program left in a writer of its own, or 0
	Spawned   bool     // it started processes whose calls are not marked
	Passed    Limit    // the first that it passed

	NoReturn []Function // those that reached their end with no return though they have a result type, in the order in which they first did

	values string
	saved  saving
}

// A Kind is a kind of event.
type Kind uint8

// The kinds.
const (
	Enter Kind = iota
	Return
	Cut       // by an exception
	Abandoned // by a thread that was still running when the program ended
	Output
	Yield
)

// An Event is a call's beginning or end, a yield, or some output.
type Event struct {
	Kind     Kind
	IsPlain  bool   // of an Enter: its arguments are numbers or the like, so that their text tells all about them
	Up       uint16 // of a Yield: how many levels up from the innermost call the generator is
	Function int32
	Line     int32

	// Start and End bound the bytes of an Output in the log's Output. Other kinds keep their values elsewhere.
	Start, End int32
}

// A Look is a moment at which the log's Data is right.
type Look struct {
	Time    data.Time
	Scope   data.ID // of the call that is running; at a Return, of the one that returns
	Event   int32   // the index of its event; or for a line, of the next event
	Line    int32   // that is about to run, or 0
	Output  int32   // how many bytes had been printed
	Result  data.ID // at a Return, the object that it returns, or 0
	IsEvent bool
}

// A Function is one of the program's.
type Function struct {
	Name    string
	Line    int
	Recurs  bool // a call of it has closed a circle of calls
	IsShown bool // it recurs, or leads to a recursion; or nothing recurs

	ReturnsValue bool // some call of it does

	callers, callees []int32
	events           int
	lacksReturn      bool
}

// An Exception is one that ended a thread.
type Exception struct {
	Line          int
	Type, Message string
}

// Starved says where a program first read past the end of its input.
type Starved struct {
	Line    int
	Printed int  // bytes, before that
	AtLast  bool // it began no call afterwards
}

// A Limit is one that a program can pass.
type Limit uint8

// The limits.
const (
	NoLimit Limit = iota
	OpenCalls
	LanguageDepth // the language's own limit on open calls
	Steps
	OutputSize
	EmptyReads // at the end of its input
)

// Arguments appends the arguments of an Enter to args.
func (l *Log) Arguments(args []trace.Argument, e Event) []trace.Argument {
	for rest := l.values[e.Start:e.End]; rest != ""; {
		var name, value string
		name, rest, _ = strings.Cut(rest, string(rune(separator)))
		value, rest, _ = strings.Cut(rest, string(rune(separator)))
		args = append(args, trace.Argument{Name: name, Value: value})
	}
	return args
}

// Value returns the value of a Return or a Yield, or "" if it has none.
func (l *Log) Value(e Event) string { return l.values[e.Start:e.End] }

// IsFull reports whether one of our own limits was passed. The language's limit ends a program without us.
func (l *Log) IsFull() bool { return l.Passed != NoLimit && l.Passed != LanguageDepth }

// ShowHelpers makes every function one that is shown.
func (l *Log) ShowHelpers() {
	for i := range l.Functions {
		l.Functions[i].IsShown = true
	}
}
