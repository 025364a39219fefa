package puzzle

// Plans holds the cost of the only two plans that can be shortest. They differ
// in how the largest misplaced disk reaches its goal.
type Plans struct {
	Disk   int   // the largest misplaced disk; 0 if the puzzle is already solved
	Direct Count // moves in all, if that disk moves once
	Detour Count // moves in all, if it moves twice, by way of the spare peg
}

// Plans works out both plans for a valid puzzle.
func (p Puzzle) Plans() Plans {
	k := p.Disks()
	for k > 0 && p.Start.Peg(k) == p.Goal.Peg(k) {
		k--
	}
	if k == 0 {
		return Plans{}
	}
	from, to := p.Start.Peg(k), p.Goal.Peg(k)
	spare := Third(from, to)
	start, goal := p.Start[:k-1], p.Goal[:k-1] // the smaller disks
	one := CountOf(1)

	// Moves can be undone, so spreading a tower out to the goal costs as much
	// as gathering the goal into that tower.
	return Plans{
		Disk:   k,
		Direct: start.GatherCost(spare).Add(one).Add(goal.GatherCost(spare)),
		Detour: start.GatherCost(to).Add(one).Add(Tower(k-1, to).GatherCost(from)).Add(one).Add(goal.GatherCost(from)),
	}
}

// Fewest returns the length of a shortest solution of a valid puzzle.
func (p Puzzle) Fewest() Count {
	plans := p.Plans()
	if plans.Detour.Less(plans.Direct) {
		return plans.Detour
	}
	return plans.Direct
}

// GatherCost returns the fewest moves that bring all disks of a state to one peg.
// The disks and the peg must be on the board: none may be NoPeg.
func (s State) GatherCost(to Peg) Count {
	// A misplaced disk k costs 2^(k-1): its own move, and the tower of k-1 disks
	// that follows it. So each disk is one binary digit of the answer.
	var moves Count
	for k := len(s); k >= 1; k-- {
		moves = moves.Add(moves)
		if s.Peg(k) != to {
			moves = moves.Next()
			to = Third(s.Peg(k), to)
		}
	}
	return moves
}
