package cli

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/goprefix/goprefix/internal/cli/files"
	"github.com/goprefix/goprefix/internal/diag"
)

// job is one stylesheet to process. An empty path is a standard stream.
type job struct {
	in, out string
}

func (j job) name() string {
	if j.in == "" {
		return stdinName
	}
	return j.in
}

// named gives a message about the job's input the name of that input.
func (j job) named(m diag.Message) diag.Message {
	if m.File == j.in && !isAboutTargets(m) {
		m.File = j.name()
	}
	return m
}

// plan is the work that the operands ask for.
type plan struct {
	jobs []job
	// errors are about operands that gave no file. They do not stop the jobs.
	errors []error
	// folders are those in which a new file could change the plan.
	folders []string
}

// plan pairs each input with its output. It fails if the pairs conflict, so
// that nothing is written then.
func (s *settings) plan(operands []string) (plan, error) {
	found := files.Finder{Dotfiles: s.dotfiles, Skip: s.dir}.Find(operands)
	p := plan{folders: found.Folders}
	for _, err := range found.Errors {
		if err := s.checkMissingOperand(operands, err.Path, len(found.Inputs)); err != nil {
			return p, err
		}
		p.errors = append(p.errors, readError(err.Path, err))
	}
	inputs := found.Inputs
	if len(inputs) == 0 && len(p.errors) == 0 && !slices.ContainsFunc(operands, isIncluding) {
		return p, usageError(`a glob that starts with "!" only leaves files out; name some inputs too`)
	}
	cwd := workdir("")
	if len(inputs) > 1 || s.base != "" {
		dir, err := os.Getwd()
		if err != nil {
			return p, readError(".", err)
		}
		cwd = workdir(dir)
		inputs = cwd.distinct(inputs, s.replace)
	}
	var err error
	p.jobs, err = s.pair(inputs, cwd)
	return p, err
}

func isIncluding(operand string) bool { return !strings.HasPrefix(operand, "!") }

func (s *settings) pair(inputs []files.Input, cwd workdir) ([]job, error) {
	if len(inputs) > 1 && s.dir == "" && !s.replace {
		return nil, usageErrorf("%d inputs need -d or -r, since each has an output of its own", len(inputs))
	}
	jobs := make([]job, len(inputs))
	for i, in := range inputs {
		out, err := s.outputOf(in.Path, cwd)
		if err != nil {
			return nil, err
		}
		jobs[i] = job{in: in.Path, out: out}
	}
	if len(jobs) == 1 || s.replace {
		return jobs, nil
	}
	return s.withoutConflicts(jobs, inputs, cwd)
}

func (s *settings) outputOf(in string, cwd workdir) (string, error) {
	if s.replace {
		return in, nil
	}
	if s.dir == "" {
		return s.output, nil
	}
	name := filepath.Base(in)
	if s.base != "" {
		var err error
		if name, err = filepath.Rel(cwd.abs(s.base), cwd.abs(in)); err != nil || !filepath.IsLocal(name) || name == "." {
			return "", usageErrorf("%s is not inside --base %s", in, s.base)
		}
	}
	if s.ext != "" {
		name = strings.TrimSuffix(name, filepath.Ext(name)) + "." + strings.TrimPrefix(s.ext, ".")
	}
	return files.Join(s.dir, name), nil
}

// withoutConflicts makes sure that no job writes a file that another one reads
// or writes. A wildcard that matched the output of an earlier run is no
// conflict: that file is not an input.
func (s *settings) withoutConflicts(jobs []job, inputs []files.Input, cwd workdir) ([]job, error) {
	writers := make(map[string]job, len(jobs))
	for _, j := range jobs {
		out := foldCase(cwd.abs(j.out))
		if first, taken := writers[out]; taken {
			return nil, s.collision(first, j)
		}
		writers[out] = j
	}
	kept := jobs[:0]
	for i, j := range jobs {
		switch writer, isOutput := writers[foldCase(cwd.abs(j.in))]; {
		case !isOutput || writer == j:
			kept = append(kept, j)
		case inputs[i].Named:
			return nil, usageErrorf("%s is an input, and also the output of %s", j.in, writer.in)
		}
	}
	return kept, nil
}

// foldCase makes App.css and app.css one name where they are usually one file.
func foldCase(path string) string {
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		return strings.ToLower(path)
	}
	return path
}

func (s *settings) collision(a, b job) error {
	advice := ""
	if s.base == "" && filepath.Dir(a.in) != filepath.Dir(b.in) {
		advice = "; --base keeps their folders apart"
	}
	return usageErrorf("%s and %s would both be written to %s%s", a.in, b.in, b.out, advice)
}

// workdir is the working directory, which [filepath.Abs] would ask the system
// for once a file.
type workdir string

func (w workdir) abs(path string) string {
	if filepath.IsAbs(path) {
		return filepath.Clean(path)
	}
	return filepath.Join(string(w), path)
}

// distinct keeps the first mention of each file. A link that is rewritten in
// place counts as its target.
func (w workdir) distinct(inputs []files.Input, inPlace bool) []files.Input {
	seen := make(map[string]bool, len(inputs))
	return slices.DeleteFunc(inputs, func(in files.Input) bool {
		path := in.Path
		if inPlace {
			path = files.Real(path)
		}
		path = w.abs(path)
		repeated := seen[path]
		seen[path] = true
		return repeated
	})
}
