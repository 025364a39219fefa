package marks

import "testing"

func TestSavedTextIsOutputUnlessItWasPrintedToo(t *testing.T) {
	for _, c := range []struct{ name, marks, file, want string }{
		{"saved alone", "<Ef,1,9><L2><M1>AC<M0><R3>", "AC", "f(9 'AC'2 )3"},
		{"printed too", "<Ef,1,9><L2>AC\n<L3><M1>AC\n<M0><R3><L9>!", "AC\n", "f(9 'AC\n'2 )3 '!'9"},
		{"a prompt stays", "<L8>n?<Ef,1,9><L2><M1>A to C<M0><R3>", "A to C", "'n?'8 f(9 'A to C'2 )3"},
		{"a long prompt loses no move", "<L8>How many disks?<Ef,1,9><L2><M1>AC<M0><R3>", "AC", "'How many disks?'8 f(9 'AC'2 )3"},
		{"a long log", "<Ef,1,9><L3><M1>f is called\n<M0><L4>AC\n<R4>", "f is called\n", "f(9 'AC\n'4 )4"},
		{"written over", "<Ef,1,9><L2><M1>AB<M0><L2><M1>AC<M0><R3>", "AC", "f(9 )3 'AC'0"},
		{"the file has a heading", "<L1><M1>Moves\n<M0><L2>AC\n<L3><M1>AC\n<M0>", "", "'Moves\n'1 'AC\n'3"},
		{"out of sight", "<L1>n?", "A to C", "'n?'1 'A to C'0"},
		{"out of sight, and printed", "<L1>A to C", "A to C", "'A to C'1"},
		{"the program dies as it saves", "<L1><M1>A to", "", "'A to'1"},
	} {
		log := read(c.marks)
		log.Append([]byte(c.file))
		if got := brief(log); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestPlacesAreMendedWhenSavedTextIsLeftOut(t *testing.T) {
	log := read("<L1><M1>ab<M0><L2>abc<S3,0><W3>")
	if look := log.Looks[len(log.Looks)-1]; look.Event != 1 || look.Output != 3 || log.Starved.Printed != 3 {
		t.Errorf("got the look %+v and the read %+v, want both after one event of 3 bytes", look, log.Starved)
	}
}
