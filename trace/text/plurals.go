package text

import (
	"slices"
	"strings"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
)

// plurals are the forms that a language gives to whole numbers. Nil is English.
type plurals struct {
	tag   language.Tag
	forms []plural.Form // all except plural.Other, in the order of the smallest number that takes each
}

func newPlurals(tag language.Tag) *plurals {
	p := &plurals{tag: tag}
	for n := range 100 {
		if form := plural.Cardinal.MatchPlural(tag, n, 0, 0, 0, 0); form != plural.Other && !slices.Contains(p.forms, form) {
			p.forms = append(p.forms, form)
		}
	}
	return p
}

// choose picks the form for a number, which is given as digits because a count may not fit in an integer.
func (p *plurals) choose(number string, forms []string) string {
	general := forms[len(forms)-1]
	if p == nil {
		if number == "1" {
			return forms[0]
		}
		return general
	}
	digits := []byte(strings.ReplaceAll(number, ",", ""))
	for i := range digits {
		if digits[i] -= '0'; digits[i] > 9 {
			return general
		}
	}
	i := slices.Index(p.forms, plural.Cardinal.MatchDigits(p.tag, digits, len(digits), 0))
	if i < 0 || i >= len(forms) {
		return general
	}
	return forms[i]
}
