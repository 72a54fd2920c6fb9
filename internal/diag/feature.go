package diag

// Feature is a feature of CSS that some targets lack. The findings that agree in
// all of this share one value, which does not change.
type Feature struct {
	// Name is the key in MDN's data, Title is for people, and URL is its page.
	Name, Title, URL string
	// Browsers are the targets that lack it, such as "safari 15.1".
	Browsers []string
	Lacks    []Lack
}

// Lack is one browser's part in a [Feature].
type Lack struct {
	// Browser is a name such as "safari", and Versions a range such as "safari < 15.4".
	Browser, Versions string
	// Share is the percentage of the targets' users who have these versions.
	Share float64
}
