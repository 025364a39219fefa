package java

import "strconv"

// heapFlags size the heap so that the whole virtual machine fits in so many bytes. A full heap is then
// collected, or ends in an OutOfMemoryError, before the run is stopped. With 0, Java chooses the size.
func heapFlags(memory int64) []string {
	const ownUse = 96 << 20 // for classes, compiled code and stacks
	if memory == 0 {
		return nil
	}
	heap := memory - min(ownUse, memory*3/4)
	// An array must fit in one generation, and Java would keep a third of the heap for the young one.
	young := max(2<<20, min(heap/16, 32<<20))
	return []string{"-Xmx" + strconv.FormatInt(heap>>20, 10) + "m", "-Xmn" + strconv.FormatInt(young>>20, 10) + "m"}
}
