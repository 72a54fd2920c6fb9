package prefixer_test

import (
	"fmt"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"strconv"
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

	assert.Equal(t, http.StatusNotModified, get("If-Modified-Since", whole.Header().Get("Last-Modified")).Code)
	assert.Equal(t, http.StatusOK, get("If-Modified-Since", "Thu, 01 Jan 2026 00:00:00 GMT").Code)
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

func TestFSReportsBadCSS(t *testing.T) {
	_, err := oldSafari(t, prefixer.MapAuto).FS(fstest.MapFS{"a.css": {Data: []byte("\n a {")}}).Open("a.css")
	var bad *prefixer.SyntaxError
	require.ErrorAs(t, err, &bad)
	assert.Contains(t, bad.Error(), "a.css:2:2: ")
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
