package cli

import (
	"runtime/debug"

	"github.com/goprefix/goprefix/browserdata"
)

// versionText needs no linker flag: Go records the module's version, or the
// tag of the checkout, in every build.
func versionText() string {
	version := "(devel)"
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		version = info.Main.Version
	}
	return "goprefix " + version + "\nbrowser data of " + browserdata.Date + "\n"
}
