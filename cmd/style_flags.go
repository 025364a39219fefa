package cmd

import (
	"io"
	"os"

	"github.com/spf13/cobra"

	"github.com/hanoi/hanoi/trace/term"
	"github.com/hanoi/hanoi/trace/text"
)

// styleFlags choose how terminal output is drawn.
type styleFlags struct {
	color string
	ascii bool
}

func (f *styleFlags) addTo(c *cobra.Command) {
	f.color = "auto"
	addChoice(c, &f.color, "color", "when to use colour", "auto", "always", "never")
	c.Flags().BoolVar(&f.ascii, "ascii", false, "draw with ASCII characters only")
}

// pen returns the pen for output that goes to w, which is nil for a file.
func (f *styleFlags) pen(inv *invocation, w io.Writer) term.Pen {
	pen := term.NewPen(f.resolve(inv, w))
	pen.Catalogue = inv.catalogue
	return pen
}

func (f *styleFlags) resolve(inv *invocation, w io.Writer) (coloured, ascii bool) {
	if inv.lesson != nil { // a lesson's command may turn colour off or ASCII on, but cannot undo the learner's choice
		learners := inv.lesson.pen
		return learners.Coloured() && f.color != "never", learners.ASCII() || f.ascii
	}
	wanted := os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb" && isTerminal(w)
	return f.color == "always" || f.color == "auto" && wanted, f.ascii
}

// print writes lines to standard output.
func (f *styleFlags) print(inv *invocation, lines []text.Text) error {
	c := term.NewConsole(inv.stdin, inv.stdout, f.pen(inv, inv.stdout))
	c.Print(lines...)
	return c.Err()
}
