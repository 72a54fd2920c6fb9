package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"strings"

	"github.com/goprefix/goprefix/tools/internal/npm"
)

// ratio is a measured value with its goals. Less is better if aim is below must,
// and an aim of 0 is no aim.
type ratio struct {
	name             string
	value, must, aim float64
}

func (r ratio) lessIsBetter() bool { return r.aim != 0 && r.aim < r.must }

func (r ratio) verdict() string {
	meets := func(goal float64) bool {
		if r.lessIsBetter() {
			return r.value <= goal
		}
		return r.value >= goal
	}
	switch {
	case r.aim != 0 && meets(r.aim):
		return "meets the aim"
	case meets(r.must):
		return "meets the must"
	}
	return "FALLS SHORT"
}

func printRatios(ratios []ratio) {
	const layout = "%-56s%10s%10s%10s  %s\n"
	fmt.Printf("\n"+layout, "Measure", "Ratio", "Must", "Aim", "")
	for _, r := range ratios {
		bound, aim := "≥ ", ""
		if r.lessIsBetter() {
			bound = "≤ "
		}
		if r.aim != 0 {
			aim = bound + rounded(r.aim) + "×"
		}
		fmt.Printf(layout, r.name, rounded(r.value)+"×", bound+rounded(r.must)+"×", aim, r.verdict())
	}
}

// rounded keeps three digits, but all those before the point.
func rounded(value float64) string {
	if value >= 100 {
		return fmt.Sprintf("%.0f", value)
	}
	return fmt.Sprintf("%.3g", value)
}

// printSetting says what the figures were measured with.
func printSetting() error {
	nodeVersion, err := exec.Command("node", "--version").Output()
	if err != nil {
		return fmt.Errorf("node: %w", err)
	}
	versions := []string{runtime.Version(), "Node " + strings.TrimSpace(string(nodeVersion))}
	for _, name := range []string{"autoprefixer", "postcss", "postcss-cli", "lightningcss", "esbuild"} {
		text, err := os.ReadFile(npm.Path(name + "/package.json"))
		if err != nil {
			return err
		}
		var manifest struct{ Version string }
		if err := json.Unmarshal(text, &manifest); err != nil {
			return err
		}
		versions = append(versions, name+" "+manifest.Version)
	}
	fmt.Printf("%s, %d cores, %s/%s\n%s\n", processor(), runtime.NumCPU(), runtime.GOOS, runtime.GOARCH, strings.Join(versions, ", "))
	return nil
}

func processor() string {
	if name, err := exec.Command("sysctl", "-n", "machdep.cpu.brand_string").Output(); err == nil {
		return strings.TrimSpace(string(name))
	}
	info, _ := os.ReadFile("/proc/cpuinfo")
	for line := range strings.Lines(string(info)) {
		if key, name, _ := strings.Cut(line, ":"); strings.TrimSpace(key) == "model name" {
			return strings.TrimSpace(name)
		}
	}
	return "unknown processor"
}
