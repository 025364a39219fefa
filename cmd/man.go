package cmd

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/cobra/doc"
	"github.com/spf13/pflag"
)

func (inv *invocation) manCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "man FOLDER",
		Short:   "Write the man pages into a folder",
		Example: "  hanoi man ~/.local/share/man/man1",
		Hidden:  true,
		Args:    cobra.ExactArgs(1),
		RunE: func(c *cobra.Command, args []string) error {
			if err := os.MkdirAll(args[0], 0o777); err != nil {
				return err
			}
			if err := inv.checkManPages(c.Root(), args[0]); err != nil {
				return err
			}
			inv.prepareManPages(c.Root())
			return doc.GenManTree(c.Root(), &doc.GenManHeader{Source: "hanoi " + versionString(), Manual: "hanoi"}, args[0])
		},
	}
}

// checkManPages calls checkOverwrite for the pages of c and of the commands under it.
func (inv *invocation) checkManPages(c *cobra.Command, folder string) error {
	for _, inner := range c.Commands() {
		if err := inv.checkManPages(inner, folder); err != nil {
			return err
		}
	}
	return inv.checkOverwrite(filepath.Join(folder, strings.ReplaceAll(c.CommandPath(), " ", "-")+".1"), nil)
}

// prepareManPages stops the help, which has tables, from being read as Markdown. It lists the
// flags itself and then hides them, because cobra would show each with its zero value, as --depth=0.
func (inv *invocation) prepareManPages(c *cobra.Command) {
	page := "```\n" + inv.description(c) + "\n```\n\n# OPTIONS\n"
	for _, flags := range []*pflag.FlagSet{c.LocalFlags(), c.InheritedFlags()} {
		names, usages := inv.describeFlags(flags)
		for i, name := range names {
			page += "**" + strings.TrimSpace(name) + "**\n: " + markdownSignPattern.ReplaceAllString(usages[i], `\$0`) + "\n\n"
		}
	}
	for _, inner := range c.Commands() {
		inv.prepareManPages(inner)
	}
	c.Long, c.Short, c.Example = page, inv.translate(c.Short), inv.translate(c.Example)
	c.Use, c.DisableAutoGenTag = c.Use+" [flags]", true
	c.LocalFlags().VisitAll(func(flag *pflag.Flag) { flag.Hidden = true })
}

var markdownSignPattern = regexp.MustCompile(`[*_<>\[\]\\]`)
