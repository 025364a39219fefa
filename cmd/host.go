package cmd

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"os/signal"
	"runtime"
	"syscall"

	"golang.org/x/term"

	"github.com/hanoi/hanoi/trace/input"
	"github.com/hanoi/hanoi/trace/output"
	"github.com/hanoi/hanoi/trace/text"
)

// A host is a command's streams, and its way to read files.
type host struct {
	stdin          io.Reader
	stdout, stderr io.Writer
	catalogue      text.Catalogue
	encoding       input.Encoding // of all the text that it reads
	sealed         *seal          // set for a command in a lesson
	inputs         inputs
}

// open opens a file to read, and notes it as an input. In a lesson the files are the lesson's blocks.
func (h *host) open(name string) (io.ReadCloser, error) {
	if h.sealed != nil {
		return h.sealed.open(name)
	}
	h.noteInput(name)
	file, err := os.Open(name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, input.In(name, fs.ErrNotExist)
	}
	if err != nil {
		return nil, err
	}
	if info, err := file.Stat(); err == nil && info.IsDir() {
		file.Close()
		return nil, text.Error("{1} is a folder; expected a file", name)
	}
	return file, nil
}

// input opens a file, or standard input for "-", and says what to call it.
func (h *host) input(name string) (r io.ReadCloser, label string, err error) {
	if name == "-" {
		h.noteInput(name)
		return io.NopCloser(h.stdin), h.catalogue.String(text.Say("standard input")), nil
	}
	r, err = h.open(name)
	return r, name, err
}

// textInput is input, decoded as --encoding says.
func (h *host) textInput(name string) (io.ReadCloser, string, error) {
	r, label, err := h.input(name)
	if err != nil {
		return nil, label, err
	}
	return struct {
		io.Reader
		io.Closer
	}{h.encoding.Decode(r), r}, label, nil
}

func (h *host) readsTerminal() bool {
	file, ok := h.stdin.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// isNamed reports whether a stream is the file at a path.
func isNamed(w io.Writer, path string) bool {
	file, ok := w.(*os.File)
	if !ok {
		return false
	}
	open, _ := file.Stat()
	named, _ := os.Stat(path)
	// Windows gives no identity to a pipe or a device, so there os.SameFile takes NUL for the console.
	return os.SameFile(open, named) && (runtime.GOOS != "windows" || named.Mode().IsRegular())
}

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// terminalWidth is 0 unless w is a terminal.
func terminalWidth(w io.Writer) (width int) {
	if file, ok := w.(*os.File); ok {
		width, _, _ = term.GetSize(int(file.Fd()))
	}
	return max(0, width)
}

func isRegularFile(w io.Writer) bool {
	file, ok := w.(*os.File)
	if !ok {
		return false
	}
	info, err := file.Stat()
	return err == nil && info.Mode().IsRegular()
}

func isClosedPipe(err error) bool {
	const errorBrokenPipe, errorNoData = 109, 232 // what Windows says in place of EPIPE
	errno, _ := errors.AsType[syscall.Errno](err)
	return errno == syscall.EPIPE || runtime.GOOS == "windows" && (errno == errorBrokenPipe || errno == errorNoData)
}

// meter returns nil unless somebody is there to watch.
func (h *host) meter(total float64) *output.Meter {
	if !isTerminal(h.stderr) {
		return nil
	}
	return output.NewMeter(h.stderr, total, h.catalogue)
}

// untilInterrupted lets a command that writes files clear up after Ctrl-C.
// A second Ctrl-C ends the process at once.
func untilInterrupted() (context.Context, context.CancelFunc) {
	signals := []os.Signal{syscall.SIGTERM}
	for _, s := range []os.Signal{os.Interrupt, syscall.SIGHUP} {
		if !signal.Ignored(s) { // as it is under nohup, or behind a script's &
			signals = append(signals, s)
		}
	}
	ctx, stop := signal.NotifyContext(context.Background(), signals...)
	context.AfterFunc(ctx, stop)
	return ctx, stop
}
