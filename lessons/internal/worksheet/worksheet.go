// Package worksheet makes of a lesson a set of tasks that give no answer away,
// in as many versions as are wanted.
package worksheet

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/lessons/internal/figure"
	"github.com/hanoi/hanoi/lessons/internal/quiz"
	"github.com/hanoi/hanoi/lessons/internal/script"
	"github.com/hanoi/hanoi/solver"
	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/puzzle"
	"github.com/hanoi/hanoi/trace/view"
)

// A Sheet is one version of a worksheet.
type Sheet struct {
	Version int           // from 1, or 0 for the tasks as the lesson has them
	Opening []script.Part // all that comes before the first task
	Items   []*Item
	Tree    *trace.Source // a run whose call tree is to be filled in, or nil
}

// An Item is a task as it stands on a sheet.
type Item struct {
	Task     *script.Task
	Run      *trace.Source
	Posed    *figure.Task  // nil if it can only be done at a computer
	Given    *script.Part  // the listing just above the task, which it may speak of
	After    []script.Part // the rest of what follows it, which may tell its answer
	Original *Item         // as the lesson has it; the item itself if that is no different

	needsFiles bool // that only the lesson holds
}

// New returns a version of a lesson's worksheet. The versions differ in which peg
// plays which part, and in the order of a choice's options. So each task has the
// same counts of moves and steps in all of them.
func New(s *script.Script, language trace.Language, version int, seed uint64) (*Sheet, error) {
	sheet, parts := &Sheet{Version: version}, s.PartsIn(language)
	m := maker{script: s, language: language, version: version, seed: seed, shown: map[string]bool{}, answers: map[string]bool{}}
	for i, part := range parts {
		switch last := len(sheet.Items) - 1; {
		case part.Task != nil:
			item, err := m.item(part.Task, len(sheet.Items))
			if err != nil {
				return nil, err
			}
			if last >= 0 && figure.IsListing(parts[i-1]) {
				before := sheet.Items[last]
				item.Given, before.After = &parts[i-1], before.After[:len(before.After)-1]
			}
			sheet.Items = append(sheet.Items, item)
		case last < 0:
			sheet.Opening = append(sheet.Opening, part)
		default:
			sheet.Items[last].After = append(sheet.Items[last].After, part)
		}
	}
	sheet.withdrawCopiedCode(language)
	var err error
	sheet.Tree, err = m.tree(sheet.Items)
	return sheet, err
}

// A maker sees to it that no task's picture holds the call that is another's answer.
// A lesson follows one run, so each stack would answer the question before it.
type maker struct {
	script   *script.Script
	language trace.Language
	version  int
	seed     uint64

	shown, answers map[string]bool // calls, as they are written
}

// take reports whether a task that shows and asks for some calls can join the sheet, and if so notes them.
func (m *maker) take(shown, answers []string) bool {
	if slices.ContainsFunc(shown, func(call string) bool { return m.answers[call] }) ||
		slices.ContainsFunc(answers, func(call string) bool { return m.shown[call] }) {
		return false
	}
	for _, call := range shown {
		m.shown[call] = true
	}
	for _, call := range answers {
		m.answers[call] = true
	}
	return true
}

var otherNames = []puzzle.Names{
	{"P", "Q", "R"}, {"X", "Y", "Z"}, {"D", "E", "F"}, {"K", "L", "M"}, {"S", "T", "U"}, {"G", "H", "J"},
}

// variant returns the nth choice of run for the task at an index. Each choice after
// the first has other names, and so shares no call with the run as it was.
func (m *maker) variant(run *trace.Source, index, nth int) (*trace.Source, error) {
	if run == nil || run.Program != nil || m.version == 0 && nth == 0 {
		return run, nil
	}
	orders := [][3]puzzle.Peg{{0, 1, 2}, {1, 2, 0}, {2, 0, 1}, {0, 2, 1}, {1, 0, 2}, {2, 1, 0}}
	turn := max(0, m.version-1)
	if m.version > 0 {
		rand.New(rand.NewPCG(m.seed, uint64(index))).Shuffle(len(orders), func(i, j int) { orders[i], orders[j] = orders[j], orders[i] })
	}
	order, names := orders[(turn+nth)%len(orders)], append([]puzzle.Names{run.Puzzle.Names}, otherNames...)
	p := puzzle.Puzzle{Names: names[(turn/len(orders)+nth)%len(names)]}
	for disk, peg := range run.Puzzle.Start {
		p.Start, p.Goal = append(p.Start, order[peg]), append(p.Goal, order[run.Puzzle.Goal[disk]])
	}
	varied, err := solver.Run(run.Name, p)
	if err != nil {
		return nil, err
	}
	return varied.Whole(), nil
}

const choicesOfRun = 42 // 6 orders of the pegs, under 7 sets of names

func (m *maker) item(task *script.Task, index int) (*Item, error) {
	run, err := m.script.Solve(task)
	if err != nil {
		return nil, err
	}
	original := &Item{Task: task, Run: run}
	original.Original = original
	original.needsFiles = slices.ContainsFunc(task.Puzzle, func(word string) bool { return m.script.Files()[word] != "" })
	if original.Posed, err = figure.Pose(task, run, m.language); err != nil || original.Posed == nil || task.Kind == script.Code {
		return original, err
	}
	item := original
	for nth := range choicesOfRun {
		if nth == choicesOfRun-1 {
			m.shown, m.answers = map[string]bool{}, map[string]bool{} // every choice is taken, so begin again
		}
		varied := run
		if original.Posed.Options == nil { // which may name the pegs
			if varied, err = m.variant(run, index, nth); err != nil {
				return nil, err
			}
		}
		if varied != run {
			item = &Item{Task: reworded(task), Run: varied, Original: original}
		} else if task.Options != nil && m.version > 0 {
			item = &Item{Task: m.shuffled(task, index), Original: original}
		}
		if item != original {
			if item.Posed, err = figure.Pose(item.Task, item.Run, m.language); err != nil {
				return nil, err
			}
		}
		if m.take(item.calls()) {
			break
		}
	}
	return item, nil
}

// reworded drops the teacher's words, which may name the pegs as they were. Each kind of task has words of its own.
func reworded(task *script.Task) *script.Task {
	plain := *task
	plain.Ask, plain.Hint, plain.Why = "", "", ""
	if task.Prediction != nil {
		plain.Prediction = &quiz.Spec{Kind: task.Prediction.Kind, Step: task.Prediction.Step, Of: task.Prediction.Of}
	}
	return &plain
}

// shuffled moves the right option on by one place from each version to the next.
func (m *maker) shuffled(task *script.Task, index int) *script.Task {
	mixed, options := *task, slices.Clone(task.Options)
	rand.New(rand.NewPCG(m.seed, uint64(index))).Shuffle(len(options), func(i, j int) { options[i], options[j] = options[j], options[i] })
	turn := m.version % len(options)
	mixed.Options = slices.Concat(options[turn:], options[:turn])
	return &mixed
}

func written(run *trace.Source, call trace.Call) string {
	return view.Call(run.Puzzle.Names, call).String()
}

// calls returns those that an item shows, and the one that is its answer.
func (item *Item) calls() (shown, answers []string) {
	if item.Posed == nil || item.Run == nil {
		return nil, nil
	}
	shown = callPattern.FindAllString(item.Posed.Ask.String(), -1)
	if f := item.Posed.Focus; f != nil {
		for _, frame := range f.Now.Stack {
			shown = append(shown, written(item.Run, frame.Node.Call))
		}
		if f.Next.Event.Kind == trace.Enter {
			answers = append(answers, written(item.Run, f.Next.Event.Call))
		}
	}
	return shown, answers
}

var callPattern = regexp.MustCompile(`\w+\([^()]*\)`)

// treeHide leaves out the calls that do nothing.
var treeHide = view.Hide{BaseCalls: true}

// tree takes the first built-in run whose calls the lesson asks about, with at most 3 disks of a tower.
func (m *maker) tree(items []*Item) (tree *trace.Source, err error) {
	const disks, mostCalls = 3, 60
	i := slices.IndexFunc(items, func(item *Item) bool {
		isOfCalls := item.Posed != nil && item.Posed.Focus != nil || strings.HasSuffix(string(item.Task.Of), "calls")
		return isOfCalls && item.Run.Program == nil
	})
	if i < 0 {
		return nil, nil
	}
	run, err := m.script.Solve(items[i].Task)
	if err != nil {
		return nil, err
	}
	if from, to, tower := run.Puzzle.Tower(); tower {
		p := puzzle.Puzzle{Names: run.Puzzle.Names, Start: puzzle.Tower(disks, from), Goal: puzzle.Tower(disks, to)}
		small, err := solver.Run(run.Name, p)
		if err != nil {
			return nil, err
		}
		run = small.Whole()
	}
	if trace.CountOf(mostCalls).Less(run.Root.Calls) {
		return nil, nil
	}
	for nth := range choicesOfRun {
		if tree, err = m.variant(run.Whole(), len(items), nth); err != nil {
			return nil, err
		}
		var blanks []string
		for _, node := range tree.Nodes[:len(tree.Nodes)-1] {
			blanks = append(blanks, written(tree, node.Call))
		}
		if m.take([]string{written(tree, tree.Root.Call)}, blanks) {
			break
		}
	}
	return tree, nil
}
