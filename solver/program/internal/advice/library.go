package advice

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/text"
)

// A header declares some names. Each is listed with what must follow it, so that a learner's own variable called stack is not taken for it.
type header struct {
	c, cpp  string // its name in each language, or ""
	names   string
	follows string // a regular expression
	inStd   bool
}

var headers = []header{
	{cpp: "iostream", names: "cin cout cerr endl", inStd: true},
	{cpp: "iomanip", names: "setw setfill setprecision", follows: `\(`, inStd: true},
	{cpp: "string", names: "string", follows: `[&\w]`, inStd: true},
	{cpp: "vector", names: "vector", follows: `<`, inStd: true},
	{cpp: "stack", names: "stack", follows: `<`, inStd: true},
	{cpp: "queue", names: "queue priority_queue", follows: `<`, inStd: true},
	{cpp: "deque", names: "deque", follows: `<`, inStd: true},
	{cpp: "map", names: "map", follows: `<`, inStd: true},
	{cpp: "set", names: "set", follows: `<`, inStd: true},
	{c: "stdio.h", cpp: "cstdio", names: "printf scanf puts getchar putchar freopen", follows: `\(`},
	{c: "stdlib.h", cpp: "cstdlib", names: "malloc atoi system", follows: `\(`},
	{c: "string.h", cpp: "cstring", names: "memset memcpy strlen strcpy strcmp", follows: `\(`},
	{c: "math.h", cpp: "cmath", names: "pow sqrt", follows: `\(`},
	{c: "limits.h", cpp: "climits", names: "INT_MAX INT_MIN LLONG_MAX"},
	{c: "stdbool.h", names: "bool true false"},
}

var javaPackages = map[string]string{
	"java.util": "Scanner Arrays ArrayList List LinkedList Stack Deque ArrayDeque Queue Map HashMap Set HashSet Collections",
	"java.io":   "BufferedReader BufferedWriter InputStreamReader OutputStreamWriter PrintWriter IOException",
	"java.math": "BigInteger",
}

// undeclared returns the name that the compiler says it does not know, or "".
func (f *failure) undeclared() string {
	const complaints = `^'(\w+)' (?:was not declared|undeclared|does not name a type|is not a member of 'std'|in namespace 'std' does not)|` +
		`^(?:use of undeclared identifier|unknown type name|no template named|no (?:member|type) named) '(\w+)'(?:$|;| in namespace 'std')|` +
		`^(?:cannot find symbol +symbol: +(?:class|variable)|找不到符号 +符号: +(?:类|变量)) (\w+)$`
	found := regexp.MustCompile(complaints).FindStringSubmatch(f.says)
	if found == nil {
		return ""
	}
	return cmp.Or(found[1:]...)
}

func (f *failure) missingInclude() text.Text {
	code, name := f.code[f.line-1], f.undeclared()
	if found := regexp.MustCompile(`\bstd::(\w+)`).FindStringSubmatch(code); found != nil && name == "std" { // with no header at all
		name = found[1]
	}
	for _, h := range headers {
		file := map[trace.Language]string{trace.C: h.c, trace.CPP: h.cpp}[f.language]
		if file == "" || !slices.Contains(strings.Fields(h.names), name) {
			continue
		}
		use := regexp.MustCompile(`(std::)?\b` + name + `\b\s*` + h.follows).FindStringSubmatch(code)
		if use == nil {
			return nil
		}
		lacksHeader := !f.has(`#\s*include\s*<(?:` + h.c + `|` + h.cpp + `|bits.stdc\+\+\.h)>`)
		lacksUsing := h.inStd && use[1] == "" && !f.has(`\busing\s+(?:namespace\s+std|std::`+name+`)\b`)
		include := "#include <" + file + ">"
		switch {
		case lacksHeader && lacksUsing:
			return text.Say(`To use {1}, put "{2}" at the top of the file, and "using namespace std;" under it.`, name, include)
		case lacksHeader:
			return text.Say(`To use {1}, put "{2}" at the top of the file.`, name, include)
		case lacksUsing:
			return text.Say(`Write std::{1}, or put "using namespace std;" under the #include lines.`, name)
		}
	}
	return nil
}

func (f *failure) missingImport() text.Text {
	name := f.undeclared()
	for from, classes := range javaPackages {
		if f.language == trace.Java && slices.Contains(strings.Fields(classes), name) && !f.has(`\bimport\s[^;]*\b`+name+`\b`) {
			return text.Say(`To use {1}, put "{2}" at the top of the file.`, name, "import "+from+"."+name+";")
		}
	}
	return nil
}
