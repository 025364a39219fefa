package stepper

import (
	"slices"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/hanoi/hanoi/trace/term"
	"github.com/hanoi/hanoi/trace/text"
)

var speeds = []float64{0.25, 0.5, 1, 2, 4, 8, 16, 32} // steps a second

const defaultSpeed = 2

// A screen is a stepper driven by keys.
type screen struct {
	*Stepper
	pen           *term.Pen
	width, height int

	remark           text.Text
	printedLines     *int           // how many lines a recorded program prints, up to a screenful, once that is known
	variablesHeights map[[2]int]int // see variablesRows

	page   []string // shown in place of the panels
	scroll int

	typing bool
	typed  string

	playing bool
	speed   int
	tickID  int // of the tick that is awaited; one that was started before a pause has an older ID, and is ignored
}

type tick struct{ id int }

func (v *screen) Init() tea.Cmd { return nil }

func (v *screen) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		v.width, v.height = msg.Width, msg.Height
	case tick:
		if v.playing && msg.id == v.tickID {
			return v, v.playStep()
		}
	case tea.PasteMsg:
		if v.typing {
			v.typed += msg.Content
		}
	case tea.KeyPressMsg:
		switch key := msg.String(); {
		case key == "ctrl+c" || key == "ctrl+d":
			return v, tea.Quit
		case key == "ctrl+z":
			return v, tea.Suspend
		case v.typing:
			return v, v.edit(key, msg.Text)
		case v.page != nil:
			v.turnPage(key)
		default:
			return v, v.press(key)
		}
	}
	return v, nil
}

func (v *screen) press(key string) tea.Cmd {
	wasPlaying := v.playing
	v.remark, v.playing = nil, false
	switch key {
	case keyPlay:
		if !wasPlaying {
			return v.playStep()
		}
	case keyFaster, "=":
		return v.setSpeed(v.speed+1, wasPlaying)
	case keySlower:
		return v.setSpeed(v.speed-1, wasPlaying)
	case keyCommand:
		v.typing, v.typed = true, ""
	case "esc":
	default:
		return v.pressCommandKey(key)
	}
	return nil
}

func (v *screen) pressCommandKey(key string) tea.Cmd {
	for _, c := range commands() {
		switch {
		case slices.Contains(c.backKeys, key):
			return v.enter("rev " + c.words[0])
		case slices.Contains(c.keys, key) && c.argument != "":
			v.typing, v.typed = true, c.words[0]+" "
			return nil
		case slices.Contains(c.keys, key):
			return v.enter(c.words[0])
		}
	}
	v.remark = text.Say("The key {1} does nothing here.", text.Visible(key))
	return nil
}

func (v *screen) edit(key, characters string) tea.Cmd {
	switch typed := []rune(v.typed); {
	case key == "esc" || key == "backspace" && len(typed) == 0:
		v.typing = false
	case key == "backspace":
		v.typed = string(typed[:len(typed)-1])
	case key == "ctrl+u":
		v.typed = ""
	case key == "enter" || key == "ctrl+j":
		v.typing = false
		if strings.TrimSpace(v.typed) != "" {
			return v.enter(v.typed)
		}
	default:
		v.typed += characters
	}
	return nil
}

func (v *screen) enter(line string) tea.Cmd {
	r := v.do(line)
	if r.quit {
		return tea.Quit
	}
	if r.help {
		r.page = helpPage(v.pen, v.offered(), true)
	}
	if r.isShort && len(r.page) == 1 && v.pen.Width(r.page[0]) <= v.width-len("  ? keys") {
		r.remark, r.page = r.page[0], nil
	}
	v.remark, v.scroll = r.remark, 0
	if v.pen.Width(r.remark) > v.width { // the footer is one line
		r.page = append(r.page, r.remark)
	}
	for _, line := range r.page {
		v.page = append(v.page, v.wrap(line)...)
	}
	return nil
}

// wrap leaves the spacing of a line that fits as it is.
func (v *screen) wrap(line text.Text) []string {
	if v.pen.Width(line) <= v.width {
		return []string{v.pen.Paint(line)}
	}
	return v.pen.Wrap(line, v.width)
}

func (v *screen) turnPage(key string) {
	room := v.height - 1
	distance := map[string]int{"down": 1, "up": -1, "space": room, "pgdown": room, "pgup": -room}[key]
	if distance == 0 || len(v.page) <= room {
		v.page = nil
		return
	}
	v.scroll = max(0, min(v.scroll+distance, len(v.page)-room))
}

// playStep takes one step, and goes on playing unless that reaches a breakpoint or the end.
func (v *screen) playStep() tea.Cmd {
	stop, found := v.find(forwards, v.breakpoints)
	v.remark = v.step(forwards).remark
	if found && stop == v.cursor.Event().Step {
		v.remark = text.Say(stoppedRemark)
	}
	v.playing = v.remark == nil
	return v.nextTick()
}

func (v *screen) setSpeed(speed int, playing bool) tea.Cmd {
	v.speed, v.playing = max(0, min(speed, len(speeds)-1)), playing
	v.remark = text.Say("Space plays {1} steps a second.", speeds[v.speed])
	return v.nextTick()
}

func (v *screen) nextTick() tea.Cmd {
	v.tickID++
	next := tick{v.tickID}
	return tea.Tick(time.Duration(float64(time.Second)/speeds[v.speed]), func(time.Time) tea.Msg { return next })
}
