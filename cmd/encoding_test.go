package cmd

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAPuzzleIsReadInTheEncodingThatIsNamed(t *testing.T) {
	path := filepath.Join(t.TempDir(), "gbk.in")
	if err := os.WriteFile(path, []byte("1 \xd7\xf3 \xd3\xd2 \xd6\xd0\n"), 0o666); err != nil {
		t.Fatal(err)
	}
	if got := hanoi(t, "", "solve", path, "--encoding", "GB2312"); got != "左->1->右\n" {
		t.Errorf("got %q", got)
	}
	inv := invocation{}
	if err := inv.execute([]string{"solve", path}); err == nil || !strings.Contains(err.Error(), "--encoding") {
		t.Errorf("got %v; want an error that names --encoding", err)
	}
}
