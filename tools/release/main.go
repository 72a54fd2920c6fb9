// Release builds what is published beside the source. Run it from the root of
// the checkout:
//
//	release npm VERSION [PLATFORM ...]   writes the tarballs to dist/npm
//	release playground                   writes the page to dist/playground
//	release licenses FILE                writes the licences for the release archives
//
// A platform is named as in npm, such as linux-x64. With none, all are built.
package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "release:", err)
		os.Exit(1)
	}
}

func run(args []string) error {
	switch {
	case len(args) >= 2 && args[0] == "npm":
		return packNPM("dist/npm", args[1], args[2:])
	case len(args) == 1 && args[0] == "playground":
		return buildPlayground("dist/playground")
	case len(args) == 2 && args[0] == "licenses":
		return writeLicenses(args[1], "./cmd/...", platforms...)
	}
	return errors.New("usage: release npm VERSION [PLATFORM ...] | release playground | release licenses FILE")
}

// goroot returns the path of a file that comes with Go.
func goroot(name string) (string, error) {
	root, err := output(nil, "go", "env", "GOROOT")
	return filepath.Join(strings.TrimSpace(root), name), err
}

func copyFile(from, to string) error {
	text, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	return os.WriteFile(to, text, 0o666)
}

// output runs a program with further environment variables.
func output(env []string, name string, args ...string) (string, error) {
	cmd := exec.Command(name, args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), env...), os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%s: %w", cmd, err)
	}
	return string(out), nil
}
