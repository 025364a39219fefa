package slides

import (
	"context"
	"fmt"
	"io"
	"slices"

	"github.com/hanoi/hanoi/trace/output"
	"github.com/hanoi/hanoi/trace/slides/internal/format"
	"github.com/hanoi/hanoi/trace/text"
)

// A Format is a kind of file, named by its extension.
type Format string

// The formats. A file of SVG or PNG holds one slide.
const (
	PDF  Format = ".pdf"
	PPTX Format = ".pptx"
	HTML Format = ".html"
	GIF  Format = ".gif"
	SVG  Format = ".svg"
	PNG  Format = ".png"
)

// Formats returns them all.
func Formats() []Format { return []Format{PDF, PPTX, HTML, GIF, SVG, PNG} }

// FormatOf returns the format that a path's extension names, and whether there is one.
func FormatOf(path string) (Format, bool) {
	f, ok := format.Of(path)
	if !ok {
		return "", false
	}
	return Format(f.Extension), true
}

func (d *Deck) writerOf(path string) (format.Format, error) {
	f, ok := format.Of(path)
	if d.Len() == 0 {
		return f, text.Error("this deck has no slides")
	}
	if !ok {
		return f, text.Error("{1} does not end in {2}", text.Quote(path), text.Or(Formats()))
	}
	return f, nil
}

// Write writes the deck as one file. As SVG or PNG, it must have one slide.
func (d *Deck) Write(ctx context.Context, w io.Writer, as Format) error {
	f, err := d.writerOf(string(as))
	if err != nil {
		return err
	}
	return f.Write(ctx, w, d.scenes, nil)
}

// Saved tells what [Deck.Save] did.
type Saved struct {
	Paths     []string
	Leftovers []string    // older files that are numbered like Paths, and were left alone
	Warnings  []text.Text // what the slides could not show
}

// Paths returns the files that [Deck.Save] would write: path itself, or for several SVG or PNG slides, numbered ones.
func (d *Deck) Paths(path string) []string {
	f, _ := format.Of(path)
	return f.Paths(path, d.Len())
}

// Save writes the deck in the format that the path's extension names. Several
// SVG or PNG slides are numbered files. No old file is replaced until all the new
// ones are whole. The meter counts slides, and may be nil.
func (d *Deck) Save(ctx context.Context, path string, progress *output.Meter) (Saved, error) {
	f, err := d.writerOf(path)
	if err != nil {
		return Saved{}, err
	}
	paths, err := f.Save(ctx, path, d.scenes, progress)
	if err != nil {
		return Saved{}, err
	}
	saved := Saved{Paths: paths, Leftovers: f.Leftovers(path, paths), Warnings: d.warnings()}
	if chars := d.scenes.Fonts.Missing(); len(chars) > 0 {
		saved.Warnings = append(saved.Warnings, lackingGlyphs(chars, f))
	}
	return saved, nil
}

func lackingGlyphs(chars []rune, f format.Format) text.Text {
	const named = 12
	var names []text.Text
	for _, char := range chars[:min(len(chars), named)] {
		names = append(names, text.Plain.Of(fmt.Sprintf("%c (%U)", char, char)))
	}
	if len(chars) > named {
		names = append(names, text.Say("{1} more", len(chars)-named))
	}
	problem := text.Say("no font here has a glyph for {1}, so the viewer must find one in its own fonts.", text.Or(names))
	if f.UsesOnlyOurFonts {
		problem = text.Say("no font here has a glyph for {1}, so a box is drawn instead.", text.Or(names))
	}
	remedy := text.Say("Install a font that has it, such as one of the Noto family, or give --font its file")
	if slices.ContainsFunc(chars, func(char rune) bool { return format.EastAsian(string(char)) != "" }) {
		remedy = text.Say("Install the font Noto Sans CJK (on Debian and Ubuntu: sudo apt install fonts-noto-cjk), or give --font a font file")
	}
	return text.Join(problem, text.Plain.Of("\n"), remedy)
}
