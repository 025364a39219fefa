package cmd

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hanoi/hanoi/solver/program"
	"github.com/hanoi/hanoi/trace/input"
	"github.com/hanoi/hanoi/trace/text"
)

// A choice is a flag that takes one of a few words.
type choice[T ~string] struct {
	value   *T
	allowed []T
}

func addChoice[T ~string](c *cobra.Command, value *T, name, usage string, allowed ...T) {
	c.Flags().Var(choice[T]{value, allowed}, name, usage+": "+listWords(allowed))
	completeWith(c, name, allowed)
}

func (c choice[T]) String() string { return string(*c.value) }
func (c choice[T]) Type() string   { return "WORD" }

func (c choice[T]) Set(s string) error {
	word := T(strings.ToLower(strings.TrimSpace(s)))
	if !slices.Contains(c.allowed, word) {
		return text.Error("choose {1}", text.Or(c.allowed))
	}
	*c.value = word
	return nil
}

// choices is a flag that takes several of a few words, with commas between them.
type choices[T ~string] struct {
	values  *[]T
	allowed []T
}

func addChoices[T ~string](c *cobra.Command, values *[]T, name, usage string, allowed ...T) {
	c.Flags().Var(choices[T]{values, allowed}, name, usage+": "+strings.Join(toStrings(allowed), ","))
	completeWith(c, name, allowed)
}

func (c choices[T]) String() string { return strings.Join(toStrings(*c.values), ",") }
func (c choices[T]) Type() string   { return listType }

func (c choices[T]) Set(s string) error {
	for part := range strings.SplitSeq(s, ",") {
		var word T
		if err := (choice[T]{&word, c.allowed}).Set(part); err != nil {
			return err
		}
		*c.values = append(*c.values, word)
	}
	return nil
}

// addText adds a string flag for which the shell does not offer file names.
func addText(c *cobra.Command, value *string, name, usage string) {
	c.Flags().StringVar(value, name, "", usage)
	completeWith[string](c, name, nil)
}

func toStrings[T ~string](words []T) []string {
	var list []string
	for _, word := range words {
		list = append(list, string(word))
	}
	return list
}

// listWords returns "a, b or c" in English, for help, which is translated a whole paragraph
// at a time. A message uses text.Or instead.
func listWords[T ~string](words []T) string {
	list := toStrings(words)
	if len(list) == 1 {
		return list[0]
	}
	return strings.Join(list[:len(list)-1], ", ") + " or " + list[len(list)-1]
}

// exclusive returns an error if more than one of the named flags is given.
func exclusive(c *cobra.Command, names ...string) error {
	given := slices.DeleteFunc(names, func(name string) bool { return !c.Flags().Changed(name) })
	if len(given) > 1 {
		return text.Error("--{1} and --{2} do not go together; leave one out", given[0], given[1])
	}
	return nil
}

type encodingFlag struct{ *input.Encoding }

func addEncoding(root *cobra.Command, encoding *input.Encoding) {
	root.PersistentFlags().Var(encodingFlag{encoding}, "encoding", "how the text that is read was saved, such as gbk")
	root.PersistentFlags().Lookup("encoding").Annotations = completions([]string{"utf-8", "gbk", "big5", "shift_jis", "euc-kr", "latin1"})
}

func (f encodingFlag) Type() string { return "NAME" }

func (f encodingFlag) Set(name string) (err error) {
	*f.Encoding, err = input.ParseEncoding(name)
	return err
}

type memoryFlag struct{ *program.Memory }

func addMemory(c *cobra.Command, memory *program.Memory) {
	*memory = program.DefaultMemory
	c.Flags().Var(memoryFlag{memory}, "memory", "how much memory one run of a program may use")
	completeWith(c, "memory", []string{"128MB", "256MB", "512MB", "1GB", "2GB", "4GB"})
}

func (f memoryFlag) Type() string { return "SIZE" }

// String leaves out the space, so that the value can be typed without quotes.
func (f memoryFlag) String() string { return strings.ReplaceAll(f.Memory.String(), " ", "") }

func (f memoryFlag) Set(amount string) (err error) {
	*f.Memory, err = program.ParseMemory(amount)
	return err
}
