package marks

import (
	"strings"
	"testing"
)

func TestReadingStopsAfterAThousandReadsAtTheEnd(t *testing.T) {
	options := roomy
	options.MaxOutput = 10_000
	for _, c := range []struct {
		name, marks string
		want        Limit
	}{
		{"just under the limit", strings.Repeat("<W5>", 999), NoLimit},
		{"at the limit", "<W2>" + strings.Repeat("<W5>", 999), EmptyReads},
		{"with a prompt each time", "<W2>" + strings.Repeat("?<W5>", 999), EmptyReads},
		{"waits for a key in silence", strings.Repeat("<W5><P>", 1000), EmptyReads},
		{"a wait for a key after each move", strings.Repeat("AC<W5><P>", 2000), NoLimit},
	} {
		log := Read(strings.NewReader(stream.Replace(c.marks)), options)
		if log.Passed != c.want || c.want == EmptyReads && log.Line != 5 {
			t.Errorf("%s: got limit %d at line %d, want limit %d", c.name, log.Passed, log.Line, c.want)
		}
		if strings.HasPrefix(c.marks, "<W2>") && log.Starved.Line != 2 {
			t.Errorf("%s: it starved first at line 2, not %d", c.name, log.Starved.Line)
		}
	}
}
