package quiz

import (
	"slices"

	"github.com/hanoi/hanoi/lessons/internal/markdown"
	"github.com/hanoi/hanoi/trace/text"
)

// An Option is one of a choice's answers, in Markdown.
type Option struct {
	Text  string
	Right bool
	Reply string // what to tell a learner who picks it, if it is wrong
}

const letters = "abcdefgh"

// choice asks the learner to pick one of the spec's options.
func (b builder) choice() (*Question, error) {
	right := slices.IndexFunc(b.Options, func(o Option) bool { return o.Right })
	switch {
	case len(b.Options) < 2 || len(b.Options) > len(letters):
		return nil, text.Error("a choice needs 2 to {1} options, but this has {2}", len(letters), len(b.Options))
	case right < 0 || slices.ContainsFunc(b.Options[right+1:], func(o Option) bool { return o.Right }):
		return nil, text.Error(`a choice needs exactly one option marked "right"`)
	case b.Ask == "":
		return nil, text.Error(`a choice needs its wording, in "ask"`)
	}
	picker := b.picker()
	q := &Question{
		Form:  text.Say("Type a letter."),
		Hint:  text.Say("Argue against each option in turn, and see which one stands."),
		Right: right,
		Judge: func(typed string) Reply {
			switch meant, clarify := picker.pick(typed); {
			case len(meant) == 0:
				return Reply{Message: clarify}
			case len(meant) > 1:
				var candidates []string
				for _, i := range meant {
					candidates = append(candidates, letters[i:i+1]+")")
				}
				return Reply{Message: text.Say("That could be {1}. Which do you mean?", text.Or(candidates))}
			case meant[0] == right:
				return Reply{Outcome: Right}
			default:
				return Reply{Outcome: Wrong, Message: markdown.Sentence(b.Options[meant[0]].Reply)}
			}
		},
	}
	for i, option := range b.Options {
		if meant, _ := picker.pick(letters[i : i+1]); !slices.Contains(meant, i) {
			return nil, text.Error(`an option reads "{1}", which is the letter of another; give it more words, as in "peg {1}"`,
				letters[i:i+1])
		}
		q.Options = append(q.Options, text.Join(text.Strong.Of(letters[i:i+1]+") "), markdown.Sentence(option.Text)))
	}
	q.Answer = q.Options[right]
	return q, nil
}
