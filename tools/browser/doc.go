// Package browser checks the output of goprefix in headless Chromium, by the styles
// that it computes.
//
// Its tests need Chromium and the packages that tools/package.json pins, so they
// sit behind the build tag "browser". Run them with "make browser". They use the
// program that the variable CHROMIUM names, or else "chromium" on the PATH, and
// give it only local files.
package browser
