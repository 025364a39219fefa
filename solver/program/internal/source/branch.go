package source

import "slices"

// A conditional is an #if that is being read.
type conditional struct {
	outer    int   // the branch that it is in
	first    int   // how many tokens came before it
	starts   []int // where each branch that may be compiled begins
	skipping bool  // this branch is never compiled
	settled  bool  // no later branch is compiled
}

// preprocessor follows the directives of a file. Which branch of an #if is
// compiled may depend on the system, so it keeps all that it can.
type preprocessor struct {
	language Language
	out      []Token
	headers  []string
	defined  []string
	open     []conditional
	branch   int
	branches int
	macros   map[string]*macro
	budget   int // how many more tokens macros may make
}

func preprocess(language Language, tokens []Token) *preprocessor {
	p := &preprocessor{language: language, macros: map[string]*macro{}, budget: expansionBudget}
	for len(tokens) > 0 {
		run := slices.IndexFunc(tokens, func(t Token) bool { return t.Kind == directive })
		switch {
		case run == 0:
			p.follow(tokenize(p.language, tokens[0].Text[1:]))
			run = 1
		case run < 0:
			run = len(tokens)
			fallthrough
		default:
			if !p.skipping() {
				for _, token := range p.expand(tokens[:run]) {
					token.branch = p.branch
					p.out = append(p.out, token)
				}
			}
		}
		tokens = tokens[run:]
	}
	return p
}

func (p *preprocessor) skipping() bool {
	return len(p.open) > 0 && p.open[len(p.open)-1].skipping
}

func (p *preprocessor) follow(words []Token) {
	if len(words) == 0 {
		return
	}
	switch command, rest := words[0].Text, words[1:]; {
	case command == "if" || command == "ifdef" || command == "ifndef":
		p.open = append(p.open, conditional{outer: p.branch, first: len(p.out), settled: p.skipping()})
		p.beginBranch(command, rest)
	case len(p.open) > 0 && slices.Contains([]string{"else", "elif", "elifdef", "elifndef"}, command):
		p.beginBranch(command, rest)
	case len(p.open) > 0 && command == "endif":
		p.endConditional()
	case p.skipping() || len(rest) == 0:
	case command == "define":
		p.define(rest)
		p.defined = append(p.defined, rest[0].Text)
	case command == "undef":
		delete(p.macros, rest[0].Text)
	case command == "include":
		header := ""
		for _, word := range rest {
			header += word.Text
		}
		p.headers = append(p.headers, header)
	}
}

func (p *preprocessor) beginBranch(command string, condition []Token) {
	c := &p.open[len(p.open)-1]
	holds, known := p.evaluate(command, condition)
	c.skipping = c.settled || known && !holds
	if c.skipping {
		return
	}
	c.settled = known
	if p.branch = c.outer; !known || len(c.starts) > 0 {
		p.branches++
		p.branch = p.branches
	}
	c.starts = append(c.starts, len(p.out))
}

// evaluate decides a condition, if the file alone settles it.
func (p *preprocessor) evaluate(command string, condition []Token) (holds, known bool) {
	if command == "else" {
		return true, true
	}
	if len(condition) != 1 {
		return false, false
	}
	word := condition[0].Text
	m := p.macros[word]
	defined := m != nil && m.certain
	switch {
	case command == "ifdef" || command == "ifndef":
		return command == "ifdef", defined
	case defined && len(m.body) == 1:
		word = m.body[0].Text
	}
	return word == "1", word == "0" || word == "1"
}

// endConditional keeps every branch if each is whole statements or
// declarations. Otherwise they cannot be read in a row, and the first stands for all.
func (p *preprocessor) endConditional() {
	c := p.open[len(p.open)-1]
	p.open, p.branch = p.open[:len(p.open)-1], c.outer
	if len(c.starts) < 2 {
		return
	}
	whole := endsStatement(p.out[:c.first])
	for i, end := range append(slices.Clone(c.starts[1:]), len(p.out)) {
		branch := p.out[c.starts[i]:end]
		whole = whole && endsStatement(branch) && balanced(branch)
	}
	if !whole {
		p.out = p.out[:c.starts[1]]
	}
}

func endsStatement(tokens []Token) bool {
	return len(tokens) == 0 || slices.Contains([]string{";", "{", "}", ":"}, tokens[len(tokens)-1].Text)
}

func balanced(tokens []Token) bool {
	depth := 0
	for _, token := range tokens {
		if depth += nesting(token); depth < 0 {
			return false
		}
	}
	return depth == 0
}

func nesting(token Token) int {
	switch token.Text {
	case "(", "[", "{":
		return 1
	case ")", "]", "}":
		return -1
	}
	return 0
}
