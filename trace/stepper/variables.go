package stepper

import (
	"slices"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/data"
	"github.com/hanoi/hanoi/trace/text"
	"github.com/hanoi/hanoi/trace/view"
)

func (s *Stepper) hasVariables() bool { return s.source.Data != nil }

func (v *screen) variablesPanel(now view.Snapshot, width, height int) panel {
	p := panel{name: text.Say("Variables")}
	if !now.HasVariables() {
		p.lines = []text.Text{text.Faint.Say("They end at step {1}.", v.lastKnownStep())}
		return p
	}
	figures := now.Figures()
	p.legend, p.lines = now.Whose(), figureDrawer{v.pen, width}.all(figures, height)
	if slices.ContainsFunc(figures, func(f view.Figure) bool { return f.Changed }) {
		p.legend = text.Say("{1}  {2} changed", p.legend, markChanged)
	}
	if len(figures) == 0 {
		p.lines = []text.Text{text.Faint.Say("None yet.")}
	}
	return p
}

func (s *Stepper) lastKnownStep() int {
	if moments := s.source.Data.Moments(); len(moments) > 0 {
		return moments[len(moments)-1].Step
	}
	return 0
}

// variablesRows returns the height of the panel: what the variables need at some moments spread over the run, up to a limit.
func (v *screen) variablesRows(width, limit int) int {
	const samples = 40
	if !v.hasVariables() {
		return 0
	}
	size := [2]int{width, limit}
	if v.variablesHeights[size] == 0 {
		rows, moments := 1, v.source.Data.Moments()
		for i := 0; i < len(moments); i += 1 + len(moments)/samples {
			rows = max(rows, len(figureDrawer{v.pen, width}.all(view.FiguresAt(v.source.Run, i), limit-1)))
		}
		v.variablesHeights = map[[2]int]int{size: rows + 1}
	}
	return v.variablesHeights[size]
}

// up and down change whose variables are in view.

func (s *Stepper) up(d direction) reply {
	now := s.snapshot()
	switch scopes := now.Scopes(); {
	case !now.HasVariables():
		return reply{remark: now.WhyNoVariables()}
	case d == forwards && s.levelsUp == len(scopes)-1:
		return reply{remark: text.Say("This is the outermost call; it has no caller.")}
	case d == backwards && s.levelsUp == 0:
		return reply{remark: text.Say("This is the running call; it has called nothing that is still open.")}
	case d == forwards:
		s.levelsUp++
	default:
		s.levelsUp--
	}
	now = s.snapshot()
	if s.levelsUp == 0 {
		return reply{remark: text.Say("You see the variables of the running call again.")}
	}
	scope, line := now.Scope(), now.Scopes()[s.levelsUp-1].Line
	if scope.Function == "" {
		return reply{remark: text.Say("You see the variables of the program itself, which waits at line {1}.", line)}
	}
	return reply{remark: text.Say("You see the variables of {1} at depth {2}, which waits at line {3}.", text.Visible(scope.Function), scope.Depth, line)}
}

func (s *Stepper) down(d direction) reply { return s.up(!d) }

func (s *Stepper) print(expression string) reply {
	now := s.snapshot()
	value, problem := now.Find(expression)
	switch {
	case expression == "" && now.HasVariables():
		return reply{remark: text.Say("Say which variable, as in print path, print a[2] or print node.left.")}
	case problem != nil:
		return reply{remark: problem}
	}
	return reply{page: s.valueLines(expression, value, now.Figures()), isShort: true}
}

func (s *Stepper) variablesPage() []text.Text {
	now := s.snapshot()
	if !now.HasVariables() {
		return []text.Text{now.WhyNoVariables()}
	}
	headings := map[data.Origin]text.Text{
		data.Local: text.Say("Its own, {1}:", now.Whose()), data.Enclosing: text.Say("Of the function around it:"),
		data.Field: text.Say("Fields of its object:"), data.Global: text.Say("Global:"),
	}
	var page []text.Text
	figures := now.Figures()
	for _, v := range now.Variables() {
		if heading := headings[v.Origin]; heading != nil {
			page, headings[v.Origin] = append(page, text.Faint.Say("{1}", heading)), nil
		}
		page = append(page, s.valueLines(v.FullName(), v.Value, figures)...)
	}
	if page == nil {
		return []text.Text{text.Say("No variable is set yet.")}
	}
	return page
}

// valueLines returns NAME = and the whole of a value. Beneath that comes what the text does not
// show well: a structure, or an object with two names. The screen draws that, and plain mode says it.
func (s *Stepper) valueLines(name string, value data.Value, figures []view.Figure) []text.Text {
	const width, tallest = 76, 200
	written := text.Verbatim.Of(text.Visible(value.Literal()))
	if value.Kind() == data.Unset {
		written = text.Faint.Say("not set yet")
	}
	lines := []text.Text{text.Join(text.Verbatim.Of(text.Visible(name)), text.Plain.Of(" = "), written)}
	if remark := view.Unwatched(value); remark != nil {
		lines = append(lines, text.Faint.Say("  {1}", remark))
	}
	i := slices.IndexFunc(figures, func(f view.Figure) bool { return f.Name == name || f.Name == "this."+name })
	if i < 0 || figures[i].Shape <= view.Items && !slices.ContainsFunc(figures[i].Items, func(item view.Item) bool { return item.SameAs != "" }) {
		return lines
	}
	f := figures[i]
	if f.Changed = false; s.pen == nil {
		return append(lines, text.Say("  {1}", f.InWords()))
	}
	for _, line := range (figureDrawer{s.pen, width}).lines(f, tallest) {
		lines = append(lines, text.Join(text.Plain.Of("  "), line))
	}
	return lines
}

// changesInWords is the line of plain mode that does the job of the panel's marks. It is nil if nothing has just changed.
func changesInWords(now view.Snapshot) text.Text {
	var changed []trace.Argument
	for _, f := range now.Figures() {
		if f.Changed && f.Value.Kind() != data.Unset {
			changed = append(changed, trace.Argument{Name: f.Name, Value: f.Value.Literal()})
		}
	}
	if changed == nil {
		return nil
	}
	return text.Say("  changed: {1}", view.Assignments(changed))
}
