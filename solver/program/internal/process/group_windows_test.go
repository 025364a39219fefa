package process

import (
	"io"
	"os/exec"
	"testing"
)

func TestAFailedAssertionIsAnAbort(t *testing.T) {
	for script, want := range map[string]Signal{
		"exit 1073741845":                    Abort, // 0x40000015
		"echo Assertion failed 1>&2& exit 3": Abort,
		"exit 3":                             NoSignal,
	} {
		exit, err := Run(t.Context(), exec.Command("cmd", "/c", script), Limits{}, func(io.Reader) {})
		if err != nil || exit.Signal != want {
			t.Errorf("%s: got %+v and %v, want signal %d", script, exit, err, want)
		}
	}
}
