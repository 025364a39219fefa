package native

import (
	"cmp"
	"context"
	"errors"
	"regexp"
	"sync"

	"github.com/hanoi/hanoi/solver/program/internal/build"
)

// A compileFunc compiles the unchanged text under the standard that a flag names.
type compileFunc func(ctx context.Context, standard string) error

// An outcome is what came of trying one standard. One of its fields is set.
type outcome struct {
	flag    string              // under which the file compiles
	mistake *build.CompileError // in the file
	broken  *refusal            // of an empty program, as when the compiler does not know the standard
	err     error               // any other
}

func (o outcome) endsSearch() bool { return o.flag != "" || o.err != nil }

// findStandard returns the flag of the first standard under which compile succeeds. If there is none, the error
// has the message of the one that got furthest into the file, since the others stumbled on something that is no mistake.
//
// Nearly every right program compiles under the first. A program with a mistake must fail under
// all the others too before its author is told, so those are tried side by side.
func (j *job) findStandard(ctx context.Context, compile compileFunc) (string, error) {
	first := j.tryStandard(ctx, compile, j.standards[0], false)
	if first.endsSearch() {
		return first.flag, first.err
	}
	var running sync.WaitGroup
	defer running.Wait()
	ctx, abandon := context.WithCancel(ctx)
	defer abandon()
	var others []chan outcome
	for _, flags := range j.standards[1:] {
		other := make(chan outcome, 1)
		others = append(others, other)
		running.Go(func() { other <- j.tryStandard(ctx, compile, flags, first.mistake != nil) })
	}
	furthest, broken := first.mistake, first.broken
	for _, other := range others {
		o := <-other
		if o.endsSearch() {
			return o.flag, o.err
		}
		if o.mistake != nil && (furthest == nil || gotFurther(o.mistake, furthest)) {
			furthest = o.mistake
		}
		broken = cmp.Or(o.broken, broken)
	}
	if furthest == nil {
		return "", j.brokenCompiler(broken)
	}
	return "", furthest
}

var linkError = regexp.MustCompile(`(?m)^\S.*(ld returned|linker command failed)`)

// gotFurther reports whether a is a later error than b. The linker's come after all the lines.
func gotFurther(a, b *build.CompileError) bool {
	if linkError.MatchString(b.Message) {
		return false
	}
	return linkError.MatchString(a.Message) || b.Line > 0 && a.Line > b.Line
}

// tryStandard compiles under the first of a standard's flags that the compiler knows.
// With compilerWorks, an error that names a line is taken for a mistake with no further test.
func (j *job) tryStandard(ctx context.Context, compile compileFunc, flags []string, compilerWorks bool) outcome {
	var broken *refusal
	for _, flag := range flags {
		err := compile(ctx, flag)
		if err == nil {
			return outcome{flag: flag}
		}
		r, refused := errors.AsType[*refusal](err)
		if !refused {
			return outcome{err: err}
		}
		// The file is not to blame if a program with nothing in it fails too. A compiler that names a line knows the flag.
		mistake := j.compileError(r)
		if compilerWorks && mistake.Line > 0 {
			return outcome{mistake: mistake}
		}
		if err = j.compileEmpty(ctx, flag); err == nil {
			return outcome{mistake: mistake}
		}
		if broken, refused = errors.AsType[*refusal](err); !refused {
			return outcome{err: err}
		}
	}
	return outcome{broken: broken}
}
