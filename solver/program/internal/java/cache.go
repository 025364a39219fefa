package java

import (
	"archive/zip"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// The recorder takes longer to compile than a small program does, so the user's cache keeps
// its classes, in one archive. Nothing of a program is kept. With no cache, it is compiled each time.

// recorderClasses is the folder of the compiled recorder.
func (j *job) recorderClasses() string { return filepath.Join(j.classes(), "hanoirecorder") }

// fetchRecorder unpacks the compiled recorder among the program's classes, and reports whether it could.
func (j *job) fetchRecorder() bool {
	archive, err := zip.OpenReader(j.cachePath())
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

// storeRecorder renames a whole file into place, since other builds may be reading.
func (j *job) storeRecorder() {
	path := j.cachePath()
	if path == "" {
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
	archive := zip.NewWriter(file)
	isWhole := archive.AddFS(os.DirFS(j.recorderClasses())) == nil && archive.Close() == nil
	if file.Close() == nil && isWhole {
		os.Rename(file.Name(), path)
	}
}

// cachePath names a file for all that the compiled recorder depends on, or is "" if there is no cache.
func (j *job) cachePath() string {
	cache, err := os.UserCacheDir()
	if err != nil {
		return ""
	}
	compiler, err := os.Stat(j.javac)
	if err != nil {
		return ""
	}
	hash := sha256.New()
	fmt.Fprintf(hash, "%q %d %d", j.java, compiler.Size(), compiler.ModTime().UnixNano())
	sources, _ := fs.Glob(recorder, "hanoirecorder/*.java")
	for _, name := range sources {
		content, _ := recorder.ReadFile(name)
		hash.Write(content)
	}
	return filepath.Join(cache, "hanoi", fmt.Sprintf("recorder-%x.zip", hash.Sum(nil)[:16]))
}
