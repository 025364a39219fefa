package program

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"time"
)

// contestName matches a string that names a contest's input file (group 1) or output file (group 2).
var contestName = regexp.MustCompile(
	`["'](?:\./)?(?:([\pL\pN_-]{1,60}\.in|in\.txt|input\.txt)|([\pL\pN_-]{1,60}\.out|out\.txt|output\.txt))["']`)

// contestFiles are those that stand for a program's input and output, such as hanoi.in and hanoi.out.
type contestFiles struct {
	folder          string
	inputs, outputs []string
}

func contestFilesOf(source, folder string) contestFiles {
	files := contestFiles{folder: folder}
	for _, match := range contestName.FindAllStringSubmatch(source, 20) {
		if match[1] != "" {
			files.inputs = append(files.inputs, match[1])
		} else if !slices.Contains(files.outputs, match[2]) {
			files.outputs = append(files.outputs, match[2])
		}
	}
	return files
}

// create makes the folder, with the input under each of its names.
func (f contestFiles) create(input string) error {
	if err := os.Mkdir(f.folder, 0o700); err != nil {
		return err
	}
	for _, name := range f.inputs {
		if err := os.WriteFile(filepath.Join(f.folder, name), []byte(input), 0o600); err != nil {
			return err
		}
	}
	return nil
}

// output returns up to limit bytes of what the program left in its output files.
func (f contestFiles) output(limit int) []byte {
	var output []byte
	for _, name := range f.outputs {
		path := filepath.Join(f.folder, name)
		if info, err := os.Lstat(path); err != nil || !info.Mode().IsRegular() {
			continue
		}
		if file, err := os.Open(path); err == nil {
			written, _ := io.ReadAll(io.LimitReader(file, int64(limit-len(output))))
			file.Close()
			output = append(output, written...)
		}
	}
	return output
}

// stopAtSize calls stop if an output file grows to a size before ctx ends. No recorder sees what an unmarked program saves.
func (f contestFiles) stopAtSize(ctx context.Context, size int, stop func()) {
	for len(f.outputs) > 0 && ctx.Err() == nil {
		time.Sleep(20 * time.Millisecond)
		for _, name := range f.outputs {
			if info, err := os.Stat(filepath.Join(f.folder, name)); err == nil && info.Size() >= int64(size) {
				stop()
			}
		}
	}
}
