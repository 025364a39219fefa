package cmd

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hanoi/hanoi/lessons"
	"github.com/hanoi/hanoi/trace"
)

func TestATranslationInTheCloneIsHeldToItsOriginal(t *testing.T) {
	english, _ := os.ReadFile("../lessons/01-the-puzzle.md")
	renamed := strings.Replace(string(english), "name: two-disks", "name: other", 1)
	for folder, isRefused := range map[string]bool{filepath.Join("lessons", "zh"): true, "zh": false} {
		if _, err := lessons.Parse(filepath.Join(folder, "01-the-puzzle.md"), renamed, hanoiForLessons()); (err != nil) != isRefused {
			t.Errorf("in %s: %v", folder, err)
		}
	}
}

func TestEachLessonOfTheChineseCourseRunsInChineseAndShowsCPlusPlus(t *testing.T) {
	course, err := lessons.BuiltIn(hanoiForLessons(), "zh")
	if err != nil {
		t.Fatal(err)
	}
	for _, l := range course {
		locale, language := "en", trace.Python
		if strings.HasPrefix(l.File, "zh/") {
			locale, language = "zh", trace.CPP
		}
		if l.Script.Catalogue.Locale() != locale || l.Script.Language != language {
			t.Errorf("%s: locale %s, lang %s", l.File, l.Script.Catalogue.Locale(), l.Script.Language)
		}
	}
}
