package program

import (
	"path/filepath"
	"strings"

	"github.com/hanoi/hanoi/solver/program/internal/build"
	"github.com/hanoi/hanoi/solver/program/internal/java"
	"github.com/hanoi/hanoi/solver/program/internal/native"
	"github.com/hanoi/hanoi/solver/program/internal/python"
	"github.com/hanoi/hanoi/trace"
)

type language struct {
	name  trace.Language
	build build.Func
}

func languageOf(name string) (language, bool) {
	ending := filepath.Ext(name)
	if ending != ".C" { // the one ending whose case matters, as it does to the compilers
		ending = strings.ToLower(ending)
	}
	switch ending {
	case ".py":
		return language{trace.Python, python.Build}, true
	case ".c":
		return language{trace.C, native.BuildC}, true
	case ".C", ".c++", ".cc", ".cpp", ".cxx":
		return language{trace.CPP, native.BuildCPP}, true
	case ".java":
		return language{trace.Java, java.Build}, true
	}
	return language{}, false
}

// Is reports whether a file's name is that of a program.
func Is(name string) bool {
	_, ok := languageOf(name)
	return ok
}
