package tutor

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/lessons/internal/lazy"
	"github.com/hanoi/hanoi/trace/input"
	"github.com/hanoi/hanoi/trace/text"
)

var errNoFolder = text.Error("there is no folder for settings")

// read returns the entries in the file. If some lines cannot be read, it also returns all the file's bytes.
func (p *progress) read() (e entries, damaged []byte, err error) {
	e = entries{}
	raw, err := os.ReadFile(p.path)
	if errors.Is(err, fs.ErrNotExist) {
		return e, nil, nil
	}
	if err != nil {
		return e, nil, err
	}
	contents, _, err := input.Encoding{}.Read(bytes.NewReader(raw), int64(len(raw)))
	if err != nil {
		return e, nil, err
	}
	e, isDamaged, err := parseProgress(contents)
	if err != nil {
		return entries{}, nil, input.In(p.path, err)
	}
	if isDamaged {
		damaged = raw
	}
	return e, damaged, nil
}

func parseProgress(contents string) (e entries, damaged bool, err error) {
	e = entries{}
	for line := range strings.Lines(contents) {
		switch words := strings.Fields(line); {
		case len(words) == 0 || words[0] == version:
		case versionPattern().MatchString(words[0]):
			return nil, false, text.Error("it is in the format {1}, from a newer hanoi", fmt.Sprintf("%.30s", words[0]))
		case len(words) == 2 && slices.Contains([]result{finished, last}, result(words[1])):
			e[lessonKey(words[0], result(words[1]))] = result(words[1])
		case len(words) == 3 && slices.Contains([]result{skipped, shown, done}, result(words[2])):
			e[key{words[0], words[1]}] = result(words[2])
		default:
			damaged = true
		}
	}
	return e, damaged, nil
}

var versionPattern = lazy.Regexp(`^` + formatName + `\d+$`)

func (e entries) String() string {
	var lines []string
	for k, res := range e {
		if k == lessonKey(k.lesson, res) {
			lines = append(lines, fmt.Sprintln(k.lesson, res))
		} else {
			lines = append(lines, fmt.Sprintln(k.lesson, k.task, res))
		}
	}
	slices.Sort(lines)
	return version + "\n" + strings.Join(lines, "")
}
