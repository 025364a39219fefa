package cmd

import (
	"cmp"

	"github.com/spf13/cobra"

	"github.com/hanoi/hanoi/lessons"
	"github.com/hanoi/hanoi/solver"
	"github.com/hanoi/hanoi/solver/program"
	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/term"
	"github.com/hanoi/hanoi/trace/text"
)

type lessonFlags struct {
	console                           consoleFlags
	worksheet                         worksheetFlags
	language                          trace.Language
	memory                            program.Memory
	print, answers, practice, restart bool
}

func (inv *invocation) lessonCommand() *cobra.Command {
	var f lessonFlags
	c := &cobra.Command{
		Use:   "lesson [N | NAME | FILE.md]",
		Short: "Take the course in recursion: start here",
		Long: `Take a course in recursion that asks before it shows. With no lesson named, it
starts at the first, or goes on where you stopped.

Progress is saved in your settings folder, or in the folder named by HANOI_HOME.

For a code task you edit a file under hanoi-work, in the folder that you are in.
It runs when you ask, with your own rights.`,
		Example: `  hanoi lesson
  hanoi lesson list
  hanoi lesson --lang cpp
  hanoi lesson 3 --practice
  hanoi lesson 3 --print -o sheet.pdf --versions 3 --seed 7
  hanoi lesson week-3.md --print --answers`,
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: inv.completeLessons,
		RunE: func(c *cobra.Command, args []string) error {
			if err := exclusive(c, "print", "practice", "restart"); err != nil {
				return err
			}
			return f.run(inv, args)
		},
	}
	f.console.addTo(c)
	f.worksheet.addTo(c)
	addChoice(c, &f.language, "lang", "the language to read and write code in", solver.Languages()...)
	c.Flags().BoolVar(&f.print, "print", false, "print the lesson's tasks as a worksheet")
	c.Flags().BoolVar(&f.answers, "answers", false, "with --print, give the answers, and the prose that tells them")
	c.Flags().BoolVar(&f.practice, "practice", false, "ask the lesson's questions on fresh puzzles")
	c.Flags().BoolVar(&f.restart, "restart", false, "forget your progress in the lesson, and start it again")
	addMemory(c, &f.memory)
	c.AddCommand(inv.lessonListCommand(), inv.lessonCheckCommand())
	return c
}

func (inv *invocation) completeLessons(*cobra.Command, []string, string) ([]cobra.Completion, cobra.ShellCompDirective) {
	course, _ := inv.course()
	var names []cobra.Completion
	for _, c := range course {
		names = append(names, cobra.CompletionWithDesc(c.Name, c.Title))
	}
	return names, cobra.ShellCompDirectiveDefault
}

func (f *lessonFlags) run(inv *invocation, args []string) error {
	switch {
	case f.answers && !f.print:
		return text.Error("--answers goes with --print")
	case len(args) == 0 && (f.print || f.practice || f.restart):
		return text.Error("which lesson? Give its number, as in 'hanoi lesson 1'; see hanoi lesson list")
	}
	if err := f.worksheet.check(f.print); err != nil {
		return err
	}
	course, err := inv.course()
	if err != nil {
		return err
	}
	var chosen *lessons.Lesson
	if len(args) > 0 {
		if chosen, err = inv.findLesson(course, args[0]); err != nil {
			return err
		}
	}
	pen := f.console.pen(inv, inv.stdout)
	if f.print {
		return f.worksheet.print(inv, chosen, pen, f.answers, f.language)
	}

	t := inv.tutor(course, f.language, f.memory)
	if chosen = cmp.Or(chosen, t.Next()); chosen == nil {
		done := text.Say("You have finished the course. To practise on fresh puzzles: hanoi lesson N --practice")
		return f.console.print(inv, append(t.List(&pen), nil, done))
	}
	if f.restart {
		t.Forget(chosen)
	}
	return f.console.interact(inv, false, func(c *term.Console) error {
		if f.practice {
			return t.Practise(c, chosen)
		}
		return t.Teach(c, chosen)
	})
}
