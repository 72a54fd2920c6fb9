package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/goprefix/goprefix/tools/internal/npm"
)

func (b *bench) command() ([]ratio, error) {
	t := newTable("Whole command", postcssCLI, lightning, esbuild)
	for _, sheet := range b.large() {
		commands, err := b.commandsFor(sheet)
		if err != nil {
			return nil, err
		}
		if err := t.add(sheet, b.rounds, func(tool string) contender { return running(commands[tool]...) }); err != nil {
			return nil, err
		}
	}
	return []ratio{
		{"whole command, against postcss-cli", t.lead(postcssCLI), 120, 160},
		{"whole command, against Lightning CSS", t.lead(lightning), 5.5, 8},
		{"whole command, against esbuild", t.lead(esbuild), 5.5, 8},
	}, nil
}

func (b *bench) startup() ([]ratio, error) {
	const emptyProgram = "empty program"
	sheet := npm.Sheet{Name: "one-line", CSS: []byte("a { user-select: none }\n")}
	commands, err := b.commandsFor(sheet)
	if err != nil {
		return nil, err
	}
	empty, err := b.build("empty")
	if err != nil {
		return nil, err
	}
	commands[emptyProgram] = []string{empty}
	t := newTable("Start-up", emptyProgram)
	// The gap is a fraction of a millisecond, so it takes more turns to see.
	if err := t.add(sheet, 8*b.rounds, func(tool string) contender { return running(commands[tool]...) }); err != nil {
		return nil, err
	}
	fmt.Printf("goprefix takes %.2f times as long as an empty Go program\n", 1/t.lead(emptyProgram))
	return nil, nil // The whole command has the goals.
}

func (b *bench) memory() ([]ratio, error) {
	largest := slices.MaxFunc(b.corpus, func(x, y npm.Sheet) int { return len(x.CSS) - len(y.CSS) })
	commands, err := b.commandsFor(largest)
	if err != nil {
		return nil, err
	}
	peak, err := b.build("peak")
	if err != nil {
		return nil, err
	}
	megabytes := map[string][]float64{}
	for range b.rounds {
		for _, tool := range []string{goprefix, lightning} {
			out, err := exec.Command(peak, commands[tool]...).Output()
			if err != nil {
				return nil, fmt.Errorf("%s: %w", tool, err)
			}
			bytes, err := strconv.ParseFloat(strings.TrimSpace(string(out)), 64)
			if err != nil {
				return nil, err
			}
			megabytes[tool] = append(megabytes[tool], bytes/1e6)
		}
	}
	ours, theirs := median(megabytes[goprefix]), median(megabytes[lightning])
	fmt.Printf("\nPeak memory on %s: %s %.1f MB, %s %.1f MB\n", largest.Name, goprefix, ours, lightning, theirs)
	return []ratio{{"peak memory on " + largest.Name + ", to Lightning CSS's", ours / theirs, 0.2, 0.15}}, nil
}

// cores prefixes a folder of copies of the small corpus files.
func (b *bench) cores() ([]ratio, error) {
	const files = 1000
	small := slices.DeleteFunc(slices.Clone(b.corpus), func(s npm.Sheet) bool { return len(s.CSS) > largeFile })
	in, out := filepath.Join(b.dir, "in"), filepath.Join(b.dir, "out")
	if err := os.Mkdir(in, 0o700); err != nil {
		return nil, err
	}
	for i := range files {
		if err := os.WriteFile(filepath.Join(in, strconv.Itoa(i)+".css"), small[i%len(small)].CSS, 0o600); err != nil {
			return nil, err
		}
	}
	turn := 0
	on := func(cores int) contender {
		return func() (time.Duration, error) {
			// Emptying one folder instead would leave the file system busy.
			turn++
			cmd := onCores(cores, b.binary, "--no-map", in, "-d", out+strconv.Itoa(turn))
			start := time.Now()
			err := runQuietly(cmd)
			return time.Since(start), err
		}
	}
	times, err := race(2*b.rounds, on(1), on(2))
	if err != nil {
		return nil, err
	}
	fmt.Printf("\n%d files: %.0f ms on one core, %.0f ms on two\n", files, milliseconds(times[0]), milliseconds(times[1]))
	return []ratio{{"1,000 files on two cores, against one core", times[0].Seconds() / times[1].Seconds(), 1.6, 1.9}}, nil
}

// onCores returns a command that is held to some cores. GOMAXPROCS alone lets
// system calls run on the others, but only Linux has taskset.
func onCores(cores int, args ...string) *exec.Cmd {
	if runtime.GOOS == "linux" {
		return exec.Command("taskset", append([]string{"--cpu-list", "0-" + strconv.Itoa(cores-1)}, args...)...)
	}
	cmd := exec.Command(args[0], args[1:]...)
	cmd.Env = append(os.Environ(), "GOMAXPROCS="+strconv.Itoa(cores))
	return cmd
}

func running(args ...string) contender {
	return repeating(func() error { return runQuietly(exec.Command(args[0], args[1:]...)) })
}

// runQuietly sends both outputs to the null device, since reading a pipe would
// add time of our own.
func runQuietly(cmd *exec.Cmd) error {
	if err := cmd.Run(); err != nil {
		return fmt.Errorf("%s: %w", cmd, err)
	}
	return nil
}

// build compiles a program in a folder beside this file as "make build" would.
func (b *bench) build(name string) (string, error) {
	path := filepath.Join(b.dir, "linked", filepath.Base(name))
	cmd := exec.Command("go", "build", "-C", filepath.Join(npm.Tools(), "bench", name), "-trimpath", "-o", path)
	cmd.Env = append(os.Environ(), "CGO_ENABLED=0")
	cmd.Stderr = os.Stderr
	if err := cmd.Run(); err != nil {
		return "", err
	}
	return b.install(path)
}

// install copies a program, as unpacking a release does. What the linker has just
// written lies in small pieces in the page cache, and is slower to start.
func (b *bench) install(program string) (string, error) {
	path := filepath.Join(b.dir, filepath.Base(program))
	content, err := os.ReadFile(program)
	if err != nil {
		return "", err
	}
	return path, os.WriteFile(path, content, 0o700)
}
