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
func (inv *invocation) readPuzzle(name string) (givenPuzzle, error) {
	var given givenPuzzle
	if name != "-" {
		given.file = name
	}
	opened, label, err := inv.input(name)
	if errors.Is(err, fs.ErrNotExist) {
		return given, text.Error("{1}; a puzzle is a file, a number of disks, or words like: 2 a b c", err)
	}
	if err != nil {
		return given, err
	}
	defer opened.Close()

	decoded := inv.encoding.DecodeUnchecked(opened) // file.Read and judge.Parse report bad UTF-8 themselves
	head, err := io.ReadAll(io.LimitReader(decoded, maxPuzzleSize+1))
	var warnings []error
	switch {
	case err != nil:
	case file.Is(string(head)):
		if given.saved, warnings, err = file.Read(io.MultiReader(bytes.NewReader(head), decoded), solver.Run); err == nil {
			given.Puzzle = given.saved.Puzzle
		}
	case len(head) > maxPuzzleSize:
		err = text.Error("it holds {1}, and the limit for a puzzle file is {2} MB",
			describeSize(opened, maxPuzzleSize), maxPuzzleSize/input.MB)
	default:
		given.typed = string(head)
		if given.Input, err = judge.Parse(given.typed); err == nil {
			inv.warn(given.Warning())
		}
	}
	for _, warning := range warnings {
		inv.warn(text.OfError(input.In(label, warning)))
	}
	if errors.Is(err, file.ErrTooLarge) {
		err = text.Error("it holds {1}, and {2}. Have hanoi save the run again, "+
			"or a part of it with --depth or --steps", describeSize(opened, file.MaxSize), err)
	}
	if err != nil {
		return given, input.In(label, err)
	}
	return given, nil
}

// describeSize gives the size of an input that holds more than limit bytes.
func describeSize(r io.Reader, limit int) text.Text {
	if file, ok := r.(fs.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
			return text.Say("{1} bytes ({2} MB)", info.Size(), fmt.Sprintf("%.1f", float64(info.Size())/input.MB))
		}
	}
	return text.Say("more than {1} MB", limit/input.MB)
}
