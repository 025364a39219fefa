package term

import (
	"bufio"
	"cmp"
	"errors"
	"io"
	"math"
	"os"
	"slices"
	"strings"
	"sync"

	"github.com/charmbracelet/x/ansi"
	"golang.org/x/term"

	"github.com/hanoi/hanoi/trace/text"
)

// A Console prints lines and reads answers. Another goroutine may print while one waits for an answer.
type Console struct {
	Pen Pen
	In  io.Reader
	Out io.Writer

	// Live is set when a person is typing, so that prompts are of use.
	Live bool
	// Drawn is set when there is a screen to draw on, and the user has not asked for plain lines.
	Drawn bool

	lines   *bufio.Scanner
	history []string
	over    bool

	mutex sync.Mutex
	err   error
}

// NewConsole returns a console that is neither Live nor Drawn.
func NewConsole(in io.Reader, out io.Writer, pen Pen) *Console {
	return &Console{Pen: pen, In: in, Out: out, lines: bufio.NewScanner(in)}
}

// Err returns the first error in reading or writing. After one, Prompt gets no more answers.
func (c *Console) Err() error {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return c.err
}

// Over reports whether Prompt has found the end of the input.
func (c *Console) Over() bool { return c.over }

// Size returns the size of the terminal, or 80 by 24 if there is none.
func (c *Console) Size() (width, height int) {
	width, height, _ = c.terminalSize()
	return width, height
}

func (c *Console) terminalSize() (width, height int, ok bool) {
	if file, ok := c.Out.(*os.File); ok {
		if width, height, err := term.GetSize(int(file.Fd())); err == nil && width > 0 && height > 0 {
			return width, height, true
		}
	}
	return 80, 24, false
}

// Write prints text that is already painted.
func (c *Console) Write(painted string) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.err == nil {
		_, c.err = io.WriteString(c.Out, painted)
	}
}

// Print prints each text on a line of its own, which only a terminal gets wrapped.
func (c *Console) Print(lines ...text.Text) {
	width, _, isTerminal := c.terminalSize()
	if !isTerminal {
		width = math.MaxInt
	}
	var b strings.Builder
	for _, line := range lines {
		b.WriteString(strings.Join(c.Pen.Lines(line, width), "\n") + "\n")
	}
	c.Write(b.String())
}

// Prompt reads a line, prompting for it if a person is typing. It returns false when input is over.
// On a Drawn console the line can be edited, and earlier ones recalled.
func (c *Console) Prompt(prompt text.Text) (string, bool) {
	painted := c.Pen.Paint(text.Strong.Say("{1}", prompt))
	if file, ok := c.In.(*os.File); ok && c.Drawn && c.Err() == nil {
		if cooked, err := term.MakeRaw(int(file.Fd())); err == nil {
			defer term.Restore(int(file.Fd()), cooked)
			return c.edit(painted)
		}
	}
	if c.Live {
		c.Write(painted)
	}
	if c.Err() == nil && c.lines.Scan() {
		return strings.Trim(c.lines.Text(), " \t\ufeff"), true
	}
	c.over = true
	if c.Live {
		c.Write("\n")
	}
	err := c.lines.Err()
	if errors.Is(err, bufio.ErrTooLong) {
		err = text.Error("a line of input is over the limit of {1} KB; expected a few words", bufio.MaxScanTokenSize>>10)
	}
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.err = cmp.Or(c.err, err)
	return "", false
}

func (c *Console) edit(prompt string) (string, bool) {
	width, _ := c.Size()
	if ansi.StringWidth(prompt) > width*3/4 {
		c.Write(prompt + "\r\n")
		prompt = ""
	}
	e := editor{in: c.In, show: c.Write, prompt: prompt, width: width, history: c.history}
	line, ok := e.read()
	if !ok {
		c.over = true
		c.Write("\r\n")
	}
	line = strings.TrimSpace(line)
	if line != "" {
		c.history = slices.Compact(append(c.history, line))
	}
	return line, ok
}
