package format

import "unicode"

// EastAsian returns the language that some text's script calls for, or "" if it is not Chinese, Japanese or Korean.
// Viewers choose a font by it, and screen readers a voice.
func EastAsian(s string) (tag string) {
	for _, char := range s {
		switch {
		case char < 0x1100: // none of these scripts starts so low
		case unicode.In(char, unicode.Hiragana, unicode.Katakana):
			return "ja-JP"
		case unicode.Is(unicode.Hangul, char):
			return "ko-KR"
		case unicode.Is(unicode.Han, char), 0x3000 <= char && char <= 0x303f, 0xff00 <= char && char <= 0xff60: // the two ranges are Chinese punctuation
			tag = "zh-CN"
		}
	}
	return tag
}
