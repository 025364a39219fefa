// Package cmd is the command line of hanoi. It has a file for each command,
// which reads the flags and calls the library.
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
	h := host{stdin: os.Stdin, stdout: os.Stdout, stderr: os.Stderr}
	return h.conclude(h.execute(os.Args[1:]))
}

func (h *host) execute(args []string) error {
	if err := h.chooseLocale(args); err != nil {
		return err
	}
	root := h.rootCommand()
	if h.sealed == nil {
		registerCompletions(root)
	}
	if len(args) > 0 && input.LooksNumeric(args[0]) && !strings.HasPrefix(args[0], "-") {
		return puzzleBeforeCommand(args[0])
	}
	var helpErr error // which cobra would drop
	root.SetHelpFunc(func(c *cobra.Command, _ []string) { _, helpErr = io.WriteString(h.stdout, h.help(c)) })
	root.SetArgs(append([]string{}, args...)) // for nil, cobra would take the process's
	c, err := root.ExecuteC()
	if err != nil {
		return reworded(c, err, args)
	}
	return helpErr
}

// conclude reports how a command ended, and returns its exit status.
func (h *host) conclude(err error) int {
	switch {
	case err == nil || isClosedPipe(err):
		return exitSuccess
	case errors.Is(err, errWrong):
		return exitWrong
	default:
		h.warn(text.OfError(err))
		return exitStopped
	}
}

func (h *host) warn(message text.Text) {
	if message != nil {
		fmt.Fprintln(h.stderr, "hanoi: "+strings.Join(text.VisibleLines(h.catalogue.String(message)), "\n"))
	}
}

func (h *host) rootCommand() *cobra.Command {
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
	addEncoding(root, &h.encoding)
	addLocale(root)
	root.SetIn(h.stdin)
	root.SetOut(h.stdout)
	root.SetErr(h.stderr)
	root.SetFlagErrorFunc(flagError)
	root.AddCommand(
		h.lessonCommand(), h.playCommand(), h.traceCommand(), h.stepCommand(), h.codeCommand(),
		h.solveCommand(), h.checkCommand(), h.gradeCommand(), h.compareCommand(), h.exportCommand(), h.manCommand())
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
