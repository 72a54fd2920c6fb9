package cli

import (
	"errors"
	"strconv"
	"time"

	"github.com/goprefix/goprefix/internal/cli/flags"
	"github.com/goprefix/goprefix/prefixer"
)

const defaultPollInterval = 250 * time.Millisecond

// settings holds the flags of the main command.
type settings struct {
	options prefixer.Options

	output, dir, base, ext string
	replace, check, diff   bool
	dotfiles               bool

	mapExternal, mapInline, mapNone bool

	watch bool
	poll  time.Duration // 0 waits for events instead

	verbose, version bool
}

func (s *settings) declare(set *flags.Set) {
	set.Group("Files")
	set.String(&s.output, flags.Flag{Name: "output", Short: 'o', Arg: "FILE", Help: "write to this file"})
	set.String(&s.dir, flags.Flag{Name: "dir", Short: 'd', Arg: "DIR", Help: "write into this folder"})
	set.String(&s.base, flags.Flag{Name: "base", Arg: "DIR", Help: "with -d, keep the inputs' paths below this folder"})
	set.String(&s.ext, flags.Flag{Name: "ext", Arg: "EXT", Help: "with -d, give the outputs this extension"})
	set.Bool(&s.replace, flags.Flag{Name: "replace", Short: 'r', Help: "rewrite the inputs in place"})
	set.Bool(&s.check, flags.Flag{Name: "check", Help: "write nothing; exit 1 if a file would change"})
	set.Bool(&s.diff, flags.Flag{Name: "diff", Help: "like --check, and print the changes"})
	set.Bool(&s.watch, flags.Flag{Name: "watch", Short: 'w', Help: "rebuild when an input or a config changes"})
	set.Func(flags.Flag{Name: "poll", Arg: "MS", Optional: true, Help: "watch by polling, for mounts that send no events"}, s.setPoll)
	set.Bool(&s.dotfiles, flags.Flag{Name: "include-dotfiles", Help: "let folders and globs match names with a leading dot"})
	declareSyntaxFlag(set, &s.options)

	declareTargetFlags(set, &s.options)
	declarePrefixFlags(set, &s.options)

	set.Group("Source maps (default: in the form in which one came in)")
	set.Bool(&s.mapExternal, flags.Flag{Name: "map", Short: 'm', Help: "write a map beside the output"})
	set.Bool(&s.mapInline, flags.Flag{Name: "map-inline", Help: "write a map inside the output"})
	set.Bool(&s.mapNone, flags.Flag{Name: "no-map", Help: "write no map, and remove the link to one"})

	set.Group("Messages")
	set.Bool(&s.verbose, flags.Flag{Name: "verbose", Help: "name each file, and each guard that acted"})
	set.Bool(&s.version, flags.Flag{Name: "version", Help: "print the version and the date of the browser data"})
}

func (s *settings) setPoll(milliseconds string) error {
	s.watch, s.poll = true, defaultPollInterval
	if milliseconds == "" {
		return nil
	}
	n, err := strconv.ParseUint(milliseconds, 10, 32)
	if err != nil || n == 0 {
		return errors.New("takes a number of milliseconds, as in --poll=500")
	}
	s.poll = time.Duration(n) * time.Millisecond
	return nil
}

// normalize refuses flags that contradict each other, and fills in what they
// imply.
func (s *settings) normalize(fromStdin bool) error {
	if countTrue(s.output != "", s.dir != "", s.replace) > 1 {
		return usageError("-o, -d and -r exclude each other")
	}
	if s.output == "-" {
		s.output = ""
	}
	if s.dryRun() && s.toStdout() && !fromStdin {
		s.replace = true
	}
	switch {
	case s.mapExternal:
		s.options.Map = prefixer.MapExternal
	case s.mapInline:
		s.options.Map = prefixer.MapInline
	case s.mapNone:
		s.options.Map = prefixer.MapNone
	case s.dryRun() && s.output == "" && s.dir == "":
		s.options.Map = prefixer.MapKeep
	}
	s.options.LogEdits = s.check || s.verbose
	return s.checkConflicts(fromStdin)
}

func (s *settings) checkConflicts(fromStdin bool) error {
	switch {
	case countTrue(s.mapExternal, s.mapInline, s.mapNone) > 1:
		return usageError("-m, --map-inline and --no-map exclude each other")
	case s.dir == "" && (s.base != "" || s.ext != ""):
		return usageError("--base and --ext need -d")
	case fromStdin && (s.dir != "" || s.replace || s.watch):
		return usageError("-d, -r and -w need a file, folder or glob, not standard input")
	case s.watch && s.dryRun():
		return usageError("-w cannot be used with --check or --diff")
	case s.watch && s.toStdout():
		return usageError("-w needs -o, -d or -r")
	case s.mapExternal && s.toStdout():
		return usageError("-m needs -o, -d or -r; for standard output, use --map-inline")
	}
	return s.checkFileFlags()
}

func (s *settings) toStdout() bool { return s.output == "" && s.dir == "" && !s.replace }

func (s *settings) hasMapFlag() bool { return s.mapExternal || s.mapInline || s.mapNone }

func (s *settings) dryRun() bool { return s.check || s.diff }

func countTrue(conditions ...bool) int {
	n := 0
	for _, condition := range conditions {
		if condition {
			n++
		}
	}
	return n
}
