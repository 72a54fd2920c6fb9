// Package browser checks in Chromium, Firefox and WebKit that a page looks the same
// after prefixing: by its boxes, its computed styles or its pixels.
//
// The tests need those browsers and the packages that tools/package.json pins, so
// they sit behind the build tag "browser". Run them with "make browser". The
// variables CHROMIUM, FIREFOX and WEBKIT name other programs than Debian's. The
// browsers reach only a server of the test, which is also their proxy.
//
// A new case is a row in cases_test.go. A new hack needs a row in samples_test.go,
// from which its cases are generated.
package browser
