package check

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"

	"github.com/hanoi/hanoi/solver/internal/wording"
	"github.com/hanoi/hanoi/trace/input"
	"github.com/hanoi/hanoi/trace/judge"
	"github.com/hanoi/hanoi/trace/puzzle"
	"github.com/hanoi/hanoi/trace/text"
)

// convincing is how many moves must go right to show that a reading is no accident.
const convincing = 3

// doubt returns an error if a verdict might come of misreading the list.
func (h *head) doubt(v *Verdict, isGiven bool) error {
	err := h.doubtReading(v, isGiven)
	at := v.undecoded
	switch {
	case at == nil:
		return err
	case v.lostNumber != nil && v.Right():
		at = v.lostNumber
	case err == nil && !v.wording.HasLostSign() && (v.Right() || !strings.ContainsRune(v.lastMove.text, utf8.RuneError)):
		return nil
	}
	return refuse(*at, text.Say("It is not UTF-8, and the verdict may depend on what it says.\n"+
		"Name its encoding, as in --encoding gbk, or save it as UTF-8."))
}

func (h *head) doubtReading(v *Verdict, isGiven bool) error {
	switch {
	case v.unreadable != nil:
		return h.doubtLine(v)
	case v.firstMove.number == 0:
		return h.doubtNoMoves(v, isGiven)
	case v.Right() && v.totals.doubtful != nil:
		return refuse(v.totals.doubtful.line, text.Say("The moves are right, but if this is their count, it should be {1}.\n"+
			"If it is something else, leave the line out.", v.moves))
	case v.solved() && v.extraMove != nil:
		return refuse(*v.extraMove, text.Say("The moves before it are right, but it may be one more. If it is no move, leave it out."))
	case v.solved(), v.pegsRight && isGiven:
		return nil
	case v.pegsRight:
		return h.doubtDisks(v)
	case v.afterGoal != nil:
		return refuse(*v.afterGoal, text.Say("A whole solution ends before it, and more moves follow. Give one solution at a time."))
	}
	if l, ok := h.laterSolution(v.wording); ok {
		return refuse(l, text.Say("A whole solution begins here, after other moves. Give one solution at a time."))
	}
	if err := v.doubtSkipped(); err != nil || isGiven {
		return err
	}
	return h.doubtPegs(v)
}

// laterSolution returns the first line of a solution that stands by itself after other moves, as when a program tries several sizes.
func (h *head) laterSolution(w *wording.Wording) (line, bool) {
	var block []wording.Move
	first, before := 0, 0
	for i, text := range append(slices.Clone(h.lines), "") {
		read := w.Recall([]byte(text))
		if len(block) == 0 {
			first = i
		}
		if len(read.Moves) > 0 && read.UnknownPeg == "" {
			block = append(block, read.Moves...)
			continue
		}
		if before > 0 && len(block) > 1 && replayPegs(h.puzzle, block).isFinished() {
			return line{first + 1, h.lines[first]}, true
		}
		before, block = before+len(block), block[:0]
	}
	return line{}, false
}

func (h *head) doubtLine(v *Verdict) error {
	l := line{v.unreadableAt, v.unreadable.Text}
	if peg := v.unreadable.UnknownPeg; peg != "" {
		return refuse(l, text.Say("It looks like a move, but {1} is none of the pegs.", text.Visible(peg)), h.namesAdvice(v.wording.Names))
	}
	return refuse(l, text.Say("It is much like the moves around it, but not enough to be read like them.\nMend it, or leave it out."))
}

func (h *head) namesAdvice(names puzzle.Names) text.Text {
	return text.Say("The pegs are {1}. If the program has other names, give them with --names.", text.List(names[:]))
}

func (h *head) doubtNoMoves(v *Verdict, isGiven bool) error {
	const few = 2 // lines: a prompt and a farewell
	others := v.passed.count + v.unjudged.count
	found := wording.WithOwnNames(h.printed, h.puzzle.Disks())
	hasMoves := found != nil
	filled := slices.DeleteFunc(slices.Clone(h.printed), func(s string) bool { return strings.TrimSpace(s) == "" })
	switch {
	case len(filled) == 0, v.crash.isRunaway, !hasMoves && (v.solved() && others <= few || v.crash.number != 0 && len(filled) <= few):
		return nil
	case len(v.totals.after) == 1 && others <= few && !hasMoves:
		claim := v.totals.after[0]
		if claim.Is(v.fewest.Big()) {
			return input.AtLine(claim.number, text.Error("this output has a count and no moves. {1} is the right count.\n"+
				"If the judge wants only that, add --count.", claim.Written))
		}
		return input.AtLine(claim.number, text.Error("this output has a count and no moves. The right count is {1}, not {2}.\n"+
			"If the judge wants only the count, add --count.", v.fewest, claim.Written))
	}
	l := h.lineOf(filled[len(filled)/2]) // the middle line is the likeliest to be a move
	if hasMoves {
		l = h.lineOf(found.Example)
	}
	if hasMoves && !isGiven && !slices.ContainsFunc(h.namings, func(n wording.Naming) bool { return n.Names == found.Names }) {
		return refuse(l, text.Say("Its pegs are not {1}. Give the program's own names, in the order of those, as in\n  --names {2}",
			text.List(h.puzzle.Names[:]), input.ShellQuote(strings.Join(found.Names[:], ","))))
	}
	why := text.Say("No line could be read as a move; pictures of the pegs alone are not enough.")
	if isGiven {
		why = text.Say("No line is worded as --line says.")
	}
	if template, _ := h.rival(l.text, 0, nil); template != "" {
		return refuse(l, why, text.Say("If this is how a move is worded, add\n  --line {1}", input.ShellQuote(template)))
	}
	return refuse(l, why, h.namesAdvice(h.puzzle.Names), templateAdvice())
}

func templateAdvice() text.Text {
	return text.Say("To say how a move is worded, give --line with {from}, {to} and any {disk} in their places.")
}

// doubtSkipped asks whether a move that is missing is in a line that was passed over.
func (v *Verdict) doubtSkipped() error {
	at := v.departure()
	if v.illegal == nil && v.wasted == nil {
		at.after = v.maybe
	}
	if at.after == nil || slices.Equal(at.before, v.puzzle.Goal) {
		return nil
	}
	game, moves := v.puzzle.GameAt(at.before), at.number-1
	fits := func(from, to puzzle.Peg) bool {
		next := v.puzzle.GameAt(game.Pegs)
		if _, rule := next.Play(puzzle.Move{Disk: puzzle.NoDisk, From: from, To: to}); rule != puzzle.Legal || !v.onShortestWay(&next, moves+1) {
			return false
		}
		game, moves = next, moves+1
		return true
	}
	var missed *line
	for _, remark := range *at.after {
		if m := remark.move; m == nil {
			return refuse(remark.line, text.Say("It seems to stand for moves that are left out. Give the whole list."))
		} else if fits(m.From, m.To) || fits(m.To, m.From) {
			missed = &remark.line
		}
	}
	if isLast := at.line == 0; missed != nil && (isLast || fits(at.From, at.To)) {
		return refuse(*missed, text.Say("It is not worded like the moves, but a move with its pegs is missing here.\n"+
			"Word every move alike; if it is no move, leave it out."))
	}
	return nil
}

// doubtDisks is for a list whose pegs are right from end to end, and whose disks are not.
func (h *head) doubtDisks(v *Verdict) error {
	n := int32(h.puzzle.Disks())
	isNumbered := func(number func(disk int32) int32) bool {
		for disk, printed := range v.printedAs {
			if printed != puzzle.NoDisk && printed != number(int32(disk)) {
				return false
			}
		}
		return !v.wavers && v.diskFaults > 1
	}
	var why text.Text
	switch {
	case isNumbered(func(k int32) int32 { return k - 1 }):
		why = text.Say("The pegs are right, but the disks are numbered from 0.")
	case isNumbered(func(k int32) int32 { return n + 1 - k }), isNumbered(func(k int32) int32 { return n - k }):
		why = text.Say("The pegs are right, but the disks are numbered from the largest down.")
	case !v.miscounts && v.moves >= convincing && !v.wording.NamesDisks():
		why = text.Say("The pegs are right, but its number counts the moves.")
	case !v.wording.SureDisk && (!v.wavers || uint64(v.diskFaults) > v.moves/3):
		why = text.Say("The pegs are right, but its other number is not always the disk that moves.")
	default:
		return nil
	}
	return refuse(v.lastMove, why, text.Say("If the judge wants the disk there, with 1 the smallest, that is the bug.\n"+
		"To have only the pegs judged, give --line with {move} in that number's place."))
}

// doubtPegs asks whether the wrong things were taken for moves, or for their pegs.
func (h *head) doubtPegs(v *Verdict) error {
	w := v.wording
	own := h.try(w)
	if h.goesRight(own) {
		return nil // the fault comes later, after more right moves than any other reading could have
	}
	for _, variant := range w.Variants() {
		if h.goesRight(h.try(variant)) {
			return refuse(h.lineOf(variant.Example), text.Say("It may be a move or a remark, and the verdict depends on which."), templateAdvice())
		}
	}
	if w.IsSettled() || (w.Directed || w.Bare) && v.isBackwards() {
		return nil
	}
	if template, isRight := h.rival(w.Example, own.departure().number+convincing, w); isRight {
		return refuse(h.lineOf(w.Example), text.Say("Read one way the list is wrong, but its pegs are right with\n  --line {1}",
			input.ShellQuote(template)))
	} else if template != "" {
		return refuse(h.lineOf(w.Example), text.Say("Read one way the list goes wrong early, but it makes more sense with\n  --line {1}",
			input.ShellQuote(template)))
	}
	// With no word or arrow to go by, other numbers or pegs may belong to the moves.
	others := v.unjudged.count + v.passed.count
	isMixed := w.Bare && w.IsNumbered() && v.gaps > 0 && v.unjudged.count > 0
	if !w.Directed && own.moves < convincing && (isMixed || len(h.printed) > 2*len(v.said)+2 && others > 0 || h.hasOtherPairs(w)) {
		return refuse(h.lineOf(w.Example), text.Say("Nothing in it says which peg is from and which is to."), templateAdvice())
	}
	return nil
}

// hasOtherPairs reports whether lines that w passes over hold pegs or numbers as its moves do.
func (h *head) hasOtherPairs(w *wording.Wording) bool {
	lines := 0
	for _, printed := range h.printed {
		read, hasWords := w.Recall([]byte(printed)), strings.ContainsFunc(printed, unicode.IsLetter)
		if len(read.Moves) == 0 && (read.Maybe != nil || read.Unjudged && w.IsNumbered() && !hasWords) {
			lines++
		}
	}
	return lines > 1
}

// rival returns a template for a line under which the pegs go right, or else go
// wrong no sooner than a given move. It leaves no peg or number of a move unjudged.
func (h *head) rival(example string, least uint64, rivalOf *wording.Wording) (best string, isRight bool) {
	least = max(least, convincing+1)
	for _, written := range wording.Templates(example, h.puzzle.Names) {
		template, err := judge.ParseTemplate(written)
		if err != nil || wording.CheckTemplate(template) != nil {
			continue
		}
		w := h.best(wording.FromTemplate(template, h.printed, h.namings))
		v, read := h.try(w), w.Read(example)
		if read.Unjudged || len(read.Moves) != 1 || v.unreadable != nil || rivalOf != nil && len(h.moves(w)) < len(h.moves(rivalOf))-1 {
			continue
		}
		switch {
		case h.goesRight(v) && v.misnamed == nil:
			return written, true
		case h.goesRight(v) && !isRight:
			best, isRight = written, true
		case !isRight && v.departure().number >= least:
			best, least = written, v.departure().number+1
		}
	}
	return best, isRight
}

// refuse says that a line was not understood, and why. Each reason has a line of its own.
func refuse(l line, reasons ...text.Text) error {
	var why text.Text
	for _, reason := range reasons {
		why = text.Join(why, text.Plain.Of("\n"), reason)
	}
	return input.AtLine(l.number, text.Error("cannot be sure how to read {1}.{2}", quote(l.text), why))
}

func quote(s string) string {
	const longest = 100 // characters
	s = strings.TrimSpace(ansi.Strip(s))
	if short := fmt.Sprintf("%.*s", longest, s); short != s {
		s = short + "..."
	}
	return `"` + text.Visible(strings.ReplaceAll(s, "\t", " ")) + `"`
}
