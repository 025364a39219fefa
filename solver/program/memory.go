package program

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/hanoi/hanoi/trace/text"
)

// Memory is an amount of memory, in bytes.
type Memory int64

const (
	megabyte Memory = 1 << 20
	gigabyte Memory = 1 << 30

	// DefaultMemory is how much a run may use unless the program's Options say otherwise.
	DefaultMemory = gigabyte

	leastMemory = 64 * megabyte // with less, Java could not run even a right program
	mostMemory  = 1024 * gigabyte
)

var memoryPattern = regexp.MustCompile(`^(\d+(?:\.\d+)?) *([KMG])(?:I?B)?$`)

// ParseMemory reads an amount such as 256M, 2GB or 1.5GiB. As for a judge, 1 GB is 1024 MB however it is spelled.
func ParseMemory(s string) (Memory, error) {
	found := memoryPattern.FindStringSubmatch(strings.ToUpper(strings.TrimSpace(s)))
	if found == nil {
		return 0, text.Error("expected a number with its unit, such as 256MB or 2GB")
	}
	number, _ := strconv.ParseFloat(found[1], 64) // which is infinite if it is too large
	bytes := number * float64(map[string]Memory{"K": 1 << 10, "M": megabyte, "G": gigabyte}[found[2]])
	if bytes < float64(leastMemory) || bytes > float64(mostMemory) {
		return 0, text.Error("expected an amount from {1} to {2}", leastMemory, mostMemory)
	}
	return Memory(bytes), nil
}

// String returns the amount in GB if it is a whole number of those, and otherwise in whole MB.
func (m Memory) String() string {
	if m%gigabyte == 0 {
		return strconv.FormatInt(int64(m/gigabyte), 10) + " GB"
	}
	return strconv.FormatInt(int64(m/megabyte), 10) + " MB"
}
