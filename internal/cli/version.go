package cli

import "runtime/debug"

func versionText() string {
	version := "(unknown)"
	if info, ok := debug.ReadBuildInfo(); ok {
		version = info.Main.Version
	}
	return "goprefix " + version + "\n"
}
