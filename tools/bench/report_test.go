package main

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestLeadIsGeometricMeanOfRatios(t *testing.T) {
	times := table{tools: []string{goprefix, esbuild}, rows: []row{
		{times: []time.Duration{time.Millisecond, 2 * time.Millisecond}},
		{times: []time.Duration{time.Second, 8 * time.Second}},
	}}
	assert.InDelta(t, 4, times.lead(esbuild), 1e-9)
}

func TestRaceTakesTurnsAndDropsWarmUp(t *testing.T) {
	clock := []time.Duration{900, 900, 1, 10, 2, 30, 700, 7700}
	next := func() (time.Duration, error) {
		d := clock[0]
		clock = clock[1:]
		return d, nil
	}
	times, err := race(3, next, next)
	require.NoError(t, err)
	assert.Equal(t, []time.Duration{2, 22}, times)
}

func TestVerdict(t *testing.T) {
	for r, want := range map[ratio]string{
		{value: 49, must: 50, aim: 100}:   "FALLS SHORT",
		{value: 50, must: 50, aim: 100}:   "meets the must",
		{value: 101, must: 50, aim: 100}:  "meets the aim",
		{value: 99, must: 25}:             "meets the must",
		{value: 1.6, must: 1.5, aim: 1.2}: "FALLS SHORT",
		{value: 1.1, must: 1.5, aim: 1.2}: "meets the aim",
	} {
		assert.Equal(t, want, r.verdict(), r)
	}
}
