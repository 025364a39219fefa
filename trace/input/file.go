package input

import (
	"bufio"
	"cmp"
	"errors"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/hanoi/hanoi/trace/text"
)

// MB is the unit of the limits on files.
const MB = 1 << 20

// An Encoding is the way that a file's bytes stand for text. The zero Encoding is UTF-8.
type Encoding struct {
	name    string
	charset encoding.Encoding
}

// ParseEncoding takes any name that a web page may give its encoding, such as gbk, big5 or latin1.
func ParseEncoding(name string) (Encoding, error) {
	charset, err := htmlindex.Get(name)
	if err != nil {
		return Encoding{}, text.Error("expected the name of an encoding, such as utf-8, gbk, big5, shift_jis, euc-kr or latin1")
	}
	name, err = htmlindex.Name(charset)
	return Encoding{name, charset}, err
}

// String returns the encoding's standard name.
func (e Encoding) String() string { return cmp.Or(e.name, "utf-8") }

// Decode returns r as UTF-8. A byte order mark overrides the encoding.
func (e Encoding) Decode(r io.Reader) io.Reader {
	return transform.NewReader(r, unicode.BOMOverride(cmp.Or(e.charset, unicode.UTF8).NewDecoder()))
}

// DecodeUnchecked is Decode, but passes UTF-8 on as it is, valid or not. That is several times as fast.
func (e Encoding) DecodeUnchecked(r io.Reader) io.Reader {
	return transform.NewReader(bufio.NewReaderSize(r, 64<<10), unicode.BOMOverride(cmp.Or(e.charset, encoding.Nop).NewDecoder()))
}

// Encode returns s in this encoding.
func (e Encoding) Encode(s string) (string, error) {
	encoded, err := cmp.Or(e.charset, unicode.UTF8).NewEncoder().String(s)
	if err != nil {
		return "", text.Error("the text has a character that cannot be written in {1}; use UTF-8", e)
	}
	return encoded, nil
}

// Read returns the text of up to limit+1 bytes of r, and how many bytes that was.
func (e Encoding) Read(r io.Reader, limit int64) (contents string, size int64, err error) {
	return read(r, limit, e.Decode)
}

// ReadUnchecked is Read, but leaves the bytes as they are unless the encoding was named or a byte order mark says UTF-16.
func (e Encoding) ReadUnchecked(r io.Reader, limit int64) (contents string, size int64, err error) {
	return read(r, limit, e.DecodeUnchecked)
}

// IsNamed reports whether e is more than the default.
func (e Encoding) IsNamed() bool { return e.name != "" }

func read(r io.Reader, limit int64, decode func(io.Reader) io.Reader) (contents string, size int64, err error) {
	limited := &io.LimitedReader{R: r, N: limit + 1}
	b, err := io.ReadAll(decode(limited))
	return TrimEndMark(string(b)), limit + 1 - limited.N, err
}

// TrimEndMark drops the Ctrl-Z with which DOS's tools, such as copy and copy con, end a file.
func TrimEndMark(s string) string {
	if trimmed := strings.TrimRight(s, "\r\n"); strings.HasSuffix(trimmed, "\x1a") {
		return strings.TrimRight(trimmed, "\x1a")
	}
	return s
}

// CheckDecoded returns an error if s shows that its file was in another encoding than it was read in.
func CheckDecoded(s string) error { return CheckDecodedBelow(s, 0) }

// CheckDecodedBelow is CheckDecoded for a part of a file. linesAbove is how many lines come before it.
func CheckDecodedBelow(s string, linesAbove int) error {
	if utf8.ValidString(s) && !strings.Contains(s, "\ufffd") && !strings.Contains(s, "\x00") {
		return nil
	}
	isUndecoded := func(r rune) bool { return r == utf8.RuneError || r == 0 }
	line := linesAbove + 1 + strings.Count(s[:strings.IndexFunc(s, isUndecoded)], "\n")
	return AtLine(line, text.Error("this line is not Unicode text; save the file as UTF-8, or name its encoding, as in --encoding gbk"))
}

type lineError struct {
	line int
	error
}

func (e lineError) Text() text.Text { return text.OfError(e.error) }

// AtLine returns an error about a line, counted from 1, of a file that In names.
func AtLine(line int, err error) error { return lineError{line, err} }

// In puts "name:line: " before an error, or "name: " if it has no line.
func In(name string, err error) error {
	if at, ok := errors.AsType[lineError](err); ok && at.line > 0 {
		return text.Error("{1}:{2}: {3}", name, at.line, err)
	}
	return text.Error("{1}: {2}", name, err)
}
