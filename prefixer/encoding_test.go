package prefixer_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"github.com/goprefix/goprefix/prefixer"
)

func TestStatedEncodings(t *testing.T) {
	for name, before := range map[string]string{
		"backslash in Shift_JIS": "@charset \"Shift_JIS\";b{content:\"\x95\x5C\"}",
		"two spellings of one":   "@charset \"Shift_JIS\";b{content:\"\xFB\xFC\xEE\xE0\xF0\x5C\"}",
		"brace in Big5":          "@charset \"Big5\";b{font-family:\xA4\x7D}",
		"backslash in GBK":       "@charset \"GBK\";b{font-family:\x81\x5C}",
		"UTF-8 after all":        `@charset "GBK";.中{font-family:中}`,
		"Latin-1 after all":      "@charset \"Shift_JIS\";b{content:\"\xE9\xFF \xE9\"}",
	} {
		res, err := oldSafari(t, prefixer.MapAuto).Process([]byte(before+unselectable), prefixer.File{})
		require.NoError(t, err, name)
		assert.Equal(t, before+unselectableInOld, string(res.CSS), name)
	}
}

func TestUTF16(t *testing.T) {
	for _, order := range []unicode.Endianness{unicode.LittleEndian, unicode.BigEndian} {
		encode := func(text string) []byte {
			src, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().Bytes([]byte("/*😀*/" + text))
			require.NoError(t, err)
			return src
		}
		res, err := oldSafari(t, prefixer.MapExternal).Process(encode(unselectable), prefixer.File{})
		require.NoError(t, err)
		assert.Equal(t, encode(unselectableInOld), res.CSS)
		assert.Contains(t, string(res.Map), `"sourcesContent":["/*😀*/`, "a map is always UTF-8")

		_, err = oldSafari(t, prefixer.MapAuto).Process(encode("}"), prefixer.File{})
		assert.ErrorContains(t, err, "<input>:1:6: ")
	}
}

func TestSyntaxErrorNamesTheEncoding(t *testing.T) {
	for src, want := range map[string]string{
		"a{content:\"\x95\x5C\"}":               "not UTF-8, so its encoding is a likely cause",
		"@charset \"sjis\";a{font-family:\xE9}": "was read as Shift_JIS",
	} {
		_, err := oldSafari(t, prefixer.MapAuto).Process([]byte(src), prefixer.File{})
		assert.ErrorContains(t, err, want)
	}
}
