package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/goprefix/goprefix/tools/internal/npm"
)

// lint times "goprefix lint" beside doiuse, on every corpus file.
func (b *bench) lint() ([]ratio, error) {
	const doiuse = "doiuse"
	t := newTable("Lint", doiuse)
	for _, sheet := range b.corpus {
		file := filepath.Join(b.dir, sheet.Name+".css")
		if err := os.WriteFile(file, sheet.CSS, 0o600); err != nil {
			return nil, err
		}
		commands := map[string][]string{
			goprefix: {b.binary, "lint", "--browsers", "defaults", file},
			doiuse:   {"node", filepath.Join(npm.Tools(), "bench", "doiuse.js"), "defaults", file},
		}
		if err := t.add(sheet, b.rounds, func(tool string) contender { return linting(commands[tool]) }); err != nil {
			return nil, err
		}
	}
	return []ratio{{"lint as a command, against doiuse", t.lead(doiuse), 100, 0}}, nil
}

// linting is [running] for a command whose exit status 1 says that it found something.
func linting(args []string) contender {
	return repeating(func() error {
		err := runQuietly(exec.Command(args[0], args[1:]...))
		if exit, ok := errors.AsType[*exec.ExitError](err); ok && exit.ExitCode() == 1 {
			return nil
		}
		return err
	})
}
