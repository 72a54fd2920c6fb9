package charset

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestDecode(t *testing.T) {
	for src, want := range map[string]string{
		"\xFF\xFEa\x00\x3D\xD8\x00\xDE":          "\uFEFFa😀",
		"\xFE\xFF\x00a\x88\x68":                  "\uFEFFa表",
		"@charset \"Shift_JIS\";\x95\x5C\xB1}":   `@charset "Shift_JIS";表ｱ}`,
		"@CHARSET 'big5';\xA5\x5C":               `@CHARSET 'big5';功`,
		"@charset \"gb2312\";\x81\x7D\x81\"\x81": "@charset \"gb2312\";亇\uE000\"\uE000",
	} {
		text, encoding := Decode([]byte(src))
		require.NotNil(t, encoding, want)
		assert.Equal(t, want, string(text))
	}
}

func TestNothingIsGuessed(t *testing.T) {
	for _, src := range []string{
		"", "a\x00{\x00}\x00", "\xFF\xFE\x00\x00a\x00\x00\x00", "a{content:'\x95\x5C'}",
		"@charset \"latin1\";\xE9}", "\uFEFF@charset \"sjis\";\x95\x5C", `@charset "gbk";.中{}`,
	} {
		text, encoding := Decode([]byte(src))
		assert.Nil(t, encoding, src)
		assert.Equal(t, src, string(text))
	}
}

func TestEveryByteComesBack(t *testing.T) {
	random := rand.NewChaCha8([32]byte{})
	for _, start := range []string{"\xFF\xFEa\x00", "\xFE\xFF", `@charset "sjis";`, `@charset "big5";`, `@charset "gbk";`} {
		for _, size := range []int{51, 300_000} {
			src := append([]byte(start), make([]byte, size)...)
			_, _ = random.Read(src[len(start):])
			text, encoding := Decode(src)
			require.NotNil(t, encoding)
			require.True(t, string(src) == string(encoding.Encode(text)), "%q and %d bytes", start, size)
		}
	}
}
