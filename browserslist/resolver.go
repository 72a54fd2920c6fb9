package browserslist

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/goprefix/goprefix/browserdata"
	"github.com/goprefix/goprefix/browserslist/internal/literal"
)

// Limits, far above real use, on what one call reads.
const (
	// The queries count together with those that they extend.
	maxQueryBytes    = 64 << 10
	maxFileBytes     = 4 << 20
	maxStatsVersions = 5000
)

// resolver holds the state of one call.
type resolver struct {
	opts  Options
	disk  disk
	found Selection
	// now is BROWSERSLIST_NOW if nowIsFixed, and else the time of the call.
	now        time.Time
	nowIsFixed bool

	queryBytes int
	// The configs whose queries are being resolved, outermost first.
	including []*source
	// What a file or a program gave, so that no query repeats costly work.
	configs   map[string]*config
	stats     map[string]usage
	manifests map[string]literal.Value
	node      string
	// versions is room for the latest history.
	versions [256]browserdata.Version
}

func (r *resolver) run(queries []string) (browsers []Browser, err error) {
	if err := r.setNow(); err != nil {
		return nil, err
	}
	// A wrong path is reported even if no query reads the file.
	if r.namedStats() != "" {
		if _, err := r.myStats(); err != nil {
			return nil, err
		}
	}
	if len(queries) == 0 {
		return r.resolveConfig(r.opts.Config)
	}
	return r.resolveInput(entriesOf(queries...))
}

// resolveInput resolves queries that the user wrote.
func (r *resolver) resolveInput(entries []entry) ([]Browser, error) {
	for _, e := range entries {
		if r.queryBytes += len(e.text) + 1; r.queryBytes > maxQueryBytes {
			return nil, e.source.errorAt(e.offset, fmt.Sprintf("the queries are longer than the limit of %d KiB", maxQueryBytes>>10))
		}
	}
	return r.resolve(entries)
}

// include resolves the queries of a config, unless they led here themselves.
func (r *resolver) include(src *source, entries []entry) ([]Browser, error) {
	if slices.ContainsFunc(r.including, func(outer *source) bool { return outer.path == src.path }) {
		return nil, fmt.Errorf("the queries form a cycle: this leads back to %s", src.name())
	}
	r.including = append(r.including, src)
	browsers, err := r.resolveInput(entries)
	r.including = r.including[:len(r.including)-1]
	return browsers, err
}

// resolve combines the clauses from left to right. Neither operator binds
// tighter than the other.
func (r *resolver) resolve(entries []entry) ([]Browser, error) {
	var selected set
	for i, c := range split(entries) {
		text, negated := cutKeyword(c.text, "not")
		if negated && i == 0 {
			return nil, c.blame(errors.New(`"not" removes from the queries before it, and there are none; start with one such as "defaults"`))
		}
		browsers, err := r.resolveClause(text)
		switch {
		case err != nil:
			return nil, c.blame(err)
		case negated:
			selected.remove(browsers)
		case c.intersects:
			selected.keep(browsers)
		default:
			selected.add(browsers)
		}
	}
	return selected.list, nil
}

func (r *resolver) resolveClause(text string) ([]Browser, error) {
	f, a, ok := findForm(text)
	if !ok {
		return nil, r.unknownQuery(text)
	}
	return f.resolve(r, a)
}

// blame gives an error the place of the clause, unless it has a place already.
func (c clause) blame(err error) *Error {
	if placed, ok := errors.AsType[*Error](err); ok {
		return placed
	}
	if c.text == "" {
		return c.source.errorAt(c.offset, err.Error())
	}
	return c.source.errorAt(c.offset, fmt.Sprintf("query %s: %v", quote(c.text), err))
}
