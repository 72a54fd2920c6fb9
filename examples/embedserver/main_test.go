package main

import (
	"net/http"
	"net/http/httptest"
	"os"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestSite(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.WriteFile(".browserslistrc", []byte("ie 11"), 0o600))
	handler, err := newHandler()
	require.NoError(t, err)
	get := func(url, header, value string) *httptest.ResponseRecorder {
		request := httptest.NewRequest(http.MethodGet, url, nil)
		request.Header.Set(header, value)
		response := httptest.NewRecorder()
		handler.ServeHTTP(response, request)
		return response
	}

	page := get("/", "Accept", "*/*")
	assert.Contains(t, page.Body.String(), "-webkit-user-select")
	assert.NotContains(t, page.Body.String(), "-ms-", "the config on disk does not apply")
	url := regexp.MustCompile(`/static/app.css\?v=\w+`).FindString(page.Body.String())
	sheet := get(url, "Accept", "*/*")
	assert.Contains(t, sheet.Body.String(), "-webkit-background-clip")
	assert.Contains(t, sheet.Header().Get("Cache-Control"), "immutable")
	assert.Equal(t, "no-cache", get("/static/app.css?v=old", "Accept", "*/*").Header().Get("Cache-Control"))

	for url, response := range map[string]*httptest.ResponseRecorder{"/": page, url: sheet} {
		assert.Equal(t, http.StatusNotModified, get(url, "If-None-Match", response.Header().Get("ETag")).Code, url)
		assert.Equal(t, http.StatusOK, get(url, "If-None-Match", `W/"old"`).Code, url)
		assert.Equal(t, "gzip", get(url, "Accept-Encoding", "gzip").Header().Get("Content-Encoding"), url)
	}
	for _, url := range []string{"/static/", "/static/gone.css", "/.browserslistrc", "/templates/index.html"} {
		assert.Equal(t, http.StatusNotFound, get(url, "Accept", "*/*").Code, url)
	}
}
