package stepper

import (
	"slices"
	"strings"

	"github.com/hanoi/hanoi/trace/text"
	"github.com/hanoi/hanoi/trace/view"
)

// A painter fills a panel of a given inner size.
type painter func(now view.Snapshot, width, height int) panel

// panels shares the room out. Sizes depend on the run and the window, never on the step.
func (v *screen) panels(now view.Snapshot, height int) []string {
	box := func(paint painter, width, height int) []string {
		if height == 0 {
			return nil
		}
		return v.box(paint(now, width, height-1), width, height)
	}
	left := (v.width - 1) * 47 / 100
	right := v.width - 1 - left
	pegsRows := max(3, v.source.Puzzle.Disks()) + 3
	// withVariables puts the variables, if there are any, above the tree. They may take so many fifths of the height.
	withVariables := func(width, height, fifths int) []string {
		variables := v.variablesRows(width, max(2, height*fifths/5))
		return slices.Concat(box(v.variablesPanel, width, variables), box(v.treePanel, width, height-variables))
	}
	stackAndOutput := func(width, height int) []string {
		output := v.outputRows(height / 3)
		return slices.Concat(box(v.stackPanel, width, height-output), box(v.outputPanel, width, output))
	}

	switch {
	case !v.source.HasPegs():
		left = max(v.width*45/100, min(v.codeWidth(), v.width*55/100))
		stack := v.source.Root.Height + 3 // with its heading and a helper
		code := min(len(v.listing.Lines)+1, max(height/2, height-stack-v.outputRows(height/6)))
		return beside(
			slices.Concat(box(v.codePanel, left, code), stackAndOutput(left, height-code)),
			withVariables(v.width-1-left, height, 3))

	case v.width >= tallWidth && v.height >= tallHeight:
		if v.isProgram {
			left = max(left, min(v.codeWidth(), v.width*6/10))
		}
		pegs := min(pegsRows+1, height/3)
		code := min(len(v.listing.Lines)+2, (height-pegs)*3/5)
		output := v.outputRows(height / 3)
		return beside(
			slices.Concat(box(v.pegsPanel, left, pegs), box(v.codePanel, left, code), box(v.stackPanel, left, height-pegs-code)),
			slices.Concat(withVariables(v.width-1-left, height-output, 2), box(v.outputPanel, v.width-1-left, output)))

	case v.isProgram:
		// The code and the stack each take more than half.
		goal := v.pen.Width(view.Pegs(v.source.Puzzle.Names, v.source.Puzzle.Goal))
		pegs := max(minPegsWidth, min(left, max(goal, v.width-1-v.codeWidth())))
		stack := (v.width - 1) * 3 / 5
		upper := height/2 - 1
		lower := height - upper
		return slices.Concat(
			beside(box(v.pegsPanel, pegs, upper), box(v.codePanel, v.width-1-pegs, upper)),
			beside(stackAndOutput(stack, lower), withVariables(v.width-1-stack, lower, 3)))
	}
	upper := min(max(pegsRows, len(v.listing.Lines))+1, height/2)
	return slices.Concat(
		beside(box(v.pegsPanel, left, upper), box(v.codePanel, right, upper)),
		beside(box(v.stackPanel, left, height-upper), box(v.treePanel, right, height-upper)))
}

// outputRows is the height of the output panel: enough for all that the program prints, up to a limit.
func (v *screen) outputRows(limit int) int {
	if v.printedLines == nil {
		lines := len(view.At(v.source.End()).Output(tallHeight))
		v.printedLines = &lines
	}
	if *v.printedLines == 0 {
		return 0
	}
	return max(2, min(*v.printedLines+1, limit))
}

func (v *screen) codeWidth() (width int) {
	const margin = len(">12 ")
	for _, line := range v.listing.Lines {
		width = max(width, margin+len(line))
	}
	return width
}

// box paints a panel at exactly the given size.
func (v *screen) box(p panel, width, height int) []string {
	name := text.Join(text.Faint.Of("─ "), text.Strong.Say("{1}", p.name))
	heading, legend := text.Join(name, text.Faint.Of(" ")), " ─"
	for entry := range strings.SplitSeq(v.pen.Catalogue.String(p.legend), "  ") { // as many as fit
		legend += " " + entry + " "
		if longer := text.Join(name, text.Faint.Of(legend)); entry != "" && v.pen.Width(longer) <= width {
			heading = longer
		}
	}
	heading = text.Join(heading, text.Faint.Of(strings.Repeat("─", max(0, width-v.pen.Width(heading)))))
	var lines []string
	for _, line := range fill(append([]text.Text{heading}, p.lines...), height) {
		lines = append(lines, v.pen.Fit(line, width))
	}
	return lines
}

func beside(left, right []string) []string {
	for i := range left {
		left[i] += " " + right[i]
	}
	return left
}

// fill cuts or pads lines to a height.
func fill[Line string | text.Text](lines []Line, height int) []Line {
	return append(lines, make([]Line, height)...)[:height]
}
