package process

import (
	"syscall"
	"unsafe"

	"golang.org/x/sys/unix"
)

// A census holds nothing here, since the system lists a group's members itself.
type census struct{}

func (g *group) usesMoreThan(limit int64) bool {
	members, _ := unix.SysctlKinfoProcSlice("kern.proc.pgrp", g.id)
	var total int64
	for _, member := range members {
		total += footprint(member.Proc.P_pid)
	}
	return total > limit
}

// footprint returns the memory that Activity Monitor shows for a process, or 0 if it has ended.
// It makes the system call of proc_pid_rusage, since that function could only be reached with cgo.
func footprint(id int32) int64 {
	const pidRusage, version = 9, 0 // PROC_INFO_CALL_PIDRUSAGE and RUSAGE_INFO_V0
	var usage struct {
		_         [16]byte  // ri_uuid
		_         [7]uint64 // ri_user_time to ri_resident_size
		footprint int64
		_         [2]uint64 // when it began and ended
	}
	syscall.Syscall6(syscall.SYS_PROC_INFO, pidRusage, uintptr(id), version, 0, uintptr(unsafe.Pointer(&usage)), 0)
	return usage.footprint
}
