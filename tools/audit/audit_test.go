package main

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAudit(t *testing.T) {
	findings, err := audit()
	require.NoError(t, err)

	t.Run("every feature is decided", func(t *testing.T) {
		assert.NoError(t, check(findings, skips))
	})
	t.Run("all that defaults needs is covered", func(t *testing.T) {
		needed := slices.DeleteFunc(slices.Clone(findings), func(f finding) bool { return !f.standard || !f.inDefaults })
		assert.NotEmpty(t, needed)
		for _, f := range needed {
			for _, m := range f.misses {
				assert.True(t, !m.inDefaults || skipFor(skips, f.path, m.alias).mistaken, f.path)
			}
		}
	})
	t.Run("a feature with no decision fails", func(t *testing.T) {
		assert.ErrorContains(t, check(findings, skips[1:]), skips[0].paths()[0]+": ")
	})
	t.Run("a reason for a covered feature fails", func(t *testing.T) {
		more := append(slices.Clone(skips), skip{in: "properties", names: "line-clamp", aliases: "-webkit-"})
		assert.ErrorContains(t, check(findings, more), "properties.line-clamp: nothing is missed")
	})
}
