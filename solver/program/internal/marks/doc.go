// Package marks reads what a recorded program writes: its own output, with a
// recorder's marks in between. Both go to standard output, so they keep their order.
//
// # A mark
//
//	0x1E KEY letter field 0x1F field ... 0x1D
//
// KEY is the value of the environment variable HANOI_MARK: eight letters, drawn
// afresh for each run. A recorder reads it and then removes it, if its language
// can. Whatever does not begin with 0x1E and the key is the program's own, so a
// program may print any bytes at all. No separator follows the letter.
//
// Numbers are decimal. Lines are those of the learner's file, from 1; 0 is unknown.
// Text is UTF-8 and is not escaped, but a recorder writes "?" for the bytes 0x1D to 0x1F.
//
//	E function defined line {name value}   a call begins, made at line, of the function whose first line is defined
//	R line [value]                         the thread's innermost call returns; no field if it has no value
//	Y line up value                        a generator yields. It is the open call that is so many levels up from the innermost
//	X line                                 an exception cuts that call short
//	N line                                 it reaches its end with no return, though its function has a result type; an R follows
//	L line                                 the thread is at this line, and a print of it begins
//	M 1, M 0                               the text between the two was saved in an output file, and not printed
//	T thread                               what follows is from this thread, by any number; the first is 0
//	W line                                 it reads, and the input is used up
//	P                                      that read only waited for a key, and the program goes on
//	Q line                                 a sleep was skipped
//	B                                      it has started processes that run its functions with no marks
//	C line type message                    nobody catches this exception
//	D line                                 the language allows no more open calls
//	U line                                 it ends with text from this line still in a writer of its own
//
// After an E the thread is at the line defined, and after an R or X at the line of that call.
// Each time that a statement prints, an L comes first, so that two prints from one line can be told apart.
//
// A recorder writes a W for every read that meets the end, so that a loop of such reads can be stopped.
// If the environment variable HANOI_SKIP_SLEEPS is set, a sleep returns at once. The first gets a Q.
//
// # Values
//
// A value is one field, whose first character gives its kind:
//
//	n42  n1.5         a number, as the language prints it
//	bTrue  bfalse     a truth value, likewise
//	zNone  zNULL      nothing, likewise
//	cx                a character
//	stext             a string, without quotes
//	ttext             the first 200 bytes or so of a longer string
//	wRED              a constant of an enum
//	o<function f>  o? something that cannot be read without running the program's code
//	u                 a variable that has no value yet
//	@7                the object with that number; @0 is one that is not watched
//	&7                in C and C++, a pointer to it; there @7 is the object itself, held by value
//
// The recorder numbers the objects, from 1. Each thread has numbers and objects of its own. An object
// keeps its number for as long as it is watched, so that two names for it can be seen.
//
//	O number kind type length {value}      all that is watched of an object: its first items, of so many
//	I number length {index value}          its new length, and the values that have changed or are new, in rising order
//	F number                               it is no longer watched, and the number is free
//
// The kind is l (a list or an array), t (a tuple or a pair), e (a set), m (a map: keys and
// values in turn), r (a record: names, as w values, and values in turn; type is its class),
// or x (one number or the like in a box, as what a pointer leads to). A map's or a record's length
// counts its pairs, and an index counts its values and keys alike.
//
// Before an E, R or Y, the recorder brings up to date all that its values lead to. Where it reports
// no variables, it may give a number to another object by a new O, with no F between. It
// watches the first 100 items of an object, and 200 objects, the nearest first. A grid of
// 32 by 32 must be whole. No mark may be longer than 64 KB, so a long O goes on as I marks.
//
// # Variables
//
// A program that is built with build.Source.Variables also reports these:
//
//	V up {name value}    variables of the open call that is so many levels up have changed; an empty value takes one out of scope
//	G {name value}       the same for the file's globals and statics
//	S line up            that call is about to run a statement at this line; with line 0, this is only a last look
//	Z                    from here on, only calls are reported
//
// The reader keeps a picture of the program's data. Before each E, R, X, Y and S, the recorder
// sends whatever makes that picture right: for the running call, for every call
// that waits, and for the globals. It need not repeat what has not changed. If it cannot
// tell whether an object has changed, it sends F. It does this for the first 100,000 lines
// and the first 100,000 calls, or until that has taken about a second, counted in work
// and not by the clock so that every run is the same. Then it sends Z, which ends the variables of every thread.
//
// The names of an E are its call's first variables. A name in an E or a V may begin with a sign, which it has every time:
//
//	-self    a variable that is not shown as an argument
//	^total   a variable of a function around this one
//	&count   a parameter that is a reference
//
// The fields of a variable called self or this are found through it. Functions, classes and
// modules are not variables. A loop gets an S at its own line each time that it is about to test whether to go on.
//
// # What a recorder does
//
// It marks every function in the learner's file, main and helpers too. It need not
// close the calls that are open at an exit or a crash, and need not count: its
// caller stops the program at the limits, and learns from the system of an exit
// status or a fatal signal. C, D and W may come before or after the X marks.
//
// It may buffer, but a mark is never split by other output, and nothing is lost: on
// a fatal signal, and on SIGTERM, it writes an L, flushes, and dies of that signal.
// SIGKILL follows half a second later. Windows has no such warning, so there it flushes
// at least ten times a second. It also flushes before the program starts another process.
//
// Standard input is a file, so a read past its end does not wait. Standard error is not recorded.
//
// # Files and encodings
//
// Source, input and output are UTF-8 for a recorder, whatever the user's encoding.
//
// A contest program uses files such as hanoi.in and hanoi.out. The caller writes the input
// to every file NAME.in, in.txt or input.txt that a string in the source names. A recorder
// makes freopen on stdin or stdout do nothing. What the program writes to NAME.out, out.txt or
// output.txt goes to that file, so that it can be read back. Where it can, the recorder also
// sends it among the marks: an L, then M1, the text, and M0, with no other mark between.
// If it sends none, the caller takes the files' text as saved at the end of the program.
//
// Many programs print their moves and save them too, so saved text is left out if the program prints a line in
// a call that saves; or, where no call saves, if it prints as much. Otherwise it is the program's output,
// beside its prompts, and a print whose lines are all in the file is left out.
package marks
