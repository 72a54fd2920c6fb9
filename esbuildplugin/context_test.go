package esbuildplugin_test

import (
	"fmt"
	"io"
	"net/http"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/evanw/esbuild/pkg/api"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// followConfigs changes, adds, breaks and deletes a config. After each step,
// await must find the given text in the CSS or the errors of a build.
func followConfigs(p *project, await func(want string)) {
	await("-webkit-user-select")
	p.write(".browserslistrc", "firefox 50")
	await("-moz-user-select")
	p.write("src/.browserslistrc", "ie 11")
	await("-ms-user-select")
	p.write("src/.browserslistrc", "netscape 4")
	await("netscape")
	require.NoError(p.t, os.Remove(p.path("src/.browserslistrc")))
	await("-moz-user-select")
	p.write("src/app.css", "a { user-select: all }")
	await("-moz-user-select: all")
}

func outcome(result api.BuildResult) string {
	if len(result.Errors) > 0 {
		return result.Errors[0].Text
	}
	return output(result, ".css")
}

func TestRebuild(t *testing.T) {
	p := newProject(t, "src/app.css", map[string]string{"src/app.css": unselectable})
	ctx := p.context()
	followConfigs(p, func(want string) { assert.Contains(t, outcome(ctx.Rebuild()), want) })
}

// watch starts watching, and returns a function that waits for a build whose
// description holds the given text.
func (p *project) watch(describe func(api.BuildResult) string) (await func(want string)) {
	builds := make(chan string, 100)
	p.Plugins = append(p.Plugins, api.Plugin{Name: "observer", Setup: func(build api.PluginBuild) {
		build.OnEnd(func(result *api.BuildResult) (api.OnEndResult, error) {
			builds <- describe(*result)
			return api.OnEndResult{}, nil
		})
	}})
	require.NoError(p.t, p.context().Watch(api.WatchOptions{}))
	return func(want string) {
		for got := ""; !strings.Contains(got, want); {
			select {
			case got = <-builds:
			case <-time.After(time.Minute):
				p.t.Fatalf("no rebuild gave %q", want)
			}
		}
	}
}

func TestWatch(t *testing.T) {
	t.Parallel()
	p := newProject(t, "src/app.css", map[string]string{"src/app.css": unselectable})
	followConfigs(p, p.watch(outcome))
}

func TestWatchFollowsAnIncomingMap(t *testing.T) {
	t.Parallel()
	p := newProject(t, "app.css", map[string]string{
		"app.css":      unselectable + "/*# sourceMappingURL=maps/a%20b.map */\n",
		"maps/a b.map": `{"version":3,"sources":["old.scss"],"mappings":"AAAA"}`,
	})
	p.Sourcemap = api.SourceMapLinked
	await := p.watch(func(result api.BuildResult) string { return output(result, ".css.map") })
	await("old.scss")
	p.write("maps/a b.map", `{"version":3,"sources":["newer.scss"],"mappings":"AAAA"}`)
	await("newer.scss")
}

func TestServe(t *testing.T) {
	t.Parallel()
	p := newProject(t, "app.css", map[string]string{"app.css": unselectable})
	const anyFreePort = -1
	server, err := p.context().Serve(api.ServeOptions{Host: "127.0.0.1", Port: anyFreePort})
	require.NoError(t, err)
	response, err := http.Get(fmt.Sprintf("http://127.0.0.1:%d/app.css", server.Port))
	require.NoError(t, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	require.NoError(t, err)
	assert.Contains(t, string(body), "-webkit-user-select")
}

func TestOnePluginInManyBuilds(t *testing.T) {
	shared := newProject(t, "", nil).Plugins
	var builds sync.WaitGroup
	for query, want := range map[string]string{"safari 14": "-webkit-", "firefox 50": "-moz-", "ie 11": "-ms-"} {
		p := newProject(t, "*.css", map[string]string{".browserslistrc": query})
		for i := range 20 {
			p.write(fmt.Sprint(i, ".css"), unselectable)
		}
		p.Plugins = shared
		builds.Go(func() {
			files := api.Build(p.BuildOptions).OutputFiles
			assert.Len(t, files, 20)
			for _, file := range files {
				assert.Contains(t, string(file.Contents), want)
			}
		})
	}
	builds.Wait()
}
