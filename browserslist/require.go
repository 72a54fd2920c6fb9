package browserslist

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/goprefix/goprefix/browserslist/internal/literal"
)

const modulesDir = "node_modules"

// require finds the file of a module that a query names. Like Browserslist, it
// looks from the working directory first, and then from [Options.Path].
func (r *resolver) require(name string) (string, error) {
	return memoize(&r.required, name, func() (string, error) {
		starts := []string{r.disk.abs(""), r.disk.folderOf(r.opts.Path)}
		if r.opts.FS != nil {
			starts = slices.Insert(starts, 0, filepath.Dir(r.opts.Path))
		}
		if path, err := r.findModule(name, starts...); path != "" || err != nil {
			return path, err
		}
		if isPath(name) {
			return "", fmt.Errorf("there is no module at %s", quote(name))
		}
		return "", fmt.Errorf("cannot find %s in any node_modules folder; install it, or paste its queries in", quote(name))
	})
}

func isPath(name string) bool { return filepath.IsAbs(name) || strings.HasPrefix(name, ".") }

// findModule looks for a module as Node.js does, from each folder in turn. It
// returns "" if there is none.
func (r *resolver) findModule(name string, starts ...string) (path string, err error) {
	if filepath.IsAbs(name) {
		return r.moduleAt(name)
	}
	folders := starts
	if !isPath(name) {
		folders = r.moduleFolders(starts)
	}
	for i := 0; i < len(folders) && name != "" && path == "" && err == nil; i++ {
		if isPath(name) {
			path, err = r.moduleAt(filepath.Join(folders[i], name))
		} else {
			path, err = r.moduleIn(folders[i], name)
		}
	}
	return path, err
}

// moduleFolders lists where packages may be installed, nearest first.
func (r *resolver) moduleFolders(starts []string) (folders []string) {
	for _, start := range starts {
		for dir := range upward(start) {
			folders = append(folders, filepath.Join(dir, modulesDir))
		}
	}
	for _, dir := range filepath.SplitList(os.Getenv("NODE_PATH")) {
		if dir != "" {
			folders = append(folders, r.disk.abs(dir))
		}
	}
	return folders
}

// moduleIn returns "" if the node_modules folder lacks the module.
func (r *resolver) moduleIn(modules, name string) (string, error) {
	pkg, subpath := splitModuleName(name)
	dir := filepath.Join(modules, pkg)
	manifest, err := r.manifestOf(dir)
	if err != nil {
		return "", err
	}
	exports := manifest.Get("exports")
	if !exports.Truthy() {
		return r.moduleAt(filepath.Join(modules, name))
	}
	target := exported(exports, "."+subpath)
	if path := filepath.Join(dir, target); strings.HasPrefix(target, "./") && r.disk.isFile(path) {
		return path, nil
	}
	return "", fmt.Errorf("%s does not export a file for %s", filepath.Join(dir, packageFile), quote(name))
}

// splitModuleName splits "@scope/pkg/file" into "@scope/pkg" and "/file".
func splitModuleName(name string) (pkg, subpath string) {
	start := 0
	if name[0] == '@' {
		start = strings.IndexByte(name, '/') + 1
	}
	end := start + span(name[start:], func(c byte) bool { return c != '/' })
	return name[:end], name[end:]
}

// moduleAt tries a path as a file, then as a package with a main file, then as
// a folder with an index.
func (r *resolver) moduleAt(path string) (string, error) {
	if file := r.firstFile(path, path+".js", path+".json"); file != "" {
		return file, nil
	}
	manifest, err := r.manifestOf(path)
	if err != nil {
		return "", err
	}
	if main := manifest.Get("main"); main.Kind == literal.String && main.Text != "" {
		main := filepath.Join(path, main.Text)
		if file := r.firstFile(main, main+".js", main+".json", filepath.Join(main, "index.js"), filepath.Join(main, "index.json")); file != "" {
			return file, nil
		}
	}
	return r.firstFile(filepath.Join(path, "index.js"), filepath.Join(path, "index.json")), nil
}

func (r *resolver) firstFile(paths ...string) string {
	for _, path := range paths {
		if r.disk.isFile(path) {
			return path
		}
	}
	return ""
}

func (r *resolver) manifestOf(dir string) (literal.Value, error) {
	path := filepath.Join(dir, packageFile)
	return memoize(&r.manifests, path, func() (literal.Value, error) {
		if !r.disk.isFile(path) {
			return literal.Value{}, nil
		}
		src, err := r.disk.read(path)
		if err != nil {
			return literal.Value{}, err
		}
		return src.parseJSON()
	})
}

// exported returns the file that the "exports" of a package give for a subpath
// such as "." or "./modern", or "".
func exported(exports literal.Value, subpath string) string {
	if len(exports.Members) == 0 || !strings.HasPrefix(exports.Members[0].Key, ".") {
		exports = literal.Value{Members: []literal.Member{{Key: ".", Value: exports}}}
	}
	if exact := exports.Get(subpath); exact.Kind != literal.Missing {
		return requiredTarget(exact)
	}
	target, longest := "", -1
	for _, pattern := range exports.Members {
		prefix, suffix, isPattern := strings.Cut(pattern.Key, "*")
		rest, hasPrefix := strings.CutPrefix(subpath, prefix)
		star, hasSuffix := strings.CutSuffix(rest, suffix)
		if rank := len(prefix)<<16 + len(suffix); isPattern && hasPrefix && hasSuffix && star != "" && rank > longest {
			target, longest = strings.Replace(requiredTarget(pattern.Value), "*", star, 1), rank
		}
	}
	return target
}

// requiredTarget picks, among conditions and fallbacks, the file for require.
func requiredTarget(target literal.Value) string {
	choices := target.Items
	for _, condition := range target.Members {
		if key := condition.Key; key == "node" || key == "require" || key == "module-sync" || key == "default" {
			choices = append(choices, condition.Value)
		}
	}
	for _, choice := range choices {
		if file := requiredTarget(choice); file != "" {
			return file
		}
	}
	if target.Kind == literal.String {
		return target.Text
	}
	return ""
}
