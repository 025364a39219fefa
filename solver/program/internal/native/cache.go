package native

import (
	"context"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

// The recorder takes longer to compile than a small program does, so the user's cache
// keeps it. Nothing of a program is kept. With no cache, it is compiled each time.

const recorderObject = "recorder.o"

// compileRecorder leaves out the user's flags that are for C++ alone, which clang would refuse.
func (j *job) compileRecorder(ctx context.Context) error {
	inC := *j
	inC.compiler = slices.DeleteFunc(slices.Clone(j.compiler), func(flag string) bool { return strings.HasPrefix(flag, "-std=") })
	err := inC.run(ctx, ".", []string{"-pipe", "-x", "c", "-std=gnu11", "-O1", "-c", "recorder/recorder.c", "-o", recorderObject})
	if err == nil {
		j.storeRecorder()
	}
	return err
}

// fetchRecorder copies the compiled recorder into the scratch folder, and reports whether it could.
func (j *job) fetchRecorder() bool {
	object, err := os.ReadFile(j.cachePath())
	return err == nil && j.write(recorderObject, string(object)) == nil
}

// storeRecorder renames a whole file into place, since other builds may be reading.
func (j *job) storeRecorder() {
	path := j.cachePath()
	object, err := os.ReadFile(filepath.Join(j.Scratch, recorderObject))
	if err != nil || path == "" {
		return
	}
	folder := filepath.Dir(path)
	os.Mkdir(filepath.Dir(folder), 0o700) // but not a home that is missing
	os.Mkdir(folder, 0o700)
	file, err := os.CreateTemp(folder, "new-")
	if err != nil {
		return
	}
	defer os.Remove(file.Name())
	if _, err := file.Write(object); file.Close() == nil && err == nil {
		os.Rename(file.Name(), path)
	}
}

// cachePath names a file for all that the compiled recorder depends on, or is "" if there is no cache.
func (j *job) cachePath() string {
	cache, err := os.UserCacheDir()
	if err != nil {
		return ""
	}
	compiler, err := os.Stat(j.compiler[0])
	if err != nil {
		return ""
	}
	hash := sha256.New()
	fmt.Fprintf(hash, "%s %s %q %d %d", runtime.GOOS, runtime.GOARCH, j.compiler, compiler.Size(), compiler.ModTime().UnixNano())
	sources, _ := fs.Glob(recorder, "recorder/*.[ch]")
	for _, name := range sources {
		content, _ := recorder.ReadFile(name)
		hash.Write(content)
	}
	return filepath.Join(cache, "hanoi", fmt.Sprintf("recorder-%x.o", hash.Sum(nil)[:16]))
}
