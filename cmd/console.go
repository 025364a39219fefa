package cmd

import (
	"os"
	"strings"

	tea "charm.land/bubbletea/v2"
	"github.com/spf13/cobra"

	"github.com/hanoi/hanoi/trace/term"
)

// consoleFlags belong to the interactive commands.
type consoleFlags struct {
	styleFlags
	plain bool
}

func (f *consoleFlags) addTo(c *cobra.Command) {
	f.styleFlags.addTo(c)
	c.Flags().BoolVar(&f.plain, "plain", false, "lines in and lines out, with no drawing: for screen readers and scripts")
}

// interact calls run with a console. If the puzzle has used up standard input, the console reads the terminal.
func (f *consoleFlags) interact(inv *invocation, stdinIsUsedUp bool, run func(*term.Console) error) error {
	in, live := inv.stdin, isTerminal(inv.stdin)
	if stdinIsUsedUp && !live {
		in = strings.NewReader("")
		if isTerminal(inv.stdout) {
			keys, screen, err := tea.OpenTTY()
			if err != nil {
				return err
			}
			defer keys.Close()
			defer screen.Close()
			in, live = keys, true
		}
	}
	if file, ok := in.(*os.File); ok && isRegularFile(file) {
		in = inv.encoding.Decode(in) // on a pipe the decoder would block, waiting for enough bytes to see a byte order mark
	}
	c := term.NewConsole(in, inv.stdout, f.pen(inv, inv.stdout))
	c.Live = live
	c.Drawn = live && !f.plain && isTerminal(inv.stdout) && os.Getenv("TERM") != "dumb"
	return run(c)
}
