// Package output writes files safely, and shows how far a long write has come.
//
// New contents go into a temporary file beside the old one, called a draft, which is renamed
// over the old file only when it is complete. An error or Ctrl-C therefore leaves the old file as
// it was. A device, a pipe or an open descriptor cannot be renamed over, and is written directly.
package output

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/hanoi/hanoi/trace/text"
)

// Replace gives path the contents that fill writes. If fill fails or ctx ends
// first, path stays as it was. A device, a pipe or an open descriptor is only written to.
func Replace(ctx context.Context, path string, fill func(io.Writer) error) error {
	draft, err := NewDraft(ctx, path, fill)
	if err != nil {
		return err
	}
	return draft.Commit()
}

// ReplaceString is Replace for a text that is short enough to need no interrupting.
func ReplaceString(path, text string) error {
	return Replace(context.Background(), path, func(w io.Writer) error {
		_, err := io.WriteString(w, text)
		return err
	})
}

// A Draft is a whole new file that has not yet taken its name.
type Draft struct {
	temp, path string
}

// NewDraft writes a draft beside path. Drafts let several files be replaced together.
func NewDraft(ctx context.Context, path string, fill func(io.Writer) error) (Draft, error) {
	if IsStream(path) {
		return Draft{}, writeStream(ctx, path, fill)
	}
	d := Draft{path: path}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		d.path = target
	} else if target, err := os.Readlink(path); err == nil {
		return Draft{}, text.Error("cannot write {1}: it is a link to {2}, which is not there", path, target)
	}
	file, err := d.create()
	if err != nil {
		return Draft{}, explain(path, err)
	}
	err = fill(interruptible{ctx, file})
	if err = cmp.Or(err, file.Close(), ctx.Err()); err != nil {
		d.Discard()
		return Draft{}, explain(path, err)
	}
	return d, nil
}

func (d *Draft) create() (*os.File, error) {
	old, err := os.Stat(d.path)
	if err == nil {
		// Renaming needs only the folder's permission, but a file that is read-only must stay.
		file, err := os.OpenFile(d.path, os.O_WRONLY, 0)
		if err != nil {
			return nil, err
		}
		file.Close()
	}
	d.temp = filepath.Join(filepath.Dir(d.path), ".hanoi-"+rand.Text()+".tmp")
	file, err := os.OpenFile(d.temp, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err == nil && old != nil {
		_ = file.Chmod(old.Mode().Perm()) // some file systems have no modes to keep
	}
	return file, err
}

// Commit gives the draft its name.
func (d Draft) Commit() error {
	if d.temp == "" {
		return nil
	}
	if err := os.Rename(d.temp, d.path); err != nil {
		d.Discard()
		return explain(d.path, err)
	}
	return nil
}

// Discard removes a draft that has not been committed.
func (d Draft) Discard() {
	if d.temp != "" {
		_ = os.Remove(d.temp) // whatever made us give up is the error to report
	}
}

// explain rewords an error so that it names the user's file rather than the draft.
func explain(path string, err error) error {
	if errors.Is(err, context.Canceled) {
		return text.Error("interrupted; {1} is as it was", path)
	}
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		err = failed.Err
	} else if failed, ok := errors.AsType[*os.LinkError](err); ok {
		err = failed.Err
	}
	if errors.Is(err, fs.ErrNotExist) {
		return text.Error("cannot write {1}: there is no folder {2}", path, filepath.Dir(path))
	}
	return text.Error("cannot write {1}: {2}", path, err)
}

// An interruptible is a writer that fails once ctx has ended.
type interruptible struct {
	ctx context.Context
	w   io.Writer
}

func (i interruptible) Write(p []byte) (int, error) {
	if err := i.ctx.Err(); err != nil {
		return 0, err
	}
	return i.w.Write(p)
}
