package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
)

// eval returns the value of a JavaScript expression that may require the
// pinned packages. They pack their data in private formats that change between
// releases, so only their own code can read it.
func eval[T any](g *generator, expression string) (T, error) {
	var value T
	cmd := exec.Command("node", "-e", "process.stdout.write(JSON.stringify("+expression+"))")
	cmd.Dir, cmd.Stderr = g.npmDir, os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return value, fmt.Errorf("running node in %s: %w", g.npmDir, err)
	}
	if err := json.Unmarshal(out, &value); err != nil {
		return value, fmt.Errorf("reading the value of %s: %w", expression, err)
	}
	return value, nil
}
