// Bench times goprefix beside Autoprefixer, Lightning CSS and esbuild, and prints the
// ratios with their goals. Run it with "make bench".
//
// The tools take turns on each file, so that a busy machine slows them alike. A
// file's time is the median of those turns, and a ratio is the geometric mean
// over the files.
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"slices"
	"strings"

	"github.com/goprefix/goprefix/tools/internal/node"
	"github.com/goprefix/goprefix/tools/internal/npm"
)

// largeFile is the size above which a file counts towards most ratios.
const largeFile = 100_000

// The names of the tools.
const (
	goprefix     = "goprefix"
	autoprefixer = "Autoprefixer"
	postcssCLI   = "postcss-cli"
	lightning    = "Lightning CSS"
	esbuild      = "esbuild"
)

type measure struct {
	name string
	run  func(*bench) ([]ratio, error)
}

var measures = []measure{
	{"library", (*bench).library},
	{"guards", (*bench).guards},
	{"command", (*bench).command},
	{"startup", (*bench).startup},
	{"memory", (*bench).memory},
	{"cores", (*bench).cores},
	{"old", (*bench).oldBrowsers},
	{"maps", (*bench).sourceMaps},
	{"bundle", (*bench).bundle},
	{"lint", (*bench).lint},
}

// bench holds what the measures share.
type bench struct {
	rounds int
	binary string
	// dir is a temporary folder, above which no config lies.
	dir    string
	corpus []npm.Sheet
	timer  *node.Worker[timerRequest, timerReply]
}

func main() {
	log.SetFlags(0)
	var b bench
	var names []string
	for _, m := range measures {
		names = append(names, m.name)
	}
	only := flag.String("only", "library,guards,command,memory,old,maps", "the `measures` to run, of "+strings.Join(names, ", "))
	flag.IntVar(&b.rounds, "rounds", 5, "how many turns each tool gets on a file")
	flag.StringVar(&b.binary, "bin", "bin/goprefix", "the goprefix `command` to time")
	flag.Parse()

	chosen := strings.Split(*only, ",")
	for _, name := range chosen {
		if !slices.Contains(names, name) {
			log.Fatalf("bench: no measure %q: choose from %s", name, strings.Join(names, ", "))
		}
	}
	if b.rounds < 1 {
		log.Fatal("bench: -rounds must be at least 1")
	}
	if err := b.run(chosen); err != nil {
		log.Fatal("bench: ", err)
	}
}

func (b *bench) run(chosen []string) (err error) {
	if err := npm.PinEnvironment(); err != nil {
		return err
	}
	if b.corpus, err = npm.Corpus(); err != nil {
		return err
	}
	if b.dir, err = os.MkdirTemp("", "goprefix-bench-"); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(b.dir)) }()
	if b.binary, err = b.install(b.binary); err != nil {
		return err
	}
	if b.timer, err = node.Start[timerRequest, timerReply]("bench/timer.js"); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, b.timer.Close()) }()

	if err := printSetting(); err != nil {
		return err
	}
	var ratios []ratio
	for _, m := range measures {
		if slices.Contains(chosen, m.name) {
			more, err := m.run(b)
			if err != nil {
				return fmt.Errorf("%s: %w", m.name, err)
			}
			ratios = append(ratios, more...)
		}
	}
	printRatios(ratios)
	return nil
}

// large returns the corpus files above [largeFile].
func (b *bench) large() []npm.Sheet {
	return slices.DeleteFunc(slices.Clone(b.corpus), func(s npm.Sheet) bool { return len(s.CSS) <= largeFile })
}
