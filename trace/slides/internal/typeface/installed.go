package typeface

import (
	"cmp"
	"io"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
)

// Installed returns a function that looks for a character in the installed fonts, in the order
// of their [rank]. No file is read until that function is called, which any goroutine may do.
func Installed(weight Weight) func(rune) (Glyph, bool) { return searchIn(installedFonts, weight) }

// installedFonts lists the fonts in the system's font folders. We do not use
// fontscan.SystemFonts, because it would give each file to the library unchecked.
var installedFonts = sync.OnceValue(func() []installedFont {
	folders, _ := fontscan.DefaultFontDirectories(log.New(io.Discard, "", 0)) // an error means that there are none
	return fontsIn(folders)
})

// An installedFont is a font of which only the directory and the description have been read.
type installedFont struct {
	path       string
	directory  directory
	family     string // normalized
	aspect     font.Aspect
	characters func() font.Cmap // read at the first call; nil if the font is damaged
}

func searchIn(list func() []installedFont, weight Weight) func(rune) (Glyph, bool) {
	type candidate struct {
		installedFont
		open func() *Font
	}
	candidates := sync.OnceValue(func() (all []candidate) {
		for _, f := range list() {
			all = append(all, candidate{f, sync.OnceValue(func() *Font { return f.open(weight) })})
		}
		slices.SortStableFunc(all, func(a, b candidate) int {
			return cmp.Or(rankOf(a.family, a.aspect, weight).compare(rankOf(b.family, b.aspect, weight)), cmp.Compare(a.family, b.family))
		})
		return all
	})
	return func(char rune) (Glyph, bool) {
		for _, c := range candidates() {
			if !c.has(char) || c.open() == nil {
				continue
			}
			if glyph, ok := c.open().Glyph(char); ok {
				return glyph, true
			}
		}
		return Glyph{}, false
	}
}

// fontsIn lists the fonts in some folders and below them. It passes over whatever cannot be read as a font.
func fontsIn(folders []string) (fonts []installedFont) {
	seen := map[string]bool{} // one folder may be inside another
	for _, folder := range folders {
		_ = filepath.WalkDir(folder, func(path string, _ fs.DirEntry, _ error) error {
			if !seen[path] && !strings.HasPrefix(filepath.Base(path), ".") {
				seen[path] = true
				fonts = append(fonts, fontsInFile(path)...)
			}
			return nil
		})
	}
	return fonts
}

func fontsInFile(path string) (fonts []installedFont) {
	withFile(path, func(file *io.SectionReader) {
		directories, err := readDirectories(file)
		if err != nil {
			return
		}
		for _, d := range directories {
			description, err := d.describe(file)
			f := installedFont{path: path, directory: d, family: font.NormalizeFamily(description.Family), aspect: description.Aspect}
			f.characters = sync.OnceValue(f.readCharacters)
			// The font Last Resort of macOS has every character, but draws each as a box.
			if err == nil && !strings.Contains(f.family, "lastresort") {
				fonts = append(fonts, f)
			}
		}
	})
	return fonts
}

func (f installedFont) readCharacters() (characters font.Cmap) {
	withFile(f.path, func(file *io.SectionReader) {
		if parsed, err := f.directory.parse(file, characterTables); err == nil {
			characters = parsed.Cmap
		}
	})
	return characters
}

func (f installedFont) has(char rune) (ok bool) {
	if characters := f.characters(); characters != nil {
		_, ok = characters.Lookup(char)
	}
	return ok
}

// open reads the font's outlines, or returns nil if it cannot.
func (f installedFont) open(weight Weight) (opened *Font) {
	withFile(f.path, func(file *io.SectionReader) { opened, _ = newFont(file, f.directory, weight) })
	return opened
}

// withFile calls use if the path is a regular file that can be opened.
func withFile(path string, use func(*io.SectionReader)) {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() {
		return
	}
	if file, err := os.Open(path); err == nil {
		defer file.Close()
		use(io.NewSectionReader(file, 0, info.Size()))
	}
}
