package buildtest

import (
	"context"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hanoi/hanoi/solver/program/internal/build"
	"github.com/hanoi/hanoi/solver/program/internal/marks"
)

// Marks builds the program and runs it with some more of an environment. It returns all that it writes, with marks spelled as <Ef,1,2>.
func (c Case) Marks(t testing.TB, f build.Func, env ...string) string {
	t.Helper()
	built, err := c.Build(t, f)
	if err != nil {
		t.Fatal(err)
	}
	ctx, stop := context.WithTimeout(t.Context(), time.Minute)
	defer stop()
	key := marks.NewKey()
	command := exec.CommandContext(ctx, built.Path, built.Args...)
	command.Dir, command.Stdin = t.TempDir(), strings.NewReader(c.Input)
	command.Env = slices.Concat(command.Environ(), built.Env, env, []string{marks.KeyVariable + "=" + key})
	written, err := command.Output()
	if err != nil {
		t.Errorf("the program failed: %v", err)
	}
	return strings.NewReplacer("\x1e"+key, "<", "\x1f", ",", "\x1d", ">", "\r", "").Replace(string(written))
}
