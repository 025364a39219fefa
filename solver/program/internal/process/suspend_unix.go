//go:build unix

package process

import (
	"os"
	"os/signal"
	"sync"
	"syscall"

	"golang.org/x/sys/unix"
)

// running is the groups that Ctrl-Z must stop. The terminal does not reach them, since each has a
// session of its own. It is global because a signal comes to the process as a whole.
var running struct {
	groups   sync.Map     // their ids, as keys
	starting sync.RWMutex // is read-locked until a new group is in groups
	listen   sync.Once
}

// listenForCtrlZ takes over SIGTSTP for good, since Go cannot give that signal its usual effect back.
func listenForCtrlZ() {
	// A shell with job control gives each job a group of its own. Without one nobody would let us go on, so the system drops the signal.
	if session, err := unix.Getsid(0); err != nil || session == syscall.Getpgrp() || signal.Ignored(syscall.SIGTSTP) {
		return
	}
	pressed := make(chan os.Signal, 1)
	signal.Notify(pressed, syscall.SIGTSTP)
	go func() {
		for range pressed {
			suspend()
		}
	}()
}

// suspend stops every group and then ourselves, and lets them go on when we do.
func suspend() {
	running.starting.Lock()
	defer running.starting.Unlock()
	resumed := make(chan os.Signal, 1)
	signal.Notify(resumed, syscall.SIGCONT)
	defer signal.Stop(resumed)
	signalAll(syscall.SIGSTOP)
	syscall.Kill(os.Getpid(), syscall.SIGSTOP) // which may return before we have stopped
	<-resumed
	signalAll(syscall.SIGCONT)
}

func signalAll(s syscall.Signal) {
	for id := range running.groups.Range {
		syscall.Kill(-id.(int), s)
	}
}
