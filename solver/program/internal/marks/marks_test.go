package marks

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/hanoi/hanoi/trace/data"
)

var roomy = Options{Key: "keykeyke", Lines: 99, MaxOpenCalls: 20, MaxSteps: 100, MaxOutput: 1000, Notation: data.C, Variables: true}

// stream spells marks as <Ef,1,2>.
var stream = strings.NewReplacer("<", "\x1e"+roomy.Key, ",", "\x1f", ">", "\x1d")

func read(marks string) *Log { return Read(strings.NewReader(stream.Replace(marks)), roomy) }

// brief spells a log as f(1 'output'2 )3, with the helpers in brackets.
func brief(log *Log) string {
	var words []string
	for _, e := range log.Events {
		f := log.Functions[e.Function]
		word := map[Kind]string{Cut: "!", Abandoned: "~"}[e.Kind]
		switch {
		case e.Kind == Output:
			word = "'" + string(log.Output[e.Start:e.End]) + "'"
		case e.Kind == Return:
			word = ")" + log.Value(e)
		case e.Kind == Enter && f.IsShown:
			word = f.Name + "("
		case e.Kind == Enter:
			word = "[" + f.Name + "]("
		}
		words = append(words, fmt.Sprint(word, e.Line))
	}
	return strings.Join(words, " ")
}

var examples = map[string]string{
	"<Ef,1,7>a<L2>b<R3,s>c":                                `f(7 'a'1 'b'2 )""3 'c'7`,
	"<Emain,5,0><Ef,1,6><X2><R7,0>":                        "f(6 !2",
	"<Eh,1,2><R1><Eg,3,2><Ef,4,3><Ef,4,4><Eh,1,4>":         "[h](2 )1 g(2 f(3 f(4 [h](4",
	"<Ea,1,9><Eb,2,1><Ea,1,2><R1><R2><R1><Ec,3,9><Eb,2,3>": "a(9 b(1 a(2 )1 )2 )1 c(9 b(3",
	"<T1><Ef,1,0><T0><L9>a<T1>b<R2>":                       "f(0 'b'1 )2 'a'9",
	"<T1><Ef,1,0><T0><Eg,3,9><R4>":                         "f(0 ~1 g(9 )4",
	"\x1ekeykeyk\x1eother<L100>\x1e":                       "'\x1ekeykeyk\x1eother'0 '\x1e'0",
	"<R1><X1><>a<Ef,1":                                     "'a'0",
}

func TestMarksBecomeEvents(t *testing.T) {
	for marks, want := range examples {
		if got := brief(read(marks)); got != want {
			t.Errorf("%q\n got %q\nwant %q", marks, got, want)
		}
	}
}

func TestReadingStopsAtEachLimit(t *testing.T) {
	for marks, want := range map[string]Limit{
		strings.Repeat("<Ef,1,1>", 19):     NoLimit,
		strings.Repeat("<Ef,1,1>", 20):     OpenCalls,
		strings.Repeat("<Ef,1,1><R1>", 51): Steps,
		strings.Repeat("x", 1001):          OutputSize,
		"<D3>":                             LanguageDepth,
		"<Ef,1,1><Ef,1,1>" + strings.Repeat("<Ehelper,2,1><R2>", 100): NoLimit,
	} {
		if got := read(marks).Passed; got != want {
			t.Errorf("%.40s: got limit %d, want %d", marks, got, want)
		}
	}
}

func TestVariablesAreKeptAsTheyWereAtEachLook(t *testing.T) {
	log := read("<O1,l,,1,n5><Ef,1,9,a,@1,-this,u><S2,0><I1,2,1,n6><Gg,@1><Ef,1,2><V1,i,n0><S2,0><F1><V1,i,><R2><Z><V0,i,n1><S3,0><R3,@7>")
	var got []string
	for _, look := range log.Looks[1:] {
		var row []string
		for _, v := range log.Data.Variables(log.Data.Scope(log.Looks[1].Scope), look.Time) {
			row = append(row, v.Name+"="+v.Value.Literal())
		}
		got = append(got, strings.Join(row, " "))
	}
	want := []string{
		"a=[5] this=<unset>", "a=[5] this=<unset>", "a=[5, 6] this=<unset> g=[5, 6]", "a=[5, 6] this=<unset> i=0 g=[5, 6]", "a=… this=<unset> g=…",
	}
	if !slices.Equal(got, want) || log.AllLooked {
		t.Errorf("got %q\nwant %q", got, want)
	}
	if args := log.Arguments(nil, log.Events[0]); len(args) != 1 || args[0].Value != "[5]" {
		t.Errorf("the first call has the arguments %v", args)
	}
}

func FuzzRead(f *testing.F) {
	for marks := range examples {
		f.Add(marks)
	}
	f.Add("<W1><C2,Error,why><D3><Ef,1,1,n,n3,a>")
	f.Add("<O1,l,,2,n1,@1><Ef,1,1,a,@1,^t,sx><S2,0><I1,3,2,@2><O2,r,N,1,wv,n4><V0,b,&2><Gg,u><Y2,0,@2><F1><R3,@1><Z>")
	f.Fuzz(func(t *testing.T, marks string) {
		log := read(marks)
		var open []int32
		printed := int32(0)
		for _, e := range log.Events {
			switch {
			case e.Line < 0 || int(e.Line) > roomy.Lines:
				t.Fatalf("there is no line %d", e.Line)
			case e.Kind == Output && e.Start == printed && e.End > e.Start:
				printed = e.End
			case e.Kind == Enter:
				if len(open) > 0 && !log.Functions[open[len(open)-1]].IsShown && log.Functions[e.Function].IsShown {
					t.Fatal("a helper leads to a call that is shown")
				}
				log.Arguments(nil, e)
				open = append(open, e.Function)
			case e.Kind == Yield:
			case e.Kind != Output && len(open) > 0 && open[len(open)-1] == e.Function:
				open = open[:len(open)-1]
			default:
				t.Fatalf("%+v is out of place", e)
			}
		}
		if int(printed) != len(log.Output) {
			t.Fatal("some output is in no event")
		}
		for _, look := range log.Looks {
			for _, v := range log.Data.Variables(log.Data.Scope(look.Scope), look.Time) {
				if data.Differ(v.Value, v.Value) || v.Value.Literal() == "" && v.Value.IsObject() && v.Value.Kind() != data.Box {
					t.Fatalf("%s differs from itself, or has no text", v.Name)
				}
			}
		}
		slowly := iotest.OneByteReader(strings.NewReader(stream.Replace(marks)))
		if again := Read(slowly, roomy); !log.IsFull() && len(marks) < maxMark/16 && !reflect.DeepEqual(log.Events, again.Events) {
			t.Fatalf("read at once: %s\nbyte by byte: %s", brief(log), brief(again))
		}
	})
}
