package quiz

import (
	"slices"
	"strings"

	"github.com/hanoi/hanoi/lessons/internal/answer"
	"github.com/hanoi/hanoi/solver"
	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/input"
	"github.com/hanoi/hanoi/trace/text"
	"github.com/hanoi/hanoi/trace/view"
)

// A Measure is something to count, spelled as in a lesson file.
type Measure string

type measure struct {
	name      Measure
	value     trace.Count
	terms     []addend
	is        text.Key // "the number of ..."
	ask, hint text.Key
}

func (p poser) measures() []measure {
	root, calls, open := p.run.Root, p.run.Root.Calls, trace.CountOf(uint64(p.run.Root.Height+1))
	if p.run.Program != nil { // the program itself is no call of the learner's
		calls, open = calls.Prev(), open.Prev()
	}
	all := []measure{
		{"moves", root.Moves, p.partTerms(func(n *trace.Node) trace.Count { return n.Moves }, trace.Move), "moves",
			"How many moves does it make?",
			"A tower of k disks takes 2^k - 1 moves. Add up the towers and the single moves."},
		{"calls", calls, p.partTerms(func(n *trace.Node) trace.Count { return n.Calls }, trace.Enter), "calls",
			"How many calls are made, with the outermost one?",
			"Count the calls at each level of the tree, from the top down."},
		{"open-calls", open, p.chainTerms(), "calls open at once",
			"How many calls are open at once, at the most?",
			"Follow one chain of calls down to the base case. Finished calls are gone."},
	}
	if p.run.Program != nil {
		return append(all, measure{"repeats", trace.CountOf(uint64(p.run.Repeats)), nil, "repeated calls",
			"How many calls have the same arguments as an earlier one?",
			"Count all the calls, and take away the different ones."})
	}
	plans := solver.PlansFor(p.run.Puzzle)
	steps := p.partTerms(func(n *trace.Node) trace.Count { return n.Steps }, trace.Enter, trace.Move, trace.Skip, trace.Return)
	const plan = "Count the moves before, between and after those of the largest misplaced disk, then add its own."
	return append(all, []measure{
		{"skips", root.Skips, p.partTerms(func(n *trace.Node) trace.Count { return n.Skips }, trace.Skip), "skips",
			"How many times is a disk skipped?",
			"A skip happens whenever a call finds its disk already where it is wanted."},
		{"steps", root.Steps, steps, "steps",
			"How many steps has the trace?",
			"Each call has an enter and a return. Add the moves and the skips."},
		{"fewest", p.run.Puzzle.Fewest(), p.planTerms(plans.Disk, plans.Detour.Less(plans.Direct)), "moves in a shortest solution",
			"How many moves has a shortest solution?",
			"Work out the direct plan and the detour, and take the shorter."},
		{"direct", plans.Direct, p.planTerms(plans.Disk, false), "moves in the direct plan",
			"How many moves does it take if the largest misplaced disk moves once?", plan},
		{"detour", plans.Detour, p.planTerms(plans.Disk, true), "moves in the detour",
			"How many moves does it take if the largest misplaced disk moves twice?", plan},
	}...)
}

func (p poser) count() (*Question, error) {
	all := p.measures()
	i := slices.IndexFunc(all, func(m measure) bool { return m.name == p.Of })
	if i < 0 {
		var names []Measure
		for _, m := range all {
			names = append(names, m.name)
		}
		return nil, text.Error(`a count needs "of", with one of: {1}`, text.List(names))
	}
	want, task := all[i], p.run.Puzzle
	q := numberQuestion(want.value, map[string]int{"n": task.Disks()}, func(got trace.Count) Reply {
		reply := p.judgeCount(got, want, all)
		reply.Picture = p.working(slices.Clone(want.terms))
		return reply
	})
	q.Hint = text.Say(want.hint)
	q.Ask = text.Say("{1}, with the recursion called {2}. {3}", view.Task(task), p.run.Name, want.ask)
	if _, _, tower := task.Tower(); p.run.Program != nil {
		q.Ask = text.Say("The program calls {1}. {2}", view.Call(p.names, p.outermost().Call), want.ask)
	} else if !tower {
		q.Scene = p.Puzzle(task, task.Start)
	}
	return q, nil
}

// numberQuestion returns a question that is answered with a sum, in which some letters may stand for numbers.
func numberQuestion(want trace.Count, letters map[string]int, explain func(got trace.Count) Reply) *Question {
	if letters["n"] == 0 {
		letters = nil
	}
	return &Question{
		Form:   text.Say("Type a number, or a sum like 2^5 + 1."),
		Answer: text.Plain.Of(want.String()),
		Judge: func(typed string) Reply {
			got, question := answer.Sum(typed, letters)
			switch {
			case question != nil:
				return Reply{Says: question}
			case got == want:
				return Reply{Outcome: Right}
			}
			reply := explain(got)
			if strings.ContainsAny(input.Fold(typed), "+-*^(/<") {
				reply.Says = text.Say("Your sum comes to {1}. {2}", got, reply.Says)
			}
			return reply
		},
	}
}

// judgeCount speaks to a wrong count.
func (p poser) judgeCount(got trace.Count, want measure, all []measure) Reply {
	_, _, tower := p.run.Puzzle.Tower()
	n, digits, wanted := uint64(p.run.Puzzle.Disks()), got.String(), want.value.String()
	ofCalls, isOneShort := want.name == "calls" || want.name == "open-calls", got.Next() == want.value
	switch {
	case tower && want.name == "moves" && got == trace.CountOf(2*n-1):
		return wrong("That is 2 times n, less 1. But each new disk doubles the work; it does not just add to it.")
	case got == want.value.Next():
		return wrong("Close: that is one too many.")
	case p.run.Program != nil:
		return tooFewOrMany(got, want.value)
	case isOneShort && ofCalls:
		return wrong("Did you count the outermost call, and the calls on 0 disks?")
	case isOneShort && want.name != "skips" && want.name != "steps":
		return wrong("Did you count every move of the largest disk itself?")
	case len(wanted) > 6 && len(digits) == len(wanted) && digits[:2] == wanted[:2]:
		return wrong("That is rounded. Give it exactly; a sum with ^ for the power will do.")
	}
	for _, other := range all {
		isLikely := other.name == "moves" || other.name == "calls" || !tower && other.name != "steps" && other.name != "skips"
		if other.value == got && isLikely {
			return wrong("That is the number of {1}. The question is about the {2}.", other.is, want.is)
		}
	}
	return tooFewOrMany(got, want.value)
}

func tooFewOrMany(got, want trace.Count) Reply {
	if got.Less(want) {
		return wrong("{1} is too few.", got)
	}
	return wrong("{1} is too many.", got)
}

// value asks what a recorded call returns.
func (p poser) value() (*Question, error) {
	now := view.At(p.run.At(p.Step))
	node := now.Stack[len(now.Stack)-1].Node
	want, err := input.Number(view.Value(node).String())
	if now.Event.Kind != trace.Enter || err != nil {
		return nil, text.Error("a value is asked at the step where a call begins that returns a whole number, but step {1} is: {2}",
			p.Step, view.Event(p.names, now.Event))
	}
	var given []text.Text
	for _, part := range node.Parts {
		if part.Callee != nil && view.Value(part.Callee) != nil && len(given) < 4 {
			given = append(given, text.Say("Its call {1} returns {2}.", view.Call(p.names, part.Callee.Call), view.Value(part.Callee)))
		}
	}
	q := numberQuestion(want, nil, func(got trace.Count) Reply {
		reply := wrong("It does not return {1}.", got)
		reply.Picture = given
		return reply
	})
	q.Ask = text.Say("What does {1} return?", view.Call(p.names, node.Call))
	q.Hint = text.Say("Trust the smaller calls: put in what each returns, and work out just this call's own line.")
	return q, nil
}
