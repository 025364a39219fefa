package input

import (
	"strings"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/text"
)

// A Range is a stretch of steps or moves, ends included. An end that was left out is 0.
type Range struct {
	First, Last trace.Count
}

// ParseRange reads A..B, A.., ..B or A alone.
func ParseRange(s string) (Range, error) {
	first, last, isRange := strings.Cut(foldWithPowers(s), "..")
	if !isRange {
		last = first
	}
	var r Range
	var err error
	if r.First, err = rangeEnd(first, isRange); err != nil {
		return Range{}, err
	}
	if r.Last, err = rangeEnd(last, isRange); err != nil {
		return Range{}, err
	}
	if !r.Last.IsZero() && r.Last.Less(r.First) {
		return Range{}, text.Error("{1} comes after {2}; put the smaller first", r.First, r.Last)
	}
	return r, nil
}

func rangeEnd(s string, optional bool) (trace.Count, error) {
	if optional && strings.TrimSpace(s) == "" {
		return trace.Count{}, nil
	}
	n, err := Number(s)
	switch {
	case err != nil:
		return n, text.Error("{1}, and a range like 10..20", err)
	case n.IsZero():
		return n, text.Error("steps and moves are counted from 1, not from 0")
	}
	return n, nil
}
