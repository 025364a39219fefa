package check

import (
	"math/big"
	"slices"

	"github.com/hanoi/hanoi/solver/internal/wording"
)

// A total is a line's claim to give the number of moves.
type total struct {
	line
	wording.Total
}

// totals are the claims before the first move, and those since the last.
// One between two moves counts as it goes, if anything, and is not judged.
type totals struct {
	before, after []total
	doubtful      *total // it would be wrong, but may not be a total
}

func (t *totals) add(claim total, unjudged *excerpt) {
	const enough = 8
	if len(t.after) == enough {
		unjudged.add(t.after[0].line)
		t.after = slices.Delete(t.after, 0, 1)
	}
	t.after = append(t.after, claim)
}

func (t *totals) resume(isFirstMove bool, unjudged *excerpt) {
	if isFirstMove {
		t.before, t.after = t.after, nil
	}
	for _, claim := range t.after {
		unjudged.add(claim.line)
	}
	t.after = t.after[:0]
}

func (t total) is(n int) bool { return t.Is(big.NewInt(int64(n))) }

func (v *Verdict) couldBeWrongTotal(number wording.Total) bool {
	return !number.Is(v.fewest.Big()) && !number.Is(big.NewInt(int64(v.puzzle.Disks())))
}

// judgeTotals holds the totals against the right count, if the moves are right.
func (v *Verdict) judgeTotals() {
	all := slices.Concat(v.totals.before, v.totals.after)
	isRight := func(t total) bool { return t.Is(v.fewest.Big()) }
	// Many bare numbers are a picture of the pegs, or the input.
	isPicture := len(slices.DeleteFunc(slices.Clone(all), func(t total) bool { return !t.Bare || isRight(t) })) > 2
	isCounted := slices.ContainsFunc(all, isRight)
	// Above pairs of numbers, one judge wants the count; but that is also where the input would be echoed.
	wantsCount := len(all) == 1 && v.wording.Bare && v.wording.IsNumbered()
	for i, t := range all {
		isBefore := t.number <= v.firstMove.number
		isEcho := isBefore && (t.is(v.puzzle.Disks()) || t.is(0) && !t.Bare) // the input; a counter, starting
		isLastWord := i == len(all)-1 && !isBefore && !t.Bare && !t.Unsure
		switch {
		case isRight(t) && !t.HasCompany:
			continue
		case isRight(t), !v.solved(), t.Bare && isPicture, isEcho && !(wantsCount && t.Bare), isCounted && !isLastWord:
		case isEcho, isCounted, t.Unsure:
			v.totals.doubtful = &t
		default:
			v.wrongTotal = &t
			continue
		}
		v.unjudged.add(t.line)
	}
}
