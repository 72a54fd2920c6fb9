package files

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/goprefix/goprefix/prefixer"
)

// Finder turns the operands of a command into files.
type Finder struct {
	// Dotfiles lets wildcards match names that start with a dot.
	Dotfiles bool
	// Skip is a folder that wildcards do not enter: that of the outputs.
	Skip string
}

// Input is a file to process.
type Input struct {
	// Path is spelled as the operand spelled it.
	Path string
	// Named says that an operand is this very file, not a folder or a glob.
	Named bool
}

// Found is what some operands stand for.
type Found struct {
	// Inputs are in the order of the operands, and by name within each. A
	// file that two operands match is listed twice.
	Inputs []Input
	// Folders are those in which a new file could change the result.
	Folders []string
	// Errors has one entry for each operand or folder that gave no files.
	Errors []*fs.PathError
}

// Find expands files, folders and globs. A folder stands for the .css files
// below it. An operand that starts with "!" is a glob of files to leave out.
func (f Finder) Find(operands []string) Found {
	var found Found
	var excluded []glob
	for _, operand := range operands {
		// A name that exists is never a glob, so "[id].css" is safe.
		info, err := os.Stat(operand)
		switch {
		case err == nil && info.IsDir():
			f.expand(&found, operand, glob{operand, "**/*.[cC][sS][sS]"}, f.noCSS)
		case err == nil:
			found.Inputs = append(found.Inputs, Input{Path: operand, Named: true})
			found.Folders = append(found.Folders, filepath.Dir(operand))
		case strings.HasPrefix(operand, "!"):
			g, err := parseExclusion(operand)
			if err != nil { // Some inputs were meant to be left alone, so none is safe.
				return Found{Errors: []*fs.PathError{{Op: "find", Path: operand, Err: err}}}
			}
			excluded = append(excluded, g)
		case IsGlob(operand):
			if g, err := parseGlob(operand); err != nil {
				found.fail(operand, err)
			} else {
				f.expand(&found, operand, g, func(string) string { return "no file matches this glob" })
			}
		default:
			found.fail(operand, Cause(err))
			found.Folders = append(found.Folders, filepath.Dir(operand))
		}
	}
	var names Resolver
	for _, g := range excluded {
		matches := g.matcher(&names)
		found.Inputs = slices.DeleteFunc(found.Inputs, func(in Input) bool { return matches(in.Path) })
	}
	return found
}

// noCSS says which glob would take the other sources in a folder.
func (f Finder) noCSS(folder string) string {
	var all Found
	f.expand(&all, folder, glob{folder, "**/*"}, func(string) string { return "" })
	var extensions []string
	for _, in := range all.Inputs {
		if ext := filepath.Ext(in.Path); prefixer.SyntaxOf(ext) > prefixer.SyntaxCSS && !slices.Contains(extensions, ext[1:]) {
			extensions = append(extensions, ext[1:])
		}
	}
	if len(extensions) == 0 {
		return "no .css file in this folder"
	}
	slices.Sort(extensions)
	list := strings.Join(extensions, ",")
	if len(extensions) > 1 {
		list = "{" + list + "}"
	}
	return `no .css file in this folder; for its other sources, use the glob "` + filepath.ToSlash(Join(folder, "**")) + "/*." + list + `"`
}

func (found *Found) fail(path string, err error) {
	found.Errors = append(found.Errors, &fs.PathError{Op: "find", Path: path, Err: err})
}

func (f Finder) expand(found *Found, operand string, g glob, noMatch func(base string) string) {
	base, pattern := g.base, g.pattern
	view := &tree{
		base:     base,
		found:    found,
		dotfiles: f.Dotfiles || strings.Contains("/"+pattern, "/."),
		packages: strings.Contains(pattern, "node_modules"),
	}
	if f.Skip != "" {
		view.skip, _ = os.Stat(f.Skip) // If it is absent, there is nothing to skip.
	}
	found.Folders = append(found.Folders, base)
	matches, err := doublestar.Glob(view, pattern, doublestar.WithFilesOnly(), doublestar.WithNoFollow())
	if err == nil && len(matches) == 0 {
		err = errors.New(noMatch(base))
	}
	if err != nil {
		found.fail(operand, err)
	}
	slices.Sort(matches)
	for _, match := range matches {
		found.Inputs = append(found.Inputs, Input{Path: view.path(match)})
	}
}

// tree is the folder base as wildcards see it. It notes in found each folder
// that is listed or cannot be.
type tree struct {
	base               string
	found              *Found
	skip               fs.FileInfo
	dotfiles, packages bool

	// A "**" lists each folder twice running: for files, then for folders.
	lastName    string
	lastEntries []fs.DirEntry
}

func (t *tree) path(name string) string { return Join(t.base, filepath.FromSlash(name)) }

func (t *tree) Open(name string) (fs.File, error) { return os.Open(t.path(name)) }

func (t *tree) Stat(name string) (fs.FileInfo, error) { return os.Stat(t.path(name)) }

func (t *tree) ReadDir(name string) ([]fs.DirEntry, error) {
	if name == t.lastName {
		return t.lastEntries, nil
	}
	dir := t.path(name)
	entries, err := os.ReadDir(dir)
	if errors.Is(err, fs.ErrPermission) {
		t.found.fail(dir, Cause(err))
	}
	t.found.Folders = append(t.found.Folders, dir)
	t.lastName = name
	t.lastEntries = slices.DeleteFunc(entries, func(entry fs.DirEntry) bool { return t.hides(dir, entry) })
	return t.lastEntries, err
}

func (t *tree) hides(dir string, entry fs.DirEntry) bool {
	name := entry.Name()
	if name[0] == '.' && !t.dotfiles || name == "node_modules" && !t.packages {
		return true
	}
	if entry.Type()&(fs.ModeNamedPipe|fs.ModeSocket|fs.ModeDevice) != 0 {
		return true // Reading one could wait for ever.
	}
	if entry.Type() == fs.ModeSymlink { // A package manager links to folders such as animate.css.
		info, err := os.Stat(Join(dir, name))
		return err == nil && !info.Mode().IsRegular()
	}
	if t.skip == nil || !entry.IsDir() {
		return false
	}
	info, err := entry.Info()
	return err == nil && os.SameFile(info, t.skip)
}
