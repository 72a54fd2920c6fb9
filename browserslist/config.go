package browserslist

import (
	"cmp"
	"os"
	"path/filepath"
	"strings"

	"github.com/goprefix/goprefix/browserslist/internal/literal"
)

const (
	packageFile = "package.json"
	// The section that applies where the environment has none.
	defaultSection = "defaults"
)

// config is what a file has to say for the environment in use.
type config struct {
	source  *source
	entries []entry
	// A package.json need not have queries for this environment, or at all.
	hasQueries, hasKey bool
	// section is the environment's, if the queries come from one.
	section string
	// others names the sections of a file that has neither one for this
	// environment nor a top-level list.
	others []string
}

// namedEnv returns the environment if it was chosen for Browserslist's sake.
func (r *resolver) namedEnv() string { return cmp.Or(r.opts.Env, os.Getenv("BROWSERSLIST_ENV")) }

func (r *resolver) env() string { return cmp.Or(r.namedEnv(), os.Getenv("NODE_ENV"), "production") }

// projectConfig resolves "browserslist config". As in Browserslist, that is the
// config that would be found with no [Options.Config].
func (r *resolver) projectConfig(args) (set, error) { return r.resolveConfig("") }

func (r *resolver) resolveConfig(path string) (set, error) {
	c, err := r.loadConfig(path)
	if err != nil {
		return nil, err
	}
	if c != nil && !c.hasQueries && c.others != nil {
		// Browserslist falls back to "defaults" here, and says nothing.
		if lack := c.lacksEnv(r.env()); r.namedEnv() != "" {
			r.found.Mistake = lack
		} else {
			lack.Cause += `; "defaults" applies`
			r.found.Skipped = append(r.found.Skipped, lack)
		}
	}
	if c == nil || !c.hasQueries {
		r.found.Source = cmp.Or(r.found.Source, "defaults")
		return r.defaults(args{})
	}
	if r.found.Source == "" {
		r.found.Source, r.found.Section = cmp.Or(c.source.Path, "BROWSERSLIST"), c.section
	}
	return r.include(c)
}

func (c *config) lacksEnv(env string) *Error {
	names := make([]string, min(len(c.others), 20))
	for i := range names {
		names[i] = quote(c.others[i])
	}
	return &Error{File: c.source.Path, Cause: "has no queries for the environment " + quote(env) + ", only for " + strings.Join(names, ", ")}
}

// loadConfig returns nil if there is no config.
func (r *resolver) loadConfig(path string) (*config, error) {
	if text := os.Getenv("BROWSERSLIST"); text != "" {
		src := &source{Text: text}
		return &config{source: src, entries: []entry{{text, src, 0}}, hasQueries: true}, nil
	}
	if path = cmp.Or(path, os.Getenv("BROWSERSLIST_CONFIG")); path != "" {
		return r.readConfig(r.disk.named(path))
	}
	for dir := range r.disk.projectDirs(r.opts.Path) {
		if c, err := r.configIn(dir); c != nil || err != nil {
			return c, err
		}
	}
	return nil, nil
}

// configIn returns the one config of a folder, or nil.
func (r *resolver) configIn(dir string) (*config, error) {
	if dir == "." {
		dir = "" // the root of Options.FS
	} else if !os.IsPathSeparator(dir[len(dir)-1]) {
		dir += string(filepath.Separator)
	}
	var found []string
	var failure error
	// Every name is tried even after a failure, so that a watcher learns of all.
	for _, name := range [...]string{".browserslistrc", "browserslist"} {
		if r.disk.isFile(dir + name) {
			found = append(found, name)
		} else if typo := dir + strings.Replace(name, "slist", "list", 1); r.disk.isFile(typo) {
			failure = &Error{File: typo, Cause: "is misspelled; rename it to " + name}
		}
	}
	hasKey, err := r.packageHasKey(dir + packageFile)
	if hasKey {
		found = append(found, packageFile)
	}
	switch {
	case err != nil || failure != nil || len(found) == 0:
		return nil, cmp.Or(err, failure)
	case len(found) > 1:
		return nil, &Error{File: dir + found[0], Cause: "this folder has queries in both " + found[0] + " and " + found[1] + "; keep them in one"}
	}
	return r.readConfig(dir + found[0])
}

// packageHasKey reports whether there is a package.json with browsers. Like
// Browserslist, it passes over one that cannot be read or is not JSON.
func (r *resolver) packageHasKey(path string) (bool, error) {
	if !r.disk.isFile(path) {
		return false, nil
	}
	c, err := memoize(&r.configs, path, func() (*config, error) {
		src, root, err := r.readPackage(path)
		if err != nil {
			skipped := clause{}.blame(err)
			skipped.Cause += "; the search for browsers passes over this file"
			r.found.Skipped = append(r.found.Skipped, skipped)
			return &config{}, nil
		}
		return packageConfig(src, root, r.env())
	})
	return err == nil && c.hasKey, err
}

func (r *resolver) readConfig(path string) (*config, error) {
	return memoize(&r.configs, path, func() (*config, error) {
		if filepath.Base(path) == packageFile {
			src, root, err := r.readPackage(path)
			if err != nil {
				return nil, err
			}
			return packageConfig(src, root, r.env())
		}
		src, err := r.disk.read(path)
		if err != nil {
			return nil, err
		}
		return parseRC(src, r.env())
	})
}

// readPackage parses a package.json only if it may hold browsers.
func (r *resolver) readPackage(path string) (src *source, root literal.Value, err error) {
	src, err = r.disk.read(path)
	if err == nil && (strings.Contains(src.Text, `"browserslist"`) || strings.Contains(src.Text, `"browserlist"`)) {
		root, err = src.parseJSON()
	}
	return src, root, err
}

func packageConfig(src *source, root literal.Value, env string) (*config, error) {
	value := root.Get("browserslist")
	if typo := root.Get("browserlist"); typo.Truthy() && value.Kind == literal.Missing {
		return nil, errorIn(typo, `the key "browserlist" is misspelled; rename it to "browserslist"`)
	}
	c := &config{source: src, hasKey: value.Truthy() || value.Kind == literal.String}
	for _, section := range value.Members {
		if _, err := entriesIn(section.Value); err != nil {
			return nil, err
		}
	}
	if value = c.pickSection(value, env); !value.Truthy() {
		return c, nil
	}
	var err error
	c.entries, err = entriesIn(value)
	c.hasQueries = true
	return c, err
}

// pickSection returns the value itself unless it is an object of environments.
func (c *config) pickSection(value literal.Value, env string) literal.Value {
	if value.Kind != literal.Object {
		return value
	}
	if section := value.Get(env); section.Truthy() {
		c.section = env
		return section
	}
	fallback := value.Get(defaultSection)
	for _, section := range value.Members {
		if !fallback.Truthy() && section.Truthy() {
			c.others = append(c.others, section.Key)
		}
	}
	return fallback
}

func entriesIn(value literal.Value) ([]entry, error) {
	items := []literal.Value{value}
	if value.Kind == literal.List {
		items = value.Items
	}
	entries := make([]entry, len(items))
	for i, item := range items {
		if item.Kind != literal.String {
			return nil, errorIn(item, "queries must be a string or a list of strings")
		}
		entries[i] = entry{item.Text, (*source)(item.File), item.Offset + len(`"`)}
	}
	return entries, nil
}
