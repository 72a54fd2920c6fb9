// Goprefix-esbuild is esbuild's own command with the goprefix plugin. It bundles,
// prefixes, lowers and minifies CSS for the project's Browserslist config:
//
//	goprefix-esbuild app.css --bundle --minify --outdir=dist
package main

import (
	"fmt"
	"os"
	"runtime/debug"
	"slices"

	"github.com/evanw/esbuild/pkg/api"
	"github.com/evanw/esbuild/pkg/cli"

	"github.com/goprefix/goprefix/browserdata"
	"github.com/goprefix/goprefix/esbuildplugin"
	"github.com/goprefix/goprefix/prefixer"
)

const help = `Usage: goprefix-esbuild [esbuild flags] [entry points]

Runs esbuild, and prefixes and lowers the CSS for your Browserslist config.
JavaScript is lowered only if you give --target.

Examples:
  goprefix-esbuild app.css --bundle --minify --outdir=dist
  goprefix-esbuild app.css --bundle --outdir=www/css --watch --servedir=www
  goprefix-esbuild --loader=css < app.css

Common flags:
  --bundle          put imported files into the output
  --minify          make the output small
  --outdir=DIR      write to a folder, not to standard output
  --outfile=FILE    write to one file
  --loader:.png=file
                    copy such files to the output when a url() names them
  --sourcemap       write a source map
  --target=LIST     lower for these; if one is a browser, CSS follows them too
  --watch           build again on each change, until interrupted
  --serve           serve the output over HTTP
  --version         print the versions of goprefix, its data and esbuild

Every flag: https://esbuild.github.io/api/
BROWSERSLIST, BROWSERSLIST_ENV and BROWSERSLIST_CONFIG choose other targets.
`

func main() { os.Exit(run(os.Args[1:])) }

func run(args []string) int {
	switch {
	case len(args) == 0 || hasAny(args, "-h", "-help", "--help"):
		fmt.Print(help)
		return 0
	case hasAny(args, "--version"):
		fmt.Print(version())
		return 0
	}
	// esbuild's own main stops watching once standard input closes, unless it is
	// told "forever". We always go on.
	if i := slices.Index(args, "--watch=forever"); i >= 0 {
		args[i] = "--watch"
	}
	plugins := []api.Plugin{esbuildplugin.PrefixAndLower(prefixer.Options{})}
	if slices.ContainsFunc(args, isServeFlag) {
		fmt.Fprintln(os.Stderr, "goprefix-esbuild:", serve(args, plugins))
		return 1
	}
	// Most of what a build allocates lives until it ends, so collecting garbage
	// often only costs time: a fifth of a small build's.
	debug.SetGCPercent(800)
	// With no entry point esbuild only transforms standard input, and runs no
	// plugin. Naming --bundle makes it build instead, even if that is taken back.
	return cli.RunWithPlugins(append([]string{"--bundle", "--bundle=false"}, args...), plugins)
}

func hasAny(args []string, flags ...string) bool {
	return slices.ContainsFunc(args, func(arg string) bool { return slices.Contains(flags, arg) })
}

func version() string {
	own, esbuild := "(devel)", "(unknown)"
	if info, ok := debug.ReadBuildInfo(); ok {
		own = info.Main.Version
		for _, module := range info.Deps {
			if module.Path == "github.com/evanw/esbuild" {
				esbuild = module.Version
			}
		}
	}
	return fmt.Sprintf("goprefix-esbuild %s\nbrowser data of %s\nesbuild %s\n", own, browserdata.Date, esbuild)
}
