package report

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/goprefix/goprefix/internal/diag"
)

// annotation returns the workflow command that shows m in a pull request.
func annotation(m diag.Message) string {
	data := strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A")
	property := strings.NewReplacer(":", "%3A", ",", "%2C")
	command := fmt.Sprintf("::%v title=goprefix (%s)", m.Severity, m.Code)
	if m.File != "" {
		command += ",file=" + property.Replace(data.Replace(workspacePath(m.File)))
	}
	if m.Line > 0 {
		command += fmt.Sprintf(",line=%d,col=%d", m.Line, m.Column)
	}
	// The job's log shows only the text, so that names the place too.
	return printable(command+"::"+data.Replace(place(m)+": "+m.Text)) + "\n"
}

// workspacePath returns the path from the root of the repository, which a step
// with a working-directory does not run in.
func workspacePath(path string) string {
	if abs, err := filepath.Abs(path); err == nil {
		if inside, err := filepath.Rel(os.Getenv("GITHUB_WORKSPACE"), abs); err == nil && filepath.IsLocal(inside) {
			path = inside
		}
	}
	return filepath.ToSlash(path)
}
