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
}

func (r *resolver) env() string {
	return cmp.Or(r.opts.Env, os.Getenv("BROWSERSLIST_ENV"), os.Getenv("NODE_ENV"), "production")
}

// projectConfig resolves "browserslist config". As in Browserslist, that is the
// config that would be found with no [Options.Config].
func (r *resolver) projectConfig(args) ([]Browser, error) { return r.resolveConfig("") }

func (r *resolver) resolveConfig(path string) ([]Browser, error) {
	c, err := r.loadConfig(path)
	if err != nil {
		return nil, err
	}
	if c == nil || !c.hasQueries {
		r.found.Source = cmp.Or(r.found.Source, "defaults")
		return r.defaults(args{})
	}
	r.found.Source = cmp.Or(r.found.Source, c.source.path, "BROWSERSLIST")
	return r.include(c.source, c.entries)
}

// loadConfig returns nil if there is no config.
func (r *resolver) loadConfig(path string) (*config, error) {
	if text := os.Getenv("BROWSERSLIST"); text != "" {
		src := &source{text: text}
		return &config{source: src, entries: []entry{{text, src, 0}}, hasQueries: true}, nil
	}
	if path = cmp.Or(path, os.Getenv("BROWSERSLIST_CONFIG")); path != "" {
		return r.readConfig(path)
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
	if !os.IsPathSeparator(dir[len(dir)-1]) {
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
	if err == nil && (strings.Contains(src.text, `"browserslist"`) || strings.Contains(src.text, `"browserlist"`)) {
		root, err = src.parse(literal.ParseJSON)
	}
	return src, root, err
}

func packageConfig(src *source, root literal.Value, env string) (*config, error) {
	value := root.Get("browserslist")
	if typo := root.Get("browserlist"); typo.Truthy() && value.Kind == literal.Missing {
		return nil, src.errorAt(typo.Offset, `the key "browserlist" is misspelled; rename it to "browserslist"`)
	}
	c := &config{source: src, hasKey: value.Truthy() || value.Kind == literal.String}
	for _, section := range value.Members {
		if _, err := entriesIn(src, section.Value); err != nil {
			return nil, err
		}
	}
	if value = pickSection(value, env); !value.Truthy() {
		return c, nil
	}
	var err error
	c.entries, err = entriesIn(src, value)
	c.hasQueries = true
	return c, err
}

// pickSection returns the value itself unless it is an object of environments.
func pickSection(value literal.Value, env string) literal.Value {
	if value.Kind != literal.Object {
		return value
	}
	if section := value.Get(env); section.Truthy() {
		return section
	}
	return value.Get(defaultSection)
}

func entriesIn(src *source, value literal.Value) ([]entry, error) {
	items := []literal.Value{value}
	if value.Kind == literal.List {
		items = value.Items
	}
	entries := make([]entry, len(items))
	for i, item := range items {
		if item.Kind != literal.String {
			return nil, src.errorAt(item.Offset, "queries must be a string or a list of strings")
		}
		entries[i] = entry{item.Text, src, item.Offset + len(`"`)}
	}
	return entries, nil
}
