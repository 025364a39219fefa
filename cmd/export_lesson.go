package cmd

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/hanoi/hanoi/lessons"
	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/input"
	"github.com/hanoi/hanoi/trace/slides"
	"github.com/hanoi/hanoi/trace/text"
)

func isLessonFile(name string) bool {
	return slices.Contains([]string{".md", ".markdown"}, strings.ToLower(filepath.Ext(name)))
}

// addLessons adds the built-in lessons of --lesson to a deck, and then the lesson files.
func (f *exportFlags) addLessons(inv *invocation, c *cobra.Command, deck *slides.Deck, files []string) (err error) {
	c.LocalFlags().VisitAll(func(flag *pflag.Flag) {
		if flag.Changed && !slices.Contains([]string{"lesson", "output", "theme", "font", "lang", "title"}, flag.Name) {
			err = text.Error("--{1} is for one run, not for a lesson; in the lesson's file, put it in a slides block", flag.Name)
		}
	})
	if i := slices.IndexFunc(files, func(name string) bool { return !isLessonFile(name) }); i >= 0 {
		err = text.Error("{1} is not a lesson's .md file; for several built-in lessons, write --lesson 2,3,4", text.Quote(files[i]))
	}
	if err != nil {
		return err
	}
	var chosen []*lessons.Lesson
	if c.Flags().Changed("lesson") {
		if chosen, err = inv.findLessons(f.lessons); err != nil {
			return err
		}
	}
	for _, name := range files {
		l, err := inv.readLesson(name)
		if err != nil {
			return err
		}
		chosen = append(chosen, l)
	}
	var language trace.Language
	if c.Flags().Changed("lang") {
		language = f.run.options.Language
	}
	for _, l := range chosen {
		if err := l.AddSlides(deck, language, exporterForLessons()); err != nil {
			return err
		}
	}
	return nil
}

// findLessons reads a list such as 1..3,7,write-your-own.
func (inv *invocation) findLessons(list string) (chosen []*lessons.Lesson, err error) {
	course, err := inv.course()
	if err != nil {
		return nil, err
	}
	for word := range strings.SplitSeq(strings.ReplaceAll(list, "，", ","), ",") {
		word = strings.TrimSpace(word)
		numbers, err := input.ParseRange(word)
		if err != nil && strings.Contains(word, "..") && !isLessonFile(word) {
			return nil, text.Error("--lesson {1}: {2}", word, err)
		}
		ends := []string{word, word}
		if err == nil {
			ends[0] = cmp.Or(numbers.First, trace.CountOf(1)).String()
			ends[1] = cmp.Or(numbers.Last, trace.CountOf(uint64(len(course)))).String()
		}
		first, err := inv.findLesson(course, ends[0])
		if err != nil {
			return nil, err
		}
		if ends[0] == ends[1] {
			chosen = append(chosen, first)
			continue
		}
		last, err := inv.findLesson(course, ends[1])
		if err != nil {
			return nil, err
		}
		chosen = append(chosen, course[max(0, first.Number-1):max(first.Number, last.Number)]...)
	}
	return chosen, nil
}
