// Package parity compares goprefix with Autoprefixer and the tools around it.
//
// Its tests need Node and the packages that tools/package.json pins, so they
// sit behind the build tag "parity". Run them with "make parity".
package parity
