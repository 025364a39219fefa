package answer

import (
	"math/big"
	"slices"
	"strings"
	"unicode"

	"github.com/hanoi/hanoi/lessons/internal/lazy"
	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/input"
	"github.com/hanoi/hanoi/trace/puzzle"
	"github.com/hanoi/hanoi/trace/text"
)

const (
	longestSum = 400  // bytes
	maxBits    = 1024 // of any part of a sum; a count has at most 260
)

var (
	units = strings.Fields(`move moves call calls skip skips step steps disk disks levels open deep times
		in all total altogether exactly takes needs makes returns gives there of them number equals`)

	spelledSigns = []rewrite{
		rule(`^\s*[a-z]+\(\w+\)\s*=`, ""), // a name for the answer, as in M(5) = 31
		rule(`\bpow\(([^,()]+),([^,()]+)\)`, "(($1)^($2))"),
		rule(`\bplus\b`, "+"),
		rule(`\bminus\b`, "-"),
		rule(`\bdivided by\b|//`, "/"),
		rule(`\bto the power( of)?\b|\*\*`, "^"),
		rule(`\bsquared\b`, "^2"),
		rule(`\bcubed\b`, "^3"),
		rule(`\btwice\b`, "2 times"),
		rule(`\bonce\b`, "1"),
		rule(`\bnone\b`, "0"),
		rule(`([\dn)])\s*(?:times|x)\s*([\d(]|n\b)`, "$1*$2"),
		rule(`([\dn)])\s*(?:times|x)\s*([\d(]|n\b)`, "$1*$2"), // again, for matches do not overlap
		rule(`(\d)u?ll\b`, "$1"),
		rule(`[.!?]+\s*$`, ""),
		rule(`([\d)])([(nk])|([nk])(\()|(\))(\d)`, "$1$3$5*$2$4$6"), // 2(7) and 2n, but not "15 (7 + 1 + 7)"
		rule(`\)\(`, ")*("),
	}
	termPattern = lazy.Regexp(`\d{1,3}(?:[, _]\d{3})+\b|\d+(?:\.\d+)?(?:e\+?\d+)?|\p{Han}|\pL+|<<|\S`)
)

// Sum reads a count as a learner might give it: 15, "fifteen moves", 十五, 2(7) + 1, 2^n - 1 or "7 + 1 + 7 = 15".
// The letters are those that stand for a number. If it is not understood, Sum returns the question to ask.
func Sum(s string, letters map[string]int) (trace.Count, text.Text) {
	if len(s) > longestSum {
		return trace.Count{}, text.Say("That is too long for a sum.")
	}
	p := parser{letters: letters}
	var unknown []input.Word
	for _, term := range termPattern().FindAllString(rewritten(strings.ToLower(English(s, puzzle.Names{})), spelledSigns), -1) {
		switch _, isLetter := letters[term]; {
		case term == "'" || term == "’":
		case isLetter || !unicode.IsLetter([]rune(term)[0]):
			p.terms = append(p.terms, term)
		default:
			unknown = append(unknown, input.Word{Text: term, Peg: puzzle.NoPeg})
		}
	}
	if question := Doubt(unknown, func(word string) bool { return slices.Contains(units, word) }); question != nil {
		return trace.Count{}, question
	}
	value := p.equation()
	if p.question != nil {
		return trace.Count{}, p.question
	}
	count, ok := puzzle.CountOfBig(value)
	if !ok {
		return count, text.Say("That comes to {1}, which is no count.", value)
	}
	return count, nil
}

// A parser works out a sum as it reads it. Signs bind as in Python, but ^ is the power.
type parser struct {
	terms    []string
	letters  map[string]int
	question text.Text // about the first thing that went wrong
}

func (p *parser) fail(question text.Text) *big.Int {
	if p.question == nil {
		p.question = question
	}
	p.terms = nil
	return big.NewInt(1)
}

func (p *parser) take(signs ...string) string {
	if len(p.terms) == 0 || !slices.Contains(signs, p.terms[0]) {
		return ""
	}
	sign := p.terms[0]
	p.terms = p.terms[1:]
	return sign
}

// equation reads sums that stand side by side, or with = between them. They must agree.
func (p *parser) equation() (value *big.Int) {
	for len(p.terms) > 0 {
		if p.take("=", ",", ":", ";") != "" {
			continue
		}
		next := p.shift()
		if value != nil && value.Cmp(next) != 0 {
			return p.fail(text.Say("I read two numbers there, {1} and {2}. Which do you mean?", value, next))
		}
		value = next
	}
	if value == nil {
		return p.fail(text.Say("I find no number there."))
	}
	return value
}

func (p *parser) shift() *big.Int {
	value := p.sum()
	for p.take("<<") != "" {
		value = p.bounded(value.Mul(value, p.raised(big.NewInt(2), p.sum())))
	}
	return value
}

func (p *parser) sum() *big.Int {
	value := p.product()
	for sign := p.take("+", "-"); sign != ""; sign = p.take("+", "-") {
		if sign == "+" {
			value.Add(value, p.product())
		} else {
			value.Sub(value, p.product())
		}
	}
	return value
}

func (p *parser) product() *big.Int {
	value := p.power()
	for sign := p.take("*", "/"); sign != ""; sign = p.take("*", "/") {
		switch factor := p.power(); {
		case sign == "*":
			value = p.bounded(value.Mul(value, factor))
		case factor.Sign() == 0 || new(big.Int).Rem(value, factor).Sign() != 0:
			return p.fail(text.Say("That is not a whole number."))
		default:
			value.Quo(value, factor)
		}
	}
	return value
}

func (p *parser) power() *big.Int {
	if p.take("-") != "" {
		return new(big.Int).Neg(p.power())
	}
	base := p.operand()
	if p.take("^") != "" {
		return p.raised(base, p.power())
	}
	return base
}

func (p *parser) raised(base, exponent *big.Int) *big.Int {
	switch {
	case exponent.Sign() < 0:
		return p.fail(text.Say("That is not a whole number."))
	case exponent.Cmp(big.NewInt(maxBits)) > 0:
		return p.fail(text.Say("That is larger than any count here."))
	}
	return p.bounded(base.Exp(base, exponent, nil))
}

func (p *parser) bounded(value *big.Int) *big.Int {
	if value.BitLen() > maxBits {
		return p.fail(text.Say("That is larger than any count here."))
	}
	return value
}

func (p *parser) operand() *big.Int {
	if len(p.terms) == 0 {
		return p.fail(text.Say("That sum breaks off."))
	}
	term := p.take(p.terms[0])
	if n, ok := p.letters[term]; ok {
		return big.NewInt(int64(n))
	}
	if term == "(" {
		value := p.shift()
		if p.take(")") == "" {
			return p.fail(text.Say("A bracket is not closed."))
		}
		return value
	}
	n, err := input.Number(strings.ReplaceAll(term, " ", ","))
	if err != nil {
		return p.fail(About(term))
	}
	return n.Big()
}
