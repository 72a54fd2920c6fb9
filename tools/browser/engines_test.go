//go:build browser && unix

package browser

import (
	"cmp"
	_ "embed" // for the page
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

//go:embed page.js
var pageScript string

// engine is a running browser, whose page asks the server for work.
type engine struct {
	name string
	// command returns the command line that opens origin with a fresh profile.
	command func(profile string, origin *url.URL) ([]string, error)

	jobs, answers chan []byte
	profile       string
	server        *httptest.Server
	process       *exec.Cmd
}

var (
	chromium = &engine{name: "chromium", command: chromiumCommand}
	firefox  = &engine{name: "firefox", command: firefoxCommand}
	webkit   = &engine{name: "webkit", command: webkitCommand}
	engines  = []*engine{chromium, firefox, webkit}
)

func chromiumCommand(profile string, origin *url.URL) ([]string, error) {
	command := []string{
		cmp.Or(os.Getenv("CHROMIUM"), "chromium"), "--headless", "--disable-gpu", "--disable-quic", "--no-first-run",
		"--disable-background-networking", "--disable-component-update", "--disable-sync",
		"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE " + origin.Hostname(), "--proxy-server=" + origin.Host,
		"--user-data-dir=" + profile,
		// Without this, a headless Chromium ends once its page has loaded.
		"--remote-debugging-port=0",
	}
	// Chromium refuses to start its sandbox as root.
	if os.Geteuid() == 0 {
		command = append(command, "--no-sandbox")
	}
	return append(command, origin.String()), nil
}

func firefoxCommand(profile string, origin *url.URL) ([]string, error) {
	preferences := fmt.Sprintf(`
		user_pref("network.proxy.type", 1);
		user_pref("network.proxy.http", %[1]q);
		user_pref("network.proxy.http_port", %[2]s);
		user_pref("network.proxy.ssl", %[1]q);
		user_pref("network.proxy.ssl_port", %[2]s);
		user_pref("network.proxy.allow_bypass", false);
		user_pref("network.proxy.failover_direct", false);
		user_pref("network.dns.disabled", true);
		user_pref("network.trr.mode", 5);
		user_pref("network.captive-portal-service.enabled", false);
		user_pref("network.connectivity-service.enabled", false);
		user_pref("browser.aboutwelcome.enabled", false);
		user_pref("browser.preonboarding.enabled", false);
		user_pref("datareporting.policy.dataSubmissionEnabled", false);
		user_pref("dom.max_script_run_time", 0);`, origin.Hostname(), origin.Port())
	command := []string{cmp.Or(os.Getenv("FIREFOX"), "firefox-esr"), "--headless", "--no-remote", "--profile", profile, origin.String()}
	return command, os.WriteFile(filepath.Join(profile, "user.js"), []byte(preferences), 0o666)
}

// webkitCommand needs a virtual screen, since WebKitGTK has no headless mode.
func webkitCommand(_ string, origin *url.URL) ([]string, error) {
	found, err := filepath.Glob("/usr/lib/*/webkit2gtk-4.1/MiniBrowser")
	program := cmp.Or(os.Getenv("WEBKIT"), cmp.Or(found...), "MiniBrowser")
	return []string{"xvfb-run", "-a", program, "--proxy=" + origin.String(), "--ignore-host=" + origin.Hostname(), origin.String()}, err
}

func TestMain(m *testing.M) {
	m.Run()
	for _, e := range engines {
		e.stop()
	}
}

func (e *engine) start() (err error) {
	if e.profile, err = os.MkdirTemp("", "goprefix-"+e.name); err != nil {
		return err
	}
	e.jobs, e.answers, e.server = make(chan []byte), make(chan []byte, 1), httptest.NewServer(e)
	origin := &url.URL{Scheme: "http", Host: e.server.Listener.Addr().String()}
	command, err := e.command(e.profile, origin)
	if err != nil {
		return err
	}
	log, err := os.Create(filepath.Join(e.profile, "log"))
	if err != nil {
		return err
	}
	defer log.Close()
	e.process = exec.Command(command[0], command[1:]...)
	e.process.Stdout, e.process.Stderr = log, log
	e.process.Env = []string{
		"PATH=" + os.Getenv("PATH"), "HOME=" + e.profile, "TMPDIR=" + e.profile, "NO_AT_BRIDGE=1", "WEBKIT_DISABLE_COMPOSITING_MODE=1",
	}
	// A browser is many processes. A group of their own lets stop end them all.
	e.process.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	return e.process.Start()
}

func (e *engine) stop() {
	if e.process != nil && e.process.Process != nil {
		_ = syscall.Kill(-e.process.Process.Pid, syscall.SIGTERM)
		_ = e.process.Wait()
	}
	if e.server != nil {
		e.server.CloseClientConnections()
		e.server.Close()
	}
	_ = os.RemoveAll(e.profile)
}

// ServeHTTP serves the page and its work. As a proxy it forwards nothing.
func (e *engine) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	switch r.Method + " " + r.RequestURI {
	case "GET /":
		fmt.Fprintf(w, `<!doctype html><meta charset="utf-8"><body><script type="module">%s</script>`, pageScript)
	case "GET /job":
		select {
		case job := <-e.jobs:
			_, _ = w.Write(job)
		case <-r.Context().Done():
		}
	case "POST /answer":
		answer, _ := io.ReadAll(r.Body)
		e.answers <- answer
	default:
		http.NotFound(w, r)
	}
}

// call runs a function of page.js for each argument, and returns the results.
func call[Result, Argument any](t *testing.T, e *engine, function string, arguments []Argument) []Result {
	t.Helper()
	if e.process == nil {
		require.NoError(t, e.start(), "install %s, or set %s to its path", e.name, strings.ToUpper(e.name))
	}
	job, err := json.Marshal(map[string]any{"name": function, "inputs": arguments})
	require.NoError(t, err)
	var answer struct {
		Results []Result
		Failure string
	}
	for jobs, timeout := e.jobs, time.After(5*time.Minute); ; {
		select {
		case jobs <- job:
			jobs = nil
		case body := <-e.answers:
			require.NoError(t, json.Unmarshal(body, &answer))
			require.Empty(t, answer.Failure)
			require.Len(t, answer.Results, len(arguments))
			return answer.Results
		case <-timeout:
			log, _ := os.ReadFile(filepath.Join(e.profile, "log"))
			t.Fatalf("%s did not answer:\n%s", e.name, log)
		}
	}
}
