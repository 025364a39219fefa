//go:build unix

package cmd

import (
	"flag"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/pflag"
)

var released = flag.String("released", "", "a `folder` with the README and the docs of a release")

// TestReleasedManualStillWorks runs the commands that an earlier manual shows. What a program
// may read must be as it was. What only people read may change, but not into a refusal.
func TestReleasedManualStillWorks(t *testing.T) {
	if *released == "" {
		t.Skip(".ci/promises runs this for each release")
	}
	forPrograms := regexp.MustCompile(`hanoi solve[^|]*$|--format (yaml|json|dot|mermaid)`)
	isRefusal := func(line string) bool { return strings.HasPrefix(line, "hanoi: ") }
	pages, _ := filepath.Glob(filepath.Join(*released, "docs", "*.md"))
	for _, path := range append(pages, filepath.Join(*released, "README.md")) {
		folder := t.TempDir()
		for _, block := range fencedBlocks(readPage(t, path)) {
			now := realContents(t, folder, block) // which fails the test if a command of an sh block fails
			if block.Info != "console" {
				continue
			}
			before, after := outputsOf(block.Code), outputsOf(now)
			for command, want := range before {
				got := after[command]
				if forPrograms.MatchString(command) && !slices.Equal(got, want) ||
					slices.ContainsFunc(got, isRefusal) && !slices.ContainsFunc(want, isRefusal) {
					t.Errorf("%s: %s now prints:\n%s", filepath.Base(path), command, strings.Join(got, "\n"))
				}
			}
		}
	}
	today := map[string]bool{"--help": true, "--version": true} // cobra adds these as it runs
	for _, c := range allCommands((&invocation{}).rootCommand()) {
		c.LocalFlags().VisitAll(func(f *pflag.Flag) { today["--"+f.Name] = true })
	}
	for _, name := range regexp.MustCompile(`--[a-z][a-z-]*`).FindAllString(readPage(t, filepath.Join(*released, "docs", "commands.md")), -1) {
		if !today[name] {
			t.Errorf("the flag %s is gone", name)
		}
	}
}

// outputsOf splits a console block into the lines that follow each command.
func outputsOf(lines []string) map[string][]string {
	outputs, command := map[string][]string{}, ""
	for _, line := range lines {
		if strings.HasPrefix(line, "$ ") {
			command = line
		} else {
			outputs[command] = append(outputs[command], line)
		}
	}
	return outputs
}
