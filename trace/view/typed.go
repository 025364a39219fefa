package view

import (
	"regexp"
	"strings"

	"github.com/hanoi/hanoi/trace/input"
)

var (
	piecePattern  = regexp.MustCompile(quotedSyntax + `|[^"']+`)
	spacesPattern = regexp.MustCompile(`\s+`)
	listedPattern = regexp.MustCompile(`(?:\[(?:` + quotedSyntax + `|[^\]])*\]|[^, ])(?:\[(?:` + quotedSyntax + `|[^\]])*\]|[^,])*`)
)

// Tidy gives a typed line ordinary characters and single spaces. What is in quotes is a key of a map, and stays as it is.
func Tidy(line string) string {
	return strings.TrimSpace(piecePattern.ReplaceAllStringFunc(line, func(piece string) string {
		if piece[0] == '"' || piece[0] == '\'' {
			return piece
		}
		return spacesPattern.ReplaceAllString(input.Normalize(piece), " ")
	}))
}

// SplitExpressions splits a typed list, such as n, memo[r, c], at the commas that are in no brackets.
func SplitExpressions(list string) []string { return listedPattern.FindAllString(Tidy(list), -1) }
