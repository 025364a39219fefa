package wording

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"unicode/utf8"

	"github.com/hanoi/hanoi/trace/input"
	"github.com/hanoi/hanoi/trace/text"
)

const (
	maxLineSize = input.MB
	headLines   = 2000
	headSize    = 128 << 10

	// These limit the cache of Recall. A list without step numbers has only six distinct lines for each disk,
	// so all of them fit.
	maxCachedLines = 8192
	maxCachedSize  = 256
)

// Lines reads an output a line at a time.
type Lines struct {
	Number int // of the last line read, from 1
	Err    error

	scanner *bufio.Scanner
}

// NewLines returns the lines of r.
func NewLines(r io.Reader) *Lines {
	scanner := bufio.NewScanner(r)
	scanner.Buffer(make([]byte, 64<<10), maxLineSize+len("\r\n"))
	scanner.Split(splitLines)
	return &Lines{scanner: scanner}
}

// splitLines is bufio.ScanLines, except that a carriage return alone ends a line too.
func splitLines(data []byte, atEOF bool) (int, []byte, error) {
	for i, b := range data {
		if b > '\r' {
			continue
		}
		if b == '\n' {
			return i + 1, bytes.TrimSuffix(data[:i], []byte("\r")), nil
		}
		if b == '\r' && i+1 < len(data) && data[i+1] != '\n' && data[i+1] != '\r' {
			return i + 1, data[:i], nil
		}
	}
	return bufio.ScanLines(data, atEOF)
}

// Next returns the next line. Its bytes are valid only until the next call.
func (l *Lines) Next() ([]byte, bool) {
	l.Number++
	if l.scanner.Scan() {
		return l.scanner.Bytes(), true
	}
	l.Err = l.scanner.Err()
	if errors.Is(l.Err, bufio.ErrTooLong) {
		l.Err = input.AtLine(l.Number, text.Error("this line is over the limit of 1 MB. Does the program print a line break after each move?"))
	}
	return nil, false
}

// Head returns the first lines, from which a wording is learnt, and reports whether they are the whole output.
func (l *Lines) Head() (head []string, whole bool) {
	for size := 0; len(head) < headLines && size < headSize; {
		line, ok := l.Next()
		if !ok {
			return head, true
		}
		if bytes.IndexByte(line, 0) >= 0 {
			l.Err = input.AtLine(l.Number, text.Error("this is not plain text: it holds zero bytes. "+
				"Name its encoding with --encoding, and check that the program prints its pegs as letters or digits"))
			return nil, false
		}
		head, size = append(head, string(line)), size+len(line)
	}
	line, more := l.Next()
	if more {
		head = append(head, string(line))
	}
	return head, !more
}

// Recall is Read with a cache of the lines that it has seen. The caller must not change the result.
func (w *Wording) Recall(text []byte) *Line {
	if line, ok := w.cache[string(text)]; ok {
		return line
	}
	line := new(w.Read(string(text)))
	line.Undecoded = bytes.ContainsRune(text, utf8.RuneError)
	if w.cache == nil {
		w.cache = make(map[string]*Line, 64) // a smaller map is searched, not hashed, which is slower
	}
	if len(w.cache) < maxCachedLines && (len(text) < maxCachedSize || len(w.cache) == 0) {
		w.cache[line.Text] = line
	}
	return line
}
