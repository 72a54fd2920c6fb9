package main

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"slices"
)

const unitsPerPercent = 1e5

type share struct {
	Browser string  `json:"browser"`
	Version string  `json:"version"`
	Percent float64 `json:"percent"`
}

// The shares are taken from Browserslist, which has resolved caniuse's version
// "0" of a region, and in whose order equal shares are chosen by "cover".
const usageExpression = `(browserslist => {
	for (const file of require("fs").readdirSync("node_modules/caniuse-lite/data/regions")) {
		browserslist.coverage([], file.replace(".js", ""))
	}
	const shares = usage => Object.entries(usage)
		.filter(([, percent]) => percent !== null)
		.map(([key, percent]) => ({ browser: key.split(" ")[0], version: key.split(" ")[1], percent }))
	return Object.fromEntries(Object.entries(browserslist.usage)
		.filter(([, usage]) => usage)
		.map(([region, usage]) => [region, shares(usage)]))
})(require("browserslist"))`

// usageTable writes the shares of the world as Go, since most queries read
// them, and packs those of the regions.
func (g *generator) usageTable() error {
	regions, err := eval[map[string][]share](g, usageExpression)
	if err != nil {
		return err
	}
	var s source
	s.line("var worldUsage = [...]Share{")
	for _, share := range regions["global"] {
		v, err := g.versionOf(share)
		if err != nil {
			return err
		}
		s.line("{%d, %v}, // %s %s", v, share.Percent, share.Browser, share.Version)
	}
	s.line("}")
	delete(regions, "global")

	records := map[string][]byte{}
	for code, shares := range regions {
		if records[code], err = g.packShares(shares); err != nil {
			return fmt.Errorf("region %s: %w", code, err)
		}
	}
	return errors.Join(g.writeSource("usage_table.go", s), g.writeDirectory("regions.bin", records))
}

func (g *generator) packShares(shares []share) ([]byte, error) {
	var record []byte
	next := 0
	for _, share := range shares {
		v, err := g.versionOf(share)
		if err != nil {
			return nil, err
		}
		units := math.Round(share.Percent * unitsPerPercent)
		if units < 0 || units/unitsPerPercent != share.Percent {
			return nil, fmt.Errorf("the share %v is not a whole number of units", share.Percent)
		}
		if v == next {
			record = binary.AppendUvarint(record, uint64(units)<<1)
		} else {
			record = binary.AppendUvarint(record, uint64(units)<<1|1)
			record = binary.AppendUvarint(record, uint64(v))
		}
		next = v + 1
	}
	return record, nil
}

func (g *generator) versionOf(s share) (int, error) {
	i := slices.IndexFunc(g.versions, func(v version) bool { return v.text == s.Version && v.browser == s.Browser })
	if i < 0 {
		return 0, fmt.Errorf("there is a share for the unknown version %s %s", s.Browser, s.Version)
	}
	return i, nil
}
