package process

import (
	"unsafe"

	"golang.org/x/sys/windows"
)

var getProcessMemoryInfo = windows.NewLazySystemDLL("kernel32.dll").NewProc("K32GetProcessMemoryInfo")

// commitLimit returns the job's own limit, which holds when pages go to disk and so leave the working sets.
// It is far above ours because it counts untouched memory too, and a program's global arrays may have 2 GB of that.
func commitLimit(limit int64) uintptr {
	return uintptr(min(2*uint64(limit)+2<<30, uint64(^uintptr(0))))
}

func (g *group) usesMoreThan(limit int64) bool {
	var members struct { // JOBOBJECT_BASIC_PROCESS_ID_LIST
		_, count uint32
		ids      [256]uintptr
	}
	// If there are more members, this fails but lists those that fit.
	windows.QueryInformationJobObject(g.job, windows.JobObjectBasicProcessIdList,
		uintptr(unsafe.Pointer(&members)), uint32(unsafe.Sizeof(members)), nil)
	var total int64
	for _, id := range members.ids[:min(int(members.count), len(members.ids))] {
		total += workingSet(uint32(id))
	}
	return total > limit
}

// workingSet returns how much memory a process has in use, or 0 if it has ended.
func workingSet(id uint32) int64 {
	process, err := windows.OpenProcess(windows.PROCESS_QUERY_LIMITED_INFORMATION|windows.PROCESS_VM_READ, false, id)
	if err != nil {
		return 0
	}
	defer windows.CloseHandle(process)
	var counters struct { // PROCESS_MEMORY_COUNTERS
		_             [2]uint32
		_, workingSet uintptr
		_             [6]uintptr
	}
	getProcessMemoryInfo.Call(uintptr(process), uintptr(unsafe.Pointer(&counters)), unsafe.Sizeof(counters))
	return int64(counters.workingSet)
}
