//go:build parity

package parity

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/goprefix/goprefix/prefixer"
	"github.com/goprefix/goprefix/tools/internal/node"
	"github.com/goprefix/goprefix/tools/internal/npm"
)

type dialectRequest struct {
	Source   string `json:"source"`
	Syntax   string `json:"syntax"`
	Browsers string `json:"browsers"`
}

type dialectReply struct{ CSS, Refusal string }

func TestDialectsMatchAutoprefixer(t *testing.T) {
	require.NoError(t, npm.PinEnvironment())
	worker, err := node.Start[dialectRequest, dialectReply]("parity/dialects.js")
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, worker.Close()) })

	sources := readSources(t, "bootstrap5/scss", "bootstrap3/less")
	for name, query := range map[string]string{"defaults": "defaults", "last-4": "last 4 versions", "all": ">= 0%"} {
		p, err := prefixer.New(prefixer.Options{Browsers: []string{query}, Map: prefixer.MapNone, NoGuards: true})
		require.NoError(t, err)
		for file, source := range sources {
			t.Run(name+"/"+file, func(t *testing.T) {
				ours, err := p.Process([]byte(source), prefixer.File{Path: file})
				require.NoError(t, err)
				theirs, err := worker.Ask(dialectRequest{source, path.Ext(file)[1:], query})
				require.NoError(t, err)
				if want := withoutGarbage(mendLess(t, file, source, theirs)); want != string(ours.CSS) {
					t.Error(excerptOfDiff("Autoprefixer", "goprefix", want, string(ours.CSS)))
				}
			})
		}
	}
}

// mendLess returns what Autoprefixer would give but for the faults of postcss-less.
func mendLess(t *testing.T, file, source string, theirs dialectReply) string {
	switch file {
	case "bootstrap3/less/variables.less":
		require.NotEmpty(t, theirs.Refusal)
		return source
	case "bootstrap3/less/carousel.less", "bootstrap3/less/theme.less":
		require.Contains(t, theirs.CSS, ";;")
		// It doubles what follows the call, which in one place is a line break.
		return strings.NewReplacer(";;", ";", "@progress-bg)\n\n}", "@progress-bg)\n}").Replace(theirs.CSS)
	}
	require.Empty(t, theirs.Refusal)
	return theirs.CSS
}

// withoutGarbage drops the copies of a gradient whose angle is a variable named "deg".
func withoutGarbage(css string) string {
	return regexp.MustCompile(`(?m)^.*\(NaNdeg,.*\n`).ReplaceAllString(css, "")
}

// readSources returns the SCSS and Less files under some folders of node_modules.
func readSources(t *testing.T, folders ...string) map[string]string {
	modules, sources := os.DirFS(npm.Path(".")), map[string]string{}
	for _, folder := range folders {
		require.NoError(t, fs.WalkDir(modules, folder, func(file string, _ fs.DirEntry, err error) error {
			if ext := path.Ext(file); err != nil || ext != ".scss" && ext != ".less" {
				return err
			}
			source, err := fs.ReadFile(modules, file)
			sources[file] = string(source)
			return err
		}))
	}
	require.NotEmpty(t, sources)
	return sources
}
