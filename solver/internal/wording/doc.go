// Package wording reads the moves in a list that has only its text to go by, however they are worded. Whether the moves are right
// is for package check to say.
//
// Learners print "Move disk 1 from A to C", "A->C", "1 1 3" and much else, so there is no list of wordings.
// The package relies instead on this: a program prints its moves from one or two statements, so most lines of
// its output look alike. It learns what they look like from the head, which is the first lines of the output,
// and then reads the rest one line at a time.
//
// [Learn] takes these steps for each [Naming], that is, for each set of names that the pegs might have:
//
//  1. It splits each line into tokens, and finds the ends: the tokens that could be a move's from or to.
//  2. It pairs the ends into phrases, one for each move. A word or an arrow may say which way the move goes,
//     and the wording is then Directed. It also tries the three commonest separators between two ends, such as
//     a space or a comma, taking the first end for the from.
//  3. It groups the lines by signature: their words, without pegs and numbers. Lines from one print statement
//     share a signature. The commonest is that of the moves. Other lines with two pegs may be moves too, or
//     remarks such as the heading "Moving 3 disks from A to C".
//  4. It sorts the other numbers of a move into columns by where they stand. A column that counts up holds
//     the move's number, and one with a few small values holds the disk.
//
// Each way of doing so is a [Wording], whose score is the number of moves that it finds in the head. Learn
// returns all that score well, and the caller chooses among them. [Given] makes wordings from a template that
// the user wrote, in place of steps 2 and 3. [Wording.Read] then says what one line holds, and also what it
// did not understand in it, so that no verdict rests on a line that was misread.
package wording
