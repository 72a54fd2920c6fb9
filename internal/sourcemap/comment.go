package sourcemap

import (
	"bytes"
	"encoding/base64"
	"errors"
	"path/filepath"
	"slices"
	"strings"
)

const (
	commentStart = "/*# sourceMappingURL="
	commentEnd   = " */"
	dataURLStart = "data:application/json;base64,"
)

// appendComment ends css with a comment that names its map.
func appendComment(css []byte, url string) []byte {
	return append(append(startComment(css, len(url)), url...), commentEnd...)
}

// appendInline ends css with a comment that holds its map.
func appendInline(css []byte, m *sourceMap) []byte {
	text := m.json()
	css = startComment(css, len(dataURLStart)+base64.StdEncoding.EncodedLen(len(text)))
	css = base64.StdEncoding.AppendEncode(append(css, dataURLStart...), text)
	return append(css, commentEnd...)
}

func startComment(css []byte, urlLen int) []byte {
	newline := "\n"
	if bytes.Contains(css, []byte("\r\n")) {
		newline = "\r\n"
	}
	css = slices.Grow(css, len(newline)+len(commentStart)+urlLen+len(commentEnd))
	return append(append(css, newline...), commentStart...)
}

// isInline reports whether the URL of a comment holds the map itself.
func isInline(url string) bool { return scheme(url) == "data" }

// parseInline reads the map in a data URL.
func parseInline(url string) (*sourceMap, error) {
	header, data, ok := strings.Cut(url, ",")
	switch {
	case !ok:
		return nil, errors.New("its data URL has no comma")
	case len(data) > base64.StdEncoding.EncodedLen(maxSize):
		return nil, errTooLarge()
	case !strings.HasSuffix(strings.ToLower(header), ";base64"):
		return parse(unescape(data))
	}
	if strings.Contains(data, "%") {
		data = string(unescape(data))
	}
	text, err := base64.RawStdEncoding.DecodeString(strings.TrimRight(data, "="))
	if err != nil {
		return nil, errors.New("it is not valid base64")
	}
	return parse(text)
}

// locate returns the path of the map that url names, in the comment of a
// stylesheet in the folder dir. It refuses all but a local ".map" file.
func locate(dir, url string) (string, error) {
	if end := strings.IndexAny(url, "?#"); end >= 0 {
		url = url[:end]
	}
	local := scheme(url) == ""
	if rest, ok := strings.CutPrefix(url, "file:///"); ok {
		local, url = true, "/"+rest
	}
	name := string(unescape(url))
	// Two slashes start a host name, in a URL and in a Windows path alike.
	if !local || len(name)-len(strings.TrimLeft(name, `/\`)) >= 2 {
		return "", errors.New("only a local file is read, and no URL is fetched")
	}
	if err := checkExtension(name); err != nil {
		return "", err
	}
	name = filepath.FromSlash(name)
	if filepath.IsAbs(name) {
		return name, nil
	}
	if filepath.VolumeName(name[1:]) != "" { // as in file:///C:/app.css.map
		return name[1:], nil
	}
	return filepath.Join(dir, name), nil
}

func checkExtension(name string) error {
	if !strings.EqualFold(filepath.Ext(name), ".map") {
		return errors.New("only a .map file is read as a map")
	}
	return nil
}
