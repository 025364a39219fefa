// Package lessons holds the built-in course, and reads a teacher's own lesson. A [Lesson] can be printed as a
// worksheet, added to a deck of slides, and checked for outputs and code that are out of date. Package tutor
// takes a learner through one. docs/lessons.md describes the files.
//
// A lesson holds command lines, such as "$ hanoi trace 3" and "puzzle: 3 --algo loop", and only package cmd can
// parse those. Since cmd imports this package, it passes in the functions that do so: a [Hanoi] to run commands
// and solve puzzles, and an [Exporter] to draw them. They run no program, and read no file but the lesson's own
// named blocks, so a stranger's lesson is safe to open.
package lessons
