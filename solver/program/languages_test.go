package program

import (
	"testing"

	"github.com/hanoi/hanoi/trace"
)

func TestAFileHasTheLanguageThatGccGivesItsEnding(t *testing.T) {
	for name, want := range map[string]trace.Language{"a.c": trace.C, "a.C": trace.CPP, "a.c++": trace.CPP, "A.CPP": trace.CPP, "a.h": ""} {
		if got, _ := languageOf(name); got.name != want {
			t.Errorf("%s: got %q, want %q", name, got.name, want)
		}
	}
}
