package main

import (
	"bufio"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"goprefix-esbuild": main}) }

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{Dir: "testdata", RequireExplicitExec: true, Setup: func(env *testscript.Env) error {
		env.Setenv("BROWSERSLIST_IGNORE_OLD_DATA", "1")
		return nil
	}})
}

// start runs the command in a new project until the test ends, and returns the
// project's folder and the command's log.
func start(t *testing.T, args ...string) (dir string, log *bufio.Scanner) {
	t.Parallel()
	dir = t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(dir, ".browserslistrc"), []byte("safari 14"), 0o600))
	require.NoError(t, os.WriteFile(filepath.Join(dir, "app.css"), []byte("a { & b { user-select: none } }"), 0o600))
	cmd := exec.CommandContext(t.Context(), "goprefix-esbuild", append(args, "app.css", "--minify", "--outdir=dist")...)
	cmd.Dir = dir
	stderr, err := cmd.StderrPipe()
	require.NoError(t, err)
	require.NoError(t, cmd.Start())
	t.Cleanup(func() { _ = cmd.Wait() }) // It was killed.
	return dir, bufio.NewScanner(stderr)
}

const built = "a b{-webkit-user-select:none;user-select:none}\n"

func TestServe(t *testing.T) {
	_, log := start(t, "--serve=127.0.0.1:0", "--watch")
	url := ""
	for url == "" && log.Scan() {
		url = regexp.MustCompile(`http://127\.0\.0\.1:\d+/`).FindString(log.Text())
	}
	require.NotEmpty(t, url)
	response, err := http.Get(url + "app.css")
	require.NoError(t, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	require.NoError(t, err)
	assert.Equal(t, built, string(body))
}

func TestServeAnalyzes(t *testing.T) {
	_, log := start(t, "--serve=127.0.0.1:0", "--watch", "--analyze", "--metafile=meta.json", "--mangle-cache=cache.json")
	for log.Scan() && !strings.Contains(log.Text(), "%") {
		t.Log(log.Text())
	}
	assert.Regexp(t, `dist/app\.css +47b +100\.0%`, log.Text())
}

func TestWatch(t *testing.T) {
	dir, _ := start(t, "--watch=forever")
	await := func(want string) {
		require.Eventually(t, func() bool {
			css, _ := os.ReadFile(filepath.Join(dir, "dist", "app.css"))
			return strings.Contains(string(css), want)
		}, time.Minute, 20*time.Millisecond, want)
	}
	await(built)
	require.NoError(t, os.WriteFile(filepath.Join(dir, ".browserslistrc"), []byte("firefox 60"), 0o600))
	await("-moz-user-select")
}
