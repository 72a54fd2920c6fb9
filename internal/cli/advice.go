package cli

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/goprefix/goprefix/internal/cli/files"
	"github.com/goprefix/goprefix/internal/cli/flags"
	"github.com/goprefix/goprefix/internal/typo"
)

// flagError adds to an unknown flag what to write instead.
func flagError(err error, set *flags.Set) error {
	unknown, ok := errors.AsType[flags.UnknownError](err)
	if !ok {
		return usageError(err.Error())
	}
	name, advice := strings.TrimLeft(string(unknown), "-"), "--help lists the flags"
	switch nearest := typo.Nearest(name, set.Names()); {
	case name == "u" || name == "use":
		advice = `goprefix runs no plugins, so leave out "-u autoprefixer"`
	case name == "parser" || name == "stringifier":
		advice = "use --syntax to choose a language"
	case slices.Contains(set.Names(), name):
		advice = "did you mean --" + name + "?"
	case nearest != "":
		advice = "did you mean --" + nearest + "?"
	}
	return usageErrorf("%v; %s", unknown, advice)
}

// checkMissingOperand returns an error if missing, an operand that gave no file, was hardly
// meant as an input. The other operands gave found files.
func (s *settings) checkMissingOperand(operands []string, missing string, found int) error {
	if exists(missing) {
		return nil
	}
	var commands []string
	for _, cmd := range subcommands() {
		commands = append(commands, cmd.name)
	}
	switch command := typo.Nearest(missing, commands); {
	case slices.Contains(commands, missing):
		return usageErrorf("the command comes before its flags: goprefix %s ...", missing)
	case s.poll > 0 && strings.Trim(missing, "0123456789") == "":
		return usageErrorf("the interval follows an equals sign: --poll=%s", missing)
	case !s.toStdout():
		return nil
	case command != "" && missing == operands[0]:
		return usageErrorf("there is no file or command %q; did you mean %q?", missing, command)
	case found == 1 && len(operands) == 2 && missing == operands[1] && !files.IsGlob(missing):
		return usageErrorf("%s does not exist; to write it, use -o %[1]s", missing)
	}
	return nil
}

// checkFileFlags returns an error if a flag that takes a file was given something else.
func (s *settings) checkFileFlags() error {
	if isFolder(s.output) {
		return usageErrorf("-o takes a file; to write into the folder %s, use -d", s.output)
	}
	config := s.options.Config
	if name := filepath.Base(config); isFolder(config) || strings.HasPrefix(name, "postcss.config.") || strings.HasPrefix(name, ".postcssrc") {
		return usageError("--config takes a Browserslist config file; a PostCSS config is not read, so turn its options into flags")
	}
	return nil
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

func isFolder(path string) bool {
	if path == "" {
		return false
	}
	info, err := os.Stat(path)
	return err == nil && info.IsDir() || os.IsPathSeparator(path[len(path)-1])
}
