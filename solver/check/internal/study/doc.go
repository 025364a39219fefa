// Package study measures how often check names the right line. It has only tests: they
// break right programs mechanically, a line at a time, and see which line is blamed.
// The method and the figures are in docs/contributing.md.
//
//	go test ./solver/check/internal/study -run - -bench . -benchtime 1x -v
package study
