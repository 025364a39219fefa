// Package input reads what people type and save: numbers, ranges, arrangements of disks,
// moves in any wording, and text and YAML files, with errors that name the line.
//
// A move is read in four stages, which typed answers and a program's output share:
//
//  1. A [Scanner] splits the line into tokens: words, numbers, signs and the names of pegs.
//  2. Each word or sign gets its [Sense] from one table, the lexicon: "onto" and "→" say "to".
//  3. Each peg or number gets a label from the words before it, or sometimes after it. In
//     "disk 2 from A", 2 is labelled as a disk and A as the source.
//  4. [Scanner.Ends] picks the tokens that may be a source or a target, and [Phrases] pairs those
//     whose direction is settled by a label or an arrow.
//
// [Move] then fills in from the pegs what a person left unsaid, such as which disk moves.
package input
