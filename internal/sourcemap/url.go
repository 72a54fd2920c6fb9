package sourcemap

import (
	"encoding/hex"
	"path"
	"path/filepath"
	"strings"
)

// net/url is not used here because what it imports does work at start-up.

const hexDigits = "0123456789ABCDEF"

// relativeURL returns the URL of the file or folder at target, as seen from
// the folder dir. It is safe inside a CSS comment.
func relativeURL(dir, target string) string {
	if filepath.IsAbs(dir) != filepath.IsAbs(target) || strings.HasPrefix(filepath.Clean(dir), "..") {
		dir, target = absolute(dir), absolute(target)
	}
	rel, err := filepath.Rel(dir, target)
	if err != nil { // on another Windows drive
		return "file:///" + strings.Replace(escape(filepath.ToSlash(target)), "%3A", ":", 1)
	}
	return escape(filepath.ToSlash(rel))
}

func absolute(name string) string {
	if abs, err := filepath.Abs(name); err == nil {
		return abs
	}
	return name
}

// rebase puts the URL of a folder before the relative URLs of the sources,
// for a map that moves out of that folder.
func (m *sourceMap) rebase(base string) {
	for i, s := range m.sources {
		switch {
		case s.url == "" || s.url[0] == '/' || scheme(s.url) != "":
		case scheme(base) != "":
			m.sources[i].url = base + "/" + s.url
		default:
			m.sources[i].url = path.Join(base, s.url)
		}
	}
}

// scheme returns the scheme of url in lower case, or "" if it is relative.
func scheme(url string) string {
	for i := range len(url) {
		switch c := url[i]; {
		case c == ':':
			return strings.ToLower(url[:i])
		case isLetter(c), i > 0 && strings.IndexByte("0123456789+-.", c) >= 0:
		default:
			return ""
		}
	}
	return ""
}

func isLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' }

func escape(name string) string {
	url := make([]byte, 0, len(name))
	for _, c := range []byte(name) {
		if isLetter(c) || strings.IndexByte("0123456789/-._~!$&()+,;=@", c) >= 0 {
			url = append(url, c)
		} else {
			url = append(url, '%', hexDigits[c>>4], hexDigits[c&15])
		}
	}
	return string(url)
}

// unescape leaves a "%" that starts no escape as it is, as browsers do.
func unescape(url string) []byte {
	text := make([]byte, 0, len(url))
	for i := 0; i < len(url); i++ {
		if url[i] == '%' && i+2 < len(url) {
			if longer, err := hex.AppendDecode(text, []byte(url[i+1:i+3])); err == nil {
				text, i = longer, i+2
				continue
			}
		}
		text = append(text, url[i])
	}
	return text
}
