package tutor

import (
	"strconv"

	"github.com/hanoi/hanoi/lessons"
	"github.com/hanoi/hanoi/trace/term"
	"github.com/hanoi/hanoi/trace/text"
)

// List returns a line for each lesson of the course: its number, name, title and progress.
func (t *Tutor) List(pen *term.Pen) []text.Text {
	var rows [][]text.Text
	for _, l := range t.course {
		number := text.Plain.Of(strconv.Itoa(l.Number))
		rows = append(rows, []text.Text{number, text.Plain.Of(l.Name), text.Plain.Of(l.Title), t.status(l)})
	}
	return pen.Catalogue.Table(rows)
}

// status says in a few words how far the learner has come in a lesson.
func (t *Tutor) status(l *lessons.Lesson) text.Text {
	tasks, results := len(l.Script.Tasks()), t.results(l)
	switch finished, unseen := t.hasFinished(l), results[""]; {
	case t.hasSkippedAll(l):
		return text.Strong.Say("all skipped")
	case finished && results[skipped] > 0 && unseen > 0:
		return text.Move.Say("done, {1} skipped, {2} new", results[skipped], unseen)
	case finished && results[skipped] > 0:
		return text.Move.Say("done, {1} skipped", results[skipped])
	case finished && unseen > 0:
		return text.Move.Say("done, {1} new {1|task|tasks}", unseen)
	case finished:
		return text.Move.Say("done")
	case unseen < tasks:
		return text.Strong.Say("{1} of {2}", tasks-unseen, tasks)
	}
	return text.Faint.Say("not started")
}

// results counts a lesson's tasks by their result. Those not yet reached are under "".
func (t *Tutor) results(l *lessons.Lesson) map[result]int {
	results := map[result]int{}
	for _, task := range l.Script.Tasks() {
		results[t.progress.resultOf(progressKey(l), task.Name)]++
	}
	return results
}

// hasSkippedAll reports whether the learner has gone through a lesson and skipped every task. That still holds
// if the lesson has since gained tasks, as long as they are fewer than those skipped.
func (t *Tutor) hasSkippedAll(l *lessons.Lesson) bool {
	results := t.results(l)
	wentThrough := results[""] == 0 || t.progress.finished(progressKey(l))
	return wentThrough && results[done]+results[shown] == 0 && results[skipped] > results[""]
}

func (t *Tutor) hasFinished(l *lessons.Lesson) bool {
	return t.progress.finished(progressKey(l)) && !t.hasSkippedAll(l)
}
