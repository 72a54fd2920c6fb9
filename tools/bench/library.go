package main

import (
	"errors"
	"fmt"
	"runtime"
	"time"

	"github.com/goprefix/goprefix/prefixer"
	"github.com/goprefix/goprefix/tools/internal/npm"
)

type timerRequest struct {
	Tool   string        `json:"tool"`
	Path   string        `json:"path"`
	Query  string        `json:"query"`
	Map    bool          `json:"map"`
	Length time.Duration `json:"nanoseconds"`
}

type timerReply struct {
	Mean  time.Duration `json:"nanoseconds"`
	Error string        `json:"error"`
}

var errRivalFails = errors.New("left out")

func (b *bench) library() ([]ratio, error) {
	all, err := b.inProcess("In process", b.corpus, "defaults", prefixer.MapNone, autoprefixer, lightning)
	if err != nil {
		return nil, err
	}
	large := all.largeFiles()
	return []ratio{
		{"in process, against warm Autoprefixer", large.lead(autoprefixer), 80, 120},
		{"in process, against Lightning CSS", large.lead(lightning), 14, 20},
		{"in process, against warm Autoprefixer, small files too", all.lead(autoprefixer), 25, 0},
	}, nil
}

func (b *bench) oldBrowsers() ([]ratio, error) {
	t, err := b.inProcess("In process under >= 0%", b.large(), ">= 0%", prefixer.MapNone, autoprefixer)
	return []ratio{{"in process under >= 0%, against warm Autoprefixer", t.lead(autoprefixer), 30, 50}}, err
}

func (b *bench) sourceMaps() ([]ratio, error) {
	t, err := b.inProcess("In process with source maps", b.large(), "defaults", prefixer.MapExternal, autoprefixer)
	return []ratio{{"in process with maps, against warm Autoprefixer", t.lead(autoprefixer), 40, 60}}, err
}

// guards times the default settings against NoGuards, on the whole corpus.
func (b *bench) guards() ([]ratio, error) {
	const noGuards = "no guards"
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	prefixers := map[string]*prefixer.Prefixer{}
	for _, tool := range []string{goprefix, noGuards} {
		p, err := prefixer.New(prefixer.Options{Browsers: []string{"defaults"}, Map: prefixer.MapNone, NoGuards: tool == noGuards})
		if err != nil {
			return nil, err
		}
		prefixers[tool] = p
	}
	t := newTable("In process with and without guards", noGuards)
	for _, sheet := range b.corpus {
		// It takes many short turns to tell a difference of a few percent.
		const split = 10
		enter := func(tool string) contender {
			return repeatingFor(2*turnLength/split, processing(prefixers[tool], sheet))
		}
		if err := t.add(sheet, split*b.rounds, enter); err != nil {
			return nil, err
		}
	}
	return []ratio{{"time in process with guards, to that without", 1 / t.lead(noGuards), 1.05, 1.02}}, nil
}

func processing(p *prefixer.Prefixer, sheet npm.Sheet) func() error {
	return func() error {
		_, err := p.Process(sheet.CSS, prefixer.File{Path: sheet.Path, OutPath: sheet.Path + ".out"})
		return err
	}
}

// inProcess holds goprefix, with its garbage collector, to one core. Node is
// free to collect and compile on others.
func (b *bench) inProcess(title string, sheets []npm.Sheet, query string, maps prefixer.MapMode, rivals ...string) (table, error) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	t := newTable(title, rivals...)
	p, err := prefixer.New(prefixer.Options{Browsers: []string{query}, Map: maps})
	if err != nil {
		return t, err
	}
	request := timerRequest{Tool: autoprefixer, Path: sheets[0].Path, Query: query, Map: maps != prefixer.MapNone}
	// One turn is not enough for Node to compile Autoprefixer's hot paths.
	if _, err := b.inNode(request, 3*time.Second); err != nil {
		return t, err
	}
	for _, sheet := range sheets {
		err := t.add(sheet, b.rounds, func(tool string) contender {
			if tool != goprefix {
				return func() (time.Duration, error) {
					request.Tool, request.Path = tool, sheet.Path
					return b.inNode(request, turnLength)
				}
			}
			return repeating(processing(p, sheet))
		})
		if errors.Is(err, errRivalFails) {
			fmt.Println(err)
		} else if err != nil {
			return t, err
		}
	}
	return t, nil
}

func (b *bench) inNode(request timerRequest, length time.Duration) (time.Duration, error) {
	request.Length = length
	reply, err := b.timer.Ask(request)
	if err == nil && reply.Error != "" {
		err = fmt.Errorf("%w, as %s fails: %s", errRivalFails, request.Tool, reply.Error)
	}
	return reply.Mean, err
}
