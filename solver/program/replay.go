package program

import (
	"strings"
	"unicode"

	"github.com/hanoi/hanoi/solver/program/internal/marks"
	"github.com/hanoi/hanoi/trace"
)

// A replayer tells a Recorder the steps of a log. What a helper does belongs to
// its nearest caller that is shown, at the line where that waits.
type replayer struct {
	recorder *trace.Recorder
	board    board
	room     int // steps left, less one for the return of each open call
	isFull   bool

	output  string
	done    int           // bytes of output that are in steps
	pending []marks.Event // the output since the last call or return that is shown
	moves   int           // of the board's that are in steps
}

// replay records a log, whose output is given apart, up to a number of steps, and reports whether that was all of it.
// Calls may be left open.
func replay(log *marks.Log, output string, b board, outcome trace.Outcome, maxSteps int) (recorder *trace.Recorder, isWhole bool) {
	r := &replayer{recorder: trace.NewRecorder(b.puzzle), board: b, room: maxSteps - 2, output: output}
	r.recorder.Enter(log.Functions[0].Name, log.Functions[0].Line, nil, 0)
	var args []trace.Argument
	helpers, helperLine := 0, int32(0) // open inside the innermost call that is shown, and where that called the first
	for _, e := range log.Events {
		switch {
		case r.isFull:
			return r.recorder, false
		case e.Kind == marks.Output:
			if helpers > 0 {
				e.Line = helperLine
			}
			r.pending = append(r.pending, e)
		case e.Kind == marks.Yield:
		case log.Functions[e.Function].IsShown && helpers == 0:
			r.flush()
			if e.Kind != marks.Enter {
				r.leave(log, e)
			} else if r.take(2) {
				args = log.Arguments(args[:0], e)
				r.recorder.Enter(log.Functions[e.Function].Name, log.Functions[e.Function].Line, args, int(e.Line))
			}
		case e.Kind != marks.Enter:
			helpers--
		case helpers == 0:
			helpers, helperLine = 1, e.Line
		default:
			helpers++
		}
	}
	r.flush()
	if helpers == 0 {
		helperLine = int32(log.Line)
	}
	if !r.isFull {
		r.end(log, outcome, int(helperLine))
	}
	return r.recorder, !r.isFull
}

// end closes the innermost open call, since only the log knows which line it had reached.
func (r *replayer) end(log *marks.Log, outcome trace.Outcome, line int) {
	switch {
	case outcome != trace.Finished:
		r.recorder.Return("", line, trace.CutByEnd)
	case r.recorder.Open() > 1:
		r.recorder.Return("", line, trace.CutByExit)
	case log.Main != nil:
		r.leave(log, *log.Main)
	default:
		r.recorder.Return("", 0, trace.NotCut)
	}
}

// take uses up some steps, if there is room for them.
func (r *replayer) take(steps int) bool {
	r.room -= steps
	r.isFull = r.room < 0
	return !r.isFull
}

func (r *replayer) leave(log *marks.Log, e marks.Event) {
	if r.isFull {
		return
	}
	cut := trace.NotCut
	switch e.Kind {
	case marks.Cut:
		cut = trace.CutByException
	case marks.Abandoned:
		cut = trace.CutByExit
	}
	r.recorder.Return(log.Value(e), int(e.Line), cut)
}

// flush makes steps of the pending output: its moves, and the lines between them.
func (r *replayer) flush() {
	if len(r.pending) == 0 {
		return
	}
	end := int(r.pending[len(r.pending)-1].End)
	for ; r.moves < len(r.board.moves) && !r.isFull; r.moves++ {
		// A move is made when its last word is printed.
		move := r.board.moves[r.moves]
		last := int(move.Start) + len(strings.TrimRightFunc(r.output[move.Start:move.End], unicode.IsSpace)) - 1
		if last >= end {
			break
		}
		r.printUpTo(int(move.Start))
		if stop := min(int(move.End), end); r.take(1) {
			r.recorder.Move(move.AsPrinted(), r.output[r.done:stop], r.lineAt(last))
			r.done = stop
		}
	}
	r.printUpTo(end)
	r.pending = r.pending[:0]
}

// printUpTo makes a step of each line of output, or of each part of one that has its own line of source.
func (r *replayer) printUpTo(end int) {
	for r.done < end && r.take(1) {
		line, stop := r.lineAt(r.done), r.done
		for _, piece := range r.pending {
			part := r.output[stop:min(int(piece.End), end)]
			newline := strings.IndexByte(part, '\n')
			if newline >= 0 {
				part = part[:newline+1]
			}
			if int(piece.Line) != line && strings.TrimSpace(part) != "" {
				break
			}
			if stop += len(part); newline >= 0 || stop == end {
				break
			}
		}
		r.recorder.Print(r.output[r.done:stop], line)
		r.done = stop
	}
}

// lineAt returns the line that printed a byte of the pending output, and forgets what came before.
func (r *replayer) lineAt(offset int) int {
	for int(r.pending[0].End) <= offset {
		r.pending = r.pending[1:]
	}
	return int(r.pending[0].Line)
}
