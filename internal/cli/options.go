package cli

import (
	"github.com/goprefix/goprefix/internal/cli/flags"
	"github.com/goprefix/goprefix/prefixer"
)

// declareTargetFlags declares the flags that choose the browsers.
func declareTargetFlags(set *flags.Set, opts *prefixer.Options) {
	set.Group("Targets")
	set.Func(flags.Flag{Name: "browsers", Arg: "QUERY", Help: `use this query, not a config; "none" only removes`},
		func(query string) error {
			opts.Browsers = append(opts.Browsers, query)
			return nil
		})
	set.String(&opts.Config, flags.Flag{Name: "config", Arg: "FILE", Help: "use this Browserslist config, not the nearest"})
	set.String(&opts.Env, flags.Flag{Name: "env", Arg: "NAME", Help: "use this section of the config"})
	set.String(&opts.Stats, flags.Flag{Name: "stats", Arg: "FILE", Help: `usage data for "in my stats"`})
	set.Bool(&opts.IgnoreUnknownVersions, flags.Flag{Name: "ignore-unknown-versions", Help: "skip queried versions that the data lacks"})
}

// declarePrefixFlags declares the flags that choose the prefixes.
func declarePrefixFlags(set *flags.Set, opts *prefixer.Options) {
	set.Group("Prefixes")
	flags.Choice(set, &opts.Grid,
		flags.Flag{Name: "grid", Choices: []string{"off", "autoplace", "no-autoplace"}, Help: "translate grid layout for IE"},
		prefixer.GridOff, prefixer.GridAutoplace, prefixer.GridNoAutoplace)
	flags.Choice(set, &opts.Flexbox,
		flags.Flag{Name: "flexbox", Choices: []string{"on", "off", "no-2009"}, Help: "which drafts of flexbox get prefixes"},
		prefixer.FlexboxOn, prefixer.FlexboxOff, prefixer.FlexboxNo2009)
	set.Bool(&opts.NoAdd, flags.Flag{Name: "no-add", Help: "add no prefixes"})
	set.Bool(&opts.NoRemove, flags.Flag{Name: "no-remove", Help: "keep outdated prefixes"})
	set.Bool(&opts.NoCascade, flags.Flag{Name: "no-cascade", Help: "do not line up prefixed names"})
	set.Bool(&opts.NoSupports, flags.Flag{Name: "no-supports", Help: "add no prefixes to @supports"})
	set.Bool(&opts.Extra, flags.Flag{Name: "extra", Help: "also add the prefixes that Autoprefixer lacks"})
	set.Bool(&opts.NoGuards, flags.Flag{Name: "no-guards", Help: "give Autoprefixer's output even where it harms a page"})
}

func declareSyntaxFlag(set *flags.Set, opts *prefixer.Options) {
	flags.Choice(set, &opts.Syntax,
		flags.Flag{Name: "syntax", Choices: []string{"css", "scss", "less", "html", "xml", "templ", "vue", "svelte", "astro"}, Help: "the inputs' language (default: by extension)"},
		prefixer.SyntaxCSS, prefixer.SyntaxSCSS, prefixer.SyntaxLess, prefixer.SyntaxHTML, prefixer.SyntaxXML,
		prefixer.SyntaxTempl, prefixer.SyntaxVue, prefixer.SyntaxSvelte, prefixer.SyntaxAstro)
}
