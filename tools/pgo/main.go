// Pgo records a CPU profile of the library on the corpus, which guides the
// compiler when it builds the command. Run it with "make pgo".
package main

import (
	"bytes"
	"flag"
	"log"
	"os"
	"runtime/pprof"
	"time"

	"github.com/goprefix/goprefix/prefixer"
	"github.com/goprefix/goprefix/tools/internal/npm"
)

// workloads share the profile roughly as they share real use.
var workloads = []struct {
	query   string
	maps    prefixer.MapMode
	perFile time.Duration
}{
	{"defaults", prefixer.MapNone, 1200 * time.Millisecond},
	{"defaults", prefixer.MapExternal, 400 * time.Millisecond},
	{">= 0%", prefixer.MapNone, 400 * time.Millisecond},
}

func main() {
	log.SetFlags(0)
	out := flag.String("o", "cmd/goprefix/default.pgo", "the `file` to write")
	flag.Parse()
	if err := record(*out); err != nil {
		log.Fatal("pgo: ", err)
	}
}

func record(out string) error {
	if err := npm.PinEnvironment(); err != nil {
		return err
	}
	corpus, err := npm.Corpus()
	if err != nil {
		return err
	}
	var profile bytes.Buffer
	if err := pprof.StartCPUProfile(&profile); err != nil {
		return err
	}
	err = work(corpus)
	pprof.StopCPUProfile()
	if err != nil {
		return err
	}
	return os.WriteFile(out, profile.Bytes(), 0o644)
}

func work(corpus []npm.Sheet) error {
	for _, w := range workloads {
		p, err := prefixer.New(prefixer.Options{Browsers: []string{w.query}, Map: w.maps})
		if err != nil {
			return err
		}
		for _, sheet := range corpus {
			for start := time.Now(); time.Since(start) < w.perFile; {
				if _, err := p.Process(sheet.CSS, prefixer.File{Path: sheet.Path, OutPath: sheet.Path + ".out"}); err != nil {
					return err
				}
			}
		}
	}
	return nil
}
