package browserslist

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/goprefix/goprefix/browserslist/internal/literal"
)

const sharedPrefix = "browserslist-config"

func (r *resolver) extends(a args) (set, error) {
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
	return r.include(c)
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
	module, err := r.load(path)
	if err != nil {
		return nil, err
	}
	value := module.exports
	if value.Kind != literal.List && value.Kind != literal.Object {
		return nil, module.source.errorAt(0, "a shared config must export a list of queries, or an object with a list for each environment")
	}
	c := &config{source: module.source, hasQueries: true}
	if value = c.pickSection(value, r.env()); value.Truthy() {
		c.entries, err = entriesIn(value)
	}
	return c, err
}

// module is a JSON or JavaScript file that has been read.
type module struct {
	source  *source
	exports literal.Value
}

// load reads a module, and those that it requires.
func (r *resolver) load(path string) (module, error) {
	return memoize(&r.modules, path, func() (m module, err error) {
		if m.source, err = r.disk.read(path); err != nil {
			return m, err
		}
		if filepath.Ext(path) == ".json" {
			m.exports, err = m.source.parseJSON()
		} else {
			m.exports, err = r.evaluate(m.source)
		}
		return m, err
	})
}

func (r *resolver) evaluate(src *source) (literal.Value, error) {
	r.loading = append(r.loading, src.Path)
	defer func() { r.loading = r.loading[:len(r.loading)-1] }()
	var failure error
	exports, fault := literal.ParseModule((*literal.File)(src), func(name string) (literal.Value, bool) {
		var required module
		required, failure = r.loadFrom(src.Path, name)
		return required.exports, failure == nil
	})
	if placed, ok := errors.AsType[*Error](failure); ok {
		return exports, placed
	}
	if fault == nil {
		return exports, nil
	}
	if failure != nil {
		fault.Cause = failure.Error()
	}
	return exports, src.errorAt(fault.Offset, fmt.Sprintf(
		`%s, and shared configs are read without being run; paste its queries in place of the "extends" query, as this prints them: node -p "require('%s')"`,
		fault.Cause, filepath.ToSlash(r.loading[0])))
}

// loadFrom loads a module that the one at path requires.
func (r *resolver) loadFrom(path, name string) (module, error) {
	found, err := r.findModule(name, filepath.Dir(r.disk.real(path)))
	switch {
	case err != nil:
		return module{}, err
	case found == "":
		return module{}, fmt.Errorf("the module requires %s, which is not a file", quote(name))
	case slices.Contains(r.loading, found):
		return module{}, fmt.Errorf("the module requires %s, which leads back to it", quote(name))
	}
	return r.load(found)
}
