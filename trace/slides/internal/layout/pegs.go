package layout

import (
	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/puzzle"
	"github.com/hanoi/hanoi/trace/slides/internal/scene"
	"github.com/hanoi/hanoi/trace/text"
)

// planBoards settles how the disks are bundled, so that they keep their sizes from slide to slide.
func (d *Deck) planBoards(watch *bundler) {
	room := newStand(d.placeOf(Pegs).inside()).mostRows()
	if d.source.Root.Faults > 0 {
		watch.tallest++ // an illegal move is drawn above the pile that it could not join
	}
	d.board = watch.board(d.names, room)
	d.board.travels = true
	d.goal = stillBoard(d.names, d.source.Puzzle.Goal, newStand(d.placeOf(goal).inside()).mostRows())
}

func (d *Deck) mainStand() stand { return newStand(d.placeOf(Pegs).inside()).withRows(d.board.rows) }

func (s *slide) drawPegs(p place) {
	s.heading(p.heading(), text.Strong.Say("Pegs"), nil)
	b, e := s.deck.board, s.now.Event
	b.pegs = s.now.Pegs
	switch {
	case s.between || s.start:
	case e.Folded != nil && e.Call.From != puzzle.NoPeg:
		b.moved = &puzzle.Move{Disk: e.Call.Disk, From: e.Call.From, To: e.Call.To}
	case s.now.Attempt() != nil:
		b.attempt = s.now.Attempt()
	case e.Kind == trace.Move:
		b.moved = &e.Move
	}
	if !s.between {
		b.roles = s.now.Roles()
	}
	s.drawBoard(b, s.deck.mainStand())
	s.group(scene.Picture, p.Rect, text.Say("Pegs"), describePegs(b.names, b.pegs))
}

func (s *slide) drawGoal(p place) {
	s.heading(p.heading(), text.Strong.Say("Goal"), nil)
	t := newStand(p.inside()).withRows(s.deck.goal.rows)
	t.Y = max(p.inside().Y, t.Y+s.deck.mainStand().base()-t.base()) // on one floor with the pegs, if there is room
	s.drawBoard(s.deck.goal, t)
	s.group(scene.Picture, p.Rect, text.Say("Goal"), describePegs(s.deck.names, s.deck.goal.pegs))
}
