package tutor

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"maps"
	"os"
	"path/filepath"

	"github.com/rogpeppe/go-internal/lockedfile"

	"github.com/hanoi/hanoi/trace/output"
	"github.com/hanoi/hanoi/trace/text"
)

const (
	formatName = "hanoi-progress/"
	version    = formatName + "1"
	fileName   = "progress.txt"
)

// A result is how a task, or a whole lesson, came out.
type result string

// The results, spelled as in the file.
const (
	skipped  result = "skipped"
	shown    result = "shown" // the learner was given the answer
	done     result = "done"
	finished result = "finished" // of a lesson
	last     result = "last"     // the lesson that was worked on last
)

// A key names one task of a lesson. For a result of the whole lesson, see lessonKey.
type key struct{ lesson, task string }

// entries are the lines of the progress file.
type entries map[key]result

// A progress is a learner's results in all lessons. It goes on working in memory if it cannot be saved.
type progress struct {
	path    string
	entries entries
	warn    func(text.Text)

	unsaved []func(entries) // the changes that are not in the file yet
	warned  bool
}

// openProgress reads the progress that is saved in a folder. Any trouble is reported to warn, and is never
// fatal.
func openProgress(folder string, warn func(text.Text)) *progress {
	p := &progress{warn: warn}
	if folder != "" {
		p.path = filepath.Join(folder, fileName)
	}
	// Hold the lock while reading, because on Windows another terminal cannot replace a file that is open. If
	// there is no file, there is nothing to lock.
	if _, err := os.Stat(p.path); err == nil {
		if unlock, err := lockedfile.MutexAt(p.path + ".lock").Lock(); err == nil {
			defer unlock()
		}
	}
	var damaged []byte
	var err error
	if p.entries, damaged, err = p.read(); err != nil {
		p.cannotSave(err)
	} else if damaged != nil {
		warn(text.Say("{1} is damaged. What can be read of it is used, and a copy will be kept beside it", p.path))
	}
	return p
}

// resultOf returns how a task came out, or "" if it has not been reached.
func (p *progress) resultOf(lesson, task string) result { return p.entries[key{lesson, task}] }

// finished reports whether a lesson has ever been taken to its end.
func (p *progress) finished(lesson string) bool { return p.entries[lessonKey(lesson, finished)] != "" }

// isLast reports whether this lesson is the one that was worked on last.
func (p *progress) isLast(lesson string) bool { return p.entries[lessonKey(lesson, last)] != "" }

// lessonKey returns the key of a result of a whole lesson. It begins with a space, which no task's name has.
func lessonKey(lesson string, res result) key { return key{lesson, " " + string(res)} }

// set saves the result of a task. A task that is done stays done, and skipped never replaces another result.
func (p *progress) set(lesson, task string, res result) {
	p.change(func(e entries) {
		if old := e[key{lesson, task}]; old != done && (res != skipped || old == "") {
			e[key{lesson, task}] = res
		}
	})
}

// visit saves that a lesson is the one to go on with.
func (p *progress) visit(lesson string) {
	p.change(func(e entries) {
		maps.DeleteFunc(e, func(_ key, res result) bool { return res == last })
		e[lessonKey(lesson, last)] = last
	})
}

// finish saves that a lesson has been taken to its end.
func (p *progress) finish(lesson string) {
	p.change(func(e entries) { e[lessonKey(lesson, finished)] = finished })
}

// restart forgets one lesson.
func (p *progress) restart(lesson string) {
	p.change(func(e entries) {
		maps.DeleteFunc(e, func(k key, res result) bool { return k.lesson == lesson && res != last })
	})
}

func (p *progress) change(apply func(entries)) {
	apply(p.entries)
	p.unsaved = append(p.unsaved, apply)
	if err := p.save(); err != nil {
		p.cannotSave(err)
	} else {
		p.unsaved = nil
	}
}

func (p *progress) cannotSave(err error) {
	if !p.warned {
		p.warn(text.Say("your progress will not be saved: {1}.\nHANOI_HOME names another folder for it. The lesson goes on", err))
	}
	p.warned = true
}

// save reads the file again under a lock, and applies the unsaved changes to what it holds now. So two
// terminals do not overwrite each other's results. A damaged file is copied before it is replaced.
func (p *progress) save() error {
	if err := os.MkdirAll(filepath.Dir(p.path), 0o777); err != nil || p.path == "" {
		return cmp.Or(err, errNoFolder)
	}
	unlock, err := lockedfile.MutexAt(p.path + ".lock").Lock()
	if err != nil {
		return err
	}
	defer unlock()
	saved, damaged, err := p.read()
	if err == nil && damaged != nil {
		err = output.ReplaceString(fmt.Sprintf("%s.damaged-%.4x", p.path, sha256.Sum256(damaged)), string(damaged))
	}
	if err != nil {
		return err
	}
	for _, apply := range p.unsaved {
		apply(saved)
	}
	return output.ReplaceString(p.path, saved.String())
}
