// Package fullscreen runs a Bubble Tea model on the whole of a terminal. It is
// apart from package term so that printing lines does not need Bubble Tea.
package fullscreen

import (
	"context"
	"errors"
	"os"
	"runtime"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	"golang.org/x/text/width"

	"github.com/hanoi/hanoi/trace/term"
	"github.com/hanoi/hanoi/trace/text"
)

// Show gives the whole screen to a model until it quits. The console must be Drawn.
func Show(c *term.Console, model tea.Model) error {
	options := []tea.ProgramOption{tea.WithInput(c.In), tea.WithOutput(c.Out), tea.WithFilter(normalize)}
	if c.Pen.Coloured() {
		// The pen has settled that there is colour, whatever the environment says.
		options = append(options, tea.WithColorProfile(colorprofile.ANSI256))
	}
	program := tea.NewProgram(model, options...)
	if runtime.GOOS == "windows" && c.In != os.Stdin { // there, Bubble Tea hears of resizes only through standard input
		ctx, stop := context.WithCancel(context.Background())
		defer stop()
		go watchSize(ctx, c, program)
	}
	_, err := program.Run()
	if errors.Is(err, tea.ErrInterrupted) {
		return nil
	}
	return err
}

// normalize hides the differences between terminals and keyboards from the model.
func normalize(_ tea.Model, msg tea.Msg) tea.Msg {
	switch msg := msg.(type) {
	case tea.SuspendMsg:
		if !canSuspend() {
			return nil
		}
	case tea.KeyPressMsg:
		if msg.String() == "ctrl+h" {
			return tea.KeyPressMsg{Code: tea.KeyBackspace}
		}
		if narrow := width.Fold.String(msg.Text); narrow != msg.Text { // an input method's ： or ？
			return tea.KeyPressMsg{Code: []rune(narrow)[0], Text: narrow}
		}
	}
	return msg
}

func watchSize(ctx context.Context, c *term.Console, program *tea.Program) {
	var known tea.WindowSizeMsg
	for ctx.Err() == nil {
		if width, height := c.Size(); width != known.Width || height != known.Height {
			known = tea.WindowSizeMsg{Width: width, Height: height}
			program.Send(known)
		}
		time.Sleep(200 * time.Millisecond)
	}
}

// View returns lines as a view of the whole screen.
func View(lines []string) tea.View {
	return tea.View{Content: strings.Join(lines, "\n"), AltScreen: true}
}

// TooSmall returns the screen for a window that is smaller than it needs to be.
func TooSmall(pen *term.Pen, width, height int) tea.View {
	advice := text.Say("This window is too small ({1}x{2}). Make it 80x24, or press q and add --plain.", width, height)
	return View(pen.Wrap(advice, max(width, 1)))
}
