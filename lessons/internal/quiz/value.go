package quiz

import (
	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/input"
	"github.com/hanoi/hanoi/trace/text"
	"github.com/hanoi/hanoi/trace/view"
)

// value asks what a recorded call returns.
func (b builder) value() (*Question, error) {
	now := view.At(b.run.At(b.Step))
	node := now.Stack[len(now.Stack)-1].Node
	want, err := input.Number(view.Value(node).String())
	if now.Event.Kind != trace.Enter || err != nil {
		return nil, text.Error("a value is asked at the step where a call begins that returns a whole number, but step {1} is: {2}",
			b.Step, view.Event(b.names, now.Event))
	}
	var given []text.Text
	for _, part := range node.Parts {
		if part.Callee != nil && view.Value(part.Callee) != nil && len(given) < 4 {
			given = append(given, text.Say("Its call {1} returns {2}.", view.Call(b.names, part.Callee.Call), view.Value(part.Callee)))
		}
	}
	q := numberQuestion(want, nil, func(got trace.Count) Reply {
		reply := wrong("It does not return {1}.", got)
		reply.Picture = given
		return reply
	})
	q.Ask = text.Say("What does {1} return?", view.Call(b.names, node.Call))
	q.Hint = text.Say("Trust the smaller calls: put in what each returns, and work out just this call's own line.")
	return q, nil
}
