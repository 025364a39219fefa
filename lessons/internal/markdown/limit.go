package markdown

import (
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	segments "github.com/yuin/goldmark/text"

	"github.com/hanoi/hanoi/trace/input"
	"github.com/hanoi/hanoi/trace/text"
)

// maxSigns limits the signs of Markdown at the start of a line, and in a paragraph. The parser's time grows
// with the square of their number.
const maxSigns = 1000

// checkSigns returns an error if the document is over maxSigns. It checks the starts of the lines first,
// because that makes it safe to parse the blocks, which it needs in order to check the paragraphs.
func checkSigns(document string, linesAbove int) error {
	tooMany := func(offset int) error {
		return input.AtLine(linesAbove+1+strings.Count(document[:offset], "\n"), text.Error(
			"this has more than {1} signs of Markdown in one paragraph; break it up", maxSigns))
	}
	offset := 0
	for line := range strings.Lines(document) {
		lead := line[:len(line)-len(strings.TrimLeft(line, " \t>-+*0123456789.)"))]
		if countAny(lead, ">-+*.)") > maxSigns {
			return tooMany(offset)
		}
		offset += len(line)
	}
	blocksOnly := parser.NewParser(parser.WithBlockParsers(parser.DefaultBlockParsers()...))
	return ast.Walk(blocksOnly.Parse(segments.NewReader([]byte(document))), func(node ast.Node, _ bool) (ast.WalkStatus, error) {
		if node.Type() == ast.TypeBlock && !node.IsRaw() && node.Lines().Len() > 0 {
			start, stop := node.Lines().At(0).Start, node.Lines().At(node.Lines().Len()-1).Stop
			if countAny(document[start:stop], "*_[]<`") > maxSigns {
				return ast.WalkStop, tooMany(start)
			}
		}
		return ast.WalkContinue, nil
	})
}

func countAny(s, signs string) (count int) {
	for _, sign := range signs {
		count += strings.Count(s, string(sign))
	}
	return count
}
