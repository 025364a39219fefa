// Package quiz poses questions about a run, and judges a learner's answers.
//
// A lesson file gives a [Spec]: the kind of question, and which step, move or count it is about. Except for a
// choice, the spec holds no answer. [Spec.Pose] looks the answer up in the run, and returns a [Question] with
// its text, its hint, its answer and a function that judges what the learner types. So a lesson cannot
// disagree with the solver, and the same spec can be posed on another puzzle, for practice or a worksheet.
//
// Judging has two stages. First the typed text is read as a value (a move, a call, a number), with the help of
// package answer. If that fails, the outcome is [Unclear], which costs the learner no try. Then the value is
// compared with the right one. A wrong value is tested against the usual mistakes, the most specific first,
// and the [Reply] explains the first that matches.
//
// To add a kind of question, write a method of builder in a file of its own (value.go is the shortest), and
// add a constant and a row to the table in kinds.go. The lesson reader, the tutor, practice, worksheets and
// slides all go by that table and by the fields of Question. Slides and PDF sheets draw the question's
// [Focus], if it has one; any other picture for them needs a case in figure.Pose.
package quiz
