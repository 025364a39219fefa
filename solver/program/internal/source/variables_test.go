package source

import (
	"strings"
	"testing"
)

var declarations = []struct {
	language Language
	text     string
	want     string // each variable as kind:name, with = if it has an initialiser
}{
	{C, "int n, a[9] = {1, 2}, *p; extern int e; typedef int T; int f(int), g; struct s { int x; } all[3]; struct s;",
		"global:n global:a= global:p global:g global:all"},
	{C, "void f(int n) { unsigned long k = n < 2, m; static T t; struct s *p = 0; int (*r)[3]; int g(); n = 1; g(*p); return k; }",
		"local:k= local:m static:t local:p= local:r"},
	{C, "#define FOR(i) for (int i = 0; i < 3; i++)\nvoid f() { FOR(j) { x: int k; } for (n = 0;;) goto x; struct { int v; } s; }",
		"loop:j= local:k local:s"},
	{CPP, "using namespace std; vector<int> v(n * 2), w{1}; int f(Node *), g(T); int g(T t) {} map<int, int> m; template <class T> T z;",
		"global:v= global:w= global:m"},
	{CPP, "struct A { static int n; int x; static int f(); }; int A::n = 0; namespace b { const int c = 1; }", "field:n field:n= global:c="},
	{CPP, "void f() { std::map<int, T>::iterator i; auto &[a, b] = p; cin >> a; cout << a; delete p; a && f(b); T t(a, b), u(); }",
		"local:i local:a= local:b= local:t="},
	{CPP, "void f() { for (const auto &[k, v] : m) if (T *p = g()) while (a * b == c) try {} catch (E &e) {} catch (...) {} }",
		"range:k= range:v= condition:p= catch:e="},
	{Java, "import a.B; class C { static int a, b[] = {1}; int c; private static final Map<A, B> m = new HashMap<A, B>(); }",
		"field:a field:b= field:m="},
	{Java, "interface I { int K = 1; int f(); } class C { static { final @N Map.Entry<A, B[]>[] e; var v = 1; a.b = c; a[i] = 1; } }",
		"field:K= local:e local:v="},
	{Java, "class C { void f() { x: for (int i = 0, j; ; ) for (A a : b) try (R r = g(); s) { assert a; } catch (A | B e) { break x; } } }",
		"loop:i= loop:j range:a= resource:r= catch:e="},
}

func TestVariablesAreFound(t *testing.T) {
	kinds := strings.Fields("local loop range condition catch resource static global field")
	for _, test := range declarations {
		var found []string
		for _, v := range Scan(test.language, test.text).Variables {
			found = append(found, kinds[v.Kind]+":"+v.Name+map[bool]string{true: "="}[v.Initialised])
		}
		if got := strings.Join(found, " "); got != test.want {
			t.Errorf("%s\n got %s\nwant %s", test.text, got, test.want)
		}
	}
}

func TestAVariableHasItsStatementAndScope(t *testing.T) {
	for _, test := range []struct {
		language               Language
		body, statement, scope string
	}{
		{C, "{ a(); int x = 1, y; b(); } c();", "intx=1,y;", ",y;b();"},
		{C, "for (int x = 0; x; ) a(); b();", "for(intx=0;x;)a();", ";x;)a();"},
		{CPP, "switch (a) { case 1: T x; b(); } c();", "Tx;", ";b();"},
		{Java, "for (A x : b) { c(); } d();", "for(Ax:b){c();}", "{c();}"},
		{Java, "try (R x = a()) { b(); } finally {}", "try(Rx=a()){b();}finally{}", "){b();}"},
		{Java, "try { a(); } catch (E x) { b(); }", "try{a();}catch(Ex){b();}", "{b();}"},
	} {
		f := Scan(test.language, "void f() {"+test.body+"}")
		x := f.Variables[0]
		statement, scope := strings.Join(f.words(f.Statements[x.Statement].Span), ""), strings.Join(f.words(x.Scope), "")
		if statement != test.statement || scope != test.scope || x.Function != f.Functions[0] {
			t.Errorf("%s: got the statement %s and the scope %s", test.body, statement, scope)
		}
	}
}
