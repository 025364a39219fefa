package cmd

import (
	"cmp"
	"fmt"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/hanoi/hanoi/trace/term"
	"github.com/hanoi/hanoi/trace/text"
)

// The commands' help is plain English where it is written. It is translated here, as it is
// printed: each Short, Example, flag usage and paragraph of Long is a key.

const helpWidth = 80

// audiences group the commands by who wants them. Any other command comes last.
var audiences = []struct {
	title    text.Key
	commands []string
}{
	{"If you are learning recursion:", []string{"lesson", "play", "trace", "step", "code"}},
	{"If you are writing a program for a judge:", []string{"check", "solve", "compare"}},
	{"If you teach:", []string{"export", "grade"}},
}

// rewordCobrasHelp replaces the help that cobra writes itself. That has each command's name inside
// its sentences, so it cannot be a key of the catalogue, and it takes a page for each shell.
func rewordCobrasHelp(c *cobra.Command) {
	c.Flags().BoolP("help", "h", false, "show this help")
	switch c.CommandPath() {
	case "hanoi":
		c.Flags().BoolP("version", "v", false, "show the version")
	case "hanoi help":
		c.Short, c.Long = "Show the help for a command", ""
	case "hanoi completion":
		c.Short, c.Long = "Print a script that completes commands in your shell", ""
		for _, shell := range c.Commands() {
			shell.Short, shell.Long = "Print the script for this shell", "Print the script that completes hanoi's commands in this shell."
			shell.Example = completionSetup[shell.Name()]
		}
	}
	for _, inner := range c.Commands() {
		rewordCobrasHelp(inner)
	}
}

var completionSetup = map[string]string{
	"bash":       "  hanoi completion bash > ~/.local/share/bash-completion/completions/hanoi",
	"zsh":        `  hanoi completion zsh > "${fpath[1]}/_hanoi"`,
	"fish":       "  hanoi completion fish > ~/.config/fish/completions/hanoi.fish",
	"powershell": "  hanoi completion powershell | Out-String | Invoke-Expression",
}

func (inv *invocation) translate(help string) string {
	return inv.catalogue.String(text.Say(text.Key(help)))
}

func paragraphs(c *cobra.Command) []string { return strings.Split(cmp.Or(c.Long, c.Short), "\n\n") }

func (inv *invocation) description(c *cobra.Command) string {
	var translated []string
	for _, paragraph := range paragraphs(c) {
		translated = append(translated, rewrap(inv.translate(paragraph)))
	}
	return strings.Join(translated, "\n\n")
}

// rewrap wraps a paragraph that is too wide, unless it is a table.
func rewrap(paragraph string) string {
	pen := term.NewPen(false, false)
	isWide := func(line string) bool { return pen.Width(text.Plain.Of(line)) > helpWidth }
	if strings.Contains(paragraph, "  ") || !slices.ContainsFunc(strings.Split(paragraph, "\n"), isWide) {
		return paragraph
	}
	return strings.Join(pen.Wrap(text.Plain.Of(strings.ReplaceAll(paragraph, "\n", " ")), helpWidth), "\n")
}

var singleQuotedPattern = regexp.MustCompile(`( )'([^'"\n]*)'`)

func (inv *invocation) help(c *cobra.Command) string {
	help := inv.description(c) + "\n"
	section := func(title text.Text, body string) {
		if body != "" {
			help += "\n" + inv.catalogue.String(title) + "\n" + strings.TrimRight(body, "\n") + "\n"
		}
	}
	usage := "  " + c.UseLine()
	if !c.Runnable() {
		usage = ""
	}
	if c.HasAvailableSubCommands() {
		usage = strings.TrimPrefix(usage+"\n  "+c.CommandPath()+" COMMAND", "\n")
	}
	section(text.Say("Usage:"), usage)
	section(text.Say("Examples:"), inv.translate(c.Example))

	rest, restTitle := slices.Clone(c.Commands()), text.Say("Commands:")
	if !c.HasParent() {
		for _, audience := range audiences {
			var commands []*cobra.Command
			for _, name := range audience.commands {
				if i := slices.IndexFunc(rest, func(c *cobra.Command) bool { return c.Name() == name }); i >= 0 {
					commands, rest = append(commands, rest[i]), slices.Delete(rest, i, i+1)
				}
			}
			section(text.Say(audience.title), inv.commandList(commands))
		}
		restTitle = text.Say("Other commands:")
	}
	section(restTitle, inv.commandList(rest))
	section(text.Say("Flags:"), inv.flagList(c.LocalFlags()))
	section(text.Say("Flags of every command:"), inv.flagList(c.InheritedFlags()))
	if c.HasAvailableSubCommands() {
		help += "\n" + inv.catalogue.String(text.Say("For more about one of the commands, run: {1} COMMAND --help", c.CommandPath())) + "\n"
	}
	if runtime.GOOS == "windows" {
		help = singleQuotedPattern.ReplaceAllString(help, `$1"$2"`) // cmd.exe has no single quotes
	}
	return help
}

func (inv *invocation) commandList(commands []*cobra.Command) (list string) {
	for _, c := range commands {
		if !c.Hidden {
			list += fmt.Sprintf("  %-*s  %s\n", c.NamePadding(), c.Name(), inv.translate(c.Short))
		}
	}
	return list
}

func (inv *invocation) flagList(flags *pflag.FlagSet) (list string) {
	names, usages := inv.describeFlags(flags)
	width := 0
	for _, name := range names {
		width = max(width, len(name))
	}
	pen := term.NewPen(false, false)
	for i, name := range names {
		for _, line := range pen.Wrap(text.Plain.Of(usages[i]), helpWidth-width-4) {
			list += fmt.Sprintf("  %-*s  %s\n", width, name, line)
			name = ""
		}
	}
	return list
}

// describeFlags returns how each flag is typed, and what it does.
func (inv *invocation) describeFlags(flags *pflag.FlagSet) (names, usages []string) {
	flags.VisitAll(func(flag *pflag.Flag) {
		if flag.Hidden {
			return
		}
		name := "    --" + flag.Name
		if flag.Shorthand != "" {
			name = "-" + flag.Shorthand + ", --" + flag.Name
		}
		value, _ := pflag.UnquoteUsage(flag)
		usage := strings.ReplaceAll(inv.translate(flag.Usage), "`", "")
		if !slices.Contains([]string{"", "false", "0", "0s", "[]"}, flag.DefValue) {
			usage = inv.catalogue.String(text.Say("{1} (default {2})", usage, flag.DefValue))
		}
		names, usages = append(names, strings.TrimRight(name+" "+value, " ")), append(usages, usage)
	})
	return names, usages
}
