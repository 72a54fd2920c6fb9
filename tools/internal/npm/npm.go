// Package npm finds the files of the packages that tools/package.json pins.
package npm

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// Tools returns the folder that holds package.json and node_modules. The program
// must have been started in the checkout.
func Tools() string { return tools }

var tools = findTools()

func findTools() string {
	dir, _ := os.Getwd()
	for ; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "tools", "package.json")); err == nil {
			break
		}
	}
	return filepath.Join(dir, "tools")
}

// Path returns the absolute path of a file under node_modules, such as
// "postcss-cli/index.js".
func Path(file string) string {
	return filepath.Join(Tools(), "node_modules", filepath.FromSlash(file))
}

// Sheet is a published stylesheet.
type Sheet struct {
	Name string
	Path string
	CSS  []byte
}

// Corpus reads the stylesheets that goprefix is compared and timed on.
func Corpus() ([]Sheet, error) {
	sheets := []Sheet{
		{Name: "bootstrap5", Path: Path("bootstrap5/dist/css/bootstrap.css")},
		{Name: "bootstrap5-min", Path: Path("bootstrap5/dist/css/bootstrap.min.css")},
		{Name: "bootstrap4", Path: Path("bootstrap4/dist/css/bootstrap.css")},
		{Name: "bootstrap3", Path: Path("bootstrap3/dist/css/bootstrap.css")},
		{Name: "bulma", Path: Path("bulma/css/bulma.css")},
		{Name: "tailwind", Path: Path("tailwindcss/dist/tailwind.css")},
		{Name: "animate", Path: Path("animate.css/animate.css")},
		{Name: "foundation", Path: Path("foundation-sites/dist/css/foundation.css")},
		{Name: "pico", Path: Path("@picocss/pico/css/pico.css")},
		{Name: "radix", Path: Path("@radix-ui/themes/styles.css")},
		{Name: "daisyui", Path: Path("daisyui/daisyui.css")},
		{Name: "videojs", Path: Path("video.js/dist/video-js.css")},
		{Name: "leaflet", Path: Path("leaflet/dist/leaflet.css")},
	}
	for i := range sheets {
		css, err := os.ReadFile(sheets[i].Path)
		if err != nil {
			return nil, fmt.Errorf("%w: run npm ci in %s", err, Tools())
		}
		sheets[i].CSS = css
	}
	return sheets, nil
}

// PinEnvironment clears the variables that Autoprefixer, Browserslist and
// goprefix read, and fixes the date that queries such as "last 2 years" count
// from. Child processes inherit the result.
func PinEnvironment() error {
	for _, entry := range os.Environ() {
		name, _, _ := strings.Cut(entry, "=")
		if strings.HasPrefix(name, "BROWSERSLIST") || name == "AUTOPREFIXER_GRID" {
			if err := os.Unsetenv(name); err != nil {
				return err
			}
		}
	}
	return errors.Join(
		os.Setenv("BROWSERSLIST_NOW", "2026-12-25T00:00:00Z"),
		os.Setenv("BROWSERSLIST_IGNORE_OLD_DATA", "1"),
	)
}
