//go:build unix

package fullscreen

import (
	"os/signal"
	"syscall"

	"golang.org/x/sys/unix"
)

// canSuspend reports whether a shell is there to take the terminal, and to give it back.
// A shell with job control puts each job in a group of its own. The system does not stop the
// session leader's group, and Bubble Tea would wait for good to be told to go on.
func canSuspend() bool {
	session, err := unix.Getsid(0)
	return err == nil && session != syscall.Getpgrp() && !signal.Ignored(syscall.SIGTSTP)
}
