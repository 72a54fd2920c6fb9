package hacks_test

import (
	"cmp"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/goprefix/goprefix/internal/explain"
	"github.com/goprefix/goprefix/internal/needs"
)

// counterpart is one of Autoprefixer's hacks. "make parity" checks the list,
// through docs/features.md.
type counterpart struct {
	kind needs.Kind
	hack string
	// names are the features that it serves. If empty, that is its own name.
	names string
	// fixture is its case in testdata. If empty, that is "hacks/" and its name.
	fixture string
}

var counterparts = []counterpart{
	{hack: "align-content"},
	{hack: "align-items"},
	{hack: "align-self"},
	{hack: "animation", names: "animation animation-direction"},
	{hack: "appearance"},
	{hack: "backdrop-filter"},
	{hack: "background-clip"},
	{hack: "background-size"},
	{
		hack: "block-logical",
		names: `border-block-start border-block-end margin-block-start margin-block-end
			padding-block-start padding-block-end`,
	},
	{hack: "border-image"},
	{
		hack: "border-radius",
		names: `border-radius border-top-left-radius border-top-right-radius
			border-bottom-left-radius border-bottom-right-radius`,
	},
	{hack: "break-props", names: "break-before break-after break-inside"},
	{hack: "filter"},
	{hack: "flex"},
	{hack: "flex-basis"},
	{hack: "flex-direction"},
	{hack: "flex-flow"},
	{hack: "flex-grow"},
	{hack: "flex-shrink"},
	{hack: "flex-wrap"},
	{hack: "grid-area", fixture: "grid/area-lines"},
	{hack: "grid-column-align", names: "justify-self grid-column-align", fixture: "grid/alignment"},
	{hack: "grid-end", names: "grid-row-end grid-column-end", fixture: "grid/start-and-end"},
	{hack: "grid-row-align", fixture: "grid/alignment"},
	{hack: "grid-row-column", names: "grid-row grid-column", fixture: "grid/lines"},
	{hack: "grid-rows-columns", names: "grid-template-rows grid-template-columns", fixture: "grid/tracks"},
	{hack: "grid-start", names: "grid-row-start grid-column-start", fixture: "grid/start-and-end"},
	{hack: "grid-template", fixture: "grid/template"},
	{hack: "grid-template-areas", fixture: "grid/template-areas"},
	{hack: "image-rendering"},
	{
		hack: "inline-logical",
		names: `border-inline-start border-inline-end margin-inline-start margin-inline-end
			padding-inline-start padding-inline-end`,
	},
	{hack: "justify-content"},
	{
		hack:  "mask-border",
		names: "mask-border mask-border-source mask-border-slice mask-border-width mask-border-outset mask-border-repeat",
	},
	{hack: "mask-composite", names: "mask mask-composite"},
	{hack: "order"},
	{hack: "overscroll-behavior"},
	{hack: "place-self", fixture: "grid/alignment"},
	{hack: "print-color-adjust", names: "print-color-adjust color-adjust"},
	{hack: "text-decoration"},
	{hack: "text-decoration-skip-ink", names: "text-decoration-skip-ink text-decoration-skip"},
	{hack: "text-emphasis-position"},
	{hack: "transform-decl", names: "transform transform-origin"},
	{hack: "user-select"},
	{hack: "writing-mode"},

	{kind: needs.Value, hack: "cross-fade"},
	{kind: needs.Value, hack: "display-flex", names: "flex inline-flex"},
	{kind: needs.Value, hack: "display-grid", names: "grid inline-grid"},
	{kind: needs.Value, hack: "filter-value", names: "filter"},
	{
		kind: needs.Value, hack: "gradient",
		names: "linear-gradient repeating-linear-gradient radial-gradient repeating-radial-gradient",
	},
	{kind: needs.Value, hack: "image-set"},
	{kind: needs.Value, hack: "intrinsic", names: "max-content min-content fit-content fill fill-available stretch"},
	{kind: needs.Value, hack: "pixelated"},

	{kind: needs.Selector, hack: "autofill", names: ":autofill"},
	{kind: needs.Selector, hack: "file-selector-button", names: "::file-selector-button"},
	{kind: needs.Selector, hack: "fullscreen", names: ":fullscreen"},
	{kind: needs.Selector, hack: "placeholder", names: "::placeholder"},
	{kind: needs.Selector, hack: "placeholder-shown", names: ":placeholder-shown"},
}

func (c counterpart) serves(s explain.Subject) bool {
	return c.kind == s.Kind && slices.Contains(strings.Fields(cmp.Or(c.names, c.hack)), s.Name)
}

func hackOf(s explain.Subject) string {
	if i := slices.IndexFunc(counterparts, func(c counterpart) bool { return c.serves(s) }); i >= 0 {
		return counterparts[i].hack
	}
	return ""
}

// A fixture counts if its output gains a spelling of one of the hack's names.
func TestEachHackHasAFixture(t *testing.T) {
	everything, err := explain.Everything(false)
	require.NoError(t, err)
	subjects := explain.Subjects()
	for _, c := range counterparts {
		t.Run(c.hack, func(t *testing.T) {
			stem := "../testdata/" + cmp.Or(c.fixture, "hacks/"+c.hack)
			input, err := os.ReadFile(stem + ".css")
			require.NoError(t, err)
			output, err := os.ReadFile(stem + ".out.css")
			require.NoError(t, err)
			isAdded := func(spelling string) bool {
				spelling = strings.TrimSuffix(spelling, ")")
				return strings.Count(string(output), spelling) > strings.Count(string(input), spelling)
			}
			assert.True(t, slices.ContainsFunc(subjects, func(s explain.Subject) bool {
				return c.serves(s) && slices.ContainsFunc(everything.Spellings(s), isAdded)
			}))
		})
	}
}
