package figure

import (
	"slices"
	"strings"

	"github.com/hanoi/hanoi/solver"
	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/puzzle"
	"github.com/hanoi/hanoi/trace/slides"
	"github.com/hanoi/hanoi/trace/text"
	"github.com/hanoi/hanoi/trace/view"
)

// Plans draws the direct plan above the detour, each in the legs that make up its count.
func Plans(p puzzle.Puzzle) slides.Column {
	plans := solver.PlansFor(p)
	if plans.Disk == 0 {
		says := text.Say("Every disk is already in place, so both plans take 0 moves.")
		return slides.Column{slides.Paragraph{Text: says}, NowAndGoal(p, p.Start, nil)}
	}
	direct, detour := plan(p, false), plan(p, true)
	across := max(len(direct.boards), len(detour.boards))
	return slices.Concat(direct.blocks(across, plans.Direct.Less(plans.Detour)), detour.blocks(across, plans.Detour.Less(plans.Direct)))
}

// A route is a plan, cut into legs.
type route struct {
	puzzle.Puzzle
	disk   int // the largest that is misplaced
	detour bool
	boards []slides.Board
	counts []string
	total  trace.Count
}

// plan requires a puzzle that is not yet solved.
func plan(p puzzle.Puzzle, detour bool) *route {
	k := solver.PlansFor(p).Disk
	r := &route{Puzzle: p, disk: k, detour: detour, boards: []slides.Board{{Caption: text.Faint.Say("Start"), Pegs: p.Start}}}
	from, to := p.Start.Peg(k), p.Goal.Peg(k)
	stops := []puzzle.Peg{to}
	if detour {
		stops = []puzzle.Peg{puzzle.Third(from, to), to}
	}
	var aside puzzle.Peg
	for _, stop := range stops {
		aside = puzzle.Third(from, stop)
		tower := puzzle.Tower(k-1, aside)
		r.carry(tower, r.now()[:k-1].GatherCost(aside))
		move, after := puzzle.Move{Disk: k, From: from, To: stop}, slices.Clone(r.now())
		after.Apply(move)
		r.add(text.Say("{1}: disk {2}", moves(trace.CountOf(1)), k), after, &move, trace.CountOf(1))
		from = stop
	}
	r.carry(p.Goal[:k-1], p.Goal[:k-1].GatherCost(aside)) // moves can be undone, so spreading out costs what gathering does
	return r
}

func moves(n trace.Count) text.Text { return text.Strong.Say("{1} {1|move|moves}", grouped(n)) }

func grouped(n trace.Count) string {
	const longest = 12 // digits
	if len(n.String()) > longest {
		return view.Rough(n, longest)
	}
	return text.Grouped(n)
}

func (r *route) now() puzzle.State { return r.boards[len(r.boards)-1].Pegs }

// carry adds the leg that takes the smaller disks somewhere, unless they are there.
func (r *route) carry(smaller puzzle.State, cost trace.Count) {
	if cost.IsZero() {
		return
	}
	var move *puzzle.Move
	if from, to, tower := (puzzle.Puzzle{Start: r.now()[:len(smaller)], Goal: smaller}).Tower(); tower {
		move = &puzzle.Move{Disk: len(smaller), From: from, To: to}
	}
	after := slices.Concat(smaller, r.now()[len(smaller):])
	r.add(text.Say("{1}: the smaller {2|disk|disks}", moves(cost), len(smaller)), after, move, cost)
}

func (r *route) add(caption text.Text, pegs puzzle.State, move *puzzle.Move, cost trace.Count) {
	r.boards = append(r.boards, slides.Board{Caption: caption, Pegs: pegs, Moved: move})
	r.counts, r.total = append(r.counts, grouped(cost)), r.total.Add(cost)
}

func (r *route) sum() text.Text {
	return text.Join(text.Plain.Of(strings.Join(r.counts, " + ")+" = "), moves(r.total))
}

func (r *route) blocks(across int, wins bool) slides.Column {
	says := text.Say("{1} Disk {2} moves once: {3}", text.Strong.Say("Direct."), r.disk, r.sum())
	if r.detour {
		says = text.Say("{1} Disk {2} moves twice: {3}", text.Strong.Say("Detour."), r.disk, r.sum())
	}
	return slides.Column{slides.Paragraph{Text: says, Lit: wins}, slides.Boards{Names: r.Names, Boards: r.boards, Across: across}}
}
