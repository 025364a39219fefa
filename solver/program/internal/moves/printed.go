package moves

import (
	"bytes"
	"cmp"
	"iter"
	"math/bits"
	"slices"
	"strconv"

	"github.com/hanoi/hanoi/solver/internal/wording"
	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/input"
	"github.com/hanoi/hanoi/trace/puzzle"
)

// printed returns the moves in the output, or nil. They are sure if they are a solution, or words say that they are moves.
func (r *run) printed() (found *Found, isSure bool) {
	pieces := r.pieces(cutting{})
	if found, isSure = r.read(pieces); isSure || r.Template != nil {
		return found, isSure
	}
	// Several moves may share a line. There are many ways to cut one up, so a way counts only if it gives a solution.
	const fewLines = 8
	if bytes.Count(r.Output, []byte("\n")) > fewLines {
		return found, false
	}
	cuttings := []cutting{{afterEachPrint: true}}
	for _, after := range []string{")", "]", ",", ";", " "} {
		if bytes.Count(r.Output, []byte(after)) > 1 {
			cuttings = append(cuttings, cutting{after: []byte(after)})
		}
	}
	for _, c := range cuttings {
		if other, _ := r.read(r.pieces(c)); other != nil && len(other.Moves) > 1 && r.isSolution(other.Moves) {
			return other, true
		}
	}
	return found, false
}

// read finds the moves among some pieces.
func (r *run) read(pieces iter.Seq[piece]) (found *Found, isSure bool) {
	sample := sampleOf(pieces)
	if r.Template != nil {
		found = r.matching(pieces, sample)
		return found, found != nil
	}
	d, forms := r.bestReader(sample)
	if len(forms) == 0 {
		return nil, false
	}
	movesOf := func(forms []*form) []Move {
		moves := make([]Move, 0, bytes.Count(r.Output, []byte("\n"))+1) // growing it would leave several times as much garbage
		for p := range pieces {
			if m, f := d.read(p); slices.Contains(forms, f) {
				moves = append(moves, m)
			}
		}
		return moves
	}
	found = &Found{reader: d}
	if _, _, isTower := r.tower(); !isTower && r.Names == (puzzle.Names{}) && !r.knowsOrder(d.names) {
		return r.inEachOrder(pieces, d.names)
	}

	// If the recursion prints pegs itself, what is printed outside it is mostly a heading or a summary.
	near := forms
	if inside := only(forms, func(f *form) bool { return f.isInside }); len(inside) > 0 {
		near = inside
	}
	plain := only(near, func(f *form) bool { return f.isDirected && !f.isHeading })
	if len(plain) == 0 {
		plain = near[:1]
	}
	choices := [][]*form{near, plain, only(forms, func(f *form) bool { return f.isDirected }), forms}
	const mostTried = 4
	if len(near) > 1 && len(r.towersIn(movesOf(plain))) == 1 { // else each form may be that of another tower
		for _, f := range near[:min(len(near), mostTried)] {
			choices = append(choices, []*form{f})
		}
	}
	for i, chosen := range choices {
		if len(chosen) == 0 || slices.ContainsFunc(choices[:i], func(tried []*form) bool { return slices.Equal(tried, chosen) }) {
			continue
		}
		if found.Moves = movesOf(chosen); r.isSolution(found.Moves) && r.isHanoi(found.Moves, d.names, chosen[0], true) {
			// A program may solve its tower twice, or word each move twice. Any other move that was left out may be one too many.
			left := only(forms, func(f *form) bool {
				return f.isDirected && !f.isHeading && (f.isInside || f.count > 2) && !slices.Contains(chosen, f)
			})
			if len(left) > 0 && !r.isSolution(movesOf(left)) {
				found.Doubt = left[0].example
			}
			found.forms = chosen
			return found, len(found.Moves) > 1 || chosen[0].isDirected
		}
	}

	main := plain[0]
	if found.Moves = movesOf(plain); len(found.Moves) == 0 || !r.isHanoi(found.Moves, d.names, main, false) {
		return nil, false
	}
	// Other prints of two pegs may be the moves that are missing.
	found.forms = plain
	isWhole := main.isDirected && bits.Len(uint(len(found.Moves)+1)) > max(2, r.sizeOf(r.outermost(found.Moves[0]))) && len(r.starts) > 0
	if left := only(near, func(f *form) bool { return !slices.Contains(plain, f) && (f.isInside || f.count > 1) }); len(left) > 0 && !isWhole {
		found.Doubt = left[0].example
	}
	// Legality cannot tell a print with its pegs exchanged from "B receives A", in words that we do not know.
	hasWords := slices.ContainsFunc(d.scan([]byte(main.example)).tokens, input.Token.IsWord)
	if !main.isDirected && hasWords && r.isSolution(reversed(found.Moves)) {
		found.Doubt = main.example
	}
	return found, main.isDirected && found.Doubt == "" && !slices.ContainsFunc(sample, d.hasSeveralMoves)
}

// knowsOrder reports whether it is known which of some names is that of the first peg, and which of the last.
func (r *run) knowsOrder(names puzzle.Names) bool {
	isLike := r.Like.reader != nil && r.Like.reader.names == names
	return isLike && r.Like.Doubt == "" || names == r.Asked.Names || wording.HaveOrder(names)
}

// inEachOrder is for a puzzle that is no tower, where it matters which name is which peg. Only a solution can show that.
func (r *run) inEachOrder(pieces iter.Seq[piece], names puzzle.Names) (first *Found, isSure bool) {
	ordered := *r
	ordered.Like = &Found{}
	for _, ends := range allEnds {
		ordered.Names = puzzle.Names{names[ends[0]], names[puzzle.Third(ends[0], ends[1])], names[ends[1]]}
		found, _ := ordered.read(pieces)
		if found != nil && r.isSolution(found.Moves) {
			return found, true
		}
		first = cmp.Or(first, found)
	}
	if first != nil && first.forms[0].isDirected {
		first.Doubt = first.forms[0].example
		return first, false
	}
	return nil, false
}

func (d *reader) hasSeveralMoves(p piece) bool {
	tokens := d.scan(p.text).tokens
	return len(input.Phrases(tokens, d.scanner.Ends(tokens))) > 1
}

func only(forms []*form, passes func(*form) bool) []*form {
	return slices.DeleteFunc(slices.Clone(forms), func(f *form) bool { return !passes(f) })
}

func reversed(moves []Move) []Move {
	moves = slices.Clone(moves)
	for i, m := range moves {
		if m.From != puzzle.NoPeg {
			moves[i].From, moves[i].To = m.To, m.From
		}
	}
	return moves
}

// bestReader returns the reader that finds most moves in a sample, and the forms that it finds there.
func (r *run) bestReader(sample []piece) (best *reader, bestForms []*form) {
	if r.Like.reader != nil {
		best = r.Like.reader.clone()
		return best, best.learn(r, sample)
	}
	var readers []*reader
	namings := r.namings(sample)
	for _, isGlued := range []bool{false, true} {
		for _, names := range namings {
			if !isGlued || !input.LooksNumeric(names[0]) {
				readers = append(readers, newReader(names, isGlued))
			}
		}
	}
	most := 0
	for _, d := range readers {
		forms, merit := d.learn(r, sample), 0
		for _, p := range sample {
			switch m, f := d.read(p); {
			case f == nil:
			case f.isDirected && m.From != puzzle.NoPeg: // better than any number of pictures of the pegs
				merit += len(sample)
			default:
				merit++
			}
		}
		if merit > most {
			best, bestForms, most = d, forms, merit
		}
		if merit == len(sample)*len(sample) {
			break
		}
	}
	return best, bestForms
}

// isHanoi tells the moves of a Hanoi program, right or wrong, from other pairs of letters or numbers, such as a search prints.
func (r *run) isHanoi(moves []Move, names puzzle.Names, f *form, isSolution bool) bool {
	fits := func(disks int) bool { return bits.Len(uint(len(moves))) == disks && len(moves)&(len(moves)+1) == 0 }
	size, pegs := r.sizeOf(r.outermost(moves[0])), r.recursionAt(r.outermost(moves[0])).Pegs
	_, _, isTower := r.tower()
	hasPegsGiven := false // some call is given the three names, and the size that was asked for
	for event := r.first; r.Asked != nil && event < min(int(moves[0].Event), r.first+firstEvents); event++ {
		hasPegsGiven = hasPegsGiven || r.holdsAll(event, append(names[:], strconv.Itoa(r.Asked.Disks())))
	}
	switch {
	case len(r.Like.Moves) > 0:
		return slices.Contains(r.Like.forms, f) || f.isInside || f.isDirected && isSolution
	case r.Names != puzzle.Names{}, f.senses&input.SaysDisk != 0:
		return true
	case isSolution && (len(moves) > 3 || len(moves) == 3 && (fits(size) || f.isDirected && f.senses&input.SaysMove != 0)):
		return true
	case pegs != nil && (r.holdsAll(r.outermost(moves[0]), pegs) || fits(size) && (size > 2 || r.Asked != nil)) &&
		(f.isDirected || f.isTied && (len(moves) > 1 || size < 3) || !f.isInside && fits(size)):
		return true
	case f.isDirected && (hasPegsGiven || fits(size) && r.holdsAll(r.outermost(moves[0]), names[:])):
		return true
	case f.hasStrays:
		return false
	case f.isDirected && f.senses&input.SaysMove != 0:
		return true
	case r.Asked != nil && isTower && len(moves) > 3 && slices.ContainsFunc(allEnds, func(ends [2]puzzle.Peg) bool {
		return agreement(moves, r.Asked.Disks(), ends[0], ends[1]) >= min(len(moves), 1<<min(r.Asked.Disks(), 30)-1)
	}): // it sets out as a solution does, and stops too soon or too late
		return true
	}
	// It has read a puzzle, and answers with as many moves as that takes, or with moves for a puzzle that is no tower.
	return r.Asked != nil && (f.isDirected || isSolution && (len(moves) > 1 || hasPegsGiven || !isTower)) && (!isTower || fits(r.Asked.Disks()))
}

// holdsAll reports whether the call that begins at an event is given all of some values.
func (r *run) holdsAll(event int, values []string) bool {
	return !slices.ContainsFunc(values, func(value string) bool {
		return !slices.ContainsFunc(r.arguments(event), func(arg trace.Argument) bool { return arg.Value == value })
	})
}

// tower is that of the puzzle which the program read.
func (r *run) tower() (from, to puzzle.Peg, ok bool) {
	if r.Asked == nil {
		return puzzle.A, puzzle.C, true
	}
	return r.Asked.Tower()
}

// matching returns the moves that match the user's template, or nil.
func (r *run) matching(pieces iter.Seq[piece], sample []piece) *Found {
	var lines []string
	for _, p := range sample {
		lines = append(lines, string(p.text))
	}
	var namings []wording.Naming
	for _, names := range r.namings(sample) {
		namings = append(namings, wording.Naming{Names: names})
	}
	if r.Like.reader != nil {
		namings = slices.Insert(namings, 0, wording.Naming{Names: r.Like.reader.names})
	}
	w := wording.FromTemplate(r.Template, lines, namings)[0]
	found := &Found{reader: newReader(w.Names, false)}
	for p := range pieces {
		line := w.Recall(p.text)
		for i, m := range line.Moves {
			if line.UnknownPeg == "" {
				found.Moves = append(found.Moves, Move{Move: m, Number: line.Numbers[i], Event: p.event, Start: p.start, End: p.end})
				p.start = p.end // the first move of a piece has all its text
			}
		}
	}
	if len(found.Moves) == 0 {
		return nil
	}
	return found
}
