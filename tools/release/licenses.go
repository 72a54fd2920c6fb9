package main

import (
	_ "embed" // for the Apache licence
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// The tables hold data of baseline-browser-mapping, whose licence must travel in full.
//
//go:embed Apache-2.0.txt
var apacheLicense string

var isLicenseFile = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)([.-](md|txt|mit|apache.*))?$`).MatchString

// copyNotices puts beside a binary all the licences that it ships with.
func copyNotices(folder, program string, p platform) error {
	return errors.Join(
		copyFile("LICENSE", filepath.Join(folder, "LICENSE")),
		copyFile("NOTICE", filepath.Join(folder, "NOTICE")),
		writeLicenses(filepath.Join(folder, "THIRD-PARTY-LICENSES.txt"), program, p),
	)
}

// writeLicenses writes one file with the licences of Go and of each module that
// programs link on any of some platforms.
func writeLicenses(path, programs string, on ...platform) error {
	goLicense, err := goroot("LICENSE")
	files := map[string]string{"Go/LICENSE": goLicense}
	for _, p := range on {
		err = errors.Join(err, findLicenses(files, programs, p))
	}
	if err != nil {
		return err
	}
	var all strings.Builder
	add := func(title, text string) {
		fmt.Fprintf(&all, "==== %s\n\n%s\n\n", title, strings.TrimRight(text, "\r\n"))
	}
	for _, title := range slices.Sorted(maps.Keys(files)) {
		text, err := os.ReadFile(files[title])
		if err != nil {
			return err
		}
		add(title, string(text))
	}
	add("baseline-browser-mapping/LICENSE", apacheLicense)
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	return os.WriteFile(path, []byte(all.String()), 0o666)
}

// findLicenses adds the paths of licence files, each under a title.
func findLicenses(files map[string]string, programs string, p platform) error {
	const format = "{{with .Module}}{{if not .Main}}{{.Path}}@{{.Version}}\t{{.Dir}}\t{{$.Dir}}{{end}}{{end}}"
	list, err := output(p.env(), "go", "list", "-deps", "-f", format, programs)
	if err != nil {
		return err
	}
	for line := range strings.Lines(list) {
		fields := strings.Split(strings.TrimSpace(line), "\t")
		module, root, found := fields[0], fields[1], false
		// A module may hold a package of someone else's, with its own licence.
		for dir := fields[2]; len(dir) >= len(root); dir = filepath.Dir(dir) {
			entries, err := os.ReadDir(dir)
			if err != nil {
				return err
			}
			for _, entry := range entries {
				if path := filepath.Join(dir, entry.Name()); isLicenseFile(entry.Name()) {
					files[module+filepath.ToSlash(path[len(root):])], found = path, true
				}
			}
		}
		if !found {
			return fmt.Errorf("%s has no licence file", module)
		}
	}
	return nil
}
