package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
)

// manifest is a package.json.
type manifest map[string]any

// packNPM replaces dist with the tarballs of the main package and of the named
// platforms, or of all.
func packNPM(dist, version string, names []string) error {
	chosen := slices.DeleteFunc(slices.Clone(platforms), func(p platform) bool {
		return len(names) > 0 && !slices.Contains(names, p.String())
	})
	if len(chosen) < len(names) {
		return fmt.Errorf("the platforms are %v, not %v", platforms, names)
	}
	stage, err := os.MkdirTemp("", "goprefix-npm")
	if err != nil {
		return err
	}
	defer os.RemoveAll(stage)

	folders := []string{filepath.Join(stage, "goprefix")}
	main, err := stageMain(folders[0], version, chosen)
	if err != nil {
		return err
	}
	for _, p := range chosen {
		folder := filepath.Join(stage, p.String())
		if err := stagePlatform(folder, p, main); err != nil {
			return err
		}
		folders = append(folders, folder)
	}
	if err := errors.Join(os.RemoveAll(dist), os.MkdirAll(dist, 0o777)); err != nil {
		return err
	}
	tarballs, err := output(nil, "npm", append([]string{"pack", "--loglevel=error", "--pack-destination", dist}, folders...)...)
	fmt.Print(tarballs)
	return err
}

// stageMain writes the package that users name. It has no binary, and npm picks
// one of its optional dependencies by their "os" and "cpu". It names only those
// that are built, since "npm ci" fails on one that it could not find.
func stageMain(folder, version string, built []platform) (manifest, error) {
	text, err := os.ReadFile("npm/package.json")
	if err != nil {
		return nil, err
	}
	var main manifest
	if err := errors.Join(json.Unmarshal(text, &main), os.CopyFS(folder, os.DirFS("npm"))); err != nil {
		return nil, err
	}
	binaries := map[string]string{}
	for _, p := range built {
		binaries[p.packageName()] = version
	}
	main["version"], main["optionalDependencies"] = version, binaries
	return main, errors.Join(
		main.write(folder),
		copyFile("LICENSE", filepath.Join(folder, "LICENSE")),
		copyFile("docs/npm.md", filepath.Join(folder, "README.md")),
	)
}

func stagePlatform(folder string, p platform, main manifest) error {
	const command = "./cmd/goprefix"
	if err := p.build(command, folder+"/"); err != nil {
		return err
	}
	return errors.Join(
		manifest{
			"name": p.packageName(), "description": "The goprefix binary for " + p.String(),
			"version": main["version"], "license": main["license"], "repository": main["repository"],
			"os": []string{p.os}, "cpu": []string{p.cpu},
			// Yarn would otherwise keep the binary in a zip file, where it cannot run.
			"preferUnplugged": true,
		}.write(folder),
		copyNotices(folder, command, p),
	)
}

func (m manifest) write(folder string) error {
	file, err := os.Create(filepath.Join(folder, "package.json"))
	if err != nil {
		return err
	}
	encoder := json.NewEncoder(file)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return errors.Join(encoder.Encode(m), file.Close())
}
