package browserslist_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/goprefix/goprefix/browserslist"
	"github.com/stretchr/testify/require"
)

// BenchmarkLongestQueries repeats each costly query up to the limit on length,
// with a stats file at the limit on versions. None may take a second.
func BenchmarkLongestQueries(b *testing.B) {
	versions := make([]string, 5000)
	for i := range versions {
		versions[i] = fmt.Sprintf(`"%090d": %d`, i*7919%5000, 1+i%97)
	}
	opts := browserslist.Options{Stats: filepath.Join(b.TempDir(), "stats.json"), MobileToDesktop: true}
	require.NoError(b, os.WriteFile(opts.Stats, []byte(`{"chrome": {`+strings.Join(versions, ",")+"}}"), 0o600))
	for _, query := range []string{
		">=0%", "ff>0", "node>0", "electron>0", "dead", "defaults", "since 0", "cover 100%", "supports svg",
		"baseline 2015", "maintained node versions", ">0% in my stats", "cover 999999% in my stats", "not ie 9",
	} {
		b.Run(query, func(b *testing.B) {
			long := ">0% in my stats" + strings.Repeat(","+query, 65_000/(len(query)+1))
			for b.Loop() {
				_, err := browserslist.Resolve([]string{long}, opts)
				require.NoError(b, err)
			}
		})
	}
}
