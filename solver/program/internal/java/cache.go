package java

import (
	"archive/zip"
	"errors"
	"io"
	"os"
	"path/filepath"

	"github.com/hanoi/hanoi/solver/program/internal/build"
)

// recorderClasses is the folder of the compiled recorder.
func (j *job) recorderClasses() string { return filepath.Join(j.classes(), "hanoirecorder") }

// fetchRecorder unpacks the compiled recorder among the program's classes, and reports whether it could.
func (j *job) fetchRecorder() bool {
	archive, err := zip.OpenReader(string(j.cache()))
	if err != nil {
		return false
	}
	defer archive.Close()
	if os.CopyFS(j.recorderClasses(), archive) != nil { // as when a checksum is wrong
		os.RemoveAll(j.recorderClasses())
		return false
	}
	return true
}

func (j *job) storeRecorder() {
	j.cache().Store(func(w io.Writer) error {
		archive := zip.NewWriter(w)
		return errors.Join(archive.AddFS(os.DirFS(j.recorderClasses())), archive.Close())
	})
}

// cache keeps the recorder's classes in one archive.
func (j *job) cache() build.Cache { return build.CacheFor(recorder, []string{j.javac, j.java}) }
