package browserslist

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/goprefix/goprefix/browserslist/internal/literal"
)

const sharedPrefix = "browserslist-config"

func (r *resolver) extends(a args) ([]Browser, error) {
	if err := checkSharedName(a[0]); err != nil {
		return nil, err
	}
	path, err := r.require(a[0])
	if err != nil {
		return nil, err
	}
	// The key keeps this reading apart from that of the same file as a config.
	c, err := memoize(&r.configs, "extends "+path, func() (*config, error) { return r.readShared(path) })
	if err != nil {
		return nil, err
	}
	return r.include(c.source, c.entries)
}

// checkSharedName keeps a query from reaching any module but a shared config.
func checkSharedName(name string) error {
	if os.Getenv("BROWSERSLIST_DANGEROUS_EXTEND") != "" {
		return nil
	}
	const override = ", unless BROWSERSLIST_DANGEROUS_EXTEND is set"
	inScope, named := name, strings.HasPrefix(name, sharedPrefix+"-")
	if scope, rest, ok := strings.Cut(name, "/"); ok && len(scope) > 1 && scope[0] == '@' {
		folder, inFolder, _ := strings.Cut(rest, "/")
		inScope, named = rest, startsWithSharedPrefix(rest) || folder != "" && startsWithSharedPrefix(inFolder)
	}
	switch {
	case !named:
		return errors.New(`a shared config must be named "browserslist-config-NAME" or "@SCOPE/browserslist-config"` + override)
	case strings.Contains(inScope, ".") || strings.Contains(name, `\`) || strings.Contains(name, modulesDir):
		return errors.New(`the name of a shared config cannot hold a dot, a backslash or "node_modules"` + override)
	}
	return nil
}

func startsWithSharedPrefix(name string) bool {
	rest, ok := strings.CutPrefix(name, sharedPrefix)
	return ok && (rest == "" || rest[0] == '-' || rest[0] == '/')
}

func (r *resolver) readShared(path string) (*config, error) {
	src, err := r.disk.read(path)
	if err != nil {
		return nil, err
	}
	value, err := parseShared(src)
	if err != nil {
		return nil, err
	}
	if value.Kind != literal.List && value.Kind != literal.Object {
		return nil, src.errorAt(value.Offset, "a shared config must export a list of queries, or an object with a list for each environment")
	}
	c := &config{source: src, hasQueries: true}
	if value = pickSection(value, r.env()); value.Truthy() {
		c.entries, err = entriesIn(src, value)
	}
	return c, err
}

func parseShared(src *source) (literal.Value, error) {
	if filepath.Ext(src.path) == ".json" {
		return src.parse(literal.ParseJSON)
	}
	value, fault := literal.ParseModule(src.text)
	if fault != nil {
		return value, src.errorAt(fault.Offset, fmt.Sprintf(
			`%s, and shared configs are read without being run; paste its queries in place of the "extends" query, as this prints them: node -p "require('%s')"`,
			fault.Cause, filepath.ToSlash(src.path)))
	}
	return value, nil
}
