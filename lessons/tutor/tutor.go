// Package tutor takes a learner through a lesson, and keeps their progress.
//
// A session prints the lesson's text up to the next task, sets the task, and saves its result. Each kind of task
// has a file here: ask.go, play.go, step.go and code.go. At any prompt the learner may type a command that leaves
// the task, such as skip or quit. That sets session.jump. While it is set, nothing more is printed or read, so
// every function returns promptly, until the loop in teach carries the jump out and clears it.
package tutor

import (
	"cmp"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/hanoi/hanoi/lessons"
	"github.com/hanoi/hanoi/lessons/internal/script"
	"github.com/hanoi/hanoi/solver/program"
	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/input"
	"github.com/hanoi/hanoi/trace/output"
	"github.com/hanoi/hanoi/trace/term"
	"github.com/hanoi/hanoi/trace/text"
)

// Options say where a tutor keeps things, and in which language it shows code.
type Options struct {
	Home string          // the folder for progress; with none, it is not saved
	Warn func(text.Text) // is called when progress cannot be read or saved; the lesson goes on

	Folder   string         // in which hanoi-work is made; "" for the working folder
	Encoding input.Encoding // of the learner's programs
	Memory   program.Memory // that one run of them may use; 0 for the default
	Language trace.Language // of the code; it is remembered, and "" means the one chosen last, or else the lesson's own
}

// A Tutor teaches one learner.
type Tutor struct {
	options  Options
	course   lessons.Course
	progress *progress
	rand     *rand.Rand
}

// New returns a tutor who knows how far the learner has come. It also teaches lessons from outside its course.
func New(course lessons.Course, options Options) *Tutor {
	if options.Warn == nil {
		options.Warn = func(text.Text) {}
	}
	return &Tutor{options, course, openProgress(options.Home, options.Warn), rand.New(rand.NewPCG(rand.Uint64(), 0))}
}

// language returns the language to show a lesson's code in. The learner's choice is saved in a file of its
// own, because the format of the progress file has no place for it.
func (t *Tutor) language(l *lessons.Lesson) trace.Language {
	chosen, path := t.options.Language, filepath.Join(t.options.Home, "language.txt")
	switch {
	case t.options.Home == "" || l.Number == 0:
	case chosen != "":
		_ = output.ReplaceString(path, string(chosen)+"\n") // saving the progress warns if the folder cannot be written
	default:
		saved, _ := os.ReadFile(path)
		chosen = trace.Language(strings.TrimSpace(string(saved)))
	}
	if !slices.Contains(script.Languages(), chosen) {
		return l.Script.Language
	}
	return chosen
}

// Next returns the first unfinished lesson, or nil. It looks from the lesson that was worked on last to the
// end of the course, and then from the start.
func (t *Tutor) Next() *lessons.Lesson {
	last := max(0, slices.IndexFunc(t.course, func(l *lessons.Lesson) bool { return t.progress.isLast(progressKey(l)) }))
	for _, l := range slices.Concat(t.course[last:], t.course[:last]) {
		if !t.hasFinished(l) {
			return l
		}
	}
	return nil
}

// Teach goes through a lesson from where the learner stopped, and on through the course for as long as they like.
func (t *Tutor) Teach(c *term.Console, l *lessons.Lesson) error {
	for l != nil {
		if l.Number > 0 {
			t.progress.visit(progressKey(l))
		}
		s := t.begin(c, l)
		l = nil
		if s.teach() {
			l = s.offerNext()
		}
		if err := cmp.Or(s.err, c.Err()); err != nil {
			return s.lesson.InFile(err)
		}
	}
	return nil
}

// Practise asks a lesson's questions on fresh puzzles. It saves nothing.
func (t *Tutor) Practise(c *term.Console, l *lessons.Lesson) error {
	s := t.begin(c, l)
	s.practise()
	return l.InFile(cmp.Or(s.err, c.Err()))
}

// Forget drops the progress in a lesson.
func (t *Tutor) Forget(l *lessons.Lesson) { t.progress.restart(progressKey(l)) }

// progressKey returns the name under which a lesson's progress is saved. A teacher's lesson gets a prefix, so
// that it cannot clash with a built-in one of the same name.
func progressKey(l *lessons.Lesson) string {
	if l.Number == 0 {
		return "file:" + l.Name
	}
	return l.Name
}

// commandArgument returns the word that names a lesson on a command line.
func commandArgument(l *lessons.Lesson) string {
	if l.Number == 0 {
		return input.ShellQuote(l.File)
	}
	return strconv.Itoa(l.Number)
}
