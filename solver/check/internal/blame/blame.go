// Package blame finds the line of a wrong program that is at fault, from what its calls did.
//
// Nobody tells it which parameter is which, and the outermost call of a wrong program
// cannot. So it tries every way to give the parameters roles, holds each call to the
// promise that its own arguments make, and keeps the roles under which most goes right.
// Where the runs leave a doubt it names no line.
package blame

import (
	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/puzzle"
	"github.com/hanoi/hanoi/trace/text"
)

// A Case is one run of the program, with its helpers shown.
type Case struct {
	Run     *trace.Run
	Puzzle  puzzle.Puzzle
	Pegs    []string // the three values that its recursion passes round, if it does
	Failed  bool
	AnyGoal bool // the puzzle is a guess, and another tower would do as well
}

// A Fault is what went wrong in the first of the cases.
type Fault struct {
	Kind     text.Key  // the same for all programs with such a fault
	Suspects []Suspect // one line, or two if either could be mended
	Step     int
	Within   trace.Call // the call that was running, unless that is the program itself
}

// A Suspect is a line of the source, and why it is wrong.
type Suspect struct {
	Line   int
	Reason text.Text
}

// A mark is a fault that is put into words only if it is the one to be named.
type mark struct {
	line    int
	step    int
	explain func() *Fault
}

func faultAt(line, step int, in *call, kind text.Key, reason text.Text) *Fault {
	f := &Fault{Kind: kind, Suspects: []Suspect{{line, reason}}, Step: step}
	if in.caller != nil {
		f.Within = in.Call
	}
	return f
}

// known returns f without the lines that the recorder could not tell, or nil if that is all of them.
func known(f *Fault) *Fault {
	if f == nil || f.Suspects[0].Line == 0 {
		return nil
	}
	if len(f.Suspects) > 1 && (f.Suspects[1].Line == 0 || f.Suspects[1].Line == f.Suspects[0].Line) {
		f.Suspects = f.Suspects[:1]
	}
	return f
}
