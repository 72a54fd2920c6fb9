package cli

import (
	"os"

	"github.com/goprefix/goprefix/internal/cli/files"
	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/hugepage"
)

// input is a stylesheet as a job read it.
type input struct {
	text []byte
	// mapStamp is that of the incoming map, if the job is in place and may replace it.
	mapStamp files.Stamp
}

// memoryPerByte is room for a byte of input, its share of the tree, and its
// output.
const memoryPerByte = 8

// read returns a job's input. If the process ends after this job, say so with
// only, and the memory for all of it is reserved in one step.
func (c *console) read(j job, only bool) ([]byte, error) {
	f := c.stdin
	if j.in != "" {
		var err error
		if f, err = os.Open(j.in); err != nil {
			return nil, readError(j.in, err)
		}
		defer f.Close()
	}
	// One byte too many makes the library name its limit.
	src, err := files.ReadAll(f, css.MaxSize+1, func(capacity int) []byte {
		if only {
			hugepage.Reserve(memoryPerByte * capacity)
		}
		return hugepage.Make[byte](capacity)
	})
	if err != nil {
		return nil, readError(j.name(), err)
	}
	return src, nil
}
