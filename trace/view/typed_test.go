package view_test

import (
	"slices"
	"testing"

	"github.com/hanoi/hanoi/trace/view"
)

func TestAKeyInQuotesStaysAsItWasTyped(t *testing.T) {
	got := view.SplitExpressions(" n，\t ｄ［\"a ]  ，b\"], memo[r,c] ")
	if want := []string{"n", `d["a ]  ，b"]`, "memo[r,c]"}; !slices.Equal(got, want) {
		t.Errorf("got %q; want %q", got, want)
	}
}
