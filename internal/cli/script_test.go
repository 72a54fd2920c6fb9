package cli_test

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/stretchr/testify/require"

	"github.com/goprefix/goprefix/internal/cli"
)

var update = flag.Bool("update", false, "rewrite the expected files in the scripts")

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){
		"goprefix": func() { os.Exit(cli.Main(os.Args[1:])) },
	})
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:                 "testdata",
		UpdateScripts:       *update,
		RequireExplicitExec: true,
		RequireUniqueNames:  true,
		Setup: func(env *testscript.Env) error {
			env.Setenv("BROWSERSLIST_ROOT_PATH", env.WorkDir)
			env.Setenv("BROWSERSLIST_IGNORE_OLD_DATA", "1")
			return nil
		},
		Condition: func(name string) (bool, error) {
			if name != "root" {
				return false, fmt.Errorf("unknown condition %q", name)
			}
			return os.Geteuid() == 0, nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"status": cmdStatus,
			"await":  cmdAwait,
			"save":   cmdSave,
			"mode":   cmdMode,
			"age":    cmdAge,
			"append": cmdAppend,
			"aged":   cmdAged,
		},
	})
}

// Each of these packages would slow every start.
func TestCommandLinksNothingHeavy(t *testing.T) {
	out, err := exec.Command("go", "list", "-deps", "../../cmd/goprefix").Output()
	require.NoError(t, err)
	linked := strings.Fields(string(out))
	require.Contains(t, linked, "os")
	for _, heavy := range []string{"net", "regexp", "text/template", "os/user", "github.com/evanw/esbuild/pkg/api"} {
		require.NotContains(t, linked, heavy)
	}
}

// status N PROGRAM ARGS... runs a program that must exit with N.
func cmdStatus(ts *testscript.TestScript, _ bool, args []string) {
	got := 0
	err := ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		got, err = exit.ExitCode(), nil
	}
	ts.Check(err)
	if strconv.Itoa(got) != args[0] {
		ts.Fatalf("exit status %d, want %s", got, args[0])
	}
}

// [!] await REGEXP FILE waits until the file exists and matches, or does not.
func cmdAwait(ts *testscript.TestScript, negated bool, args []string) {
	pattern := regexp.MustCompile(args[0])
	for deadline := time.Now().Add(30 * time.Second); ; time.Sleep(10 * time.Millisecond) {
		text, err := os.ReadFile(ts.MkAbs(args[1]))
		if err == nil && pattern.Match(text) != negated {
			return
		}
		if time.Now().After(deadline) {
			ts.Fatalf("gave up on %s, which holds %q (%v)", args[1], text, err)
		}
	}
}

// save FILE TEXT writes text with Go's escapes, for bytes that a script cannot hold.
func cmdSave(ts *testscript.TestScript, _ bool, args []string) {
	text, err := strconv.Unquote(`"` + strings.ReplaceAll(args[1], `"`, `\"`) + `"`)
	ts.Check(err)
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(text), 0o666))
}

// append FILE N appends N rules, each a save of its own. They come every 40 to 65 ms,
// which is just when a watch replaces the file after the one before.
func cmdAppend(ts *testscript.TestScript, _ bool, args []string) {
	count, err := strconv.Atoi(args[1])
	ts.Check(err)
	for i := range count {
		f, err := os.OpenFile(ts.MkAbs(args[0]), os.O_WRONLY|os.O_APPEND, 0)
		ts.Check(err)
		_, err = fmt.Fprintf(f, ".r%d { user-select: none }\n", i+1)
		ts.Check(errors.Join(err, f.Close()))
		time.Sleep(40*time.Millisecond + time.Duration(i*i*173%25_000)*time.Microsecond)
	}
}

// mode MODE FILE checks the type and permissions of a file, as ls prints them.
func cmdMode(ts *testscript.TestScript, _ bool, args []string) {
	info, err := os.Lstat(ts.MkAbs(args[1]))
	ts.Check(err)
	if got := fmt.Sprint(info.Mode()); !strings.HasPrefix(got, args[0]) {
		ts.Fatalf("mode %s, want %s", got, args[0])
	}
}

var longAgo = time.Date(2001, 1, 1, 0, 0, 0, 0, time.UTC)

// age FILE backdates a file, so that aged can tell whether it was written.
func cmdAge(ts *testscript.TestScript, _ bool, args []string) {
	ts.Check(os.Chtimes(ts.MkAbs(args[0]), longAgo, longAgo))
}

// [!] aged FILE checks that the file was not written since age.
func cmdAged(ts *testscript.TestScript, negated bool, args []string) {
	info, err := os.Stat(ts.MkAbs(args[0]))
	ts.Check(err)
	if info.ModTime().Equal(longAgo) == negated {
		ts.Fatalf("%s was last written at %v", args[0], info.ModTime())
	}
}
