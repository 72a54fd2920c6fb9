package cli

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"github.com/goprefix/goprefix/internal/cli/files"
	"github.com/goprefix/goprefix/internal/diag"
)

// job is one stylesheet to process. An empty path is a standard stream.
type job struct {
	in, out string
	// inPlace says that the two are one file, under any names.
	inPlace bool
}

func (j job) name() string {
	if j.in == "" {
		return stdinName
	}
	return j.in
}

func (j job) mapPath() string { return j.out + ".map" }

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
	var err error
	p.jobs, err = s.pair(inputs)
	return p, err
}

func isIncluding(operand string) bool { return !strings.HasPrefix(operand, "!") }

func (s *settings) pair(inputs []files.Input) ([]job, error) {
	var names files.Resolver
	if len(inputs) > 1 {
		inputs = distinct(inputs, s.replace, &names)
	}
	if len(inputs) > 1 && s.dir == "" && !s.replace {
		return nil, usageErrorf("%d inputs need -d or -r, since each has an output of its own", len(inputs))
	}
	jobs := make([]job, len(inputs))
	for i, in := range inputs {
		out, err := s.outputOf(in.Path)
		if err != nil {
			return nil, err
		}
		jobs[i] = job{in: in.Path, out: out}
	}
	if s.toStdout() {
		return jobs, nil
	}
	return s.withoutConflicts(jobs, inputs, &names)
}

func (s *settings) outputOf(in string) (string, error) {
	if s.replace {
		return in, nil
	}
	if s.dir == "" {
		return s.output, nil
	}
	name := filepath.Base(in)
	if s.base != "" {
		var err error
		if name, err = filepath.Rel(absolute(s.base), absolute(in)); err != nil || !filepath.IsLocal(name) || name == "." {
			return "", usageErrorf("%s is not inside --base %s", in, s.base)
		}
	}
	if s.ext != "" {
		name = strings.TrimSuffix(name, filepath.Ext(name)) + "." + strings.TrimPrefix(s.ext, ".")
	}
	return files.Join(s.dir, name), nil
}

// absolute is [filepath.Abs]. That fails only without a working directory, and then
// no relative path opens either.
func absolute(path string) string {
	abs, _ := filepath.Abs(path)
	return cmp.Or(abs, path)
}

// distinct keeps the first mention of each file. A link that is rewritten in
// place counts as its target.
func distinct(inputs []files.Input, inPlace bool, names *files.Resolver) []files.Input {
	seen := make(map[string]bool, len(inputs))
	return slices.DeleteFunc(inputs, func(in files.Input) bool {
		name := names.ResolveFolder(in.Path)
		if inPlace {
			name = names.Resolve(name)
		}
		repeated := seen[name]
		seen[name] = true
		return repeated
	})
}
