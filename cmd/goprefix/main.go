// Goprefix adds the vendor prefixes that a project's browsers need to CSS, and
// removes the ones that they do not. Run "goprefix --help" for its flags.
package main

import (
	"os"

	"github.com/goprefix/goprefix/internal/cli"
)

func main() {
	os.Exit(cli.Main(os.Args[1:]))
}
