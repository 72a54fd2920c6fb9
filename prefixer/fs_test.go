package prefixer_test

import (
	"fmt"
	"html/template"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/fstest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/goprefix/goprefix/prefixer"
)

func siteFS() fstest.MapFS {
	modified := time.Date(2026, 1, 2, 3, 4, 5, 0, time.UTC)
	return fstest.MapFS{
		"a.css":           {Data: []byte(unselectable), ModTime: modified},
		"empty.css":       {},
		"a.txt":           {Data: []byte(unselectable)},
		"theme.css/B.CSS": {Data: []byte(unselectable)},
	}
}

func readFromFS(t *testing.T, fsys fs.FS, name string) string {
	t.Helper()
	data, err := fs.ReadFile(fsys, name)
	assert.NoError(t, err)
	return string(data)
}

func TestFS(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, os.CopyFS(dir, siteFS()))
	for _, base := range []fs.FS{siteFS(), os.DirFS(dir)} {
		view := oldSafari(t, prefixer.MapAuto).FS(base)
		require.NoError(t, fstest.TestFS(view, "a.css", "empty.css", "a.txt", "theme.css/B.CSS"))
		assert.Equal(t, unselectableInOld, readFromFS(t, view, "a.css"))
		assert.Equal(t, unselectableInOld, readFromFS(t, view, "theme.css/B.CSS"))
		assert.Equal(t, unselectable, readFromFS(t, view, "a.txt"))
	}
}

func TestFSUnderFileServer(t *testing.T) {
	handler := http.FileServerFS(oldSafari(t, prefixer.MapAuto).FS(siteFS()))
	get := func(header, value string) *httptest.ResponseRecorder {
		request := httptest.NewRequest(http.MethodGet, "/a.css", nil)
		request.Header.Set(header, value)
		response := httptest.NewRecorder()
		handler.ServeHTTP(response, request)
		return response
	}
	size := len(unselectableInOld)

	whole := get("Accept", "*/*")
	assert.Equal(t, unselectableInOld, whole.Body.String())
	assert.Equal(t, strconv.Itoa(size), whole.Header().Get("Content-Length"))
	assert.Contains(t, whole.Header().Get("Content-Type"), "text/css")

	tail := get("Range", "bytes=-10")
	assert.Equal(t, http.StatusPartialContent, tail.Code)
	assert.Equal(t, unselectableInOld[size-10:], tail.Body.String())
	assert.Equal(t, fmt.Sprintf("bytes %d-%d/%d", size-10, size-1, size), tail.Header().Get("Content-Range"))

	// The browser may hold the text for other targets, from a file just as old.
	assert.Empty(t, whole.Header().Get("Last-Modified"))
	assert.Equal(t, http.StatusOK, get("If-Modified-Since", "Fri, 02 Jan 2026 03:04:05 GMT").Code)
}

// watchedFS counts the files that are read, and fails reads while err is set.
type watchedFS struct {
	fs.FS
	reads atomic.Int32
	err   error
}

func (w *watchedFS) Open(name string) (fs.File, error) {
	f, err := w.FS.Open(name)
	if err != nil {
		return nil, err
	}
	if name == "." {
		return f, nil
	}
	return &watchedFile{File: f, fsys: w}, nil
}

type watchedFile struct {
	fs.File
	fsys *watchedFS
	once sync.Once
}

func (f *watchedFile) Read(p []byte) (int, error) {
	f.once.Do(func() { f.fsys.reads.Add(1) })
	if f.fsys.err != nil {
		return 0, f.fsys.err
	}
	return f.File.Read(p)
}

func TestFSProcessesOnceUntilAChange(t *testing.T) {
	site := siteFS()
	base := &watchedFS{FS: site}
	view := oldSafari(t, prefixer.MapAuto).FS(base)
	var readers sync.WaitGroup
	for range 20 {
		readers.Go(func() { assert.Equal(t, unselectableInOld, readFromFS(t, view, "a.css")) })
	}
	readers.Wait()
	assert.EqualValues(t, 1, base.reads.Load())

	site["a.css"].Data = []byte("a{}")
	assert.Equal(t, "a{}", readFromFS(t, view, "a.css"), "a new size")
	site["a.css"] = &fstest.MapFile{Data: []byte("b{}"), ModTime: time.Unix(1, 0)}
	assert.Equal(t, "b{}", readFromFS(t, view, "a.css"), "a new time")
	delete(site, "a.css")
	_, err := view.Open("a.css")
	assert.ErrorIs(t, err, fs.ErrNotExist)
}

func TestFSRetriesAFailedRead(t *testing.T) {
	base := &watchedFS{FS: siteFS(), err: os.ErrDeadlineExceeded}
	view := oldSafari(t, prefixer.MapAuto).FS(base)
	_, err := view.Open("a.css")
	require.ErrorIs(t, err, os.ErrDeadlineExceeded)
	base.err = nil
	assert.Equal(t, unselectableInOld, readFromFS(t, view, "a.css"))
}

func TestFSServesBadCSSAndReportsIt(t *testing.T) {
	view := oldSafari(t, prefixer.MapInline).FS(fstest.MapFS{
		"a.css": {Data: []byte("\n a {")}, "b/c.css": {Data: []byte("}")}, "d.css": {Data: []byte("a{display:box}")},
		"e.html": {Data: []byte("<p>")}, "f.js": {Data: []byte("}")},
	})
	assert.Equal(t, "\n a {", readFromFS(t, view, "a.css"))
	warnings, err := view.Check()
	var bad *prefixer.SyntaxError
	require.ErrorAs(t, err, &bad)
	assert.Regexp(t, "^a.css:2:2: .*\nb/c.css:1:1: .*$", err.Error())
	require.Len(t, warnings, 1)
	assert.Regexp(t, `^d.css:1:3: .*\[outdated-syntax]`, warnings[0])
}

func TestFSDoesNotReadAFilePastTheLimit(t *testing.T) {
	dir := t.TempDir()
	const size = 257 << 20
	require.NoError(t, os.WriteFile(filepath.Join(dir, "huge.css"), nil, 0o600))
	require.NoError(t, os.Truncate(filepath.Join(dir, "huge.css"), size))
	base := &watchedFS{FS: os.DirFS(dir), err: os.ErrInvalid}
	view := oldSafari(t, prefixer.MapAuto).FS(base)

	info, err := fs.Stat(view, "huge.css")
	require.NoError(t, err)
	assert.EqualValues(t, size, info.Size())
	_, err = view.Check()
	require.ErrorContains(t, err, "huge.css:1:1: the file is past the limit")
	assert.Zero(t, base.reads.Load())
}

func TestFSPrefersItsOwnConfig(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.WriteFile(".browserslistrc", []byte("ie 11"), 0o600))
	p, err := prefixer.New(prefixer.Options{NoCascade: true})
	require.NoError(t, err)
	site := fstest.MapFS{"css/a.css": {Data: []byte(unselectable)}}
	assert.Contains(t, readFromFS(t, p.FS(site), "css/a.css"), "-ms-user-select")

	site[".browserslistrc"] = &fstest.MapFile{Data: []byte("safari 14")}
	assert.Equal(t, unselectableInOld, readFromFS(t, p.FS(site), "css/a.css"))

	site[".browserslistrc"].Data = []byte("netscape 4")
	_, err = p.FS(site).Check()
	assert.ErrorContains(t, err, "netscape")
}

func TestFSPrefixesTemplates(t *testing.T) {
	site := siteFS()
	site["page.tmpl"] = &fstest.MapFile{Data: []byte(`<p style="user-select:none">{{.}}</p>`)}
	site["a.svg"] = &fstest.MapFile{Data: []byte(`<svg style="user-select:none"/>`)}
	for _, syntax := range []prefixer.Syntax{prefixer.SyntaxAuto, prefixer.SyntaxCSS, prefixer.SyntaxHTML} {
		p, err := prefixer.New(prefixer.Options{Browsers: []string{"safari 14"}, NoCascade: true, Syntax: syntax})
		require.NoError(t, err)
		page, err := template.ParseFS(p.FS(site), "*.tmpl")
		require.NoError(t, err)
		var out strings.Builder
		require.NoError(t, page.Execute(&out, "hi"))
		assert.Equal(t, `<p style="-webkit-user-select:none;user-select:none">hi</p>`, out.String())
		assert.Contains(t, readFromFS(t, p.FS(site), "a.svg"), "-webkit-")
		assert.Equal(t, unselectableInOld, readFromFS(t, p.FS(site), "a.css"))
	}
}

func TestFSPassesLinksOn(t *testing.T) {
	site := siteFS()
	site["link.css"] = &fstest.MapFile{Data: []byte("a.css"), Mode: fs.ModeSymlink}
	view := oldSafari(t, prefixer.MapAuto).FS(site)
	require.NoError(t, fstest.TestFS(view, "a.css", "link.css"))
	if runtime.GOOS == "windows" {
		t.Skip("making a link takes a privilege")
	}
	dir := t.TempDir()
	require.NoError(t, os.CopyFS(dir, view))
	target, err := os.Readlink(filepath.Join(dir, "link.css"))
	require.NoError(t, err)
	assert.Equal(t, "a.css", target)
	assert.Equal(t, unselectableInOld, readFromFS(t, os.DirFS(dir), "link.css"))
}

func TestFSHashFollowsTheText(t *testing.T) {
	site := siteFS()
	site["done.txt"] = &fstest.MapFile{Data: []byte(unselectableInOld)}
	view := oldSafari(t, prefixer.MapAuto).FS(site)
	hash := func(name string) string {
		sum, err := view.Hash(name)
		require.NoError(t, err)
		assert.Regexp(t, "^[0-9a-f]{32}$", sum)
		return sum
	}
	assert.Equal(t, hash("done.txt"), hash("a.css"))
	assert.NotEqual(t, hash("a.txt"), hash("a.css"))
	site["a.txt"].Data = site["done.txt"].Data
	assert.Equal(t, hash("a.txt"), hash("a.css"))
	for _, name := range []string{"gone.css", "theme.css"} {
		_, err := view.Hash(name)
		assert.Error(t, err, name)
	}
}

func TestFSMaps(t *testing.T) {
	site := fstest.MapFS{
		"css/a.css":     {Data: []byte(unselectable + externalMapComment + "\n")},
		"css/done.css":  {Data: []byte(unselectableInOld + externalMapComment)},
		"css/a.css.map": {Data: []byte(unselectableMap)},
	}
	view := oldSafari(t, prefixer.MapAuto).FS(site)
	assert.Equal(t, unselectableInOld, readFromFS(t, view, "css/a.css"), "the map no longer fits")
	assert.Equal(t, unselectableInOld+externalMapComment, readFromFS(t, view, "css/done.css"))

	res := prefixer.Result{CSS: []byte(readFromFS(t, oldSafari(t, prefixer.MapInline).FS(site), "css/a.css"))}
	assert.Equal(t, "../scss/a.scss:31:0", mappedOrigin(t, res, 4, 2))
}
