package esbuildplugin

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
	"github.com/evanw/esbuild/pkg/api"

	"github.com/goprefix/goprefix/browserslist"
	"github.com/goprefix/goprefix/internal/targets"
)

// cssFeatures has a sample of each CSS feature that esbuild can lower, under its
// name in Supported, and a text that only the lowered sample contains.
//
// esbuild does not export which engines lack a feature, but it shows that in
// what it does to the sample.
var cssFeatures = [...]struct{ name, sample, lowered string }{
	{"color-functions", "a{fill:lab(0 0 0)}", "fill:#"},
	{"gradient-double-position", "a{background:linear-gradient(red 1px 2px,tan)}", "red 2px"},
	{"gradient-interpolation", "a{border-image:linear-gradient(in hsl,red,tan)}", "border-image:linear-gradient(#"},
	{"gradient-midpoints", "a{background-image:linear-gradient(red,10%,tan)}", "background-image:linear-gradient(#"},
	{"hex-rgba", "a{stroke:#0008}", "stroke:rgba"},
	{"hwb", "a{caret-color:hwb(0 0% 0%)}", "caret-color:#"},
	{"inset-property", "a{inset:0}", "top:0"},
	{"is-pseudo-class", "b,i{& u{order:0}}", "b u"},
	{"media-range", "@media (width>=1px){a{order:0}}", "min-width"},
	{"modern-rgb-hsl", "a{outline-color:rgb(1 2 3)}", "rgb(1,"},
	{"nesting", "p{& q{order:0}}", "p q"},
	{"rebecca-purple", "a{stop-color:rebeccapurple}", "stop-color:#"},
}

// lackedBy returns the names of the CSS features that some engine lacks.
func lackedBy(engines []api.Engine) (lacked []string) {
	var samples strings.Builder
	for _, feature := range cssFeatures {
		samples.WriteString(feature.sample)
	}
	out := string(api.Transform(samples.String(), api.TransformOptions{Loader: api.LoaderCSS, Engines: engines, MinifyWhitespace: true}).Code)
	for _, feature := range cssFeatures {
		if strings.Contains(out, feature.lowered) {
			lacked = append(lacked, feature.name)
		}
	}
	return lacked
}

// lower makes the build lower CSS for the targets of its entry points. It names
// features and not engines, since those would apply to JavaScript too.
func (b *builder) lower() {
	if slices.ContainsFunc(b.options.Engines, isBrowser) {
		return
	}
	b.lowers = true
	p, err := b.newPrefixer()
	if err != nil {
		return // The first stylesheet reports it, as it does a bad config.
	}
	supported := map[string]bool{}
	for _, path := range b.entryPaths() {
		found, _ := p.Targets(path)
		for _, feature := range b.lackedBy(found.Browsers) {
			supported[feature] = false
		}
	}
	maps.Copy(supported, b.options.Supported)
	b.options.Supported = supported
}

func isBrowser(engine api.Engine) bool {
	return !slices.Contains([]api.EngineName{api.EngineDeno, api.EngineHermes, api.EngineNode, api.EngineRhino}, engine.Name)
}

func (b *builder) entryPaths() (paths []string) {
	entries := slices.Clone(b.options.EntryPoints)
	for _, entry := range b.options.EntryPointsAdvanced {
		entries = append(entries, entry.InputPath)
	}
	for _, entry := range entries {
		entry = within(b.workingDir, entry)
		paths = append(paths, entry)
		if strings.Contains(entry, "*") {
			if matches, _ := doublestar.FilepathGlob(entry); len(matches) > 0 {
				paths = append(paths[:len(paths)-1], matches...)
			}
		}
	}
	if b.options.Stdin != nil {
		paths = append(paths, b.stdinInput().path)
	}
	return paths
}

func (b *builder) lackedBy(browsers []browserslist.Browser) []string {
	engines := targets.Engines(browsers)
	return b.lacked.get(fmt.Sprint(engines), func() []string { return lackedBy(apiEngines(engines)) })
}

// checkLowering warns if the targets of the input need more than the build
// lowers, which esbuild fixes for all files when the build is set up.
func (r *reporter) checkLowering(browsers []browserslist.Browser) {
	missed := slices.DeleteFunc(slices.Clone(r.lackedBy(browsers)), func(feature string) bool {
		_, decided := r.options.Supported[feature]
		return decided
	})
	if list := strings.Join(missed, ", "); list != "" && r.isFirst(list) {
		r.warn(notLowered, "The targets of "+filepath.Base(r.in.name)+" lack CSS that this build does not lower: "+list+
			". It lowers for the targets that its entry points had at its start, so restart it, or add these targets to theirs", nil, nil)
	}
}
