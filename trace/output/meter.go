package output

import (
	"fmt"
	"io"
	"strings"
	"sync"
	"time"

	"github.com/hanoi/hanoi/trace/text"
)

// interval is the time between updates, and before the first, so a short job shows no meter.
const interval = 250 * time.Millisecond

// A Meter is one line that is rewritten in place. It may be used from several
// goroutines, and a nil Meter shows nothing.
type Meter struct {
	mutex       sync.Mutex
	terminal    io.Writer
	catalogue   text.Catalogue
	done, total float64
	due         time.Time
	width       int
}

// NewMeter returns a meter for a job of the given size.
func NewMeter(terminal io.Writer, total float64, catalogue text.Catalogue) *Meter {
	return &Meter{terminal: terminal, catalogue: catalogue, total: total, due: time.Now().Add(interval)}
}

// Add counts some work as done.
func (m *Meter) Add(work int) {
	if m == nil {
		return
	}
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.done += float64(work)
	if now := time.Now(); now.After(m.due) {
		m.due = now.Add(interval)
		line := text.Say("Writing: {1}%", fmt.Sprintf("%3.0f", 100*min(1, m.done/m.total)))
		m.width, _ = io.WriteString(m.terminal, "\r"+m.catalogue.String(line)) // the count of bytes is at least the width in columns
	}
}

// Clear takes the line away.
func (m *Meter) Clear() {
	if m != nil && m.width > 0 {
		fmt.Fprintf(m.terminal, "\r%s\r", strings.Repeat(" ", m.width))
	}
}
