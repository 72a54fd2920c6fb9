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
	numbering
	opts  Options
	disk  disk
	found Selection
	// now is BROWSERSLIST_NOW if nowIsFixed, and else the time of the call.
	now        time.Time
	nowIsFixed bool

	queryBytes int
	// The configs whose queries are being resolved, outermost first.
	including []*source
	// The modules that are being loaded, outermost first.
	loading []string
	// emptied says why the latest list of queries selected no browser.
	emptied emptiness
	// What a file or a program gave, so that no query repeats costly work.
	configs   map[string]*config
	stats     map[string]usage
	manifests map[string]literal.Value
	modules   map[string]module
	required  map[string]string
	ranked    map[string][]share
	node      string
	// versions is room for the latest history.
	versions [256]browserdata.Version
}

func newResolver(opts Options) *resolver { return &resolver{opts: opts, disk: disk{fsys: opts.FS}} }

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
	var selected set
	if len(queries) == 0 {
		selected, err = r.resolveConfig(r.opts.Config)
	} else {
		selected, err = r.resolveInput(entriesOf(queries...))
	}
	return r.list(selected), err
}

// resolveInput resolves queries that the user wrote.
func (r *resolver) resolveInput(entries []entry) (set, error) {
	for _, e := range entries {
		if r.queryBytes += len(e.text) + 1; r.queryBytes > maxQueryBytes {
			return nil, e.source.errorAt(e.offset, fmt.Sprintf("the queries are longer than the limit of %d KiB", maxQueryBytes>>10))
		}
	}
	return r.resolve(entries)
}

// include resolves the queries of a config, unless they led here themselves.
func (r *resolver) include(c *config) (set, error) {
	src := c.source
	if slices.ContainsFunc(r.including, func(outer *source) bool { return outer.Path == src.Path }) {
		return nil, fmt.Errorf("the queries form a cycle: this leads back to %s", src.name())
	}
	r.including = append(r.including, src)
	browsers, err := r.resolveInput(c.entries)
	r.including = r.including[:len(r.including)-1]
	if c.others != nil {
		r.emptied = emptiness{cause: c.lacksEnv(r.env())}
	} else if browsers.isEmpty() && r.emptied.cause == nil {
		r.emptied = emptiness{cause: c.noQueries()}
	}
	return browsers, err
}

// resolve combines the clauses from left to right. Neither operator binds
// tighter than the other.
func (r *resolver) resolve(entries []entry) (set, error) {
	var selected set
	var emptied emptiness
	clauses := split(entries)
	for i, c := range clauses {
		text, negated := cutKeyword(c.text, "not")
		if negated && i == 0 {
			return nil, c.blame(errors.New(`"not" removes from the queries before it, and there are none; start with one such as "defaults"`))
		}
		r.emptied = emptiness{}
		browsers, err := r.resolveClause(text)
		wasEmpty := selected.isEmpty()
		switch {
		case err != nil:
			return nil, r.explainFailure(clauses, i, err)
		case negated:
			selected.remove(browsers)
		case c.intersects:
			selected.keep(browsers)
		default:
			selected.add(browsers)
		}
		if selected.isEmpty() && (!wasEmpty || i == 0) {
			if emptied = r.emptied; emptied.cause == nil {
				emptied = emptiness{c, whyEmpty(text, negated, !browsers.isEmpty())}
			}
		}
	}
	if r.emptied = (emptiness{}); selected.isEmpty() {
		r.emptied = emptied
	}
	return selected, nil
}

func (r *resolver) resolveClause(text string) (set, error) {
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
