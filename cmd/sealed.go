package cmd

import (
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hanoi/hanoi/lessons"
	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/term"
	"github.com/hanoi/hanoi/trace/text"
)

// A lesson's commands run here, in a host that has no files but the lesson's
// named blocks, no input, and nowhere to write but a small buffer.

var (
	errSealed = text.Error("a lesson cannot do that")

	sealedCommands = []string{"trace", "solve", "step", "code", "check", "compare", "play"}
)

func sealedHanoi() lessons.Hanoi {
	return lessons.Hanoi{Run: runSealed, Solve: solveSealed}
}

func sealedHost(files lessons.Blocks, pen term.Pen, out io.Writer) *host {
	return &host{stdin: strings.NewReader(""), stdout: out, stderr: out, catalogue: pen.Catalogue, sealed: &seal{pen, files}}
}

// A seal marks the host of a lesson's command.
type seal struct {
	pen   term.Pen // the lesson's own
	files lessons.Blocks
}

func (s *seal) open(name string) (io.ReadCloser, error) {
	contents, ok := s.files[name]
	if !ok {
		return nil, text.Error("{1}: it reads no files, and has no block marked: file {2}", errSealed, name)
	}
	return io.NopCloser(strings.NewReader(contents)), nil
}

func runSealed(args []string, files lessons.Blocks, pen term.Pen) (string, error) {
	if len(args) == 0 || !slices.Contains(sealedCommands, args[0]) {
		return "", text.Error("{1}: it runs only hanoi {2}", errSealed, text.Or(sealedCommands))
	}
	var out smallBuffer
	h := sealedHost(files, pen, &out)
	err := h.execute(args)
	if errors.Is(err, errSealed) {
		return "", err
	}
	h.conclude(err) // a refusal is output too, and a lesson may want to show one
	return out.text.String(), nil
}

func solveSealed(args []string, files lessons.Blocks) (*trace.Source, error) {
	var f puzzleFlags
	c := &cobra.Command{Use: "hanoi step"}
	f.addTo(c)
	c.SetOut(io.Discard)
	if err := c.ParseFlags(args); err != nil {
		return nil, err
	}
	source, _, err := f.source(sealedHost(files, term.Pen{}, io.Discard), c.Flags().Args())
	return source, err
}

type smallBuffer struct {
	text strings.Builder
}

func (b *smallBuffer) Write(p []byte) (int, error) {
	if b.text.Len()+len(p) > lessons.MaxSize {
		return 0, text.Error("{1}: the output is over the limit of 1 MB; show less with --depth, --steps or --moves", errSealed)
	}
	return b.text.Write(p)
}
