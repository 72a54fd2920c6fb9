// Package browserdata holds the facts about browsers that goprefix is built
// on: their versions, release dates, usage and support for each feature.
//
// The package is not for outside use, and may change in any release.
//
// The files named *_table.go and *.bin are written by "make data" from the npm
// packages that gen/package.json pins. Every table is read in place, so that a
// program pays only for the rows that it asks for.
package browserdata

//go:generate go run ./gen
