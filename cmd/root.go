// Package cmd is the command line of hanoi.
//
// [Main] makes an invocation, which holds the streams and the language, and builds the cobra
// commands on it. Each command has a file, with a struct of its flags and a method that calls the
// library. Flags that several commands share are in the files named *_flags.go. A command returns
// an error rather than exiting, and the invocation turns that into a message and an exit status.
//
// Commands open files with invocation.open, and ask invocation.checkOverwrite before they replace
// one. A lesson runs its commands through the same code, with the limits set in in_lesson.go.
package cmd

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/hanoi/hanoi/trace/input"
	"github.com/hanoi/hanoi/trace/text"
)

const (
	exitSuccess = 0
	exitWrong   = 1
	exitStopped = 2
)

// errWrong ends a command that has printed a verdict of "wrong".
var errWrong = text.Error("the verdict is wrong")

// version is set by the linker in a release.
var version string

// Main runs hanoi with the arguments and streams of the process, and returns its exit status.
func Main() int {
	signal.Ignore(syscall.SIGPIPE) // so that a closed pipe is an error like any other
	inv := invocation{stdin: os.Stdin, stdout: os.Stdout, stderr: os.Stderr}
	return inv.report(inv.execute(os.Args[1:]))
}

func (inv *invocation) execute(args []string) error {
	if err := inv.chooseLocale(args); err != nil {
		return err
	}
	root := inv.rootCommand()
	if inv.lesson == nil {
		registerCompletions(root)
	}
	if len(args) > 0 && input.LooksNumeric(args[0]) && !strings.HasPrefix(args[0], "-") {
		return puzzleBeforeCommand(args[0])
	}
	var helpErr error // cobra gives a help function no way to return an error
	root.SetHelpFunc(func(c *cobra.Command, _ []string) { _, helpErr = io.WriteString(inv.stdout, inv.help(c)) })
	root.SetArgs(append([]string{}, args...)) // for nil, cobra would take the process's
	c, err := root.ExecuteC()
	if err != nil {
		return rewordCobrasError(c, err, args)
	}
	return helpErr
}

// report prints a command's error, if there is one, and returns its exit status.
func (inv *invocation) report(err error) int {
	switch {
	case err == nil || isClosedPipe(err):
		return exitSuccess
	case errors.Is(err, errWrong):
		return exitWrong
	default:
		inv.warn(text.OfError(err))
		return exitStopped
	}
}

func (inv *invocation) warn(message text.Text) {
	if message != nil {
		fmt.Fprintln(inv.stderr, "hanoi: "+strings.Join(text.VisibleLines(inv.catalogue.String(message)), "\n"))
	}
}

func (inv *invocation) rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "hanoi",
		Short: "See recursion at work, one step at a time",
		Long: `hanoi shows how recursion solves the Towers of Hanoi, one call at a time.

New to recursion? Start here:  hanoi lesson`,
		Example: `  hanoi lesson              a course that asks before it shows
  hanoi trace 3             the call tree for 3 disks
  hanoi step 3              step through it, forwards and backwards
  hanoi check mine.py       find the line that is wrong in your own program`,
		Version:       versionString(),
		SilenceUsage:  true,
		SilenceErrors: true,
	}
	addEncoding(root, &inv.encoding)
	addLocale(root)
	root.SetIn(inv.stdin)
	root.SetOut(inv.stdout)
	root.SetErr(inv.stderr)
	root.SetFlagErrorFunc(flagError)
	root.AddCommand(
		inv.lessonCommand(), inv.playCommand(), inv.traceCommand(), inv.stepCommand(), inv.codeCommand(),
		inv.solveCommand(), inv.checkCommand(), inv.gradeCommand(), inv.compareCommand(), inv.exportCommand(), inv.manCommand())
	refuseUnknownTopics(root)
	rewordCobrasHelp(root)
	return root
}

// refuseUnknownTopics mends cobra's own commands, which answer a mistyped word with help and success.
func refuseUnknownTopics(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, c := range root.Commands() {
		switch c.Name() {
		case "completion":
			c.RunE = func(c *cobra.Command, _ []string) error { return c.Help() } // only a command that runs checks its arguments
		case "help":
			c.Args = func(_ *cobra.Command, args []string) error {
				_, _, err := root.Find(args)
				return err
			}
		}
	}
}

func versionString() string {
	if version != "" {
		return version
	}
	if build, ok := debug.ReadBuildInfo(); ok && strings.HasPrefix(build.Main.Version, "v") {
		return build.Main.Version
	}
	return "0.0.0-devel"
}
