package main

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
	"github.com/evanw/esbuild/pkg/cli"
)

func isServeFlag(arg string) bool {
	name, _, _ := strings.Cut(arg, "=")
	return name == "--serve" || name == "--servedir" || name == "--serve-fallback"
}

// isCommandFlag reports whether [cli.ParseBuildOptions] refuses a flag that esbuild's
// server takes. That writes neither the metafile nor the mangle cache.
func isCommandFlag(arg string) bool {
	return arg == "--analyze" || arg == "--analyze=verbose" ||
		strings.HasPrefix(arg, "--metafile=") || strings.HasPrefix(arg, "--mangle-cache=")
}

// analyzer prints the sizes in each build, as --analyze does.
func analyzer(verbose bool) api.Plugin {
	return api.Plugin{Name: "analyze", Setup: func(build api.PluginBuild) {
		build.OnEnd(func(result *api.BuildResult) (api.OnEndResult, error) {
			fmt.Fprintln(os.Stderr, api.AnalyzeMetafile(result.Metafile, api.AnalyzeMetafileOptions{Verbose: verbose}))
			return api.OnEndResult{}, nil
		})
	}}
}

// serve stands in for [cli.RunWithPlugins], which drops its plugins when it
// serves. It returns only if the server cannot start.
func serve(args []string, plugins []api.Plugin) error {
	server, args, err := cli.ParseServeOptions(args)
	if err != nil {
		return err
	}
	analyze, verbose := hasAny(args, "--analyze", "--analyze=verbose"), hasAny(args, "--analyze=verbose")
	args = slices.DeleteFunc(args, isCommandFlag)
	build, err := cli.ParseBuildOptions(append([]string{"--log-level=info", "--log-limit=5"}, args...))
	if err != nil {
		return err
	}
	build.Plugins = plugins
	if analyze {
		build.Metafile = true
		build.Plugins = append(build.Plugins, analyzer(verbose))
	}
	if build.LogLevel != api.LogLevelSilent && build.LogLevel <= api.LogLevelInfo {
		server.OnRequest = func(r api.ServeOnRequestArgs) {
			fmt.Fprintf(os.Stderr, "%s - %q %d [%dms]\n", r.RemoteAddress, r.Method+" "+r.Path, r.Status, r.TimeInMS)
		}
	}
	ctx, invalid := api.Context(build)
	if invalid != nil {
		return errors.New("the server did not start") // esbuild has said why
	}
	if _, err := ctx.Serve(server); err != nil {
		return err
	}
	if hasAny(args, "--watch", "--watch=true") {
		if err := ctx.Watch(api.WatchOptions{}); err != nil {
			return err
		}
	}
	select {}
}
