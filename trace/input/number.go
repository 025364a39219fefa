package input

import (
	"fmt"
	"math/big"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/puzzle"
	"github.com/hanoi/hanoi/trace/text"
)

// Normalize turns full-width letters, digits and spaces into plain ones.
func Normalize(s string) string {
	return norm.NFKC.String(s)
}

var (
	groupedPattern    = regexp.MustCompile(`^\d{1,3}([,_]\d{3})+$`)
	scientificPattern = regexp.MustCompile(`^\d+((\.\d+)?[eE]\+?\d{1,3})?$`)
	powerPattern      = regexp.MustCompile(`^(\d+) *(?:\^|\*\*) *(\d{1,3})(?: *([-+]) *(\d+))?$`)
)

// Number reads a whole number written as 1000, 1,000, 1e3, 2^10 or 2^10-1.
func Number(s string) (trace.Count, error) {
	const longest = 200 // characters; more than any count needs
	digits := strings.TrimSpace(foldWithPowers(s))
	if len(digits) > longest {
		return trace.Count{}, text.Error("{1}... is too long for a number", fmt.Sprintf("%.20q", digits))
	}
	n := evaluate(digits)
	if n == nil || n.Sign() < 0 {
		return trace.Count{}, text.Error("{1} is not a whole number; write it like 25, 1,000, 1e19 or 2**63", strconv.Quote(s))
	}
	count, ok := puzzle.CountOfBig(n)
	if !ok {
		return trace.Count{}, text.Error("{1} is larger than any count of steps or moves", digits)
	}
	return count, nil
}

var superscriptPattern = regexp.MustCompile(`[⁰¹²³⁴-⁹]+`)

// foldWithPowers is Normalize, except that 2³ becomes 2^3 and not 23.
func foldWithPowers(s string) string {
	return Normalize(superscriptPattern.ReplaceAllString(s, "^$0"))
}

func evaluate(s string) *big.Int {
	decimal := func(digits string) *big.Int {
		n, _ := new(big.Int).SetString(digits, 10)
		return n
	}
	if groupedPattern.MatchString(s) {
		return decimal(strings.NewReplacer(",", "", "_", "").Replace(s))
	}
	if scientificPattern.MatchString(s) {
		if r, ok := new(big.Rat).SetString(s); ok && r.IsInt() {
			return r.Num()
		}
	}
	power := powerPattern.FindStringSubmatch(s)
	if power == nil {
		return nil
	}
	n := new(big.Int).Exp(decimal(power[1]), decimal(power[2]), nil)
	if power[3] != "" {
		n.Add(n, decimal(power[3]+power[4]))
	}
	return n
}

var numberLikePattern = regexp.MustCompile(`^[-+]?\d[\d.,]*$`)

// LooksNumeric reports whether a word is meant as a number, even one that is not valid.
func LooksNumeric(word string) bool {
	return numberLikePattern.MatchString(Normalize(word))
}

// Disks reads a number of disks.
func Disks(word string) (int, error) {
	word = strings.TrimSpace(width.Fold.String(word)) // not Normalize, which would turn 2³ into 23
	n, err := strconv.Atoi(word)                      // on overflow, n is the largest int
	switch {
	case n > puzzle.MaxDisks:
		return 0, text.Error("{1} disks are too many; the limit is {2}", fmt.Sprintf("%.40s", word), puzzle.MaxDisks)
	case err != nil || n < 0:
		return 0, text.Error("expected the number of disks, a whole number from 0 to {1}, but found {2}",
			puzzle.MaxDisks, text.Quote(word))
	}
	return n, nil
}
