package input

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/hanoi/hanoi/trace/puzzle"
	"github.com/hanoi/hanoi/trace/text"
)

// An Arrangement is "A:3 C:2,1" or "A: 1..6 | B: - | C: -", or a bare peg that holds all the disks.
type Arrangement struct {
	piles Piles
	tower puzzle.Peg // the bare peg, or NoPeg
}

// AllOn returns the arrangement that a bare peg stands for.
func AllOn(peg puzzle.Peg) Arrangement {
	return Arrangement{tower: peg}
}

const separators = " \t\r\n,;|"

var (
	disksPattern    = regexp.MustCompile(`^(\d+)(?: *\.\. *(\d+))?`)
	emptyPegPattern = regexp.MustCompile(`^ *-($|[\s,;|])`)
)

// ParseArrangement reads an arrangement of the pegs with the given names.
func ParseArrangement(s string, names puzzle.Names) (Arrangement, error) {
	if peg, ok := findPeg(s, names); ok {
		return AllOn(peg), nil
	}
	a := Arrangement{tower: puzzle.NoPeg}
	var listed [3]bool
	peg := puzzle.NoPeg
	for rest := strings.Trim(Normalize(s), separators); rest != "" || peg == puzzle.NoPeg; rest = strings.TrimLeft(rest, separators) {
		if next, after, ok := cutLabel(rest, names); ok {
			if listed[next] {
				return a, text.Error("peg {1} is listed twice; give all its disks together, as in {1}:2,1",
					text.Visible(names[next]))
			}
			peg, listed[next] = next, true
			rest = after[len(emptyPegPattern.FindString(after)):]
			continue
		}
		disks := disksPattern.FindStringSubmatch(rest)
		if disks == nil || peg == puzzle.NoPeg {
			return a, text.Error("cannot read {1}: the pegs are {2}; write it like \"A:3 C:2,1\", or as one peg that holds every disk",
				fmt.Sprintf("%.30q", rest), text.Visible(strings.Join(names[:], ", ")))
		}
		if err := a.add(peg, disks[1], cmp.Or(disks[2], disks[1])); err != nil {
			return a, err
		}
		rest = rest[len(disks[0]):]
	}
	return a, nil
}

// add puts a run of disks on a peg, counting up or down.
func (a *Arrangement) add(peg puzzle.Peg, first, last string) error {
	var ends [2]int
	for i, digits := range []string{first, last} {
		var err error
		if ends[i], err = strconv.Atoi(digits); err != nil || ends[i] > puzzle.MaxDisks {
			return text.Error("disk {1} is out of range; the limit is {2} disks", fmt.Sprintf("%.30s", digits), puzzle.MaxDisks)
		}
	}
	for disk := ends[0]; ; disk += cmp.Compare(ends[1], ends[0]) {
		a.piles[peg] = append(a.piles[peg], Disk{Number: disk})
		if disk == ends[1] {
			return nil
		}
	}
}

// cutLabel takes a peg's name and a colon off the front of s. The name may
// itself hold spaces and colons.
func cutLabel(s string, names puzzle.Names) (peg puzzle.Peg, rest string, ok bool) {
	const longestLabel = 256 // bytes
	for i := min(len(s)-1, longestLabel); i > 0; i-- {
		if s[i] != ':' {
			continue
		}
		if peg, ok := findPeg(s[:i], names); ok {
			return peg, s[i+1:], true
		}
	}
	return puzzle.NoPeg, s, false
}

// findPeg finds a peg by its name, whatever the case and width of the letters.
// A, B and C go on working for pegs that have quite other names.
func findPeg(s string, names puzzle.Names) (puzzle.Peg, bool) {
	if peg, ok := names.Find(s); ok {
		return peg, true
	}
	usual, clash := puzzle.DefaultNames(), false
	for i, name := range names {
		names[i] = strings.TrimSpace(Normalize(name))
		_, isUsual := usual.Find(names[i])
		clash = clash || isUsual
	}
	s = strings.TrimSpace(Normalize(s))
	if peg, ok := names.Find(s); ok || clash {
		return peg, ok
	}
	return usual.Find(s)
}

// Disks returns the largest disk that the arrangement lists. It returns false for a bare peg, which lists none.
func (a Arrangement) Disks() (int, bool) {
	return a.piles.Largest(), a.tower == puzzle.NoPeg
}

// State returns the arrangement with n disks.
func (a Arrangement) State(n int, names puzzle.Names) (puzzle.State, error) {
	if a.tower != puzzle.NoPeg {
		return puzzle.Tower(n, a.tower), nil
	}
	return a.piles.State(n, names, 0)
}
