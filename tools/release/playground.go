package main

import (
	"errors"
	"os"
	"path/filepath"
)

// buildPlayground replaces dist with the page, ready for any static server.
func buildPlayground(dist string) error {
	const program = "./playground/wasm"
	web := platform{goos: "js", goarch: "wasm"}
	loader, err := goroot("lib/wasm/wasm_exec.js")
	if err := errors.Join(err, os.RemoveAll(dist), os.CopyFS(dist, os.DirFS("playground/site"))); err != nil {
		return err
	}
	return errors.Join(
		web.build(program, filepath.Join(dist, "goprefix.wasm")),
		copyFile(loader, filepath.Join(dist, "wasm_exec.js")),
		copyNotices(dist, program, web),
	)
}
