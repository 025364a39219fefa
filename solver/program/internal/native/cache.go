package native

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/solver/program/internal/build"
)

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
	object, err := os.ReadFile(string(j.cache()))
	return err == nil && j.write(recorderObject, string(object)) == nil
}

func (j *job) storeRecorder() {
	j.cache().Store(func(w io.Writer) error {
		object, err := os.ReadFile(filepath.Join(j.Scratch, recorderObject))
		if err == nil {
			_, err = w.Write(object)
		}
		return err
	})
}

func (j *job) cache() build.Cache { return build.CacheFor(recorder, j.compiler) }
