package browserslist

import (
	"errors"
	"time"

	"github.com/goprefix/goprefix/browserdata"
)

// A feature is widely available this long after it became newly available.
const monthsToWidely = 30

func (r *resolver) baselineYear(a args) (set, error) {
	year := parseCount(a[0])
	if year < 100 || year > maxYear {
		return nil, errors.New(`the year needs four digits, as in "baseline 2024"`)
	}
	return r.baseline(time.Date(year, time.December, 31, 0, 0, 0, 0, time.UTC), a[1], a[2])
}

func (r *resolver) baselineNewly(a args) (set, error) {
	// There and back, as Browserslist goes: the end of a month may roll over.
	return r.baseline(r.now.AddDate(0, monthsToWidely, 0).AddDate(0, -monthsToWidely, 0), a[0], a[1])
}

func (r *resolver) baselineNewlyOn(args) (set, error) {
	return nil, errors.New(`"newly available" takes no date; use "widely available on" with a date 30 months later`)
}

func (r *resolver) baselineWidely(a args) (set, error) {
	return r.baseline(r.now.AddDate(0, -monthsToWidely, 0), a[0], a[1])
}

func (r *resolver) baselineWidelyOn(a args) (set, error) {
	date, ok := match("<count>-<count>-<count>", a[0])
	if !ok || len(date[0]) != 4 || len(date[1]) != 2 || len(date[2]) != 2 {
		return nil, errors.New("the date must be YYYY-MM-DD")
	}
	year, month, day := parseCount(date[0]), parseCount(date[1]), parseCount(date[2])
	if month < 1 || month > 12 || day < 1 || day > 31 {
		return nil, noSuchDate(a[0])
	}
	on := time.Date(year, time.Month(month), day, 0, 0, 0, 0, time.UTC)
	return r.baseline(on.AddDate(0, -monthsToWidely, 0), a[1], a[2])
}

// baseline selects the versions that support every feature that was newly
// available by the cutoff. The last two arguments are the optional words.
func (r *resolver) baseline(cutoff time.Time, withDownstream, includingKaiOS string) (set, error) {
	oldest := map[string]string{}
	for step := range browserdata.BaselineSteps() {
		switch {
		case step.Browser == "kaios" && includingKaiOS == "":
		case step.Browser != "kaios" && step.Downstream && withDownstream == "":
		case step.Time <= cutoff.Unix():
			oldest[step.Browser] = step.Version
		case oldest[step.Browser] == "":
			// Before Baseline began, it asked for nothing.
			oldest[step.Browser] = "0"
		}
	}
	var all set
	for agent := range browserdata.Agents() {
		if version := oldest[agent.Name]; version != "" {
			browsers, err := r.browserRay(args{agent.Name, ">=", version})
			if err != nil {
				return nil, err
			}
			all.add(browsers)
		}
	}
	return all, nil
}
