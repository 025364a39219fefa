package source

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

var heads = []struct {
	language Language
	text     string
	want     string // each function, as "type name(parameters)"
}{
	{C, "void f(int); int g(void) { return 0; }", "int g()"},
	{C, "static const char *name(struct peg *p, int a[][3], int (*less)(int, int), ...) {}", "const char * name(p a less)"},
	{C, "f(a, b) char *a; int b; {} main() {}", "f(a b); main()"},
	{C, "struct node { int v; } *root; struct node *make(void) {} int a[] = {1}; enum { A };", "struct node * make()"},
	{C, "__attribute__((hot)) inline int f(int n) {}", "int f(n)"},
	{C, "// void a() {} \\\nvoid b() {}\n/* void c() {} */ char *s = \"void d() {\", q = '\"'; void e() {}", "void e()"},
	{C, "#define BEGIN {\n#define END }\n#define FN(name) void do_##name(int n)\nFN(it) BEGIN END", "void do_it(n)"},
	{C, "#ifdef A\nvoid a() {}\n#else\nvoid b() {}\n#endif\n#if 0\nvoid c() {}\n#endif", "void a(); void b()"},
	{C, "#ifdef A\nvoid a() {\n#else\nvoid b() {\n#endif\n} void c() {}", "void a(); void c()"},
	{C, "\ufeffvoid 移动(int 盘)\r\n{\r\n}\r\n", "void 移动(盘)"},
	{CPP, "namespace a::b { extern \"C\" { int f(Peg, const Peg&, std::string, Peg p = Peg(1, 2)) {} } }", "int f(p)"},
	{CPP, "template <class T, int N = 2> map<T, vector<T>> f(map<T, int> m, T... rest) noexcept {}", "map < T , vector < T > > f(m)"},
	{CPP, "struct A : B<int> { A(int n) : B{n}, m(n) {} ~A() {} int operator()(int k) const {} private: int m{0}; };",
		"A(n); ~A(); int operator()(k)"},
	{CPP, "template <> long fib<0>() {} A::A() {} auto A::f() const -> int {} bool operator==(A a, A b) {}",
		"long fib(); A(); int f(); bool operator==(a b)"},
	{CPP, "std::function<void(int)> go([](int n) { int a[2]; a[0](1); }); auto s = R\"x(void f() {)\")x\"; int n = 1'000;", "go(n)"},
	{CPP, "void f() { y([&](auto self, int n) { self(n); }); sort(a, b, [](int x, int y) { return x < y; }); }", "void f(); self(self n)"},
	{Java, "@A(b = {1}) class C { @Override public <T> List<T>[] f(final @N T t, int... more) throws E, F {} }",
		"List < T > [ ] f(t more)"},
	{Java, "interface I { void a(); default void b() {} } record R(int x) { R { } int c() {} }", "void b(); int c()"},
	{Java, "enum E { A(1) { void a() {} }, B; E(int n) {} } class C { Object o = C.class; int record; void b() {} }",
		"void a(); E(n); void b()"},
	{Java, "class C { String s = \"\"\"\n void a() {\" \n\"\"\"; F f = (x, y) -> x; G g = () -> { }; }", "f(x y); g()"},
}

func TestFunctionsAreFound(t *testing.T) {
	for _, test := range heads {
		var found []string
		for _, function := range Scan(test.language, test.text).Functions {
			var names []string
			for _, p := range function.Parameters {
				names = append(names, p.Name)
			}
			head := fmt.Sprintf("%s %s(%s)", strings.Join(function.Result, " "), function.Name, strings.Join(names, " "))
			found = append(found, strings.TrimSpace(head))
		}
		if got := strings.Join(found, "; "); got != test.want {
			t.Errorf("%s\n got %s\nwant %s", test.text, got, test.want)
		}
	}
}

var bodies = []struct {
	language Language
	text     string // of a function's body
	want     string // with each statement in ‹›, or in «» if it is bare
}{
	{C, "if (a) b(); else if (c) { d(); } else ; e();", "‹if(a)«b();»else«if(c){‹d();›}else«;»»›‹e();›"},
	{C, "do a(); while (b); x: for (;;) while (c);", "‹do«a();»while(b);›x:‹for(;;)«while(c)«;»»›"},
	{C, "switch (a) { case 1: case 2: b(); default: ; }", "‹switch(a){case1:case2:‹b();›default:;}›"},
	{C, "struct p { int x; }; int a[] = {1, 2};", "structp{intx;};‹inta[]={1,2};›"},
	{C, "\n#define R(i) for (;i;)\nR(n) a();", "#defineR(i)for(;i;)‹R(n)«a();»›"},
	{C, "\n#define AB a(); b()\nif (c) AB; d();", "#defineABa();b()if(c)AB;‹d();›"},
	{C, "if (a)\n#ifdef B\nb();\n#else\nc();\n#endif\n", "if(a)#ifdefB«b();»#elsec();#endif"},
	{CPP, "try { a(); } catch (...) { b([] { c(); }); }", "‹try{‹a();›}catch(...){‹b([]{‹c();›});›}›"},
	{Java, "x: for (A a : b) synchronized (c) { continue x; }", "‹x:for(Aa:b)«synchronized(c){‹continuex;›}»›"},
	{Java, "switch (a) { case B -> c(); } d = switch (a) { default -> 1; };",
		"‹switch(a){caseB->«c();»}›‹d=switch(a){default->1;};›"},
}

func TestStatementsAreFound(t *testing.T) {
	for _, test := range bodies {
		file := Scan(test.language, "void f() {"+test.text+"}")
		c := file.Copy()
		for _, s := range file.Statements {
			if s.Bare {
				c.Around(s.Span, "«", "»")
			} else {
				c.Around(s.Span, "‹", "›")
			}
		}
		if got := strings.Join(strings.Fields(c.String()), ""); got != "voidf(){"+test.want+"}" {
			t.Errorf("%s\n got %s\nwant %s", test.text, got, test.want)
		}
	}
}

func TestAdditionsStayApart(t *testing.T) {
	c := Scan(C, "x").Copy()
	c.Around(Span{0, 1}, "a", "d")
	c.Around(Span{0, 1}, "b", "c")
	if got := strings.Join(strings.Fields(c.String()), " "); got != "a b x c d" {
		t.Errorf("got %s", got)
	}
}

func TestOnlyATangleIsRefused(t *testing.T) {
	for text, refused := range map[string]bool{
		strings.Repeat("a < ", 1000):                                           true,
		"int a[] = {" + strings.Repeat("1, ", 5000) + "};":                     false,
		"void f() {" + strings.Repeat("if (a < b) c(d[0]); else ", 500) + ";}": false,
	} {
		if err := Scan(CPP, text).Refusal("a.cpp"); (err != nil) != refused {
			t.Errorf("%.30s: got %v", text, err)
		}
	}
}

// FuzzScan holds that any text can be scanned, and that comments added all over a copy leave each token on its line.
func FuzzScan(f *testing.F) {
	for _, test := range heads {
		f.Add(uint8(test.language), test.text)
	}
	for _, test := range bodies {
		f.Add(uint8(test.language), "void f() {"+test.text+"}")
	}
	for _, test := range declarations {
		f.Add(uint8(test.language), test.text)
	}
	f.Fuzz(func(t *testing.T, number uint8, text string) {
		language := Language(number % 3)
		file := Scan(language, text)
		c := file.Copy()
		for _, function := range file.Functions {
			c.Inside(function.Body, "/**/", "/**/")
			if function.Body.First >= function.Body.End || function.Body.End > len(file.Tokens) {
				t.Fatalf("%s has the body %v", function.Name, function.Body)
			}
		}
		for _, s := range file.Statements {
			c.Before(s.First, "/**/")
			if s.First >= s.End || s.Own.End > len(file.Tokens) {
				t.Fatalf("a statement is %+v", s)
			}
		}
		for _, v := range file.Variables {
			if file.Word(v.NameAt) != v.Name || v.Statement >= len(file.Statements) {
				t.Fatalf("a variable is %+v", v)
			}
		}
		same := func(a, b Token) bool { return a.Line == b.Line && a.Kind == b.Kind }
		if !slices.EqualFunc(tokenize(language, file.Text), tokenize(language, c.String()), same) {
			t.Errorf("the copy has other tokens:\n%s", c)
		}
	})
}
