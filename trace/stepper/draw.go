package stepper

import (
	"fmt"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/term/fullscreen"
	"github.com/hanoi/hanoi/trace/text"
	"github.com/hanoi/hanoi/trace/view"
)

// The screen is made for 80x24, and still works a little below that, as under a tmux status line.
const (
	minWidth, minHeight   = 78, 21
	tallWidth, tallHeight = 96, 36 // from here on the tree gets a column to itself
	minPegsWidth          = 27
)

func (v *screen) View() tea.View {
	switch {
	case v.width == 0:
		return fullscreen.View(nil)
	case v.width < minWidth || v.height < minHeight:
		return fullscreen.TooSmall(v.pen, v.width, v.height)
	case v.page != nil:
		return fullscreen.View(v.pageLines())
	}
	now := v.snapshot()
	top := slices.Concat(v.heading(now.Event), v.explanation(now))
	return fullscreen.View(slices.Concat(top, v.panels(now, v.height-len(top)-1), []string{v.footer()}))
}

// heading has the same height at every step of a run, so that nothing jumps.
func (v *screen) heading(e trace.Event) []string {
	title, total := v.title, v.source.Root
	const stepOf, moveOf text.Key = "step {1} of {2}", "move {1} of {2}"
	count := func(key text.Key, n, total trace.Count, digits int) text.Text {
		return text.Say(key, text.Strong.Of(view.CutMiddle(n, digits)), view.Rough(total, digits))
	}
	counts := func(step, move trace.Count, digits int) text.Text {
		if !v.source.HasPegs() {
			return count(stepOf, step, total.Steps, digits)
		}
		return text.Say("{1} · {2}", count(stepOf, step, total.Steps, digits), count(moveOf, move, total.Moves, digits))
	}
	const exact = 100
	if v.pen.Width(title)+2+v.pen.Width(counts(total.Steps, total.Moves, exact)) <= v.width {
		right := counts(e.Step, e.Moves, exact)
		return []string{v.pen.Fit(title, v.width-v.pen.Width(right)) + v.pen.Paint(right)}
	}
	stepWords, moveWords := v.pen.Width(text.Say(stepOf, "", "")), v.pen.Width(text.Say(moveOf, "", ""))
	digits := (v.width - stepWords - len(" . ") - moveWords) / 4
	if len(total.Steps.String()) <= digits {
		return []string{v.pen.Fit(title, v.width), v.pen.Paint(counts(e.Step, e.Moves, digits))}
	}
	digits = (v.width - max(stepWords, moveWords)) / 2
	step, move := count(stepOf, e.Step, total.Steps, digits), count(moveOf, e.Moves, total.Moves, digits)
	if room := v.width - v.pen.Width(count(stepOf, total.Steps, total.Steps, digits)); v.pen.Width(title)+2 <= room {
		return []string{v.pen.Fit(title, room) + v.pen.Paint(step), v.pen.Fit(nil, room) + v.pen.Paint(move)}
	}
	return []string{v.pen.Fit(title, v.width), v.pen.Paint(step), v.pen.Paint(move)}
}

// explanation is the sentence, and beneath it room for a note if the trace has any.
func (v *screen) explanation(now view.Snapshot) []string {
	lines := v.pen.Wrap(now.Sentence(), v.width)
	lines = fill(lines, max(2, min(len(lines), 4)))
	if v.ToDo != nil {
		toDo := v.pen.Wrap(text.Note.Say("To do: {1}", v.ToDo), v.width)
		lines = append(lines, toDo[:min(len(toDo), 2)]...)
	}
	if len(v.source.Notes) == 0 {
		return lines
	}
	room := max(2, v.height/10)
	var note []string
	if words := strings.Join(text.VisibleLines(now.Event.Note), " "); words != "" {
		note = v.pen.Wrap(text.Join(text.Strong.Say("Note: "), text.Note.Of(fmt.Sprintf("%.2000s", words))), v.width)
	}
	if len(note) > room {
		note[room-1] = v.pen.Paint(text.Faint.Say("… type :note to read all of it"))
	}
	return append(lines, fill(note, room)...)
}

func (v *screen) footer() string {
	var words text.Text
	switch {
	case v.typing:
		typed := []rune(text.Visible(v.typed))
		words = text.Join(text.Note.Of(":"+string(typed[max(0, len(typed)-v.width+2):])), text.Plain.Of("█"))
	case v.playing:
		words = v.pen.Keys(text.Say("[space] pause [+ -] speed: {1} steps a second [q] quit", speeds[v.speed]))
	case v.remark != nil:
		words = text.Join(text.Strong.Of(text.Visible(v.pen.Catalogue.String(v.remark))+"  "), v.pen.Keys(text.Say("[?] keys")))
	default:
		words = v.pen.Keys(text.Say("[→] step [←] back [n] over [o] out [m] move [space] play [?] all keys [q] quit"))
		switch hasFaults := v.source.Root.Faults > 0 || len(v.source.Signs) > 0; {
		case hasFaults && v.hasVariables():
			words = v.pen.Keys(text.Say("[→] step [←] back [l] line [n] over [o] out [f] fault [?] all keys [q] quit"))
		case hasFaults:
			words = v.pen.Keys(text.Say("[→] step [←] back [n] over [o] out [f] next fault [?] all keys [q] quit"))
		case v.hasVariables():
			words = v.pen.Keys(text.Say("[→] step [←] back [l] line [n] over [o] out [v] vars [?] all keys [q] quit"))
		case !v.source.HasPegs():
			words = v.pen.Keys(text.Say("[→] step [←] back [n] over [o] out [space] play [?] all keys [q] quit"))
		}
		if len(v.breakpoints) > 0 {
			words = v.pen.Keys(text.Say("[→] step [←] back [?] keys [q] quit [c] continue to {1}", text.List(v.breakpoints)))
		}
	}
	return v.pen.Fit(words, v.width)
}

func (v *screen) pageLines() []string {
	room := v.height - 1
	hints := v.pen.Keys(text.Say("[any key] back to the step"))
	if len(v.page) > room {
		hints = v.pen.Keys(text.Say("[↑ ↓ space] scroll [any other key] back to the step"))
	}
	shown := slices.Clone(v.page[min(v.scroll, len(v.page)):])
	return append(fill(shown, room), v.pen.Paint(hints))
}
