package browserslist_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/goprefix/goprefix/browserslist"
)

func TestMain(m *testing.M) {
	for _, variable := range os.Environ() {
		if name, _, _ := strings.Cut(variable, "="); os.Getenv("WORK") == "" && (strings.HasPrefix(name, "BROWSERSLIST") || name == "NODE_ENV") {
			os.Unsetenv(name)
		}
	}
	testscript.Main(m, map[string]func(){"resolve": resolveCommand})
}

// resolveCommand is the package as a command, for the scripts.
func resolveCommand() {
	var opts browserslist.Options
	flags := flag.NewFlagSet("resolve", flag.ExitOnError)
	flags.StringVar(&opts.Path, "path", "", "")
	flags.StringVar(&opts.Env, "env", "", "")
	flags.StringVar(&opts.Config, "config", "", "")
	files := flags.Bool("files", false, "")
	_ = flags.Parse(os.Args[1:])
	found, err := browserslist.Select(flags.Args(), opts)
	if *files {
		fmt.Println(strings.Join(found.Files, "\n"))
		return
	}
	for _, skipped := range found.Skipped {
		fmt.Fprintln(os.Stderr, skipped)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(2)
	}
	fmt.Println(found.Browsers)
}

func TestScripts(t *testing.T) { testscript.Run(t, testscript.Params{Dir: "testdata/script"}) }

func TestUnreadableFiles(t *testing.T) {
	path := filepath.Join(t.TempDir(), "config")
	for text, want := range map[string]string{
		"\xFF\xFEi\x00e\x00":         "is in UTF-16",
		strings.Repeat("#", 4<<20+1): "limit of 4 MiB",
	} {
		require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
		_, err := browserslist.Resolve(nil, browserslist.Options{Config: path})
		assert.ErrorContains(t, err, want)
	}
}

func TestPlainQueriesDependOnNoFile(t *testing.T) {
	found, err := browserslist.Select([]string{"defaults"}, browserslist.Options{})
	require.NoError(t, err)
	assert.Empty(t, found.Files)
}

func TestFSComesBeforeTheDisk(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.CopyFS(".", fstest.MapFS{"css/.browserslistrc": {Data: []byte("ie 6")}, "named": {Data: []byte("ie 7")}}))
	embedded := fstest.MapFS{
		".browserslistrc":         {Data: []byte("extends browserslist-config-a, > 1% in my stats")},
		"browserslist-stats.json": {Data: []byte(`{"ie": {"9": 2}}`)},
		"named":                   {Data: []byte("ie 10")},

		"node_modules/browserslist-config-a/index.json": {Data: []byte(`["ie 8"]`)},
	}
	for want, opts := range map[string]browserslist.Options{
		"[ie 9 ie 8]": {FS: embedded},
		"[ie 7]":      {FS: embedded, Config: "named"},
		"[ie 6]":      {FS: fstest.MapFS{}},
	} {
		opts.Path = "css/app.css"
		browsers, err := browserslist.Resolve(nil, opts)
		require.NoError(t, err)
		assert.Equal(t, want, fmt.Sprint(browsers))
	}
}
