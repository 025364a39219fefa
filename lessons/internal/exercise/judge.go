package exercise

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/lessons/internal/script"
	"github.com/hanoi/hanoi/solver/program"
	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/text"
	"github.com/hanoi/hanoi/trace/view"
)

// An observation is what the task's statements did, without what the file did before them.
type observation struct {
	run      *trace.Run
	prints   []trace.Event
	returned *trace.Event // of the last function that they called
}

func observe(run *trace.Run) observation {
	o, began := observation{run: run}, false
	for cursor, more := run.Whole().Start(), true; more; more = cursor.Next() {
		e := cursor.Event()
		isOutermost := e.Kind == trace.Enter && e.Depth == 1 || e.Kind == trace.Print && e.Depth == 0
		began = began || isOutermost && e.Line == 0 // the statements are on no line of the file
		switch {
		case began && e.Kind == trace.Print:
			o.prints = append(o.prints, e)
		case began && e.Kind == trace.Return && e.Depth == 1:
			o.returned = &e
		}
	}
	return o
}

func judgeCall(call script.Call, result *program.Result) Verdict {
	run := result.Run
	if run.Outcome != trace.Finished {
		report := append([]text.Text{text.Say("That does not finish.")}, atLine(run, result.EndLine, run.Cause)...)
		return Verdict{Report: report, Run: run}
	}
	o := observe(run)
	if call.Prints != nil {
		if v := o.judgeOutput(lines(*call.Prints)); !v.Right {
			return v
		}
	}
	if call.Value == nil || o.returned != nil && withoutSpaces(o.returned.Text) == withoutSpaces(*call.Value) {
		return Verdict{Right: true}
	}
	want := text.Verbatim.Of(text.Visible(*call.Value))
	if o.returned == nil || o.returned.Text == "" || o.returned.Text == "None" {
		return o.wrongAtEnd("{1} ends here, and returns no value.", text.Say("That should give {1}, but it gives nothing.", want))
	}
	got := text.Verbatim.Of(text.Visible(o.returned.Text))
	return o.wrongAtEnd("{1} returns its value here.", text.Say("That should give {1}, but it gives {2}.", want, got))
}

func (o observation) judgeOutput(want []string) Verdict {
	var output strings.Builder
	var printers []trace.Event // for each line, the print that began it
	for _, e := range o.prints {
		for part := range strings.Lines(o.run.Output.At(e.Step)) {
			if so := output.String(); so == "" || strings.HasSuffix(so, "\n") {
				printers = append(printers, e)
			}
			output.WriteString(part)
		}
	}
	got := lines(output.String())
	same := 0
	for same < len(got) && same < len(want) && got[same] == want[same] {
		same++
	}
	if slices.Equal(got, want) {
		return Verdict{Right: true}
	}
	claim := difference(want, got, same)
	if same == len(got) {
		return o.wrongAtEnd("{1} ends here.", claim...)
	}
	return Verdict{Report: append(claim, o.wayTo(printers[same])...), Run: o.run, Step: printers[same].Step}
}

// difference says how two outputs part, after so many lines that are the same.
func difference(want, got []string, same int) []text.Text {
	switch {
	case len(want) == 0:
		return []text.Text{text.Say("It should print nothing, but it printed {1}.", quoted(got[0]))}
	case len(got) == 0:
		return []text.Text{text.Say("It should first print {1}, but it printed nothing.", quoted(want[0]))}
	case same == 0:
		return []text.Text{text.Say("It should first print {1}, but it printed {2}.", quoted(want[0]), quoted(got[0]))}
	}
	right := text.Say("It printed {1}, which is right.", quoted(got[0]))
	if same > 1 {
		right = text.Say("It printed {1} right lines, of which the last was {2}.", same, quoted(got[same-1]))
	}
	switch same {
	case len(got):
		return []text.Text{right, text.Say("Next it should print {1}, but it printed no more.", quoted(want[same]))}
	case len(want):
		return []text.Text{right, text.Say("That should be all, but it went on to print {1}.", quoted(got[same]))}
	}
	return []text.Text{right, text.Say("Next it should print {1}, but it printed {2}.", quoted(want[same]), quoted(got[same]))}
}

// wayTo shows the last lines that led to a print, in the function that the check called. Its helpers are not what is being checked.
func (o observation) wayTo(printed trace.Event) (report []text.Text) {
	const most = 2
	source := o.run.Whole()
	stack := source.At(printed.Step).Stack()
	call := func(depth int) text.Text { return view.Call(o.run.Puzzle.Names, stack[depth].Node.Call) }
	for depth, shown := len(stack)-1, 0; depth > 0 && shown < most; depth-- {
		if stack[depth].Node.Call.Func != stack[1].Node.Call.Func {
			continue
		}
		line, sentence := printed.Line, text.Say("{1} prints that here.", call(depth))
		if depth < len(stack)-1 {
			line, sentence = source.At(stack[depth+1].Step).Event().Line, text.Say("{1} calls {2} here.", call(depth), call(depth+1))
			if shown == 0 {
				sentence = text.Say("{1} calls {2}, which leads to that output.", call(depth), call(depth+1))
			}
		}
		report, shown = append(atLine(o.run, line, sentence), report...), shown+1
	}
	return report
}

// wrongAtEnd says what is wrong, and at which line the last call ended. That need not be the line to mend.
func (o observation) wrongAtEnd(where text.Key, claim ...text.Text) Verdict {
	v := Verdict{Report: claim, Run: o.run}
	if e := o.returned; e != nil && e.Line > 0 {
		v.Report, v.Step = append(v.Report, atLine(o.run, e.Line, text.Say(where, view.Call(o.run.Puzzle.Names, e.Call)))...), e.Step
	}
	return v
}

// lines splits output as a judge does: white space at the end of a line, or of the whole, does not count.
func lines(output string) []string {
	var all []string
	for line := range strings.Lines(strings.TrimRight(output, " \t\r\n")) {
		all = append(all, strings.TrimRight(line, " \t\r\n"))
	}
	return all
}

func withoutSpaces(s string) string { return strings.Join(strings.Fields(s), "") }

func quoted(s string) text.Text { return text.Verbatim.Of(fmt.Sprintf("%.70q", s)) }
