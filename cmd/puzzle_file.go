package cmd

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"

	"github.com/hanoi/hanoi/solver"
	"github.com/hanoi/hanoi/trace/file"
	"github.com/hanoi/hanoi/trace/input"
	"github.com/hanoi/hanoi/trace/judge"
	"github.com/hanoi/hanoi/trace/text"
)

const maxPuzzleSize = input.MB

// readPuzzle reads a judge's input or a saved trace, told apart by their contents.
func (h *host) readPuzzle(name string) (namedPuzzle, error) {
	var named namedPuzzle
	if name != "-" {
		named.file = name
	}
	opened, label, err := h.input(name)
	if errors.Is(err, fs.ErrNotExist) {
		return named, text.Error("{1}; a puzzle is a file, a number of disks, or words like: 2 a b c", err)
	}
	if err != nil {
		return named, err
	}
	defer opened.Close()

	decoded := h.encoding.DecodeUnchecked(opened) // both readers check what they use
	head, err := io.ReadAll(io.LimitReader(decoded, maxPuzzleSize+1))
	var warnings []error
	switch {
	case err != nil:
	case file.Is(string(head)):
		if name == "-" {
			h.inputs.stdinHead = string(head)
		}
		if named.saved, warnings, err = file.Read(io.MultiReader(bytes.NewReader(head), decoded), solver.Run); err == nil {
			named.Puzzle, h.inputs.trace = named.saved.Puzzle, named.saved
		}
	case len(head) > maxPuzzleSize:
		err = text.Error("it holds {1}, and the limit for a puzzle file is {2} MB",
			sizeOver(opened, maxPuzzleSize), maxPuzzleSize/input.MB)
	default:
		named.typed = string(head)
		if named.Input, err = judge.Parse(named.typed); err == nil {
			h.warn(named.Doubt())
		}
	}
	for _, warning := range warnings {
		h.warn(text.OfError(input.In(label, warning)))
	}
	if errors.Is(err, file.ErrTooLarge) {
		err = text.Error("it holds {1}, and {2}. Save the run as JSON, "+
			"or a part of it with --depth or --steps", sizeOver(opened, file.MaxSize), err)
	}
	if err != nil {
		return named, input.In(label, err)
	}
	return named, nil
}

// sizeOver gives the size of an input that holds more than limit bytes.
func sizeOver(r io.Reader, limit int) text.Text {
	if file, ok := r.(fs.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
			return text.Say("{1} bytes ({2} MB)", info.Size(), fmt.Sprintf("%.1f", float64(info.Size())/input.MB))
		}
	}
	return text.Say("more than {1} MB", limit/input.MB)
}
