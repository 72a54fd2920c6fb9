package browserslist

import (
	"errors"
	"fmt"
	"math"
	"os"
	"strings"
	"time"

	"github.com/goprefix/goprefix/browserdata"
)

const (
	// The length of a year that Browserslist uses.
	secondsPerYear = 365.259641 * 24 * 60 * 60
	// The last year that a date can have in JavaScript.
	maxYear = 275759
)

func (r *resolver) setNow() error {
	text := os.Getenv("BROWSERSLIST_NOW")
	if text == "" {
		r.now = time.Now().UTC()
		return nil
	}
	now, ok := parseTime(strings.TrimSpace(text))
	if !ok {
		return &Error{Cause: fmt.Sprintf("BROWSERSLIST_NOW is %s, which is not a date such as 2026-01-31 or 2026-01-31T12:00:00Z", quote(text))}
	}
	r.now, r.nowIsFixed = now.UTC(), true
	return nil
}

// parseTime reads the common spellings that JavaScript does. As there, an ISO
// date with no time is in UTC, and anything else with no zone is local.
func parseTime(text string) (time.Time, bool) {
	for _, layout := range [...]string{time.RFC3339, time.DateOnly, "2006-01", "2006"} {
		if t, err := time.Parse(layout, text); err == nil {
			return t, true
		}
	}
	for _, layout := range [...]string{
		"2006-01-02T15:04:05", "2006-01-02T15:04", "2006-01-02T15:04Z07:00", "2006-01-02T15:04:05Z0700",
		time.DateTime, "2006-01-02 15:04", "2006-01-02 15:04:05Z07:00", "2006-01-02 15:04:05 Z0700",
		time.RFC1123, time.RFC1123Z, time.UnixDate,
		"2006-1-2", "2006/1/2", "January 2, 2006", "Jan 2, 2006", "Jan 2 2006", "2 January 2006", "2 Jan 2006",
	} {
		if t, err := time.ParseInLocation(layout, text, time.Local); err == nil {
			return t, true
		}
	}
	return time.Time{}, false
}

func (r *resolver) dataIsOld() bool {
	newest, _ := time.Parse(time.DateOnly, browserdata.Date)
	return r.now.After(newest.AddDate(0, 6, 0)) && os.Getenv("BROWSERSLIST_IGNORE_OLD_DATA") == ""
}

func (r *resolver) lastYears(a args) (set, error) {
	if a[0][0] == '.' {
		return nil, fmt.Errorf(`the number needs a digit before its point; did you mean "last 0%s years"?`, a[0])
	}
	return r.releasedSince(seconds(r.now) - secondsPerYear*parseDecimal(a[0]))
}

func (r *resolver) since(a args) (set, error) {
	date := [...]int{0, 1, 1}
	for i, part := range strings.Split(a[0], "-") {
		if part == "" || i >= len(date) {
			return nil, errors.New("the date must be a year, YYYY-MM or YYYY-MM-DD")
		}
		date[i] = parseCount(part)
	}
	year, month, day := date[0], time.Month(date[1]), date[2]
	if year < 100 {
		year += 1900
	}
	t := time.Date(year, month, day, 0, 0, 0, 0, time.UTC)
	if year > maxYear || t.Month() != month || t.Day() != day {
		return nil, noSuchDate(a[0])
	}
	return r.releasedSince(seconds(t))
}

func noSuchDate(date string) error { return fmt.Errorf("the calendar has no date %s", quote(date)) }

func (r *resolver) releasedSince(since float64) (set, error) {
	// A clock that runs behind must not hide releases; BROWSERSLIST_NOW does.
	until := math.Inf(1)
	if r.nowIsFixed {
		until = seconds(r.now)
	}
	return r.pickFromAll(func(h history) []browserdata.Version {
		return where(h.versions, func(v browserdata.Version) bool {
			released, ok := v.Released()
			return ok && since <= float64(released) && float64(released) <= until
		})
	})
}

func seconds(t time.Time) float64 { return float64(t.UnixMilli()) / 1000 }
