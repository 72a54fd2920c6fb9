package cli

import (
	"path/filepath"
	"strings"

	"github.com/goprefix/goprefix/internal/cli/files"
)

// output is a file that a job may write: its CSS or its map.
type output struct {
	path string
	job  job
}

// withoutConflicts makes sure that no job writes a file that another one reads or
// writes, under any name. A wildcard that matched the output of an earlier run is
// no conflict: that file is not an input.
func (s *settings) withoutConflicts(jobs []job, inputs []files.Input, names *files.Resolver) ([]job, error) {
	outputs := make(map[string]output, len(jobs))
	for _, j := range jobs {
		for _, path := range s.writtenBy(j) {
			key := names.Key(path)
			if first, taken := outputs[key]; taken {
				return nil, s.collision(first, output{path, j})
			}
			outputs[key] = output{path, j}
		}
	}
	kept := jobs[:0]
	for i, j := range jobs {
		switch out, isOutput := outputs[names.Key(j.in)]; {
		case !isOutput || out == output{j.out, j}:
			j.inPlace = isOutput && (j.in == j.out || files.Size(j.in) >= 0) // A terminal is both, too.
			kept = append(kept, j)
		case !strings.EqualFold(absolute(out.path), absolute(j.in)):
			return nil, usageErrorf("%s, the output of %s, is the input %s through a link", out.path, out.job.in, j.in)
		case inputs[i].Named:
			return nil, usageErrorf("%s is an input, and also the output of %s", j.in, out.job.in)
		}
	}
	return kept, nil
}

func (s *settings) writtenBy(j job) []string {
	if s.mapNone || s.mapInline {
		return []string{j.out}
	}
	return []string{j.out, j.mapPath()}
}

func (s *settings) collision(a, b output) error {
	if !strings.EqualFold(a.path, b.path) {
		return usageErrorf("the outputs %s and %s are one file through a link", a.path, b.path)
	}
	advice := ""
	if s.base == "" && filepath.Dir(a.job.in) != filepath.Dir(b.job.in) {
		advice = "; --base keeps their folders apart"
	}
	return usageErrorf("%s and %s would both be written to %s%s", a.job.in, b.job.in, b.path, advice)
}
