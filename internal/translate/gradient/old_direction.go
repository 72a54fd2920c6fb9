package gradient

import "strings"

// HasOldDirection reports whether a masked value has a gradient under its
// standard name that only the prefixed syntax can read, such as
// "linear-gradient(top, …)" or "radial-gradient(center, circle cover, …)".
func HasOldDirection(masked string) bool {
	isOld := func(args string) bool { return startsWithSide(args) || strings.HasPrefix(args, "center") }
	return strings.Contains(masked, "-gradient(") &&
		(len(Review(masked)) > 0 || anyCall(strings.ReplaceAll(masked, "-gradient(", " gradient("), "gradient(", isOld))
}
