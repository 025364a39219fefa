//go:build unix

package cmd

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/pflag"
)

var released = flag.String("released", "", "a `folder` with the README, the docs and the built hanoi of a release")

// TestReleasedManualStillWorks runs the commands that an earlier manual shows, with that release and with
// today's code. Every exit status must be the same, and so must all output that is meant for programs.
func TestReleasedManualStillWorks(t *testing.T) {
	if *released == "" {
		t.Skip(".ci/promises runs this for each release")
	}
	now := manualOutputs(t)
	t.Setenv("PATH", *released+":"+os.Getenv("PATH"))
	forPrograms := regexp.MustCompile(`hanoi solve[^|]*$|--format (yaml|json|dot|mermaid)|cat \S+\.csv|grade.* -o -`)
	for command, want := range manualOutputs(t) {
		got := now[command]
		if want[len(want)-1] == "status 2" {
			continue // what was refused may since have been understood
		}
		if got[len(got)-1] != want[len(want)-1] || forPrograms.MatchString(command) && !slices.Equal(got, want) {
			t.Errorf("%s\nnow gives:\n%s\nand gave:\n%s", command, strings.Join(got, "\n"), strings.Join(want, "\n"))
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

// manualOutputs returns the lines that each console command of the released manual prints. The last is its exit status.
func manualOutputs(t *testing.T) map[string][]string {
	outputs := map[string][]string{}
	pages, _ := filepath.Glob(filepath.Join(*released, "docs", "*.md"))
	for _, path := range append(pages, filepath.Join(*released, "README.md")) {
		folder := t.TempDir()
		for _, block := range fencedBlocks(readPage(t, path)) {
			if block.Info != "console" {
				realContents(t, folder, block) // it writes a file, or fails the test if a command fails
				continue
			}
			for i, line := range block.Code {
				if strings.HasPrefix(line, "$ ") {
					one := fencedBlock{Info: block.Info, Code: []string{line + "\necho status $?"}}
					outputs[fmt.Sprintf("%s:%d: %s", filepath.Base(path), block.Line+i, line)] = realContents(t, folder, one)[1:]
				}
			}
		}
	}
	return outputs
}
