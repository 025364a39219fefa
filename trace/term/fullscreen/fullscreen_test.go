package fullscreen

import (
	"testing"

	tea "charm.land/bubbletea/v2"
)

func TestScreensTakeEitherBackspaceAndFullWidthKeys(t *testing.T) {
	for want, key := range map[string]tea.KeyPressMsg{
		"backspace": {Code: 'h', Mod: tea.ModCtrl},
		":":         {Code: '：', Text: "："},
		"?":         {Code: '？', Text: "？"},
		"盘":         {Code: '盘', Text: "盘"},
	} {
		if got := normalize(nil, key).(tea.KeyPressMsg).String(); got != want {
			t.Errorf("got %q; want %q", got, want)
		}
	}
}
