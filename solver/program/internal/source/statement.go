package source

// block reads statements up to the end of a span.
func (f *File) block(in Span, function *Function) {
	for in.First < in.End {
		in.First = f.statement(in, function, false)
	}
}

// statement reads the first statement of a span, and returns where the next begins.
func (f *File) statement(in Span, function *Function, bare bool) int {
	first := in.First
	switch {
	case first >= in.End:
		return in.End
	case f.Is(first, "{"):
		f.block(f.Inside(first), function)
		return f.Next(first)
	case f.Is(first, ";") && !bare:
		return first + 1
	case f.Is(first, "else"): // its if is hidden in a macro or another branch
		return f.statement(Span{first + 1, in.End}, function, true)
	case f.Is(first, "case") || f.Is(first, "default") && f.Is(first+1, ":", "->"):
		return f.afterCase(in, function, bare)
	case f.Language != Java && f.isLabel(first):
		return f.statement(Span{first + 2, in.End}, function, bare)
	}
	if end, ok := f.localClass(in); ok {
		return end
	}
	index := len(f.Statements)
	f.Statements = append(f.Statements, Statement{})
	s := Statement{Function: function, Bare: bare}
	for f.isLabel(in.First) { // a Java label must stay next to its loop
		in.First += 2
	}
	end := min(f.compound(in, &s), in.End)
	s.Span = Span{first, end}
	f.Statements[index] = s
	f.statementVariables(index, in.End)
	return end
}

func (f *File) isLabel(i int) bool { return f.IsName(i) && f.Is(i+1, ":") }

func (f *File) afterCase(in Span, function *Function, bare bool) int {
	if f.Language == Java {
		if end := f.Find(in, ":", "->"); f.Is(end, "->") {
			return f.statement(Span{end + 1, in.End}, function, true)
		}
	}
	return f.statement(Span{f.Find(in, ":") + 1, in.End}, function, bare)
}

// localClass reads the class that a span may begin with.
func (f *File) localClass(in Span) (end int, ok bool) {
	keyword := in.First
	for f.Is(keyword, "typedef", "static", "const", "final", "abstract") {
		keyword++
	}
	open, ok := f.classHead(Span{keyword, in.End})
	if !ok {
		return 0, false
	}
	known := len(f.Classes)
	end = f.class(in, keyword, open, nil, Local)
	for _, class := range f.Classes[known:] {
		class.Local = true
	}
	return end, true
}

// compound reads a statement and those in it, fills in its parts, and returns its end.
func (f *File) compound(in Span, s *Statement) int {
	body := func(first int) int { return f.statement(Span{first, in.End}, s.Function, true) }
	first, open := in.First, in.First+1
	if f.Is(first, "if") && f.Is(open, "constexpr") {
		open++
	}
	headEnd := first + 1
	if f.Is(open, "(") {
		headEnd = f.Next(open)
	}
	// A name and brackets before a block are a loop that a header defines.
	headed := f.Is(open, "(") && (f.Is(first, "if", "for", "while", "switch") || f.IsName(first) && f.Is(headEnd, "{"))
	switch {
	case f.Is(first, "{"):
		return body(first)
	case f.Is(first, "do"):
		s.Own = Span{first, first + 1}
		end := body(first + 1)
		if !f.Is(end, "while") || !f.Is(end+1, "(") {
			return end
		}
		s.Condition = f.Inside(end + 1)
		return f.Next(end+1) + 1
	case f.Is(first, "try") && f.Language != C:
		s.Own = Span{first, headEnd}
		f.expression(s.Own)
		end := body(headEnd)
		for end < in.End && (f.Is(end, "catch") || f.Is(end, "finally") && f.Language == Java) {
			end = body(f.Find(Span{end + 1, in.End}, "{"))
		}
		return end
	case headed && !f.Is(first, "return"):
		s.Own, s.Condition = Span{first, headEnd}, f.condition(first)
		f.expression(s.Own)
		end := body(headEnd)
		if f.Is(first, "if") && end < in.End && f.Is(end, "else") {
			end = body(end + 1)
		}
		return end
	}
	s.Own = Span{first, min(f.Find(in, ";")+1, in.End)}
	f.expression(s.Own)
	return s.Own.End
}

// condition finds what a while or a for tests each time round.
func (f *File) condition(keyword int) Span {
	head := f.Inside(keyword + 1)
	if f.Is(keyword, "while") {
		return head
	}
	if first := f.Find(head, ";") + 1; f.Is(keyword, "for") && first < head.End {
		if end := f.Find(Span{first, head.End}, ";"); end < head.End {
			return Span{first, end}
		}
	}
	return Span{}
}

// Returned gives the expression of a return statement, which may be empty.
func (f *File) Returned(s Statement) (value Span, ok bool) {
	return Span{s.First + 1, s.End - 1}, f.Is(s.First, "return") && f.Is(s.End-1, ";")
}

// Calls lists the names that are called in a span, but for those in braces, which are other statements' or constants.
func (f *File) Calls(in Span) []int {
	var calls []int
	for i := in.First; i < in.End; i++ {
		if f.Is(i, "{") {
			i = f.Next(i) - 1
		} else if f.IsCall(i) {
			calls = append(calls, i)
		}
	}
	return calls
}
