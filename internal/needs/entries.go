package needs

import (
	"github.com/goprefix/goprefix/browserdata"
	"github.com/goprefix/goprefix/internal/css"
)

// Some tables of caniuse.com tell of a prefix in a note, or mark versions as
// prefixed for only part of a feature. These read them as Autoprefixer does.

// The flags, by their letters on caniuse.com.
const (
	y = browserdata.Yes
	a = browserdata.Partial
	x = browserdata.Prefixed
)

func has(s, flags browserdata.Support) bool { return s&flags == flags }

func note(s browserdata.Support, n int) bool { return s&browserdata.Note(n) != 0 }

// firstNote reports whether n is the lowest note of an entry.
func firstNote(s browserdata.Support, n int) bool {
	return s&(browserdata.Note(n+1)-browserdata.Note(1)) == browserdata.Note(n)
}

func always(browserdata.Support) bool           { return true }
func fullyPrefixed(s browserdata.Support) bool  { return has(s, y|x) }
func partlyPrefixed(s browserdata.Support) bool { return has(s, a|x) }

func fullyPrefixedOrNote2(s browserdata.Support) bool {
	return has(s, y|x) || has(s, y) && firstNote(s, 2)
}

func prefixedOrPartial(s browserdata.Support) bool { return s&(a|x) != 0 }
func prefixedOrNote2(s browserdata.Support) bool   { return has(s, x) || note(s, 2) }
func prefixedOrNote4(s browserdata.Support) bool   { return has(s, x) || note(s, 4) }
func prefixedOrNote5(s browserdata.Support) bool   { return has(s, x) || note(s, 5) }
func prefixedWithNote2(s browserdata.Support) bool { return has(s, x) && firstNote(s, 2) }

func skipsDecoration(s browserdata.Support) bool {
	return has(s, x) && (note(s, 2) || note(s, 3) || note(s, 5))
}

func readsPixelRatio(s browserdata.Support) bool { return has(s, x) || has(s, a) && firstNote(s, 2) }

func hasCrispKeyword(s browserdata.Support) bool {
	return has(s, y|x) || has(s, a|x) && firstNote(s, 1)
}

func hasInterpolationMode(s browserdata.Support) bool { return has(s, a|x) && firstNote(s, 2) }

func chainsScrolling(s browserdata.Support) bool {
	return has(s, a) && !has(s, x) && firstNote(s, 1)
}

func notFirefox(v browserdata.Version) bool { return v.Browser() != "firefox" }

// The data has no note for the cases below.

// needsFitContent leaves out Firefox from 94 on, where its note is about the
// function and no longer about the keyword.
func needsFitContent(v browserdata.Version) bool {
	if v.Browser() != "firefox" && v.Browser() != "and_ff" {
		return true
	}
	number, _, _ := css.CutNumber(v.Text())
	return number < 94
}

// hasPlaceholderClass picks the versions in which the placeholder was a
// pseudo-class. Firefox 18, the last such, stands for those before it.
func hasPlaceholderClass(v browserdata.Version) bool {
	switch v.Browser() {
	case "ie":
		return v.Text() == "10" || v.Text() == "11"
	case "firefox":
		return v.Text() == "18"
	}
	return false
}
