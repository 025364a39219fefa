package buildtest

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/hanoi/hanoi/solver/program/internal/build"
)

// UseEmptyCache gives a test a cache folder of its own, and returns it.
func UseEmptyCache(t testing.TB) string {
	t.Helper()
	home := t.TempDir()
	for _, variable := range []string{"XDG_CACHE_HOME", "HOME", "LocalAppData"} {
		t.Setenv(variable, home)
	}
	cache, err := os.UserCacheDir()
	if err != nil || os.MkdirAll(cache, 0o700) != nil {
		t.Fatal("there is no cache folder")
	}
	return cache
}

// Cached runs a program that must print the line "hi", and returns the one file that the cache must then hold.
func (c Case) Cached(t testing.TB, f build.Func, cache string) (path string, info os.FileInfo) {
	t.Helper()
	if log, _ := c.Record(t, f, time.Minute); string(log.Output) != "hi\n" {
		t.Fatalf("it printed %q", log.Output)
	}
	paths, _ := filepath.Glob(filepath.Join(cache, "hanoi", "*"))
	if len(paths) != 1 {
		t.Fatalf("the cache holds %q", paths)
	}
	info, _ = os.Stat(paths[0])
	return paths[0], info
}
