package targets

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/goprefix/goprefix/internal/diag"
)

// unreadOverrides warns of each PostCSS config that gives Autoprefixer its
// browsers. It looks wherever a .browserslistrc was tried.
func unreadOverrides(tried []string) (warnings []diag.Message) {
	for _, path := range tried {
		dir, name := filepath.Split(path)
		if name != ".browserslistrc" {
			continue
		}
		for _, extension := range [...]string{"js", "cjs", "mjs", "ts", "cts", "mts", "json"} {
			warnings = append(warnings, overrideIn(dir+"postcss.config."+extension)...)
		}
	}
	return warnings
}

func overrideIn(path string) []diag.Message {
	// Opening a named pipe would wait for ever, and no real config is this large.
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || info.Size() > 1<<20 {
		return nil
	}
	content, _ := os.ReadFile(path) // PostCSS cannot read it either.
	text, offset := string(content), 0
	for line := range strings.Lines(text) {
		code, _, _ := strings.Cut(line, "//")
		if i := strings.Index(code, "overrideBrowserslist"); i >= 0 {
			return diag.Locate([]diag.Message{{
				Offset: offset + i, Code: diag.SkippedConfig,
				Text: `overrideBrowserslist is not read, so the targets are "defaults"; move its queries to a .browserslistrc`,
			}}, path, text)
		}
		offset += len(line)
	}
	return nil
}
