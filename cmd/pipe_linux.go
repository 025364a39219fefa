package cmd

import (
	"io"
	"os"

	"golang.org/x/sys/unix"
)

// widenPipe enlarges a pipe's buffer. With Linux's usual 64 KB, switching between
// the writer and the reader takes longer than copying the bytes.
func widenPipe(w io.Writer) {
	if file, ok := w.(*os.File); ok {
		_, _ = unix.FcntlInt(file.Fd(), unix.F_SETPIPE_SZ, 1<<20) // it may be no pipe, or over the user's quota
	}
}
