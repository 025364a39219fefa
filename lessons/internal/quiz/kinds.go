package quiz

// A Kind is what a question asks for.
type Kind string

// The kinds, spelled as in a lesson file.
const (
	NextMove  Kind = "next-move"
	NextEvent Kind = "next-event"
	Arguments Kind = "arguments"
	Return    Kind = "return"
	Count     Kind = "count"
	Solution  Kind = "solution"
	Choice    Kind = "choice"
	Value     Kind = "value"
)

// A kindRow is all that differs from one kind of question to another.
type kindRow struct {
	kind     Kind
	build    func(builder) (*Question, error)
	key      string // in a lesson file, says what is asked about: "move", "step", "of", "options", or "" for none
	since    int    // the first version of the lesson format that has the kind
	builtIn  bool   // it can be asked about a run of one of our own recursions
	recorded bool   // it can be asked about the saved run of a program
	practice bool   // --practice asks it again on other puzzles
}

// kinds is the table of the kinds of question, in the order in which an error message lists them.
// A kind that is neither builtIn nor recorded has no puzzle. Two messages in [Spec.Pose] name the kinds
// that are recorded, and must be kept in step with this table.
var kinds = []kindRow{
	{kind: NextMove, build: builder.nextMove, key: "move", since: 1, builtIn: true, practice: true},
	{kind: NextEvent, build: builder.nextEvent, key: "step", since: 1, builtIn: true, practice: true},
	{kind: Arguments, build: builder.arguments, key: "step", since: 1, builtIn: true, practice: true},
	{kind: Return, build: builder.afterReturn, key: "step", since: 1, builtIn: true, practice: true},
	{kind: Count, build: builder.count, key: "of", since: 1, builtIn: true, recorded: true, practice: true},
	{kind: Solution, build: builder.solution, since: 1, builtIn: true},
	{kind: Choice, build: builder.choice, key: "options", since: 1},
	{kind: Value, build: builder.value, key: "step", since: 2, recorded: true},
}

// Kinds returns the kinds that a version of the lesson format has.
func Kinds(version int) (all []Kind) {
	for _, row := range kinds {
		if row.since <= version {
			all = append(all, row.kind)
		}
	}
	return all
}

// row returns the kind's row of the table, or an empty row if the kind is unknown.
func (k Kind) row() kindRow {
	for _, row := range kinds {
		if row.kind == k {
			return row
		}
	}
	return kindRow{}
}

// Key returns the key of a lesson file that says what a question of this kind is about, or "".
func (k Kind) Key() string { return k.row().key }

// NeedsPuzzle reports whether a question of this kind is about a run.
func (k Kind) NeedsPuzzle() bool { return k.row().builtIn || k.row().recorded }
