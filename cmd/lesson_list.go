package cmd

import (
	"github.com/spf13/cobra"
)

func (inv *invocation) lessonListCommand() *cobra.Command {
	var style styleFlags
	c := &cobra.Command{
		Use:     "list",
		Short:   "List the lessons, with your progress",
		Example: "  hanoi lesson list",
		Args:    cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			course, err := inv.course()
			if err != nil {
				return err
			}
			pen := style.pen(inv, inv.stdout)
			return style.print(inv, inv.tutor(course, "", 0).List(&pen))
		},
	}
	style.addTo(c)
	return c
}
