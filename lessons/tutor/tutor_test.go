package tutor

import (
	"regexp"
	"strings"
	"testing"

	"github.com/hanoi/hanoi/lessons"
	"github.com/hanoi/hanoi/lessons/internal/script/scripttest"
	"github.com/hanoi/hanoi/trace/term"
)

const twoCounts = `~~~question
{name: two, kind: count, of: moves, puzzle: 2}
~~~
~~~question
{name: three, kind: count, of: moves, puzzle: 3}
~~~
`

func lesson(t *testing.T, body string) *lessons.Lesson {
	t.Helper()
	l, err := lessons.Parse("l.md", scripttest.File(2, body), scripttest.Hanoi())
	if err != nil {
		t.Fatal(err)
	}
	l.Number = 1
	return l
}

// take types lines, with | between them, into a lesson. The transcript must match the pattern, in which a space is any gap.
func take(t *testing.T, tutor *Tutor, l *lessons.Lesson, typed, pattern string) string {
	t.Helper()
	var out strings.Builder
	if err := tutor.Teach(term.NewConsole(strings.NewReader(strings.ReplaceAll(typed, "|", "\n")), &out, term.Pen{}), l); err != nil {
		t.Fatal(err)
	}
	if !regexp.MustCompile("(?s)" + strings.ReplaceAll(pattern, " ", `\s+`)).MatchString(out.String()) {
		t.Errorf("typed %s; no %s in:\n%s", typed, pattern, &out)
	}
	return out.String()
}

func TestWrongAnswersGetAReplyThenAHintThenTheAnswer(t *testing.T) {
	tutor := New(nil, Options{})
	take(t, tutor, lesson(t, twoCounts), "9|9|9|7", `Not quite[^H]*Not quite.*Hint:.*Not quite.*Answer: 3\..*Right\..*finished`)
	if two, three := tutor.progress.resultOf("test", "two"), tutor.progress.resultOf("test", "three"); two != shown || three != done {
		t.Error(two, three)
	}
}

func TestALessonGoesOnWhereItStopped(t *testing.T) {
	options, l := Options{Home: t.TempDir()}, lesson(t, twoCounts)
	take(t, New(nil, options), l, "3|quit", `Stopped`)
	take(t, New(nil, options), l, "back", `where you stopped[^\[]*\[2/2\].*\[1/2\]`)
	take(t, New(nil, options), l, "restart|quit", `\[2/2\].*\[1/2\]`)
	take(t, New(nil, options), l, "", `^[^\[]*\[1/2\]`)
}

func TestAGameForTheFewestMovesIsNotWonByMore(t *testing.T) {
	l := lesson(t, "~~~play\n{name: p, puzzle: 1, shortest: true}\n~~~\n")
	take(t, New(nil, Options{}), l, "a b|b c|a c", `Try again.*No solution is shorter.*finished`)
}

func TestWhatIsNotUnderstoodCostsNoTry(t *testing.T) {
	typed := strings.Repeat("3 or 4|not 3|", 9) + "三步|跳过"
	if out := take(t, New(nil, Options{}), lesson(t, twoCounts), typed, `Right.*1 task skipped`); strings.Contains(out, "Hint:") {
		t.Error(out)
	}
}

func TestAWrongCountIsShownTheSumSoFar(t *testing.T) {
	take(t, New(nil, Options{}), lesson(t, twoCounts), "3|12", `too many.*3 hanoi\(2, from=A, to=B.*1 move disk 3.*4 so far`)
}

func TestAStepTaskAsksFirstAndNeedsItsStep(t *testing.T) {
	l := lesson(t, "~~~step\n{name: s, puzzle: 1, step: 3, until: 5, predict: {kind: return, step: 3}}\n~~~\n")
	tutor := New(nil, Options{})
	take(t, tutor, l, "move|step|quit|quit", `What does its caller do.*see for yourself.*as far as step 4.*needs step 5.*Stopped`)
	take(t, tutor, l, "return|step|step|quit", `step 5 of 7.*not what you predicted.*Answer: move disk 1`)
	take(t, tutor, l, "move|quit||goto 6|quit", `step 6 of 7.*Right\..*Lesson finished\.`)
}

func TestTheListSaysWhatIsDoneAndWhatIsNew(t *testing.T) {
	options, l := Options{Home: t.TempDir()}, lesson(t, twoCounts)
	grown := lesson(t, "~~~play\n{name: new, puzzle: 1}\n~~~\n"+twoCounts)
	for _, tt := range []struct {
		lesson                    *lessons.Lesson
		typed, transcript, listed string
	}{
		{l, "skip|skip", "stays open", "all skipped"},
		{l, "3|skip", "1 task skipped", "done, 1 skipped"},
		{l, "7", "Lesson finished", "done"},
		{grown, "quit", "has new tasks", "done, 1 new task"},
		{grown, "a c", `\[1/3\][^\[]*Lesson finished`, "done"},
	} {
		tutor := New(lessons.Course{tt.lesson}, options)
		take(t, tutor, tt.lesson, tt.typed, tt.transcript)
		line := tutor.List(&term.Pen{})[0].String()
		if !strings.HasSuffix(line, "  "+tt.listed) || (tutor.Next() == nil) != strings.HasPrefix(tt.listed, "done") {
			t.Errorf("after %s: %s", tt.typed, line)
		}
	}
}

func TestALessonOffersTheNext(t *testing.T) {
	course := lessons.Course{lesson(t, twoCounts), lesson(t, "The second.")}
	course[1].Number, course[1].Name = 2, "second"
	take(t, New(course, Options{}), course[0], "3|7||", `Next is Lesson 2.*The second\.`)
	take(t, New(course, Options{}), course[0], "3|7|quit", `Next is Lesson 2.*hanoi lesson 2\n$`)
}
