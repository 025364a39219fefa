package build

import (
	"archive/zip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
)

// A Cache is the path of a file in the user's cache that keeps a compiled recorder, which takes longer
// to compile than a small program does. Nothing of a program is kept. It is "" if there is no cache.
type Cache string

// CacheFor names a file for all that a compiled recorder depends on: its sources, and the command that compiles them.
func CacheFor(sources fs.FS, compiler []string) Cache {
	folder, err := os.UserCacheDir()
	if err != nil {
		return ""
	}
	program, err := os.Stat(compiler[0])
	if err != nil {
		return ""
	}
	hash := sha256.New()
	fmt.Fprintf(hash, "%s %s %q %d %d", runtime.GOOS, runtime.GOARCH, compiler, program.Size(), program.ModTime().UnixNano())
	fs.WalkDir(sources, ".", func(name string, _ fs.DirEntry, _ error) error {
		content, _ := fs.ReadFile(sources, name) // nothing, for a folder
		hash.Write(content)
		return nil
	})
	return Cache(filepath.Join(folder, "hanoi", fmt.Sprintf("recorder-%x", hash.Sum(nil)[:16])))
}

// Store renames a whole file into place, since other builds may be reading. If it cannot, the recorder is compiled again next time.
func (c Cache) Store(fill func(io.Writer) error) {
	if c == "" {
		return
	}
	folder := filepath.Dir(string(c))
	os.Mkdir(filepath.Dir(folder), 0o700) // but not a home that is missing
	os.Mkdir(folder, 0o700)
	file, err := os.CreateTemp(folder, "new-")
	if err != nil {
		return
	}
	defer os.Remove(file.Name())
	if err := fill(file); file.Close() == nil && err == nil {
		os.Rename(file.Name(), string(c))
	}
}

// StoreFolder keeps the files of a folder, in one archive.
func (c Cache) StoreFolder(folder string) {
	c.Store(func(w io.Writer) error {
		archive := zip.NewWriter(w)
		return errors.Join(archive.AddFS(os.DirFS(folder)), archive.Close())
	})
}

// FetchFolder unpacks what StoreFolder kept into a new folder, and reports whether it could.
func (c Cache) FetchFolder(folder string) bool {
	archive, err := zip.OpenReader(string(c))
	if err != nil {
		return false
	}
	defer archive.Close()
	if os.CopyFS(folder, archive) != nil { // as when a checksum is wrong
		os.RemoveAll(folder)
		return false
	}
	return true
}
