package main

import (
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/goprefix/goprefix/tools/internal/npm"
)

// turnLength is how long a tool repeats its job before the next takes over.
const turnLength = 100 * time.Millisecond

// contender takes one turn, and returns the mean time of a job in it.
type contender func() (time.Duration, error)

func repeating(job func() error) contender { return repeatingFor(turnLength, job) }

func repeatingFor(length time.Duration, job func() error) contender {
	return func() (time.Duration, error) {
		start := time.Now()
		for jobs := time.Duration(1); ; jobs++ {
			if err := job(); err != nil {
				return 0, err
			}
			if elapsed := time.Since(start); elapsed >= length {
				return elapsed / jobs, nil
			}
		}
	}
}

// race returns each contender's time, after a round to warm up. That of the first is its
// median turn. The others' follow from their median ratio to it within a round, since
// turns that are close in time meet the same load on the machine.
func race(rounds int, contenders ...contender) ([]time.Duration, error) {
	turns := make([][]time.Duration, len(contenders))
	for range rounds + 1 {
		for i, takeTurn := range contenders {
			d, err := takeTurn()
			if err != nil {
				return nil, err
			}
			turns[i] = append(turns[i], d)
		}
	}
	times := make([]time.Duration, len(contenders))
	for i := range turns {
		ratios := make([]float64, rounds)
		for round := range ratios {
			ratios[round] = float64(turns[i][round+1]) / float64(turns[0][round+1])
		}
		times[i] = time.Duration(float64(median(turns[0][1:])) * median(ratios))
	}
	return times, nil
}

func median[T time.Duration | float64](values []T) T {
	sorted := slices.Sorted(slices.Values(values))
	return (sorted[len(sorted)/2] + sorted[(len(sorted)-1)/2]) / 2
}

// table holds the times of some tools on some files. The first tool is goprefix.
type table struct {
	title string
	tools []string
	rows  []row
}

type row struct {
	sheet npm.Sheet
	times []time.Duration
}

func newTable(title string, rivals ...string) table {
	t := table{title: title, tools: append([]string{goprefix}, rivals...)}
	fmt.Printf("\n%s, in ms\n%-16s%8s", title, "", "KB")
	for _, tool := range t.tools {
		fmt.Printf("%15s", tool)
	}
	fmt.Println()
	return t
}

// add races the table's tools on a file, and prints the row.
func (t *table) add(sheet npm.Sheet, rounds int, enter func(tool string) contender) error {
	var contenders []contender
	for _, tool := range t.tools {
		contenders = append(contenders, enter(tool))
	}
	times, err := race(rounds, contenders...)
	if err != nil {
		return fmt.Errorf("%s: %w", sheet.Name, err)
	}
	t.rows = append(t.rows, row{sheet, times})
	fmt.Printf("%-16s%8d", sheet.Name, len(sheet.CSS)/1000)
	for _, d := range times {
		fmt.Printf("%15.2f", milliseconds(d))
	}
	fmt.Println()
	return nil
}

func (t table) largeFiles() table {
	t.rows = slices.DeleteFunc(slices.Clone(t.rows), func(r row) bool { return len(r.sheet.CSS) <= largeFile })
	return t
}

// mean returns the geometric mean of a tool's times, in milliseconds.
func (t table) mean(tool string) float64 {
	column, sum := slices.Index(t.tools, tool), 0.0
	for _, r := range t.rows {
		sum += math.Log(milliseconds(r.times[column]))
	}
	return math.Exp(sum / float64(len(t.rows)))
}

// lead returns how many times as fast as the rival goprefix is.
func (t table) lead(rival string) float64 { return t.mean(rival) / t.mean(goprefix) }

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }
