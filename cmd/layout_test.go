package cmd

import (
	"slices"
	"strings"
	"sync"
	"testing"

	"golang.org/x/tools/go/packages"
)

const module = "github.com/hanoi/hanoi/"

var loadProduct = sync.OnceValues(func() ([]*packages.Package, error) {
	const mode = packages.NeedName | packages.NeedFiles | packages.NeedImports | packages.NeedSyntax | packages.NeedTypes | packages.NeedTypesInfo
	return packages.Load(&packages.Config{Mode: mode}, module+"...")
})

// product returns the module's packages, without their tests and without main.
func product(t *testing.T) []*packages.Package {
	t.Helper()
	all, err := loadProduct()
	if err != nil || packages.PrintErrors(all) > 0 {
		t.Fatal("the module does not load:", err)
	}
	return slices.DeleteFunc(slices.Clone(all), func(p *packages.Package) bool { return p.Name == "main" })
}

func topFolder(path string) string {
	top, _, _ := strings.Cut(strings.TrimPrefix(path, module), "/")
	return top
}

func TestImportsRunOneWay(t *testing.T) {
	order := []string{"cmd", "lessons", "solver", "trace"}
	for _, p := range product(t) {
		own := slices.Index(order, topFolder(p.PkgPath))
		if own < 0 {
			t.Errorf("%s is in none of %v", p.PkgPath, order)
		}
		for path := range p.Imports {
			if strings.HasPrefix(path, module) && slices.Index(order, topFolder(path)) < own {
				t.Errorf("%s imports %s, against the order %v", p.PkgPath, path, order)
			}
		}
	}
}

func TestEveryPackageHasOneComment(t *testing.T) {
	for _, p := range product(t) {
		comments := 0
		for _, file := range p.Syntax {
			if file.Doc != nil {
				comments++
			}
		}
		if comments != 1 && len(p.Syntax) > 0 {
			t.Errorf("%s has %d package comments; want one", p.PkgPath, comments)
		}
	}
}
