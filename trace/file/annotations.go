package file

import (
	"fmt"
	"maps"
	"slices"

	"gopkg.in/yaml.v3"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/input"
	"github.com/hanoi/hanoi/trace/text"
)

const maxWarnings = 5 // of each kind

// annotations are the notes and the unknown keys found in a saved trace.
type annotations struct {
	notes     map[trace.Count]string
	noteBytes int
	unknown   map[string]bool
	warnings  []error
}

func newAnnotations() *annotations {
	return &annotations{notes: map[trace.Count]string{}, unknown: map[string]bool{}}
}

// take is given what is left of an event, once its own keys have been taken.
func (a *annotations) take(event input.Mapping, step trace.Count) error {
	if event.Has("note") {
		node, err := event.Scalar("note")
		if err != nil {
			return err
		}
		if err := a.addNote(node, step); err != nil {
			return err
		}
	}
	for _, value := range event.Values {
		if input.IsNull(value) {
			// In {note: Look, here} the note ends at the comma, and "here" is a key.
			return text.Error("it has a key with no value; if a note has a comma in it, put the note in double quotes")
		}
	}
	a.addUnknownKeys(event)
	return nil
}

func (a *annotations) addNote(node *yaml.Node, step trace.Count) error {
	if lost := lostFrom(node); lost != "" && len(a.warnings) < maxWarnings {
		a.warnings = append(a.warnings, input.AtLine(node.Line,
			text.Error("YAML leaves {1} out of this note; to keep it, put the whole note in double quotes", text.Quote(lost))))
	}
	if node.Value == "" || input.IsNull(node) && (node.Value == "null" || node.Value == "~") {
		return nil
	}
	a.notes[step] = node.Value
	if a.noteBytes += len(node.Value); a.noteBytes > MaxSize {
		return text.Error("with their aliases spelled out, the notes are over the limit of {1} MB", MaxSize/input.MB)
	}
	return nil
}

// lostFrom returns the words of a note without quotes that YAML has taken for a comment or a tag.
func lostFrom(note *yaml.Node) string {
	switch {
	case note.Style == 0:
		return note.LineComment
	case note.Style == yaml.TaggedStyle && note.Tag != "!!str":
		return note.Tag
	}
	return ""
}

func (a *annotations) addUnknownKeys(leftovers input.Mapping) {
	for key := range leftovers.Values {
		a.unknown[key] = true
	}
}

func (a *annotations) allWarnings() []error {
	if len(a.unknown) == 0 {
		return a.warnings
	}
	keys := slices.Sorted(maps.Keys(a.unknown))
	return append(a.warnings, text.Error(`passing over keys that mean nothing in a trace: {1}; a remark goes in "note"`,
		fmt.Sprintf("%.40q", keys[:min(len(keys), maxWarnings)])))
}
