// Package source finds the functions, statements and variables of a C, C++ or Java file,
// and makes a copy with text added between its tokens.
//
// It is no compiler: it knows brackets, keywords and the file's own macros,
// but no types. What it does not understand it passes over, so any text can be
// scanned. A [Copy] has every token on the line where it was.
package source

import (
	"slices"
	"strings"

	"github.com/hanoi/hanoi/trace/text"
)

// A Language is one of those that can be scanned.
type Language int

// The languages.
const (
	C Language = iota
	CPP
	Java
)

// A File is a scanned text. Its parts refer to tokens by their index.
type File struct {
	Language   Language
	Text       string
	Tokens     []Token // with the file's own macros expanded, and no directives
	Functions  []*Function
	Statements []Statement // each before those that it holds
	Classes    []*Class
	Variables  []Variable // in the order of their names
	Headers    []string   // of each #include, with its quotes or angle brackets
	Macros     []string   // the name of each #define

	// tangled says that the text would take far longer to scan than any program
	// of its size, as a heap of unclosed angle brackets would. Nothing was found in it.
	tangled bool

	partner []int // of each bracket; any other token is its own
	looks   int   // that the scan may still take at tokens; 0 once it is over
}

const looksPerToken = 200

// bailout is the panic that ends a scan early.
type bailout struct{}

// A Span is the tokens from First up to End, which is not among them.
type Span struct{ First, End int }

// Holds reports whether a token is in the span.
func (s Span) Holds(token int) bool { return s.First <= token && token < s.End }

// Spell writes the tokens of a span out again, with a space between each two.
func (f *File) Spell(in Span) string {
	var words []string
	for i := in.First; i < in.End; i++ {
		words = append(words, f.Word(i))
	}
	return strings.Join(words, " ")
}

// A Function is a function, method, constructor or named lambda with a body.
type Function struct {
	Name        string
	NameAt      int
	Class       *Class // that it is written in, if any
	Parameters  []Parameter
	Result      []string // the declared type's tokens; none if it is not written
	Head        Span     // all before the body
	Body        Span     // with its braces, unless it is an Expression
	Lambda      bool
	Expression  bool // the body of a Java lambda, with no braces
	Constructor bool // or destructor
}

// A Parameter has a name. Those without one are left out.
type Parameter struct {
	Name string
	Span
}

// A Class is a class, struct, interface, record or Java enum with a body.
type Class struct {
	Name   string // "" if it has none
	Outer  *Class
	Local  bool // to a function or an expression
	Head   Span
	Body   Span // with its braces
	End    int  // the last token of its declaration
	Fields []Field
}

// A Field is a data member of a C or C++ struct, other than a static one or a bit-field.
type Field struct {
	Name        string
	Initialised bool // in the class itself
	Type        Span // from the start of the declaration up to its first name
	Declarator  Span
}

// A Statement is anything that runs, other than a block or a label.
type Statement struct {
	Span
	Own       Span      // the part that is not another statement: all of it, or a head such as `if (x)`
	Function  *Function // nil in an initialiser or a lambda with no name
	Bare      bool      // it is the body of an if or a loop, with no braces
	Condition Span      // of a loop, which comes back to it; else empty
}

// Scan reads a text.
func Scan(language Language, code string) *File {
	code = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(strings.TrimPrefix(code, "\ufeff"))
	f := &File{Language: language, Text: code}
	f.Tokens = tokenize(language, code)
	if language != Java {
		p := preprocess(language, f.Tokens)
		f.Tokens, f.Headers, f.Macros = p.out, p.headers, p.defined
	}
	f.partner = pair(f.Tokens)
	f.scan()
	return f
}

func (f *File) scan() {
	defer func() {
		f.looks = 0
		if cause := recover(); cause == (bailout{}) {
			f.tangled, f.Functions, f.Statements, f.Classes, f.Variables = true, nil, nil, nil, nil
		} else if cause != nil {
			panic(cause)
		}
	}()
	f.looks = looksPerToken * (len(f.Tokens) + 1000)
	f.declarations(Span{0, len(f.Tokens)}, nil)
	f.settleVariables()
}

// Refusal says why a file of some name cannot be marked, or returns nil.
func (f *File) Refusal(name string) error {
	if f.tangled {
		return text.Error("{1} is nested too deeply, or has too many open brackets, to be traced", name)
	}
	return nil
}

// Word returns the text of a token, or "" if there is no such token.
func (f *File) Word(i int) string {
	if f.looks > 0 {
		if f.looks--; f.looks == 0 {
			panic(bailout{})
		}
	}
	if i < 0 || i >= len(f.Tokens) {
		return ""
	}
	return f.Tokens[i].Text
}

// Is reports whether a token is one of the words.
func (f *File) Is(i int, words ...string) bool {
	return slices.Contains(words, f.Word(i))
}

// IsName reports whether a token is an identifier or a keyword.
func (f *File) IsName(i int) bool {
	return i >= 0 && i < len(f.Tokens) && f.Tokens[i].Kind == Name
}

// IsCall reports whether a token is a name before arguments or parameters.
func (f *File) IsCall(i int) bool {
	return f.IsName(i) && f.Is(i+1, "(") && !f.isControl(i)
}

func (f *File) isControl(i int) bool {
	return f.Is(i, "if", "for", "while", "switch", "catch", "return", "sizeof", "else", "do", "throw", "case", "synchronized", "try")
}

// Next returns the token after i, or after the brackets that i opens.
func (f *File) Next(i int) int {
	if i < 0 || i >= len(f.Tokens) {
		return i + 1
	}
	return max(i, f.partner[i]) + 1
}

// Find returns the first of the words that is in a span and not in brackets there, or else the span's end.
func (f *File) Find(in Span, words ...string) int {
	for i := in.First; i < in.End; i = f.Next(i) {
		if f.Is(i, words...) {
			return i
		}
	}
	return in.End
}

// Has reports whether one of the words is in a span, in brackets or not.
func (f *File) Has(in Span, words ...string) bool {
	for i := in.First; i < in.End; i++ {
		if f.Is(i, words...) {
			return true
		}
	}
	return false
}

// Inside returns what is between a bracket and its partner.
func (f *File) Inside(open int) Span {
	return Span{open + 1, max(open+1, f.Next(open)-1)}
}

// Arguments splits what is in a call's brackets at its commas.
func (f *File) Arguments(open int) []Span {
	var arguments []Span
	for rest := f.Inside(open); rest.First < rest.End; {
		comma := f.Find(rest, ",")
		arguments = append(arguments, Span{rest.First, comma})
		rest.First = comma + 1
	}
	return arguments
}

// Defines reports whether the file has a function of a name.
func (f *File) Defines(name string) bool {
	for _, function := range f.Functions {
		if function.Name == name {
			return true
		}
	}
	return false
}

// Recursion returns the name of the first function that calls itself, or "".
func (f *File) Recursion() string {
	for _, function := range f.Functions {
		for i := function.Body.First; i < function.Body.End; i++ {
			if f.Is(i, function.Name) && f.IsCall(i) && (!f.Is(i-1, ".", "->") || f.Is(i-2, "this")) {
				return function.Name
			}
		}
	}
	return ""
}

// pair matches brackets. The pairs nest, whatever the text.
func pair(tokens []Token) []int {
	partner := make([]int, len(tokens))
	closers := map[string]string{"(": ")", "[": "]", "{": "}"}
	var open []int
	for i, token := range tokens {
		partner[i] = i
		if top := len(open) - 1; top >= 0 && closers[tokens[open[top]].Text] == token.Text {
			partner[i], partner[open[top]] = open[top], i
			open = open[:top]
		} else if closers[token.Text] != "" {
			open = append(open, i)
		}
	}
	return partner
}
