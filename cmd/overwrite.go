package cmd

import (
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/output"
	"github.com/hanoi/hanoi/trace/text"
)

// Every file that a command is about to replace goes through checkOverwrite. It keeps what
// hanoi could not make again: the command's own inputs, programs, lessons, and saved traces.
// Only a saved trace may replace a saved trace, and only if that loses nobody's work.

// inputs are what a command has read so far.
type inputs struct {
	files []fs.FileInfo
	trace *trace.Source // the saved trace among them, if there is one
	// stdinHead is the beginning of that trace, if it came from standard input.
	// A pipe does not say which file it was filled from, so we compare the contents.
	stdinHead string
}

// noteInput records that the command reads a file; "-" is standard input.
func (inv *invocation) noteInput(name string) {
	stat := func() (fs.FileInfo, error) { return os.Stat(name) }
	if file, ok := inv.stdin.(*os.File); ok && name == "-" {
		stat = file.Stat
	}
	if info, err := stat(); err == nil && info.Mode().IsRegular() {
		inv.inputs.files = append(inv.inputs.files, info)
	}
}

// checkOverwrite returns an error if the file at path must not be replaced.
// newTrace is the trace that is to be saved there, or nil for any other output.
func (inv *invocation) checkOverwrite(path string, newTrace *trace.Source) error {
	info, err := os.Stat(path)
	isInput := slices.ContainsFunc(inv.inputs.files, func(in fs.FileInfo) bool { return os.SameFile(in, info) })
	if err != nil || output.IsStream(path) && !isInput {
		return nil // nothing is replaced, and whoever writes reports a bad path
	}
	kind, head, err := identify(path)
	if err != nil {
		return err
	}
	isInput = isInput || inv.inputs.stdinHead != "" && strings.HasPrefix(head, inv.inputs.stdinHead)
	read := inv.inputs.trace
	savesAgain := newTrace != nil && read != nil && newTrace.Root == read.Root
	switch {
	case isInput && !savesAgain:
		return text.Error("{1} is also an input of this command, and -o would destroy it; give -o another name", path)
	case isInput && isPartOf(newTrace, read):
		return text.Error("{1} holds the trace that was read, and saving only a part there would lose the rest; give -o another name", path)
	case kind == programFile:
		return text.Error("{1} is a program, and this output would destroy it; write to another name", path)
	case kind == lessonFile:
		return text.Error("{1} is a lesson, and this output would destroy it; write to another name", path)
	case kind == traceFile && newTrace == nil:
		return text.Error("{1} is a saved trace, and this output would destroy it; write to another name", path)
	case kind == traceFile:
		return inv.checkAnnotationsKept(path, newTrace)
	}
	return nil
}

// isPartOf reports whether part, which was narrowed from whole, leaves out some of its events.
func isPartOf(part, whole *trace.Source) bool {
	return part.First != whole.First || part.Last != whole.Last || part.IsFolded() && part.Fold < whole.Fold
}
