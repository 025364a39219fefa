package text

import (
	"errors"
	"io/fs"
	"os"
	"syscall"
)

// systemErrors are the operating system's common errors, as messages that can be translated.
var systemErrors = []struct {
	err error
	key Key
}{
	{fs.ErrNotExist, "file does not exist"},
	{fs.ErrPermission, "permission denied"},
	{syscall.ENOSPC, "no space left on device"},
	{syscall.EDQUOT, "disk quota exceeded"},
	{syscall.EROFS, "read-only file system"},
	{syscall.EISDIR, "it is a folder"},
	{syscall.ENOTDIR, "a part of the path is not a folder"},
	{syscall.ENAMETOOLONG, "file name too long"},
	{syscall.ELOOP, "too many levels of symbolic links"},
	{syscall.EFBIG, "file too large"},
	{syscall.EIO, "input/output error"},
	{fs.ErrExist, "file already exists"},
}

// ofSystemError returns what an error from outside this module says.
func ofSystemError(err error) Text {
	switch err := err.(type) {
	case *fs.PathError:
		return Say("{1}: {2}", err.Path, err.Err)
	case *os.LinkError:
		return Say("{1}: {2}", err.New, err.Err)
	}
	for _, known := range systemErrors {
		if errors.Unwrap(err) == nil && errors.Is(err, known.err) { // an error that wraps one of these has more to say, and keeps its own text
			return Say(known.key)
		}
	}
	return inherited.Of(err.Error())
}
