package main

// platform is a system with a binary, in the words of Go and of npm.
type platform struct{ goos, goarch, os, cpu string }

var platforms = []platform{
	{"darwin", "amd64", "darwin", "x64"},
	{"darwin", "arm64", "darwin", "arm64"},
	{"linux", "amd64", "linux", "x64"},
	{"linux", "arm64", "linux", "arm64"},
	{"windows", "amd64", "win32", "x64"},
	{"windows", "arm64", "win32", "arm64"},
}

func (p platform) String() string { return p.os + "-" + p.cpu }

// npm/lib/binary.js looks for this name.
func (p platform) packageName() string { return "@goprefix/" + p.String() }

func (p platform) env() []string {
	return []string{"CGO_ENABLED=0", "GOOS=" + p.goos, "GOARCH=" + p.goarch}
}

// build compiles a program with the flags of .goreleaser.yaml.
func (p platform) build(program, out string) error {
	_, err := output(p.env(), "go", "build", "-trimpath", "-ldflags=-s -w", "-o", out, program)
	return err
}
