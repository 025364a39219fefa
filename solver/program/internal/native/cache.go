package native

import (
	"context"
	"io"
	"os"

	"github.com/hanoi/hanoi/solver/program/internal/build"
)

const recorderObject = "recorder.o"

func (j *job) compileRecorder(ctx context.Context) error {
	err := j.compileOurs(ctx, "recorder.c", recorderObject, "-O1")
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
		object, err := os.ReadFile(j.path(recorderObject))
		if err == nil {
			_, err = w.Write(object)
		}
		return err
	})
}

func (j *job) cache() build.Cache { return build.CacheFor(recorder, j.compiler) }
