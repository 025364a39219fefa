package cmd

import (
	"bytes"
	"io"

	"github.com/spf13/cobra"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/output"
	"github.com/hanoi/hanoi/trace/text"
)

const maxLines = 100_000_000

// outputFlags say where a command's lines go, and how many there may be.
type outputFlags struct {
	path  string
	all   bool
	trace *trace.Source // what is written, if that is a saved trace
}

func (f *outputFlags) addTo(c *cobra.Command) {
	c.Flags().StringVarP(&f.path, "output", "o", "", "write to `FILE`, which is replaced only once the new one is whole")
	c.Flags().BoolVar(&f.all, "all", false, "print every line, however many there are")
}

func (f *outputFlags) toFile() bool { return f.path != "" && f.path != "-" }

// limitLines returns an error if there are too many lines. fewer are the flags that it suggests.
func (f *outputFlags) limitLines(lines float64, size text.Text, fewer ...string) error {
	if lines > maxLines && !f.all {
		return text.Error("that is {1} lines, and the limit is 100 million.\nSee less with {2}, or print them anyway with --all",
			size, text.Or(fewer))
	}
	return nil
}

// write calls fill with the file of -o, or else with standard output. lines is an estimate for
// the progress meter.
func (f *outputFlags) write(inv *invocation, lines float64, fill func(io.Writer) error) (err error) {
	stream := inv.stdout
	if f.toFile() {
		if inv.lesson != nil {
			return text.Error("{1}: it writes no files, so leave out -o", errLessonCannot)
		}
		// Replacing the file behind one of our own streams would undo the shell's >>.
		if writesTo(inv.stdout, f.path) {
			f.path = "-"
		} else if writesTo(inv.stderr, f.path) {
			f.path, stream = "-", inv.stderr
		} else if err := inv.checkOverwrite(f.path, f.trace); err != nil {
			return err
		}
	}
	if !f.toFile() && !isRegularFile(stream) {
		widenPipe(stream)
		return fill(stream) // a meter would garble a pager, or the output itself
	}
	counter := lineCounter{meter: inv.meter(lines)}
	defer counter.meter.Clear()
	count := func(w io.Writer) error {
		counter.w = w
		return fill(&counter)
	}
	if f.toFile() {
		ctx, stop := untilInterrupted()
		defer stop()
		err = output.Replace(ctx, f.path, count)
	} else {
		err = count(stream)
	}
	return err
}

type lineCounter struct {
	w     io.Writer
	meter *output.Meter
}

func (c *lineCounter) Write(p []byte) (int, error) {
	if c.meter != nil {
		c.meter.Add(bytes.Count(p, []byte("\n")))
	}
	return c.w.Write(p)
}
