package trace

import "github.com/hanoi/hanoi/trace/puzzle"

// A Count is an exact number of steps or moves.
type Count = puzzle.Count

// CountOf returns n as a Count.
func CountOf(n uint64) Count { return puzzle.CountOf(n) }

// A Kind is one of the things that can happen in a step.
type Kind string

// The kinds of event, spelled as in a saved trace.
const (
	Enter  Kind = "enter"               // a call begins
	Skip   Kind = "skip-already-placed" // the call finds its disk where it is wanted
	Move   Kind = "move"                // the call moves its disk
	Return Kind = "return"              // the call ends
	Print  Kind = "print"               // a recorded program prints something that is not a move
)

// A Site is the place in a recursion that an event comes from.
type Site string

// The sites, spelled as in a saved trace.
const (
	AtStart      Site = "start"       // the outermost call
	AtFirstCall  Site = "first-call"  // the call that clears the way for a move
	AtSecondCall Site = "second-call" // the call that follows a move
	AtClear      Site = "clear"       // a loop's call that clears one disk out of the way
	AtRest       Site = "rest"        // the call on the smaller disks that follows a skip
	AtToGoal     Site = "to-goal"     // the call that takes a disk to its goal peg
	AtDetour     Site = "detour"      // the call that takes a disk to the spare peg first
	AtMove       Site = "move"        // the move of a call's own disk
	AtPlaced     Site = "placed"      // a skip, and the return that it leads to
	AtBase       Site = "base"        // the return of a call on no disks
	AtOneDisk    Site = "one-disk"    // the move and the return of a base case of one disk
	AtEnd        Site = "end"         // the return at the end of a function
)

// A Call is a function with its arguments. It moves no disk larger than Disk,
// and looks at none. A peg argument that the function lacks is puzzle.NoPeg.
type Call struct {
	Func          string
	Disk          int
	From, To, Via puzzle.Peg

	// A recorded call has these instead.
	Args Arguments
	Line int // where its function is defined, from 1
}

// An Event is one step of a run.
type Event struct {
	Step  Count // from 1
	Moves Count // made so far, counting this event's
	Kind  Kind
	Depth int // of Call; the outermost call has depth 0
	At    Site
	Call  Call // the call that begins, ends, moves or skips

	// Move is what a Move event does. For a Skip it holds the disk, with From
	// and To both the peg where it stays.
	Move puzzle.Move

	// Folded is set on an Enter that stands for its whole call.
	Folded *Size

	Note string // a teacher's remark, from a saved trace

	Detail // in a recording
}

// A Size counts what a call does, with all the calls beneath it and its own
// enter and return.
type Size struct {
	Steps, Moves, Calls, Skips Count
}
