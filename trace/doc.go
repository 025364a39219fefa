// Package trace describes the run of a recursion as a sequence of events, and
// opens that sequence at any step.
//
// A [Run] does not store its events one by one. It stores a [Node] for each
// distinct call: a list of [Part] values, each a move, a skip, a print, a return
// or a call of another node. Every node knows how many steps it takes. So finding
// a step means walking down from the root and jumping over whole calls.
//
// There are two ways to make a run. One of our own recursions reports to a
// [Tracer]. Two of its calls with the same arguments, made while their disks stand
// on the same pegs, do the same thing, so the Tracer lets only the first of them
// run: the 2^65 calls of a 64-disk tower are fewer than 200 nodes. A learner's
// program can do anything, so a [Recorder] is told every one of its events.
//
// Both give the same model. A [Call] has a name and arguments, a [Listing] gives
// the line of each part, and the last part of a node holds the call's result.
// What only one maker knows is left at its zero value by the other: a Tracer
// gives each part a [Site], and a Recorder gives it a [Detail].
//
// A [Source] is the stretch of a run that is to be shown, and a [Cursor] walks a
// source one [Event] at a time.
//
// Runs, nodes and sources never change once made, and may be shared between
// goroutines. Callers must not change them either.
package trace
