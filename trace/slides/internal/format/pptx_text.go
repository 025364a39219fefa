package format

import (
	"cmp"
	"math"
	"strings"

	"github.com/hanoi/hanoi/trace/slides/internal/scene"
)

// officeFonts come with Office, for each East Asian language.
var officeFonts = map[string]string{"zh-CN": "Microsoft YaHei", "ja-JP": "Yu Gothic", "ko-KR": "Malgun Gothic"}

// officeLanguage returns the language of some text in a deck. Office wants it with a region.
func (j *job) officeLanguage(s string) string {
	locale := j.Catalogue.Locale()
	return cmp.Or(EastAsian(s), map[string]string{"en": "en-GB", "zh": "zh-CN"}[locale], locale)
}

func runsOf(t scene.Text) (runs []scene.TextRun) {
	for _, row := range t.Rows {
		runs = append(runs, row.Runs...)
	}
	return runs
}

// shrinkFactor returns a factor for a text's size, so that the text still fits if a viewer draws it
// wider than we measured it. A machine without Arial uses DejaVu Sans, which is wider, and
// LibreOffice adds a gap between Chinese and other characters.
func (p *pptxShapes) shrinkFactor(t scene.Text) float64 {
	const wider, gap, step, minFactor = 0.2, 0.27, 0.025, 0.75
	runs, extra, wasSquare := runsOf(t), 0.0, false
	for _, run := range runs {
		for _, char := range run.Text {
			advance := p.Fonts.Glyph(run.Face, char).Advance
			square := advance == 1 // a Chinese character is as wide as it is high, in every font
			if !square && run.Face != scene.Mono {
				extra += advance * wider
			}
			if square != wasSquare && extra > 0 {
				extra += gap
			}
			wasSquare = square
		}
	}
	t.W /= 1 + extra/max(p.Fonts.Measure(runs), 1e-9)
	scale := 1.0
	for scale > minFactor+step/2 && !p.fits(t, runs, t.Size*scale) {
		scale -= step
	}
	return scale
}

func (p *pptxShapes) fits(t scene.Text, runs []scene.TextRun, size float64) bool {
	if len(t.Rows) == 1 && t.H < 2*t.Size*scene.Leading {
		return p.Fonts.Measure(runs)*size <= t.W
	}
	return !p.Fonts.Wrap(runs, t.Rect, size, t.Align).Cut
}

// paragraph writes a text without our line breaks. PowerPoint wraps it, so it can still be edited.
func (p *pptxShapes) paragraph(t scene.Text, scale float64) {
	wrap, align := "square", map[scene.Align]string{scene.Left: "l", scene.Centre: "ctr", scene.Right: "r"}[t.Align]
	if t.Align == scene.Centre && len(t.Rows) == 1 && !t.IsTitle {
		wrap = "none"
	}
	p.add(`<p:txBody><a:bodyPr wrap="`).add(wrap).add(`" lIns="0" tIns="0" rIns="0" bIns="0" anchor="ctr"><a:noAutofit/></a:bodyPr>`)
	p.add(`<a:p><a:pPr algn="`).add(align).add(`">`)
	hundredthsOfPoint := max(100, math.Floor(t.Size*scale*p.scale/127))
	if len(t.Rows) > 1 { // fix the distance between rows, which a Chinese font would make larger
		p.add(`<a:lnSpc><a:spcPts val="%"/></a:lnSpc>`, math.Round(hundredthsOfPoint*scene.Leading))
	}
	p.add("</a:pPr>")
	for _, run := range runsOf(t) {
		// Arial lacks signs such as ✓, so they get runs of their own in another font.
		for rest := run.Text; rest != ""; rest = rest[len(run.Text):] {
			sign := func(char rune) bool { return isSign(p.Fonts.Glyph(run.Face, char)) }
			signs := strings.IndexFunc(rest, sign) == 0
			run.Text = rest
			if end := strings.IndexFunc(rest, func(char rune) bool { return sign(char) != signs }); end > 0 {
				run.Text = rest[:end]
			}
			p.run(run, hundredthsOfPoint, signs)
		}
	}
	p.add("</a:p></p:txBody>")
}

func (p *pptxShapes) run(run scene.TextRun, size float64, signs bool) {
	bold, user := 0.0, p.Fonts.UserFamily()
	if run.Face == scene.Bold {
		bold = 1
	}
	p.add(`<a:r><a:rPr lang="`).add(p.officeLanguage(run.Text)).add(`" sz="%" b="%" noProof="1">`, size, bold)
	p.fill(run.Colour)
	switch {
	case signs:
		p.add(`<a:latin typeface="Segoe UI Symbol"/>`)
	case run.Face == scene.Mono:
		p.add(`<a:latin typeface="Consolas" pitchFamily="49"/>`)
	case run.Face == scene.Regular && user != "":
		p.add(`<a:latin typeface="`).text(user).add(`" pitchFamily="34"/>`)
	default: // unless the font is named, LibreOffice keeps the fixed pitch of the previous run
		p.add(`<a:latin typeface="Arial" pitchFamily="34"/>`)
	}
	if language := EastAsian(run.Text); language != "" {
		p.add(`<a:ea typeface="`).text(cmp.Or(user, officeFonts[language])).add(`"/>`)
	}
	p.add("</a:rPr><a:t>").text(run.Text).add("</a:t></a:r>")
}

// title writes the given title in place of the heading that the scene shows. Many slides have the
// same heading, but in PowerPoint each needs a title of its own. If the title begins with the
// heading, that part keeps its colours. A slide without a heading gets a hidden title.
func (p *pptxShapes) title(s scene.Scene, title string) {
	t, hidden := scene.Text{Rect: scene.Rect{W: s.Width, H: s.Height / 10}, Size: 18}, ` hidden="1"`
	for _, shape := range s.Shapes {
		if shown, ok := shape.(scene.Text); ok && shown.IsTitle {
			t, hidden = shown, ""
		}
	}
	runs, rest := runsOf(t), title
	for _, run := range runs {
		var shared bool
		if rest, shared = strings.CutPrefix(rest, run.Text); !shared {
			runs, rest = nil, title
			break
		}
	}
	last := scene.TextRun{Text: rest, Colour: p.Theme.Faint}
	if runs == nil {
		last.Face, last.Colour = scene.Bold, p.Theme.Text
	}
	runs = append(runs, last)
	const smallest = 8
	size := t.Size
	for size > smallest && !p.fits(t, runs, size) {
		size--
	}
	frame := t.Rect
	t = p.Fonts.Wrap(runs, scene.Rect{W: t.W, H: math.MaxInt32}, size, t.Align) // tall enough that nothing is cut off
	t.Rect, t.IsTitle = frame, true
	p.add(`<p:sp><p:nvSpPr><p:cNvPr id="2" name="Title"` + hidden + `/><p:cNvSpPr/><p:nvPr><p:ph type="title"/></p:nvPr></p:nvSpPr>`)
	p.textFrame(t, p.shrinkFactor(t))
}

// notes returns the paragraphs of the speaker's notes.
func (j *job) notes(s scene.Scene) string {
	var m markup
	for paragraph := range strings.SplitSeq(cmp.Or(s.Notes, s.Summary), "\n") {
		m.add(`<a:p><a:r><a:rPr lang="`).add(j.officeLanguage(paragraph)).add(`"/><a:t>`).text(paragraph).add("</a:t></a:r></a:p>")
	}
	return string(m)
}
