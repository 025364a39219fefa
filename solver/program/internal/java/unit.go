package java

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/solver/program/internal/source"
	"github.com/hanoi/hanoi/trace/text"
)

// unnamed is the class of methods that are written in none.
const unnamed = "Main"

// utilTypes are the types of java.util that a solution may be expected to use.
var utilTypes = strings.Fields(`ArrayDeque ArrayList Arrays BitSet Collection Collections Comparator Deque HashMap HashSet Iterator
	LinkedHashMap LinkedHashSet LinkedList List Map Objects Optional PriorityQueue Queue Random Scanner Set Stack StringJoiner
	TreeMap TreeSet Vector`)

// A unit is a Java file, and how it is started.
type unit struct {
	*source.File
	packageName string
	fileName    string // that javac wants it to have
	call        string
	start       struct {
		class  *source.Class
		method string // "" if there is none
		static bool
	}

	isRenamed bool // its public class has another name than the file

	// A file with no main is given what a judge's editor would put round it.
	needsImport, needsClass bool
}

func newUnit(file *source.File, name, call string) *unit {
	u := &unit{File: file, packageName: packageOf(file), fileName: unnamed + ".java", call: call}
	for _, class := range u.Classes {
		if class.Outer == nil && !class.Local && !u.isLoose() && (u.Has(class.Head, "public") || class.Name+".java" == name) {
			if u.fileName = class.Name + ".java"; u.Has(class.Head, "public") {
				u.isRenamed = u.fileName != name
				break
			}
		}
	}
	u.findMain()
	if u.start.method == "" {
		u.needsImport, u.needsClass = u.lacksImportFor(u.File), u.isLoose()
	}
	if call != "" {
		u.findCalled()
	}
	return u
}

// supplied says what the file was given so that it compiles.
func (u *unit) supplied() (sentences []text.Text) {
	if u.isRenamed {
		sentences = append(sentences, text.Say("The file was compiled as {1}, since Java wants it to have the name of its public class.",
			text.Visible(u.fileName)))
	}
	if u.needsImport {
		sentences = append(sentences,
			text.Say("The file does not import java.util, so hanoi does that for it, as a judge's editor does."))
	}
	if u.needsClass {
		sentences = append(sentences, text.Say("The file's methods are in no class, so hanoi put them in one, as a judge's editor does."))
	}
	return sentences
}

const utilImport = "import java.util.*;"

// lacksImportFor reports whether some code names a type of java.util that the file neither imports nor defines.
func (u *unit) lacksImportFor(code *source.File) bool {
	known := map[string]bool{}
	for i := range u.members().First {
		if u.Is(i, "*") && u.Is(i-2, "util") {
			return false
		}
		known[u.Word(i)] = true
	}
	for _, class := range u.Classes {
		known[class.Name] = true
	}
	for i, token := range code.Tokens {
		if slices.Contains(utilTypes, token.Text) && !known[token.Text] && !code.Is(i-1, ".") {
			return true
		}
	}
	return false
}

// members returns all that follows the file's package and imports.
func (u *unit) members() source.Span {
	members := source.Span{End: len(u.Tokens)}
	for u.Is(members.First, "package", "import") {
		members.First = min(u.Find(members, ";")+1, members.End)
	}
	return members
}

func packageOf(file *source.File) string {
	name := ""
	for i := 1; file.Is(0, "package") && !file.Is(i, ";", ""); i++ {
		name += file.Word(i)
	}
	return name
}

// isLoose reports whether the file has methods outside any class, as a fragment has and Java 25 allows.
func (u *unit) isLoose() bool {
	for _, function := range u.Functions {
		if function.Class == nil && !function.Lambda {
			return true
		}
	}
	return false
}

// findMain prefers the main of the class that names the file.
func (u *unit) findMain() {
	for _, function := range u.Functions {
		class := function.Class
		if !u.isMain(function) || class != nil && class.Local {
			continue
		}
		if u.start.method == "" || class != nil && class.Name+".java" == u.fileName {
			u.start.class, u.start.method = class, "main"
		}
	}
}

func (u *unit) isMain(function *source.Function) bool {
	list := function.Parameters
	return function.Name == "main" && !function.Lambda && (len(list) == 0 || len(list) == 1 && u.Has(list[0].Span, "String"))
}

// findCalled chooses the class that a call is to be made in, so that it can reach the method that it names even if that is private.
func (u *unit) findCalled() {
	u.start.class, u.start.method, u.start.static = nil, "hanoi$call", !u.isLoose()
	if len(u.Classes) > 0 && !u.isLoose() {
		u.start.class = u.Classes[0]
	}
	call := source.Scan(source.Java, u.call)
	for name := range call.Tokens {
		for _, function := range u.Functions {
			if !call.IsCall(name) || function.Name != call.Word(name) || !isMember(function) {
				continue
			}
			switch class := function.Class; {
			case !call.Is(name-1, "."):
				u.start.class, u.start.static = class, class != nil && u.Has(function.Head, "static")
				return
			case class != nil && !u.isLoose() && (call.Is(name-2, class.Name) || call.Is(name-4, class.Name)): // Class.f or Class().f
				for class.Outer != nil {
					class = class.Outer
				}
				u.start.class = class
				return
			}
		}
	}
}

func (u *unit) binaryName(class *source.Class) string {
	name := unnamed
	if class != nil {
		name = strings.ReplaceAll(qualifiedName(class), ".", "$")
	}
	return strings.TrimPrefix(u.packageName+"."+name, ".")
}

// withCall returns a copy with what the file is supplied with, and with a method that runs any call.
// The gap goes between our text and the learner's or the call.
func (u *unit) withCall(gap string) *source.Copy {
	if u.call == "" {
		return u.completed(u.needsImport, gap)
	}
	c := u.completed(u.needsImport || u.lacksImportFor(source.Scan(source.Java, u.call)), gap)
	call := strings.TrimRight(strings.ReplaceAll(u.call, "\n", " "), "; ")
	method := fmt.Sprintf("void %s() throws Throwable {%s%s;%[2]s}", u.start.method, gap, call)
	if u.start.static {
		method = "static " + method
	}
	if class := u.start.class; class != nil {
		c.Before(class.Body.End-1, "; "+method)
	} else {
		c.After(len(u.Tokens)-1, method)
	}
	return c
}

// completed returns a copy with the class that the file may need, and perhaps the import.
// If there is either, the gap comes once before the file's members.
func (u *unit) completed(withImport bool, gap string) *source.Copy {
	c, opening, closing := u.Copy(), "", ""
	if withImport {
		opening = utilImport
	}
	if u.needsClass {
		opening, closing = opening+" class "+unnamed+" {", gap+"}"
	}
	if opening != "" {
		c.Around(u.members(), opening+gap, closing)
	}
	return c
}
