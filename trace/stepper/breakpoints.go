package stepper

import (
	"slices"
	"strconv"
	"strings"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/data"
	"github.com/hanoi/hanoi/trace/text"
)

// A breakpoint is a kind of place to stop at, as the user typed it.
type breakpoint struct {
	word     string
	number   int
	variable string
}

// The words of breakpoints.
const (
	atDisk   = "disk"  // it moves; 0 is any disk
	atDepth  = "depth" // a call is entered there
	atLine   = "line"  // it calls, prints, moves, skips or returns; or if it never does, it is about to run
	atSkip   = "skip"
	atFault  = "fault" // an illegal move, or a call that is cut short by an exception or a crash; or a sign of a fault
	atChange = "watch" // the variable has changed
)

func (b breakpoint) String() string {
	if b.word == atSkip || b.word == atFault {
		return b.word
	}
	if b.word == atChange {
		return b.word + " " + text.Visible(b.variable)
	}
	return b.word + " " + strconv.Itoa(b.number)
}

func (s *Stepper) setBreakpoint(where string) reply {
	b, problem := s.readBreakpoint(strings.ToLower(where))
	if problem != nil {
		return reply{remark: problem}
	}
	return s.addBreakpoint(b)
}

func (s *Stepper) addBreakpoint(b breakpoint) reply {
	if !slices.Contains(s.breakpoints, b) {
		s.breakpoints = append(s.breakpoints, b)
	}
	return reply{remark: text.Say("Now continue stops at: {1}.", text.List(s.breakpoints))}
}

func (s *Stepper) readBreakpoint(where string) (breakpoint, text.Text) {
	if where == atSkip || where == atFault {
		return breakpoint{word: where}, nil
	}
	word, number, _ := strings.Cut(where, " ")
	n, err := strconv.Atoi(number)
	b, disks, deepest := breakpoint{word: word, number: n}, s.source.Puzzle.Disks(), s.source.Root.Height
	switch {
	case err != nil || word != atDisk && word != atDepth && word != atLine:
		return b, s.breakHelp
	case word == atDisk && (n < 1 || n > disks):
		return b, text.Say("There is no disk {1}; this puzzle has {2} {2|disk|disks}.", n, disks)
	case word == atDepth && (n < 0 || n > deepest):
		return b, text.Say("No call has depth {1}; the depths here are 0 to {2}.", n, deepest)
	case word == atLine && !s.hasStepOn(n) && !s.hasVariables():
		return b, text.Say("Line {1} makes no call, print, move or return in this run, so no step is there.", n)
	case word == atLine && !s.hasStepOn(n):
		if s.stops[b] = s.momentsWhere(func(_ int, m data.Moment) bool { return m.Line == n && n > 0 }); s.stops[b] == nil {
			return b, text.Say("No statement on line {1} runs in this trace.", n)
		}
	}
	return b, nil
}

func (s *Stepper) hasStepOn(line int) bool {
	f := s.newSearch([]breakpoint{{word: atLine, number: line}})
	return f.levelsDown(s.source.Root) < nowhere
}

// matches reports whether a part of a call is a place to stop. An Enter has the line of
// the call, and that of the function which it enters.
func (b breakpoint) matches(node *trace.Node, part *trace.Part, l *trace.Listing) bool {
	switch b.word {
	case atDisk:
		return part.Kind == trace.Move && (b.number == 0 || b.number == part.Move.Disk)
	case atSkip:
		return part.Kind == trace.Skip
	case atFault:
		return part.IsIllegal() || isFirstCut(node, part)
	case atLine:
		isFirstLine := part.Callee != nil && l.FirstLine(part.Callee.Call)+1 == b.number
		return isFirstLine || l.Line(node.Call.Func, part)+1 == b.number
	}
	return false
}

// isFirstCut reports whether part is where an exception or a crash strikes, and not one of the callers that it then ends.
func isFirstCut(node *trace.Node, part *trace.Part) bool {
	if !isCut(part) || len(node.Parts) == 1 {
		return isCut(part)
	}
	callee := node.Parts[len(node.Parts)-2].Callee
	return callee == nil || !isCut(callee.End())
}

// isCut reports whether part is the end of a call by an exception or a crash.
func isCut(part *trace.Part) bool {
	return part.Cut == trace.CutByException || part.Cut == trace.CutByEnd
}

func (s *Stepper) clearBreakpoints(string) reply {
	s.breakpoints = nil
	return reply{remark: text.Say("No breakpoints are set now.")}
}
