package cmd

import (
	"errors"
	"fmt"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/hanoi/hanoi/trace/input"
	"github.com/hanoi/hanoi/trace/puzzle"
	"github.com/hanoi/hanoi/trace/text"
)

// rewordCobrasError puts cobra's errors into words that can be translated. They have no types, so it reads their English.
func rewordCobrasError(c *cobra.Command, err error, args []string) error {
	says := func(format string, values ...any) bool {
		_, mismatch := fmt.Sscanf(err.Error(), format, values...)
		return mismatch == nil
	}
	var word string
	var wanted, given int
	switch {
	case says("unknown command %q", &word):
		return unknownCommand(c, word)
	case says("accepts at most %d arg(s), received %d", &wanted, &given):
		return text.Error("{1} takes at most {2} {2|argument|arguments}, but was given {3}; see {1} --help", c.CommandPath(), wanted, given)
	case says("accepts %d arg(s), received %d", &wanted, &given):
		return text.Error("{1} takes {2} {2|argument|arguments}, but was given {3}; see {1} --help", c.CommandPath(), wanted, given)
	case says("requires at least %d arg(s), only received %d", &wanted, &given):
		return text.Error("{1} takes at least {2} {2|argument|arguments}, but was given {3}; see {1} --help",
			c.CommandPath(), wanted, given)
	case runtime.GOOS == "windows" && slices.ContainsFunc(args, func(arg string) bool { return strings.HasPrefix(arg, "'") }):
		return text.Error("{1}\nIn cmd.exe single quotes do not quote; use double quotes", err)
	}
	return err
}

func unknownCommand(c *cobra.Command, word string) error {
	if c.Name() == "help" {
		c = c.Root()
	}
	c.SuggestionsMinimumDistance = 2
	switch similar := c.SuggestionsFor(word); {
	case !c.HasSubCommands():
		return text.Error("{1} takes no arguments, but was given {2}", c.CommandPath(), text.Quote(word))
	case !c.HasParent() && filepath.Ext(word) != "":
		return puzzleBeforeCommand(word)
	case len(similar) > 0:
		return text.Error("unknown command {1}; did you mean {2}?", text.Quote(word), text.Or(similar))
	}
	return text.Error("unknown command {1}; see {2} --help", text.Quote(word), c.CommandPath())
}

func puzzleBeforeCommand(word string) error {
	return text.Error("a command comes before the puzzle or program, as in 'hanoi trace {1}'; see hanoi --help", word)
}

func flagError(c *cobra.Command, err error) error {
	unknown, ok := errors.AsType[*pflag.NotExistError](err)
	if ok && c.Flags().Lookup("random") != nil && input.LooksNumeric(unknown.GetSpecifiedShortnames()) {
		return text.Error("-{1} is negative; the number of disks is from 0 to {2}", unknown.GetSpecifiedShortnames(), puzzle.MaxDisks)
	}
	return text.Error("{1}\nRun '{2} --help' to see the flags", flagProblem(err), c.CommandPath())
}

func flagProblem(err error) error {
	switch err := err.(type) {
	case *pflag.NotExistError:
		if short := err.GetSpecifiedShortnames(); short != "" {
			return text.Error("unknown flag: {1}", "-"+short)
		}
		return text.Error("unknown flag: {1}", "--"+err.GetSpecifiedName())
	case *pflag.InvalidSyntaxError:
		return text.Error("unknown flag: {1}", err.GetSpecifiedFlag())
	case *pflag.ValueRequiredError:
		return text.Error("--{1} needs a value", err.GetFlag().Name)
	case *pflag.InvalidValueError:
		return text.Error("--{1} cannot be {2}: {3}", err.GetFlag().Name, text.Quote(err.GetValue()), valueProblem(err))
	}
	return err
}

// valueProblem explains a bad number, boolean or duration, for which pflag only passes on the standard library's error.
func valueProblem(err *pflag.InvalidValueError) error {
	switch kind := err.GetFlag().Value.Type(); {
	case errors.Is(err, strconv.ErrRange):
		return text.Error("that number is too large")
	case kind == "bool":
		return text.Error("this flag takes no value")
	case kind == "duration":
		return text.Error("expected a time such as 10s or 500ms")
	case errors.Is(err, strconv.ErrSyntax):
		return text.Error("expected a whole number")
	}
	return err.Unwrap()
}
