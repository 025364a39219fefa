package cmd

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

const (
	completionKey = "words"
	listType      = "WORDS" // the type of a flag that takes several words, with commas between them
)

// completeWith makes the shell offer these words for a flag, and no file names.
func completeWith[T ~string](c *cobra.Command, name string, words []T) {
	c.Flags().Lookup(name).Annotations = completions(words)
}

func completions[T ~string](words []T) map[string][]string {
	return map[string][]string{completionKey: toStrings(words)}
}

// registerCompletions hands cobra the words of completeWith. It is called only for the real command
// line, because cobra never frees what is registered, and a lesson may run thousands of commands.
func registerCompletions(c *cobra.Command) {
	c.LocalFlags().VisitAll(func(flag *pflag.Flag) {
		if words, ok := flag.Annotations[completionKey]; ok {
			// This fails only for a flag that is unknown or already registered.
			_ = c.RegisterFlagCompletionFunc(flag.Name, completer(words, flag.Value.Type() == listType))
		}
	})
	for _, inner := range c.Commands() {
		registerCompletions(inner)
	}
}

func completer(words []string, isList bool) cobra.CompletionFunc {
	return func(_ *cobra.Command, _ []string, typed string) (offers []string, _ cobra.ShellCompDirective) {
		before := ""
		if isList {
			before = typed[:strings.LastIndex(typed, ",")+1]
		}
		for _, word := range words {
			if !slices.Contains(strings.Split(before, ","), word) {
				offers = append(offers, before+word)
			}
		}
		return offers, cobra.ShellCompDirectiveNoFileComp
	}
}
