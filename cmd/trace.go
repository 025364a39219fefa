package cmd

import (
	"cmp"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/file"
	"github.com/hanoi/hanoi/trace/input"
	"github.com/hanoi/hanoi/trace/slides"
	"github.com/hanoi/hanoi/trace/text"
	"github.com/hanoi/hanoi/trace/tree"
	"github.com/hanoi/hanoi/trace/view"
)

type traceFormat string

const (
	formatTree    traceFormat = "tree"
	formatYAML    traceFormat = "yaml"
	formatJSON    traceFormat = "json"
	formatDOT     traceFormat = "dot"
	formatMermaid traceFormat = "mermaid"
)

type traceFlags struct {
	puzzle      puzzleFlags
	program     programFlags
	part        partFlags
	style       styleFlags
	output      outputFlags
	format      traceFormat
	hide, watch []string
}

func (inv *invocation) traceCommand() *cobra.Command {
	var f traceFlags
	c := &cobra.Command{
		Use:   "trace [PROGRAM] PUZZLE",
		Short: "Print the call tree, or save it",
		Long:  "Print what the recursion does: a numbered line for each call, move, skip, print and return.",
		Example: `  hanoi trace 3
  hanoi trace mine.py 3
  hanoi trace subsets.py --watch path
  hanoi trace 3 --hide return,base --show pegs
  hanoi trace 64 --depth 1
  hanoi trace 64 --steps 1e19..10000000000000000020
  hanoi trace --start 'A:3 C:2,1' --goal 'A:2,1 C:3' -o detour.yaml`,
		RunE: func(_ *cobra.Command, args []string) error { return f.run(inv, args) },
	}
	f.puzzle.addTo(c)
	f.program.addTo(c, &f.puzzle, "pegs")
	f.part.addTo(c)
	f.style.addTo(c)
	f.output.addTo(c)
	addChoice(c, &f.format, "format", "what to write, unless the extension of -o says",
		formatTree, formatYAML, formatJSON, formatDOT, formatMermaid)
	addChoices(c, &f.hide, "hide", "lines to leave out of the tree (base: calls on 0 disks)", "return", "skip", "base")
	c.Flags().StringArrayVar(&f.watch, "watch", nil, "show these `VARIABLES` of a program beside each call and return, as in path,n")
	completeWith[string](c, "watch", nil)
	return c
}

func (f *traceFlags) run(inv *invocation, args []string) error {
	if _, isSlides := slides.FormatOf(f.output.path); isSlides && f.format == "" {
		return text.Error("trace writes text, and {1} would be slides; make those with hanoi export", f.output.path)
	}
	source, err := f.program.source(inv, args)
	if err != nil {
		return err
	}
	if source, err = f.part.narrow(source); err != nil {
		return err
	}
	format := cmp.Or(f.format, formatOf(f.output.path))
	if format == formatTree {
		return f.printTree(inv, source)
	}
	if len(f.hide) > 0 || slices.Contains(f.program.show, "pegs") {
		inv.warn(text.Say("--hide and --show change only the tree, not {1}", format))
	}
	if len(f.watch) > 0 {
		inv.warn(text.Say("--watch changes only the tree, not {1}", format))
	}
	inv.warn(view.NotShortest(source.Run))
	switch format {
	case formatDOT:
		return f.draw(inv, source, (*tree.Graph).WriteDOT)
	case formatMermaid:
		return f.draw(inv, source, (*tree.Graph).WriteMermaid)
	}
	return f.save(inv, source, format)
}

func formatOf(path string) traceFormat {
	switch strings.ToLower(filepath.Ext(path)) {
	case ".yaml", ".yml":
		return formatYAML
	case ".json":
		return formatJSON
	case ".dot", ".gv":
		return formatDOT
	case ".mmd", ".mermaid":
		return formatMermaid
	}
	return formatTree
}

func (f *traceFlags) draw(inv *invocation, source *trace.Source, write func(*tree.Graph, io.Writer) error) error {
	graph, err := tree.NewGraph(source, inv.catalogue)
	if err == nil {
		err = f.output.write(inv, 1, func(w io.Writer) error { return write(graph, w) })
	}
	return err
}

func (f *traceFlags) save(inv *invocation, source *trace.Source, format traceFormat) error {
	write := file.WriteYAML
	if format == formatJSON {
		write = file.WriteJSON
	}
	source = inWords(source, inv.catalogue)
	f.output.trace = source
	return f.writeLines(inv, source, view.Hide{}, func(w io.Writer) error { return write(w, source) })
}

// inWords puts the sentences of a run into the user's language, since they are saved as words.
func inWords(source *trace.Source, catalogue text.Catalogue) *trace.Source {
	part, run := *source, *source.Run
	run.Cause, run.Signs = text.Plain.Of(catalogue.String(run.Cause)), slices.Clone(run.Signs)
	for i, sign := range run.Signs {
		run.Signs[i].Text = text.Plain.Of(catalogue.String(sign.Text))
	}
	part.Run = &run
	return &part
}

func (f *traceFlags) printTree(inv *invocation, source *trace.Source) error {
	screen := inv.stdout
	if f.output.toFile() {
		screen = nil
	}
	options := tree.Options{
		Pen:      f.style.pen(inv, screen),
		ShowPegs: slices.Contains(f.program.show, "pegs"),
		Width:    terminalWidth(screen),
		Hide:     parseHide(f.hide),
	}
	for _, name := range view.SplitExpressions(strings.Join(f.watch, ",")) {
		if err := view.CheckVariable(source.Run, name); err != nil {
			return input.In("--watch", err)
		}
		options.Watch = append(options.Watch, name)
	}
	var advice text.Text
	if isTerminal(screen) && !f.output.all && !f.part.command.Flags().Changed("depth") {
		source, advice = tree.Fit(source, options.Hide)
	}
	err := f.writeLines(inv, source, options.Hide, func(w io.Writer) error { return tree.Write(w, source, options) })
	if err == nil && advice != nil {
		err = f.style.print(inv, []text.Text{nil, advice})
	}
	return err
}

func (f *traceFlags) writeLines(inv *invocation, source *trace.Source, hide view.Hide, fill func(io.Writer) error) error {
	lines := source.CountEvents(hide.Shows)
	size := view.Estimate(lines)
	if !source.IsFolded() && hide == (view.Hide{}) {
		size = text.Plain.Of(source.Last.Sub(source.First).Next().String())
	}
	if err := f.output.limitLines(lines, size, "--depth 3", "--steps 1..100"); err != nil {
		return err
	}
	return f.output.write(inv, lines, fill)
}
