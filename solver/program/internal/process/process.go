// Package process runs a command so that nothing that it starts outlives it.
package process

import (
	"bytes"
	"context"
	"io"
	"os"
	"os/exec"
	"sync"
	"time"
)

const (
	grace      = 500 * time.Millisecond // between the warning and the kill
	drainLimit = 3 * time.Second        // on waiting for a process that left the group and kept our pipe
	maxKept    = 64 << 10               // bytes of a command's messages
)

// A Signal is what the system ended a process with.
type Signal uint8

// The signals that get a sentence of their own.
const (
	NoSignal Signal = iota
	BadMemory
	BadArithmetic
	StackOverflow
	Abort
	OtherSignal
)

// An Exit says how a process ended.
type Exit struct {
	Status      int
	Signal      Signal
	Description string // the system's own
	Stopped     bool   // because the context ended
	Stderr      string // its beginning
}

// Run runs a command, and hands its standard output to read. When the command
// ends, or ctx does, all that it started is killed. The error is that of starting it.
func Run(ctx context.Context, command *exec.Cmd, read func(stdout io.Reader)) (Exit, error) {
	var readers sync.WaitGroup
	var stderr string
	outRead, outWrite, err := pipeTo(&readers, read)
	if err != nil {
		return Exit{}, err
	}
	errRead, errWrite, err := pipeTo(&readers, func(r io.Reader) { stderr = beginning(r) })
	if err != nil {
		outWrite.Close()
		readers.Wait()
		return Exit{}, err
	}
	command.Stdout, command.Stderr = outWrite, errWrite
	group, err := start(command)
	outWrite.Close()
	errWrite.Close()
	if err != nil {
		readers.Wait()
		return Exit{}, err
	}
	stopped := wait(ctx, command, group)
	giveUp := time.AfterFunc(drainLimit, func() { outRead.Close(); errRead.Close() })
	defer giveUp.Stop()
	readers.Wait()
	state := command.ProcessState
	return Exit{Status: state.ExitCode(), Signal: signalOf(state), Description: state.String(), Stopped: stopped, Stderr: stderr}, nil
}

// Output runs a tool in a folder, and returns the beginning of its standard output and of its
// standard error. The error is an [*exec.ExitError] if the tool ran and failed.
func Output(ctx context.Context, folder, path string, args ...string) ([]byte, error) {
	command := exec.Command(path, args...)
	command.Dir = folder
	return OutputOf(ctx, command)
}

// OutputOf is [Output] for a tool that needs more than a folder, such as an environment of its own.
func OutputOf(ctx context.Context, command *exec.Cmd) ([]byte, error) {
	var stdout string
	exit, err := Run(ctx, command, func(r io.Reader) { stdout = beginning(r) })
	switch {
	case err != nil:
	case exit.Stopped:
		err = ctx.Err()
	case exit.Status != 0:
		err = &exec.ExitError{ProcessState: command.ProcessState}
	}
	return []byte(stdout + exit.Stderr), err
}

// pipeTo returns a pipe that is read to its end, whatever read leaves, so that no writer blocks.
func pipeTo(readers *sync.WaitGroup, read func(io.Reader)) (r, w *os.File, err error) {
	if r, w, err = os.Pipe(); err != nil {
		return nil, nil, err
	}
	readers.Go(func() {
		defer r.Close()
		read(r)
		io.Copy(io.Discard, r)
	})
	return r, w, nil
}

func beginning(r io.Reader) string {
	var kept bytes.Buffer
	io.CopyN(&kept, r, maxKept)
	return kept.String()
}

func wait(ctx context.Context, command *exec.Cmd, g group) (stopped bool) {
	ended := make(chan struct{})
	go func() {
		command.Wait()
		close(ended)
	}()
	select {
	case <-ended:
	case <-ctx.Done():
		stopped = true
		if g.warn() {
			select {
			case <-ended:
			case <-time.After(grace):
			}
		}
	}
	g.kill()
	<-ended
	return stopped
}
