package cli

import (
	"encoding/json"
	"fmt"
	"math"
	"strings"

	"github.com/goprefix/goprefix/browserslist"
	"github.com/goprefix/goprefix/internal/cli/flags"
	"github.com/goprefix/goprefix/internal/targets"
	"github.com/goprefix/goprefix/prefixer"
)

const globalRegion = "global"

func browsersCommand() command {
	return command{
		name:     "browsers",
		operands: "[QUERY]",
		summary:  "List the browsers that a query or the config selects",
		examples: `  goprefix browsers
  goprefix browsers 'last 2 versions, not dead' --coverage=US
`,
		declare: func(set *flags.Set) action {
			s := new(browsersSettings)
			s.declare(set)
			return s.run
		},
	}
}

// browsersSettings holds the flags of "goprefix browsers".
type browsersSettings struct {
	targets         prefixer.Options
	mobileToDesktop bool
	json, esbuild   bool
	regions         []string
}

func (s *browsersSettings) declare(set *flags.Set) {
	declareTargetFlags(set, &s.targets)
	set.Bool(&s.mobileToDesktop, flags.Flag{Name: "mobile-to-desktop", Help: "give mobile browsers their desktop versions"})
	set.Group("Output")
	set.Bool(&s.json, flags.Flag{Name: "json", Help: "print a JSON object"})
	set.Bool(&s.esbuild, flags.Flag{Name: "esbuild", Help: "print the value for esbuild's --target"})
	set.Func(flags.Flag{Name: "coverage", Arg: "REGION", Optional: true, Help: "print their share of users: global, US, alt-eu, ..."},
		func(regions string) error {
			for region := range strings.SplitSeq(regions, ",") {
				if region = strings.TrimSpace(region); region == "" {
					region = globalRegion
				}
				s.regions = append(s.regions, region)
			}
			return nil
		})
}

func (s *browsersSettings) run(c *console, operands []string) error {
	for _, operand := range operands {
		if s.regions != nil && isRegion(operand) {
			return usageErrorf("the region follows an equals sign: --coverage=%s", operand)
		}
	}
	if len(operands) > 1 {
		return usageErrorf("the query is one argument, so put it in quotes: %q", strings.Join(operands, " "))
	}
	if s.esbuild && (s.json || s.regions != nil) {
		return usageErrorf("--esbuild goes with neither --json nor --coverage")
	}
	opts := s.targets.Browserslist("")
	opts.MobileToDesktop = s.mobileToDesktop
	// Like Browserslist's command, this takes an empty list for an answer.
	found, err := targets.Find(append(operands, s.targets.Browsers...), opts)
	for _, w := range found.Warnings {
		c.report(w, nil)
	}
	if err == nil && s.esbuild && found.Mistake != nil {
		err = found.Mistake // A build with "esnext" for its target would lower nothing.
	}
	if err != nil {
		return err
	}
	list := browserList{Browsers: make([]string, len(found.Browsers)), Coverage: map[string]float64{}}
	for i, browser := range found.Browsers {
		list.Browsers[i] = browser.String()
	}
	var shares []string
	for _, region := range s.regions {
		usage, where := s.usageIn(region)
		share, err := browserslist.Coverage(found.Browsers, usage, opts)
		if err != nil {
			return err
		}
		list.Coverage[region] = math.Round(share*100) / 100
		shares = append(shares, fmt.Sprintf("%v%% of users %s", list.Coverage[region], where))
	}
	switch {
	case s.esbuild:
		return c.printLines([]string{targets.EsbuildTarget(found.Browsers)})
	case s.json:
		return list.print(c)
	case shares != nil:
		return c.printLines(shares)
	}
	return c.printLines(list.Browsers)
}

func isRegion(name string) bool {
	_, err := browserslist.Coverage(nil, name, browserslist.Options{})
	return name != "" && err == nil
}

// usageIn returns Browserslist's name for the usage data of a region, and ours
// for people. As in Browserslist, --stats stands in for the world.
func (s *browsersSettings) usageIn(region string) (usage, where string) {
	switch {
	case region != globalRegion:
		return region, "in " + region
	case s.targets.Stats != "":
		return "my stats", "in my stats"
	}
	return region, "worldwide"
}

// browserList has the shape of the JSON that Browserslist's command prints.
type browserList struct {
	Browsers []string           `json:"browsers"`
	Coverage map[string]float64 `json:"coverage,omitempty"`
}

func (l browserList) print(c *console) error {
	text, err := json.MarshalIndent(l, "", "  ")
	if err != nil {
		return err
	}
	return c.write(append(text, '\n'))
}
