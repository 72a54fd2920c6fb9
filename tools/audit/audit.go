package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/goprefix/goprefix/browserdata"
	"github.com/goprefix/goprefix/browserslist"
	"github.com/goprefix/goprefix/prefixer"
)

// finding is what became of a feature's sample for each version that needs an alias.
type finding struct {
	path                 string
	standard, inDefaults bool
	// served is whether any version got its alias.
	served bool
	misses []miss
}

// miss is an alias that some versions need and do not get.
type miss struct {
	alias string
	// version is the last of them.
	version    browserdata.Version
	inDefaults bool
}

func (f finding) outcome() string {
	switch {
	case f.served && len(f.misses) == 0:
		return "covered"
	case f.served:
		return "covered in part"
	case len(f.misses) > 0:
		return "skipped"
	}
	return "not needed" // No version reads an alias without the standard name.
}

// auditor runs samples through goprefix with one version at a time as the target.
type auditor struct {
	defaults  browserdata.Versions
	prefixers map[browserdata.Version]*prefixer.Prefixer
}

func audit() ([]finding, error) {
	browsers, err := browserslist.Resolve([]string{"defaults"}, browserslist.Options{})
	if err != nil {
		return nil, err
	}
	a := auditor{prefixers: map[browserdata.Version]*prefixer.Prefixer{}}
	for _, b := range browsers {
		a.defaults.AddNamed(b.Name, b.Version)
	}
	var findings []finding
	for path := range browserdata.MDNPaths() {
		f, err := a.examine(path)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		findings = append(findings, f)
	}
	return findings, nil
}

func (a *auditor) examine(path string) (finding, error) {
	feature, _ := browserdata.LookupMDN(path)
	f, input := finding{path: path, standard: feature.Standard}, sample(path)
	for run := range feature.Runs() {
		for v := run.First; v < run.End; v++ {
			output, err := a.prefix(input, v)
			if err != nil {
				return f, err
			}
			f.inDefaults = f.inDefaults || a.defaults.Has(v)
			if alias := strings.TrimSuffix(run.Alias, ")"); strings.Count(output, alias) > strings.Count(input, alias) {
				f.served = true
				continue
			}
			i := slices.IndexFunc(f.misses, func(m miss) bool { return m.alias == run.Alias })
			if i < 0 {
				i, f.misses = len(f.misses), append(f.misses, miss{alias: run.Alias})
			}
			m := &f.misses[i]
			m.version, m.inDefaults = v, m.inDefaults || a.defaults.Has(v)
		}
	}
	return f, nil
}

func (a *auditor) prefix(input string, v browserdata.Version) (string, error) {
	if a.prefixers[v] == nil {
		p, err := prefixer.New(prefixer.Options{Browsers: []string{v.String()}, Extra: true, Grid: prefixer.GridNoAutoplace})
		if err != nil {
			return "", err
		}
		a.prefixers[v] = p
	}
	result, err := a.prefixers[v].Process([]byte(input), prefixer.File{})
	return string(result.CSS), err
}
