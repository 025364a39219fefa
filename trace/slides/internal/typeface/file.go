package typeface

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"io"
	"slices"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"

	"github.com/hanoi/hanoi/trace/text"
)

// The library go-text allocates whatever length a file claims for a table, and it parses
// every table that it knows. So it never sees a font file itself. We read the file's
// directory, check the tables that a job needs, and give the library a new file of only those.
// The offsets here and in counts.go are those of the OpenType and WOFF specifications.

// The tables that each job needs.
var (
	descriptionTables = []string{"OS/2", "head", "name"}
	characterTables   = []string{"OS/2", "cmap", "head", "maxp"}
	outlineTables     = []string{
		"CFF ", "CFF2", "HVAR", "OS/2", "avar", "cmap", "fvar", "glyf", "gvar", "head", "hhea", "hmtx", "loca", "maxp", "name",
	}
)

// These limits are far above what real fonts have.
const (
	maxFontsInFile   = 2048
	maxTables        = 256
	maxUnpackedBytes = 64 << 20 // of the compressed tables of a WOFF file, together
)

func damaged() error { return text.Error("the file is damaged") }

// recoverDamaged turns a panic into an error. The library panics at some bad offsets inside a table.
func recoverDamaged(err *error) {
	if recover() != nil {
		*err = damaged()
	}
}

// A directory says where the tables of one font are in its file. The keys are the tables' tags.
type directory map[string]tableEntry

type tableEntry struct {
	offset, length int
	unpackedLength int // more than length if the table is compressed
}

// from returns the data from an offset on, or nothing if the offset is outside it.
func from(data []byte, offset int) []byte {
	if offset < 0 || offset > len(data) {
		return nil
	}
	return data[offset:]
}

// uint32At returns the big-endian number at an offset. Bytes beyond the data count as zeros.
func uint32At(data []byte, offset int) int {
	var number [4]byte
	copy(number[:], from(data, offset))
	return int(binary.BigEndian.Uint32(number[:]))
}

func uint16At(data []byte, offset int) int { return int(uint16(uint32At(data, offset) >> 16)) }

// readBytes reads a part of a file. It allocates nothing unless the file holds that part.
func readBytes(file *io.SectionReader, offset, length int) ([]byte, error) {
	if int64(offset)+int64(length) > file.Size() {
		return nil, damaged()
	}
	data := make([]byte, length)
	_, err := io.ReadFull(io.NewSectionReader(file, int64(offset), int64(length)), data)
	return data, err
}

// readDirectories returns a directory for each font in a file. Only a collection has more than one.
func readDirectories(file *io.SectionReader) ([]directory, error) {
	const headerSize = 12
	header, err := readBytes(file, 0, headerSize)
	if err != nil {
		return nil, err
	}
	if string(header[:4]) != "ttcf" {
		only, err := readDirectory(file, 0)
		return []directory{only}, err
	}
	count := uint32At(header, 8)
	if count <= 0 || count > maxFontsInFile {
		return nil, damaged()
	}
	offsets, err := readBytes(file, headerSize, 4*count)
	if err != nil {
		return nil, err
	}
	directories := make([]directory, count)
	for i := range directories {
		if directories[i], err = readDirectory(file, uint32At(offsets, 4*i)); err != nil {
			return nil, err
		}
	}
	return directories, nil
}

func readDirectory(file *io.SectionReader, start int) (directory, error) {
	header, err := readBytes(file, start, 16)
	if err != nil {
		return nil, err
	}
	// Where the fields are, in bytes: the count in the header, and the others in an entry.
	var at struct{ count, offset, length, unpackedLength int }
	var headerSize, entrySize int
	switch string(header[:4]) {
	case "\x00\x01\x00\x00", "OTTO", "true", "typ1":
		headerSize, entrySize = 12, 16
		at.count, at.offset, at.length, at.unpackedLength = 4, 8, 12, 12
	case "wOFF":
		headerSize, entrySize = 44, 20
		at.count, at.offset, at.length, at.unpackedLength = 12, 4, 8, 12
	default:
		_, err := opentype.NewLoaders(bytes.NewReader(header[:4])) // four bytes are never a font, and the error names them
		return nil, err
	}
	count := uint16At(header, at.count)
	if count > maxTables {
		return nil, damaged()
	}
	entries, err := readBytes(file, start+headerSize, count*entrySize)
	if err != nil {
		return nil, err
	}
	d := directory{}
	for entry := range slices.Chunk(entries, entrySize) {
		if tag := string(entry[:4]); !d.has(tag) {
			d[tag] = tableEntry{uint32At(entry, at.offset), uint32At(entry, at.length), uint32At(entry, at.unpackedLength)}
		}
	}
	return d, nil
}

func (d directory) has(tag string) bool {
	_, ok := d[tag]
	return ok
}

// load returns a font that has only the tables with the given tags.
func (d directory) load(file *io.SectionReader, tags []string) (*opentype.Loader, error) {
	tags = slices.DeleteFunc(slices.Clone(tags), func(tag string) bool { return !d.has(tag) })
	header := table{}.uint32s(int(opentype.TrueType)).uint16s(len(tags), 0, 0, 0)
	offset := len(header) + 16*len(tags)
	var stored, unpacked int64
	for _, tag := range tags {
		e := d[tag]
		header = append(header, tag...).uint32s(0, offset, e.size()) // the library ignores checksums
		offset += e.size()
		stored += int64(e.length)
		if e.isCompressed() {
			unpacked += int64(e.unpackedLength)
		}
	}
	if stored > file.Size() || unpacked > maxUnpackedBytes {
		return nil, damaged()
	}
	newFile := bytes.NewBuffer(header)
	newFile.Grow(int(stored) + bytes.MinRead)
	contents := map[string][]byte{}
	for _, tag := range tags {
		start := newFile.Len()
		if d[tag].copyTo(newFile, file) != nil {
			return nil, damaged()
		}
		contents[tag] = newFile.Bytes()[start:]
	}
	if !countsFit(contents) {
		return nil, damaged()
	}
	return opentype.NewLoader(bytes.NewReader(newFile.Bytes()))
}

func (e tableEntry) isCompressed() bool { return 0 < e.length && e.length < e.unpackedLength }

func (e tableEntry) size() int {
	if e.isCompressed() {
		return e.unpackedLength
	}
	return e.length
}

// copyTo writes the table, unpacked. It fails if the file holds less than the entry claims.
func (e tableEntry) copyTo(w io.Writer, file *io.SectionReader) (err error) {
	var content io.Reader = io.NewSectionReader(file, int64(e.offset), int64(e.length))
	if e.isCompressed() {
		if content, err = zlib.NewReader(content); err != nil {
			return err
		}
	}
	_, err = io.CopyN(w, content, int64(e.size()))
	return err
}

// describe returns a font's family, weight and slant.
func (d directory) describe(file *io.SectionReader) (_ font.Description, err error) {
	defer recoverDamaged(&err)
	loader, err := d.load(file, descriptionTables)
	if err != nil {
		return font.Description{}, err
	}
	description, _ := font.Describe(loader, nil)
	return description, nil
}

// parse has the library parse the tables with the given tags.
func (d directory) parse(file *io.SectionReader, tags []string) (_ *font.Font, err error) {
	defer recoverDamaged(&err)
	loader, err := d.load(file, tags)
	if err != nil {
		return nil, err
	}
	return font.NewFont(loader)
}
