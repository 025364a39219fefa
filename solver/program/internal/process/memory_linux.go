package process

import (
	"os"
	"slices"
	"strconv"
	"strings"
	"syscall"
)

// ticksPerCensus is how seldom the group's members are listed, which means asking about every process on the machine.
const ticksPerCensus = 5

// A census is the members of a group apart from its leader, as they were when last listed.
type census struct {
	others []int
	age    int // in ticks
}

func (g *group) usesMoreThan(limit int64) bool {
	g.age++
	if g.age == ticksPerCensus {
		g.census = census{others: g.listOthers()}
	}
	members := append([]int{g.id}, g.others...)
	if sumSizes(members, "status", "VmRSS:", "VmSwap:") <= limit {
		return false
	}
	// Each forked process counts the pages that they share. These sizes split them, but are slow to get.
	return len(members) == 1 || sumSizes(members, "smaps_rollup", "Pss:", "SwapPss:") > limit ||
		sumSizes(members[:1], "status", "VmRSS:", "VmSwap:") > limit // before Linux 4.14 there is no smaps_rollup
}

func (g *group) listOthers() (others []int) {
	folder, err := os.Open("/proc")
	if err != nil {
		return nil
	}
	defer folder.Close()
	names, _ := folder.Readdirnames(0)
	for _, name := range names {
		if id, err := strconv.Atoi(name); err == nil && id != g.id {
			if leader, _ := syscall.Getpgid(id); leader == g.id {
				others = append(others, id)
			}
		}
	}
	return others
}

// sumSizes adds up, in bytes, lines such as "VmRSS: 12 kB" from a file that /proc has for each process.
func sumSizes(processes []int, file string, labels ...string) (bytes int64) {
	for _, id := range processes {
		folder := "/proc/" + strconv.Itoa(id) + "/"
		size := sizeIn(folder+file, labels)
		if size == 0 { // its first thread has ended. Any other gives the size of the whole process
			threads, _ := os.ReadDir(folder + "task")
			for i := 0; i < len(threads) && size == 0; i++ {
				size = sizeIn(folder+"task/"+threads[i].Name()+"/"+file, labels)
			}
		}
		bytes += size
	}
	return bytes
}

func sizeIn(path string, labels []string) (bytes int64) {
	content, _ := os.ReadFile(path) // the process may have ended
	for line := range strings.Lines(string(content)) {
		if fields := strings.Fields(line); len(fields) == 3 && slices.Contains(labels, fields[0]) {
			kilobytes, _ := strconv.ParseInt(fields[1], 10, 64)
			bytes += kilobytes << 10
		}
	}
	return bytes
}
