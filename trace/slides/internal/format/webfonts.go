package format

import (
	"encoding/base64"
	"maps"
	"slices"

	"github.com/hanoi/hanoi/trace/slides/internal/scene"
	"github.com/hanoi/hanoi/trace/slides/internal/typeface"
)

// chineseCSSFamilies are the fonts for simplified Chinese that come with Apple's systems, Windows, Android and Linux.
const chineseCSSFamilies = `'PingFang SC', 'Microsoft YaHei', 'Noto Sans CJK SC', 'Source Han Sans SC', 'WenQuanYi Micro Hei'`

// families returns the CSS names of the fonts for a face, with the embedded one first.
func families(face scene.Face, fonts *scene.Fonts) string {
	user := ""
	if name := fonts.UserFamily(); name != "" {
		user = "'" + name + "', "
	}
	switch face {
	case scene.Mono:
		return "hanoi-mono, 'Go Mono', Menlo, Consolas, 'Liberation Mono', " + user + chineseCSSFamilies + ", monospace"
	case scene.Bold:
		return "hanoi, Go, Arial, 'Liberation Sans', Helvetica, " + user + chineseCSSFamilies + ", sans-serif"
	default:
		return "hanoi, " + user + "Go, Arial, 'Liberation Sans', Helvetica, " + chineseCSSFamilies + ", sans-serif"
	}
}

// usedChars holds the characters that a document uses in each face.
type usedChars [scene.FaceCount]map[rune]bool

func (u *usedChars) add(s scene.Scene) {
	for _, shape := range s.Shapes {
		t, _ := shape.(scene.Text)
		for _, row := range t.Rows {
			for _, run := range row.Runs {
				if u[run.Face] == nil {
					u[run.Face] = map[rune]bool{}
				}
				for _, char := range run.Text {
					u[run.Face][char] = true
				}
			}
		}
	}
}

// fontFaces returns the CSS rules that embed the glyphs of those characters for which wanted is true.
func (u *usedChars) fontFaces(fonts *scene.Fonts, wanted func(*scene.Glyph) bool) (css markup) {
	descriptors := [scene.FaceCount]string{scene.Regular: "hanoi", scene.Bold: "hanoi; font-weight: bold", scene.Mono: "hanoi-mono"}
	for face := range scene.FaceCount {
		var glyphs []typeface.Glyph
		for _, char := range slices.Sorted(maps.Keys(u[face])) {
			if glyph := fonts.Glyph(face, char); wanted(glyph) && len(glyphs) < typeface.MaxGlyphs {
				glyphs = append(glyphs, glyph.Glyph)
			}
		}
		if glyphs != nil {
			css.add("@font-face { font-family: ").add(descriptors[face]).add("; src: url(data:font/ttf;base64,")
			css = base64.StdEncoding.AppendEncode(css, typeface.TrueType("hanoi", glyphs))
			css.add("); }\n")
		}
	}
	return css
}

func isSign(g *scene.Glyph) bool { return g.Source == typeface.SignsSource }
