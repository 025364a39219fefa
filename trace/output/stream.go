package output

import (
	"cmp"
	"context"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"

	"github.com/hanoi/hanoi/trace/text"
)

var descriptorFolderPattern = regexp.MustCompile(`^/(dev|proc/\d+(/task/\d+)?)/fd$`)

// IsStream reports whether path must not be renamed over. A device or a pipe has no contents
// to replace, and a name such as /dev/fd/3 may lead to a log that the shell opened with >>.
func IsStream(path string) bool {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() {
		return err == nil
	}
	for { // Stat succeeded, so the links do not form a loop
		folder, _ := filepath.EvalSymlinks(filepath.Dir(path))
		if descriptorFolderPattern.MatchString(folder) {
			return true
		}
		if path, err = os.Readlink(path); err != nil {
			return false
		}
		if !filepath.IsAbs(path) {
			path = filepath.Join(folder, path)
		}
	}
}

// writeStream ends with ctx, even while it waits for a pipe's reader to come or to read on.
func writeStream(ctx context.Context, path string, fill func(io.Writer) error) error {
	mode := os.O_WRONLY
	if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() {
		mode |= os.O_APPEND // not for a device, which Windows refuses to open for appending
	}
	file, err := await(ctx, func() (*os.File, error) { return os.OpenFile(path, mode, 0) })
	if err == nil {
		err = cmp.Or(fill(abandonable{ctx, file}), file.Close())
	}
	switch {
	case err == nil:
		return nil
	case ctx.Err() != nil:
		return text.Error("interrupted while writing {1}", path)
	}
	return explain(path, err)
}

// An abandonable is a writer that returns when ctx ends, even from a write that is blocked.
type abandonable struct {
	ctx context.Context
	w   io.Writer
}

func (p abandonable) Write(b []byte) (int, error) {
	b = slices.Clone(b) // the write may outlive this call
	return await(p.ctx, func() (int, error) { return p.w.Write(b) })
}

// await gives up on a call that cannot be interrupted, and leaves it to end by itself.
func await[T any](ctx context.Context, call func() (T, error)) (T, error) {
	var result, none T
	done := make(chan error, 1)
	go func() {
		var err error
		result, err = call()
		done <- err
	}()
	select {
	case err := <-done:
		return result, err
	case <-ctx.Done():
		return none, ctx.Err()
	}
}
