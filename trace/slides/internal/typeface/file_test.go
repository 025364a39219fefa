package typeface

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/go-text/typesetting/font/opentype"
	"golang.org/x/image/font/gofont/goregular"
)

// memoryBudget is the most that reading one of these small fonts may allocate.
const memoryBudget = 32 << 20

func allocatedBy(f func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	f()
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc
}

// goTables returns the tables of Go Regular, as the library reads them, with some replaced or added.
func goTables(t *testing.T, changes map[string]table) (all []opentype.Table) {
	loader, err := opentype.NewLoader(bytes.NewReader(goregular.TTF))
	if err != nil {
		t.Fatal(err)
	}
	contents := map[string]table{}
	for _, tag := range loader.Tables() {
		contents[tag.String()], _ = loader.RawTable(tag)
	}
	maps.Copy(contents, changes)
	for _, tag := range slices.Sorted(maps.Keys(contents)) {
		all = append(all, opentype.Table{Tag: opentype.MustNewTag(tag), Content: contents[tag]})
	}
	return all
}

func goFontWith(t *testing.T, changes map[string]table) []byte {
	return opentype.WriteTTF(goTables(t, changes))
}

func goCollection(t *testing.T) []byte {
	const headerSize = 16
	tables := goTables(t, nil)
	file := opentype.WriteTTF(tables)
	for i := range tables {
		offset := file[12+16*i+8:]
		binary.BigEndian.PutUint32(offset, binary.BigEndian.Uint32(offset)+headerSize)
	}
	return append(table("ttcf").uint32s(0x10000, 1, headerSize), file...)
}

func goWOFF(t *testing.T) []byte {
	tables := goTables(t, nil)
	file := table("wOFF").uint32s(0x10000, 0).uint16s(len(tables)).zeros(30)
	var contents []byte
	for _, each := range tables {
		var packed bytes.Buffer
		w := zlib.NewWriter(&packed)
		w.Write(each.Content)
		w.Close()
		stored := packed.Bytes()
		if len(stored) >= len(each.Content) {
			stored = each.Content
		}
		file = file.uint32s(int(each.Tag), 44+20*len(tables)+len(contents), len(stored), len(each.Content), 0)
		contents = append(contents, stored...)
	}
	return append(file, contents...)
}

// claiming returns a file in which the number that stands some bytes after a tag is nearly 2 GB.
func claiming(file []byte, tag string, after int) []byte {
	file = slices.Clone(file)
	binary.BigEndian.PutUint32(file[bytes.Index(file, []byte(tag))+after:], 0x70000000)
	return file
}

func damagedFonts(t *testing.T) map[string][]byte {
	const many = 2000
	repeat := func(part table) table { return bytes.Repeat(part, many) }
	sharedSubtable := func(subtable table) []byte {
		records := repeat(table{}.uint16s(0, 5).uint32s(4 + 8*many))
		return goFontWith(t, map[string]table{"cmap": slices.Concat(table{}.uint16s(0, many), records, subtable)})
	}
	// Every segment covers 30,000 characters, and points to the same glyph numbers.
	segments := slices.Concat(table{}.uint16s(0, 1, 3, 1).uint32s(12).uint16s(4, 0, 0, 2*many, 0, 0, 0), repeat(table{}.uint16s(29999)),
		table{}.zeros(2+4*many), repeat(table{}.uint16s(2*many))).zeros(70000)
	selectors := slices.Concat(table{}.uint16s(14).uint32s(0, 50), bytes.Repeat(table{0, 0xfe, 0}.uint32s(10+11*50, 0), 50), table{}.uint32s(500).zeros(2000))
	// Each glyph has 65,536 points, in flags that say "again, 255 times".
	glyph := append(table{}.uint16s(1, 0, 0, 0, 0, 0xffff, 0), bytes.Repeat([]byte{0x39, 0xff}, 256)...)
	var offsets table
	for i := range 201 {
		offsets = offsets.uint16s(i * len(glyph) / 2)
	}
	return map[string][]byte{
		"a table's length":          claiming(goregular.TTF, "OS/2", 12),
		"a table's offset":          claiming(goregular.TTF, "glyf", 8),
		"a file cut short":          goregular.TTF[:len(goregular.TTF)/2],
		"a length in a collection":  claiming(goCollection(t), "name", 12),
		"the fonts in a collection": claiming(goCollection(t), "ttcf", 8),
		"a packed length":           claiming(goWOFF(t), "glyf", 8),
		"an unpacked length":        claiming(goWOFF(t), "glyf", 12),
		"overlapping segments":      goFontWith(t, map[string]table{"cmap": segments}),
		"a shared character map":    sharedSubtable(table{}.uint16s(12, 0).uint32s(0, 0, 5000).zeros(12 * 5000)),
		"shared selector lists":     sharedSubtable(selectors),
		"rows that take no bytes": goFontWith(t, map[string]table{
			"fvar": table{}.uint16s(1, 0, 16, 2, 1, 20, 0, 8).zeros(20),
			"HVAR": slices.Concat(table{}.uint16s(1, 0).uint32s(20, 0, 0, 0).uint16s(1).uint32s(0).uint16s(200),
				bytes.Repeat(table{}.uint32s(8+4*200), 200), table{}.uint16s(0xffff, 0, 0)),
		}),
		"points that take no bytes": goFontWith(t, map[string]table{
			"glyf": bytes.Repeat(glyph, 200), "loca": offsets, "maxp": table{}.uint32s(0x5000).uint16s(200),
		}),
	}
}

func TestAFontThatClaimsMoreThanItHoldsIsRefusedAtOnce(t *testing.T) {
	for name, file := range damagedFonts(t) {
		var err error
		used := allocatedBy(func() { _, err = Parse(file, Normal) })
		if err == nil || !strings.Contains(err.Error(), "the file is damaged") || used > memoryBudget {
			t.Errorf("%s: %v, after %d MB", name, err, used>>20)
		}
	}
}

func TestEachKindOfFileGivesTheSameGlyph(t *testing.T) {
	var want Glyph
	for i, file := range [][]byte{goregular.TTF, goCollection(t), goWOFF(t), claiming(goregular.TTF, "post", 12)} { // we have no use for post
		f, err := Parse(file, Normal)
		if err != nil {
			t.Fatal(i, err)
		}
		got, _ := f.Glyph('B')
		if i == 0 {
			want = got
		}
		if len(got.Contours) != 3 || !reflect.DeepEqual(got, want) {
			t.Errorf("file %d: B should have an outside and two holes, as in the first file; got %v", i, got)
		}
	}
}

func TestACharacterThatIsOnlyAPictureHasNoGlyph(t *testing.T) {
	loader, err := opentype.NewLoader(bytes.NewReader(TrueType("emoji", []Glyph{{Char: '😀', Advance: 1}, {Char: ' ', Advance: 1}})))
	if err != nil {
		t.Fatal(err)
	}
	tables := []opentype.Table{{Tag: opentype.MustNewTag("COLR")}}
	for _, tag := range loader.Tables() {
		content, _ := loader.RawTable(tag)
		tables = append(tables, opentype.Table{Tag: tag, Content: content})
	}
	f, err := Parse(opentype.WriteTTF(tables), Normal)
	if err != nil {
		t.Fatal(err)
	}
	for char, want := range map[rune]bool{'😀': false, ' ': true} {
		if _, ok := f.Glyph(char); ok != want {
			t.Errorf("%q: found is %v", char, ok)
		}
	}
}

func TestDamagedInstalledFontsArePassedOver(t *testing.T) {
	folder, files := t.TempDir(), damagedFonts(t)
	files["zzz good"] = goregular.TTF // it is tried last
	for name, file := range files {
		if err := os.WriteFile(filepath.Join(folder, name+".ttf"), file, 0o666); err != nil {
			t.Fatal(err)
		}
	}
	var glyph Glyph
	used := allocatedBy(func() { glyph, _ = searchIn(func() []installedFont { return fontsIn([]string{folder}) }, Normal)('B') })
	if len(glyph.Contours) != 3 || used > memoryBudget {
		t.Errorf("B has %d contours, after %d MB", len(glyph.Contours), used>>20)
	}
}

func TestRandomDamageTakesLittleMemory(t *testing.T) {
	for kind, good := range [][]byte{goregular.TTF, goCollection(t), goWOFF(t)} {
		for seed := range uint64(200) {
			random, file := rand.New(rand.NewPCG(seed, 0)), slices.Clone(good)
			reach := []int{300, 3000, len(file)}[seed%3] // the directory, the first tables, or anywhere
			for range 4 {
				file[random.IntN(reach)] = byte(random.Uint32())
			}
			used := allocatedBy(func() {
				if f, err := Parse(file, Normal); err == nil {
					for char := ' '; char <= '~'; char++ {
						f.Glyph(char)
					}
				}
			})
			if used > memoryBudget {
				t.Errorf("file %d with seed %d takes %d MB", kind, seed, used>>20)
			}
		}
	}
}
