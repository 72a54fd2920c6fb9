package gradient

import "strings"

// HasOldDirection reports whether a masked value has a gradient under its
// standard name that only the prefixed syntax can read, such as
// "linear-gradient(top, …)" or "radial-gradient(center, circle cover, …)".
func HasOldDirection(masked string) bool {
	for _, args, found := strings.Cut(masked, "-gradient("); found; _, args, found = strings.Cut(args, "-gradient(") {
		if args = trimLeft(args); startsWithSide(args) || strings.HasPrefix(args, "center") {
			return true
		}
	}
	return strings.Contains(masked, "radial-gradient(") && len(Review(masked)) > 0
}
