// Package node talks to long-lived Node scripts, one line of JSON each way, so
// that Node starts and warms up only once.
package node

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/goprefix/goprefix/tools/internal/npm"
)

// Worker is a running script that answers each Request with a Reply. It is not
// safe for concurrent use.
type Worker[Request, Reply any] struct {
	cmd      *exec.Cmd
	stdin    io.Closer
	requests *json.Encoder
	replies  *json.Decoder
}

// Start runs a script, named by its path from the tools folder.
func Start[Request, Reply any](script string) (*Worker[Request, Reply], error) {
	cmd := exec.Command("node", filepath.Join(npm.Tools(), script))
	cmd.Stderr = os.Stderr
	stdin, err := cmd.StdinPipe()
	if err != nil {
		return nil, err
	}
	stdout, err := cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	return &Worker[Request, Reply]{cmd, stdin, json.NewEncoder(stdin), json.NewDecoder(stdout)}, nil
}

// Ask sends a request and waits for its reply.
func (w *Worker[Request, Reply]) Ask(request Request) (Reply, error) {
	var reply Reply
	err := w.requests.Encode(request)
	if err == nil {
		err = w.replies.Decode(&reply)
	}
	if err != nil {
		return reply, fmt.Errorf("%s: %w", w.cmd, err)
	}
	return reply, nil
}

// Close ends the script.
func (w *Worker[Request, Reply]) Close() error {
	return errors.Join(w.stdin.Close(), w.cmd.Wait())
}
