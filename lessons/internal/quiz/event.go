package quiz

import (
	"cmp"
	"maps"
	"slices"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/input"
	"github.com/hanoi/hanoi/trace/puzzle"
	"github.com/hanoi/hanoi/trace/text"
	"github.com/hanoi/hanoi/trace/view"
)

// A turn is the moment between two events, seen from the call that acts next.
type turn struct {
	poser
	now, next      view.Snapshot
	actor          trace.Call
	line, nextLine int
}

func (p poser) nextEvent() *Question {
	t := turn{poser: p, now: view.At(p.run.At(p.Step)), next: view.At(p.run.At(p.Step.Next()))}
	t.actor, t.line = t.now.Event.Call, t.now.Line(p.code)
	hint := text.Say("Read on from the marked line, with this call's own arguments.")
	if e := t.now.Event; e.Kind == trace.Return {
		t.actor, t.line = t.now.Stack[e.Depth-1].Node.Call, t.now.WaitingLines(p.code)[e.Depth-1]
		hint = text.Say("The caller has been waiting at the marked line. That line is done now.")
	}
	t.nextLine = p.code.Line(t.actor.Func, t.next.Event.Part())

	focus := p.focus(t.actor, t.line, cmp.Or(t.now.Event.Move.Disk, t.now.Event.Call.Disk))
	focus.Waits, focus.Now, focus.Next = t.now.Event.Kind == trace.Return, t.now, t.next
	q := &Question{
		Scene:     p.scene(focus),
		Focus:     focus,
		Ask:       t.ask(),
		Form:      text.Say("Type call, move or return, or the number of the line."),
		Hint:      hint,
		Answer:    text.Say("{1}, on line {2}", view.Event(p.names, t.next.Event), t.nextLine+1),
		Why:       t.next.Sentence(),
		TakesSkip: t.canSkip(),
		Judge:     t.judge,
	}
	if q.TakesSkip {
		q.Form = text.Say("Type call, move, skip or return. To leave the question out, type pass.")
	}
	return q
}

func (t turn) ask() text.Text {
	e := t.now.Event
	switch e.Kind {
	case trace.Enter:
		return text.Say("This call has just begun. What does it do first?")
	case trace.Return:
		return text.Say("{1} returns. What does its caller do next?", view.Call(t.names, e.Call))
	}
	return text.Say("This call has just done: {1}. What does it do next?", view.Event(t.names, e))
}

func (t turn) canSkip() bool { return t.actor.From == puzzle.NoPeg }

// judge also takes the line after a skip for an answer: in the code, a skip is only a test that comes out true.
func (t turn) judge(typed string) Reply {
	p, question := t.read(typed)
	if question != nil {
		return Reply{Says: question}
	}
	reply := t.judgeStrictly(p)
	if t.next.Event.Kind == trace.Skip && reply.Outcome == Wrong {
		t.next = view.At(t.run.At(t.next.Event.Step.Next()))
		t.nextLine = t.code.Line(t.actor.Func, t.next.Event.Part())
		if t.judgeStrictly(p).Outcome == Right {
			return Reply{Outcome: Right, Says: text.Say("On the way there, a trace shows one more step: a skip.")}
		}
	}
	return reply
}

func (t turn) judgeStrictly(p prediction) Reply {
	switch {
	case p.kind == "" && p.line >= 0:
		return t.judgeLine(p.line - 1)
	case p.kind == "" && p.goesBack:
		return Reply{Says: text.Say("Yes, it is back in {1}. And what does that call do next?", view.ShortCall(t.actor))}
	case p.kind == "":
		return Reply{}
	}
	reply := t.judgeKind(p)
	if p.line >= 0 && (reply.Outcome == Right) != (t.judgeLine(p.line-1).Outcome == Right) {
		return Reply{Says: text.Say("Line {1} does something else than you say. Which of the two do you mean?", p.line)}
	}
	return reply
}

// judgeKind holds an answer to all that it says of the event, and to no more.
func (t turn) judgeKind(p prediction) Reply {
	want := t.next.Event
	disk := numberAfter(p.words, "disk")
	move, isMove := input.Move(p.rest, t.names, t.now.Pegs)
	switch {
	case p.kind != want.Kind:
		return t.wrongKind(p.kind)
	case p.kind == trace.Enter && !t.fitsCall(p.words):
		return wrong("It does make a call, but not that one. Just \"call\" will do here.")
	case p.kind == trace.Move && isMove && t.function(p.words) == "" && move != want.Move:
		return wrong("It does move a disk, but not {1}. Look at this call's own arguments.", view.MoveInWords(t.names, move))
	case (p.kind == trace.Move || p.kind == trace.Skip) && disk >= 0 && disk != want.Move.Disk:
		return wrong("It is not the turn of disk {1}. Look at this call's own arguments.", disk)
	case p.kind == trace.Return && p.backTo >= 0 && (want.Depth == 0 || p.backTo != t.next.Stack[want.Depth-1].Node.Call.Disk):
		return wrong("It does return, but not to that call. A call goes back to the one that made it.")
	}
	return Reply{Outcome: Right}
}

func (t turn) fitsCall(words []input.Word) bool {
	want, function := t.next.Event, t.function(words)
	says := func(word string) bool {
		return slices.ContainsFunc(words, func(w input.Word) bool { return w.Text == word })
	}
	got, whole := readCall(words, want.Call)
	isOtherSite := says("first") && want.At == trace.AtSecondCall || says("second") && want.At == trace.AtFirstCall
	isOtherSize := function != "" && !slices.Contains([]int{-1, want.Call.Disk}, numberAfter(words, function))
	return (function == "" || function == want.Call.Func) && (!whole || got == want.Call) && !isOtherSite && !isOtherSize
}

func (t turn) judgeLine(line int) Reply {
	function := t.code.Functions[t.actor.Func]
	first, end := function.First, function.End
	returned := t.now.Event.Kind == trace.Return
	isSilent := !slices.Contains(slices.Collect(maps.Values(t.code.Places)), line) // it makes no event
	switch {
	case line == t.nextLine:
		return Reply{Outcome: Right}
	case line < first || line >= end:
		return Reply{Says: text.Say("This function has no line {1}.", line+1)}
	case isSilent && (t.line < line && line < t.nextLine || loopPattern().MatchString(t.code.Lines[line])):
		return Reply{Says: text.Say("Yes, it passes through that line. And what does it do then?")}
	case returned && line == t.line:
		return wrong("That line made the call that has just returned, so it is done. It does not run again.")
	case returned && line < t.line:
		return wrong("A return does not start the caller again, as a loop would. The caller goes on from where it waited.")
	}
	return wrong("Line {1} is not next. Go down from the marked line, one line at a time.", line+1)
}

func (t turn) wrongKind(got trace.Kind) Reply {
	want, actor := t.next.Event, text.Plain.Of(view.ShortCall(t.actor))
	switch {
	case got == trace.Skip && !t.canSkip():
		return wrong("This recursion never skips a disk.")
	case want.At == trace.AtBase:
		return wrong("{1} has no disk to work on. Look at the first test in its code.", actor)
	case want.Kind == trace.Skip:
		return wrong("Look where disk {1} is now, and where it is wanted.", want.Move.Disk)
	case got == trace.Skip:
		return wrong("A disk is skipped only when a call looks at it and finds it where it is wanted.")
	case got == trace.Return:
		return wrong("{1} is not finished: a call returns only when its own lines have run.", actor)
	case want.Kind == trace.Return:
		return wrong("{1} has done all its work. Look what is left below the marked line.", actor)
	case got == trace.Move:
		return wrong("Not yet, or not here: {1} comes to another line before any move of its own.", actor)
	}
	return wrong("{1} needs no more help for now: nothing is in the way of its own disk.", actor)
}
