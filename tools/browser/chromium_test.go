//go:build browser

package browser

import (
	"cmp"
	"context"
	_ "embed" // for the page
	"encoding/json"
	"html"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/goprefix/goprefix/browserdata"
	"github.com/goprefix/goprefix/prefixer"
)

//go:embed page.html
var page string

func chromium(t *testing.T, args ...string) string {
	t.Helper()
	program, err := exec.LookPath(cmp.Or(os.Getenv("CHROMIUM"), "chromium"))
	require.NoError(t, err, "install Chromium, or set CHROMIUM to its path")
	ctx, cancel := context.WithTimeout(t.Context(), 5*time.Minute)
	defer cancel()
	var stderr strings.Builder
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Stderr, cmd.WaitDelay = &stderr, 10*time.Second
	out, err := cmd.Output()
	require.NoError(t, err, stderr.String())
	return string(out)
}

// installedVersion returns the version of Chrome that the installed Chromium
// is, or else the newest in the tables.
func installedVersion(t *testing.T) (v browserdata.Version, exact bool) {
	t.Helper()
	banner := chromium(t, "--version")
	major := regexp.MustCompile(`(\d+)\.`).FindStringSubmatch(banner)
	require.NotNil(t, major, banner)
	if v, ok := browserdata.LookupVersion("chrome", major[1]); ok {
		return v, true
	}
	chrome, _ := browserdata.LookupAgent("chrome")
	return chrome.End - 1, false
}

// call runs a function of page.html in Chromium, and returns its result.
func call[Result, Argument any](t *testing.T, function string, argument Argument) (result Result) {
	t.Helper()
	// This escapes "<", so that no text can end the script.
	encoded, err := json.Marshal(argument)
	require.NoError(t, err)
	path := filepath.Join(t.TempDir(), "page.html")
	script := "<script>answer(" + function + "(" + string(encoded) + "))</script>"
	require.NoError(t, os.WriteFile(path, []byte(page+script), 0o666))

	args := []string{
		"--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
		"--disable-component-update", "--disable-sync", "--host-resolver-rules=MAP * ~NOTFOUND",
		"--user-data-dir=" + t.TempDir(), "--dump-dom",
	}
	// Chromium refuses to start its sandbox as root.
	if os.Geteuid() == 0 {
		args = append(args, "--no-sandbox")
	}
	dom := chromium(t, append(args, (&url.URL{Scheme: "file", Path: filepath.ToSlash(path)}).String())...)
	answer := regexp.MustCompile(`<output>(.*)</output>`).FindStringSubmatch(dom)
	require.NotNil(t, answer, "%s did not return", function)
	require.NoError(t, json.Unmarshal([]byte(html.UnescapeString(answer[1])), &result))
	return result
}

func prefixed(t *testing.T, css string, opts prefixer.Options) string {
	t.Helper()
	p, err := prefixer.New(opts)
	require.NoError(t, err)
	result, err := p.Process([]byte(css), prefixer.File{})
	require.NoError(t, err)
	return string(result.CSS)
}
