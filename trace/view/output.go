package view

import (
	"slices"
	"strings"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/text"
)

// Output returns the last lines that the run has printed by this
// step. Those that the step itself adds to are marked.
func (s Snapshot) Output(lines int) []text.Text {
	const widest = 400 // bytes; no view has room for more of a line
	step := s.Event.Step
	if s.Event.Folded != nil {
		step = s.top().ReturnStep()
	}
	all, old := s.Run.Output.Until(step), len(s.Run.Output.Until(s.Event.Step.Prev()))
	if s.Event.Kind == trace.Line {
		old = len(all)
	}
	var shown []text.Text
	for end := len(strings.TrimSuffix(all, "\n")); all != "" && end >= 0 && len(shown) < lines; {
		start := strings.LastIndexByte(all[:end], '\n') + 1
		line := strings.ToValidUTF8(all[start:min(end, start+widest)], "")
		mark := text.Plain.Of("  ")
		if len(all) > old && end >= old {
			mark = text.Strong.Of(MarkCurrent + " ")
		}
		shown = append(shown, text.Join(mark, text.Verbatim.Of(strings.Join(text.VisibleLines(line), ""))))
		end = start - 1
	}
	slices.Reverse(shown)
	return shown
}
