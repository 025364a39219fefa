package native

import (
	"regexp"
	"runtime"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/solver/program/internal/source"
	"github.com/hanoi/hanoi/trace/text"
)

// This file tells a program that was written for another machine from one with a mistake. A misspelt
// header or name gets the same message from the compiler, so only those that are known to exist elsewhere count.

var (
	errorLine     = regexp.MustCompile(`(?m)^(\S.*(error: |undefined reference to ).*|.*", referenced from:)`)
	missingHeader = regexp.MustCompile(`error: '?([^\s']+?)(?:: No such file|' file not found)`)
	unknownName   = regexp.MustCompile(`'(\w+)' (?:undeclared|was not declared|has not been declared|does not name a type)|` +
		"(?:unknown type name|undeclared identifier|undefined reference to) ['`](\\w+)'|" + `"_(\w+)", referenced`)

	foreignHeader = regexp.MustCompile(`(?i)^(graphics|easyx|ege|winbgim|bios|alloc|io|direct|process|tchar|mmsystem|winsock2?|windowsx|` +
		`wincon|winuser|crtdbg|intrin|unistd|pthread|termios|n?curses|raylib)\.h$|^(sys|GL|GLUT|GLFW|SDL\d?|SFML|boost|ext)/`)

	// ofSupplied matches the names that the real header has, for each that we supply. Most of Windows's functions are named like GetTickCount.
	ofSupplied = map[string]*regexp.Regexp{
		"windows.h": regexp.MustCompile(`^([A-Z][a-z]+[A-Z]\w+|(CONSOLE|VK|MB|CP|SND|FOREGROUND|BACKGROUND|LARGE|SMALL|INPUT|KEY)_\w+|` +
			`HWND|HDC|RECT|POINT|RGB|UINT|LONG|BYTE|TCHAR|SYSTEMTIME|LP[A-Z]+|Beep|timeGetTime|mciSendString|boolean|byte)$`),
		"conio.h": regexp.MustCompile(`^_?(gotoxy|where[xy]|text(color|background|attr|mode)|clreol|cprintf|cputs|cscanf|putch|ungetch|getwch)$`),
		"dos.h":   regexp.MustCompile(`^(sound|nosound|gettime|getdate|int86)$`),
	}
)

// lack returns a sentence if the first error of a message is for want of something that another machine has, or else nil.
func (j *job) lack(message string) text.Text {
	first := errorLine.FindString(message)
	if found := missingHeader.FindStringSubmatch(first); found != nil && foreignHeader.MatchString(found[1]) {
		return text.Say("The header {1} is not on this machine, so the fault may not be in your file. "+
			"Try it on a machine that has the header, or take out the parts that use it.", text.Visible(found[1]))
	}
	found := unknownName.FindStringSubmatch(first)
	if found == nil {
		return nil
	}
	name := strings.Join(found[1:], "")
	for _, file := range j.files() {
		for _, header := range file.Headers {
			header = strings.ToLower(strings.Trim(header, `<>"`))
			isOurs := header == "conio.h" || runtime.GOOS != "windows"
			if names := ofSupplied[header]; isOurs && names != nil && names.MatchString(name) && !j.isOwn(name) {
				return text.Say("The header {1} here is hanoi's stand-in, which has only a part of the real one. "+
					"If {2} comes from the real one, the fault is not in your file; take out the parts that use it.", header, name)
			}
		}
	}
	return nil
}

// isOwn reports whether a name is that of one of the file's functions, perhaps with other capitals.
func (j *job) isOwn(name string) bool {
	return slices.ContainsFunc(j.file.Functions, func(f *source.Function) bool { return strings.EqualFold(f.Name, name) })
}
