package source

import (
	"cmp"
	"slices"
	"strings"
)

// A Copy is a file with additions, none of which may hold a line break.
//
// An addition is made whole or not at all. It is declined if a part would fall
// inside a macro, or if its parts would be in different branches of an #if.
// Around one token, what is added first is outermost.
type Copy struct {
	file     *File
	before   map[int]string
	after    map[int]string
	replaced map[int]string
}

// Copy begins a copy.
func (f *File) Copy() *Copy {
	return &Copy{f, map[int]string{}, map[int]string{}, map[int]string{}}
}

// SameBranch reports whether two tokens are always compiled together.
func (f *File) SameBranch(i, j int) bool {
	return f.Word(i) != "" && f.Word(j) != "" && f.Tokens[i].branch == f.Tokens[j].branch
}

// Conditional reports whether a token is compiled on some systems only.
func (f *File) Conditional(i int) bool { return f.Word(i) != "" && f.Tokens[i].branch != 0 }

// InMacro reports whether a token comes from a macro, and is not its first.
func (f *File) InMacro(i int) bool { return !f.hasStart(i) }

func (f *File) hasStart(i int) bool { return f.Word(i) != "" && f.Tokens[i].start != nowhere }
func (f *File) hasEnd(i int) bool   { return f.Word(i) != "" && f.Tokens[i].end != nowhere }

// Before adds text before a token.
func (c *Copy) Before(i int, text string) bool {
	if !c.file.hasStart(i) {
		return false
	}
	c.before[i] += text + " "
	return true
}

// After adds text after a token.
func (c *Copy) After(i int, text string) bool {
	if !c.file.hasEnd(i) {
		return false
	}
	c.after[i] = " " + text + c.after[i]
	return true
}

// Around adds text on both sides of a span.
func (c *Copy) Around(s Span, left, right string) bool {
	return c.Fits(s) && c.Before(s.First, left) && c.After(s.End-1, right)
}

// Inside adds text after the first token of a span and before its last.
func (c *Copy) Inside(s Span, first, last string) bool {
	f := c.file
	return f.hasEnd(s.First) && f.hasStart(s.End-1) && f.SameBranch(s.First, s.End-1) && c.After(s.First, first) && c.Before(s.End-1, last)
}

// Replace puts text in the place of a token.
func (c *Copy) Replace(i int, text string) bool {
	if !c.Fits(Span{i, i + 1}) || strings.Contains(c.file.Text[c.file.Tokens[i].start:c.file.Tokens[i].end], "\n") {
		return false
	}
	c.replaced[i] = text
	return true
}

// Rewrite puts left in the place of a statement's first word, and adds right after the statement.
func (c *Copy) Rewrite(s Span, left, right string) bool {
	return c.Fits(s) && c.Replace(s.First, left) && c.After(s.End-1, right)
}

// Fits reports whether text can be added around a span.
func (c *Copy) Fits(s Span) bool {
	return s.First < s.End && c.file.hasStart(s.First) && c.file.hasEnd(s.End-1) && c.file.SameBranch(s.First, s.End-1)
}

// String returns the text of the copy.
func (c *Copy) String() string {
	type edit struct {
		from, to int
		text     string
	}
	var edits []edit
	for i, token := range c.file.Tokens {
		if text, ok := c.before[i]; ok {
			edits = append(edits, edit{token.start, token.start, text})
		}
		if text, ok := c.replaced[i]; ok {
			edits = append(edits, edit{token.start, token.end, text})
		}
		if text, ok := c.after[i]; ok {
			edits = append(edits, edit{token.end, token.end, text})
		}
	}
	slices.SortStableFunc(edits, func(a, b edit) int { return cmp.Compare(a.from, b.from) })
	var out strings.Builder
	done := 0
	for _, e := range edits {
		// The spaces keep an addition from joining the word beside it.
		out.WriteString(c.file.Text[done:e.from] + " " + e.text + " ")
		done = e.to
	}
	out.WriteString(c.file.Text[done:])
	return out.String()
}
