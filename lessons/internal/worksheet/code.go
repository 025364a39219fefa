package worksheet

import (
	"slices"
	"strings"

	"github.com/hanoi/hanoi/lessons/internal/script"
	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/slides"
)

// hideCopyableCode replaces a code task by a note to do it at a computer, if every line that the learner must
// write is shown elsewhere on the sheet.
func (s *Sheet) hideCopyableCode(language trace.Language) {
	shownBy := map[string][]*Item{} // for each line of code, the items that show it; nil stands for a listing of the lesson
	show := func(by *Item, lines []string) {
		for _, line := range lines {
			shownBy[withoutSpacesOrComment(line)] = append(shownBy[withoutSpacesOrComment(line)], by)
		}
	}
	for _, part := range s.Opening {
		show(nil, part.Code)
	}
	for _, item := range s.Items {
		if item.Given != nil {
			show(nil, item.Given.Code)
		}
		if item.Task.Kind == script.Code && !item.ContinuesCode() {
			show(item, script.Lines(item.Task.Exercise.Program(language).Starter))
		} else if item.Posed != nil && item.Posed.Focus != nil {
			f := item.Posed.Focus
			show(item, f.Code.Lines[f.Code.Functions[f.Func].First:f.Code.Functions[f.Func].End])
		}
	}
	for i, item := range s.Items {
		if item.Task.Kind != script.Code {
			continue
		}
		answer, written := script.Lines(item.Task.Exercise.Program(language).Answer), item.Posed.Solved.(slides.Listing).New
		isOwn := func(number int) bool {
			return !slices.ContainsFunc(shownBy[withoutSpacesOrComment(answer[number-1])], func(by *Item) bool { return by != item })
		}
		if len(written) > 0 && !slices.ContainsFunc(written, isOwn) {
			s.Items[i] = &Item{Task: item.Task, Given: item.Given, After: item.After, Original: item, needsFiles: true}
		}
	}
}

// withoutSpacesOrComment returns a line of code without its spaces and its comment.
func withoutSpacesOrComment(line string) string {
	line, _, _ = strings.Cut(line, " # ")
	line, _, _ = strings.Cut(line, " // ")
	return strings.Join(strings.Fields(line), "")
}
