// Package parity compares goprefix with Autoprefixer and the tools around it.
//
// Its tests need Node and the packages that tools/package.json pins, so they
// sit behind the build tag "parity". Run them with "make parity".
//
// TestDifferential gives both tools the same random stylesheets, and shrinks
// any that they differ on. For a longer search:
//
//	make parity ARGS='-run Differential -kind mixed -seed 7 -cases 50000 -report 10'
//
// It prints how many cases each intended difference excused, and -explain NAME
// shows those cases, shrunk.
package parity
