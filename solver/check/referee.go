package check

import (
	"slices"

	"github.com/hanoi/hanoi/solver/internal/wording"
	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/puzzle"
)

// A referee replays moves, and notes the first that is illegal and the first that is wasted.
type referee struct {
	puzzle puzzle.Puzzle
	plans  puzzle.Plans
	fewest trace.Count
	game   puzzle.Game
	moves  uint64 // legal ones

	illegal, wasted *incident

	// The replay goes by the pegs alone, so that wrong disks can be told from wrong moves.
	misnamed   *incident // the first move that gives the wrong disk
	pegsRight  bool
	diskFaults int
	printedAs  []int32 // the number last given for each disk, or NoDisk
	wavers     bool    // some disk has been given two numbers
	miscounts  bool    // not every disk given is the move's number

	// Measuring the way left after every move would cost more than reading it.
	// So it is measured once in a while, and only a bad stretch is gone over again.
	stretch      []played
	stretchStart puzzle.Game
}

type played struct {
	puzzle.Move
	line  int
	after *[]skipped // the remarks before it
}

// An incident is a move that the verdict speaks of.
type incident struct {
	played
	number uint64       // of the move, from 1
	before puzzle.State // the pegs
	broken error        // the rule, if the move is illegal
	text   string       // of its line, if it is misnamed
}

const stretchLength = 4096

func newReferee(p puzzle.Puzzle) referee {
	return referee{
		puzzle: p, plans: p.Plans(), fewest: p.Fewest(), game: p.Game(), stretchStart: p.Game(),
		printedAs: slices.Repeat([]int32{puzzle.NoDisk}, p.Disks()+1),
	}
}

// play makes a move. Of m, only where it stands in the list is given.
func (r *referee) play(said wording.Move, m played) {
	m.Move = r.game.Complete(said.ByPegs())
	if m.From == puzzle.NoPeg {
		m.From = (m.To + 1) % 3 // there is no such disk, which Check will say
	}
	if said.Disk != puzzle.NoDisk {
		r.hearDisk(said.Disk, m)
	}
	if _, rule := r.game.Play(m.Move); rule != puzzle.Legal {
		r.illegal = &incident{played: m, number: r.moves + 1, before: r.game.Pegs, broken: r.game.Check(m.Move)}
		return
	}
	r.moves++
	if r.wasted == nil {
		if r.stretch = append(r.stretch, m); len(r.stretch) == stretchLength {
			r.reviewStretch()
		}
	}
}

// hearDisk holds the disk that the list gives against the one that moves.
func (r *referee) hearDisk(said int32, m played) {
	if 1 <= m.Disk && m.Disk < len(r.printedAs) && r.printedAs[m.Disk] != said {
		r.wavers = r.wavers || r.printedAs[m.Disk] != puzzle.NoDisk
		r.printedAs[m.Disk] = said
	}
	r.miscounts = r.miscounts || uint64(said) != r.moves+1
	if int(said) == m.Disk {
		return
	}
	r.diskFaults++
	if r.misnamed == nil {
		m.Disk = int(said)
		r.misnamed = &incident{played: m, number: r.moves + 1, before: slices.Clone(r.game.Pegs), broken: r.game.Check(m.Move)}
	}
}

func (r *referee) reviewStretch() {
	if r.wasted == nil && !r.onShortestWay(&r.game, r.moves) {
		game, number := &r.stretchStart, r.moves-uint64(len(r.stretch))
		for _, m := range r.stretch {
			before := slices.Clone(game.Pegs)
			game.Play(m.Move)
			number++
			if !r.onShortestWay(game, number) {
				r.wasted = &incident{played: m, number: number, before: before}
				break
			}
		}
	}
	r.stretch = r.stretch[:0]
	copy(r.stretchStart.Pegs, r.game.Pegs)
}

// onShortestWay reports whether a game can still end in the fewest moves, after so many.
func (r *referee) onShortestWay(game *puzzle.Game, moves uint64) bool {
	return game.MovesLeft().Add(trace.CountOf(moves)) == r.fewest
}

// isFinished reports whether the moves so far are a shortest solution.
func (r *referee) isFinished() bool {
	return r.moves > 0 && r.illegal == nil && r.game.Solved() && r.onShortestWay(&r.game, r.moves)
}

func (r *referee) allows(m wording.Move) bool {
	return r.game.Breaks(puzzle.Move{Disk: puzzle.NoDisk, From: m.From, To: m.To}) == puzzle.Legal
}

// replayPegs plays some moves by their pegs alone, up to the first that is illegal.
func replayPegs(p puzzle.Puzzle, moves []wording.Move) *referee {
	r := newReferee(p)
	for i := 0; i < len(moves) && r.illegal == nil; i++ {
		r.play(moves[i], played{})
	}
	r.reviewStretch()
	return &r
}

// departure returns the first move that no shortest solution makes. If there is none, it is the one after the last.
func (r *referee) departure() incident {
	for _, bad := range []*incident{r.wasted, r.illegal} {
		if bad != nil {
			return *bad
		}
	}
	return incident{number: r.moves + 1, before: r.game.Pegs}
}
