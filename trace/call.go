package trace

import (
	"encoding/binary"
	"strconv"

	"github.com/hanoi/hanoi/trace/puzzle"
)

// A Call is a function with its arguments. Calls can be compared with ==.
type Call struct {
	Func string
	Line int // where the function is defined, from 1; or 0, if the listing knows that by its name

	// What the call is about, as far as that is known. It moves no disk larger than
	// Disk, and looks at none. A field that is not known is puzzle.NoDisk or puzzle.NoPeg.
	Disk          int
	From, To, Via puzzle.Peg

	packed string // its other arguments: each name and each value, after its length
}

// An Argument is a parameter, and the value that a call was given for it.
type Argument struct {
	Name, Value string
	Kind        ArgumentKind
	Peg         puzzle.Peg // in place of Value, for a PegArgument
}

// An ArgumentKind says what an argument stands for. It is 0 if that is not known.
type ArgumentKind uint8

// The kinds of argument.
const (
	DiskArgument ArgumentKind = iota + 1
	PegArgument
)

// Arguments returns the call's arguments in order.
func (c Call) Arguments() []Argument {
	var args []Argument
	if c.Disk != puzzle.NoDisk {
		args = append(args, Argument{Value: strconv.Itoa(c.Disk), Kind: DiskArgument})
	}
	return unpack(append(args, c.PegArguments()...), c.packed)
}

func unpack(args []Argument, rest string) []Argument {
	next := func() (s string) {
		length, size := binary.Uvarint([]byte(rest[:min(len(rest), binary.MaxVarintLen64)]))
		s, rest = rest[size:][:length], rest[size:][length:]
		return s
	}
	for rest != "" {
		args = append(args, Argument{Name: next(), Value: next()})
	}
	return args
}

// PegArguments returns those of from, to and via that the call has.
func (c Call) PegArguments() []Argument {
	var args []Argument
	for i, peg := range [...]puzzle.Peg{c.From, c.To, c.Via} {
		if peg != puzzle.NoPeg {
			args = append(args, Argument{Name: [...]string{"from", "to", "via"}[i], Kind: PegArgument, Peg: peg})
		}
	}
	return args
}

// recordedCall returns a call of which only the names and the text of the arguments are known.
func recordedCall(function string, line int, args []Argument) Call {
	return Call{Func: function, Line: line, Disk: puzzle.NoDisk, From: puzzle.NoPeg, To: puzzle.NoPeg, Via: puzzle.NoPeg, packed: pack(args)}
}

func pack(args []Argument) string {
	packed := make([]byte, 0, 256) // which stays on the stack
	for _, arg := range args {
		packed = append(binary.AppendUvarint(packed, uint64(len(arg.Name))), arg.Name...)
		packed = append(binary.AppendUvarint(packed, uint64(len(arg.Value))), arg.Value...)
	}
	return string(packed)
}
