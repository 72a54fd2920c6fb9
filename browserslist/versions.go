package browserslist

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/goprefix/goprefix/browserdata"
)

func (r *resolver) browserVersion(a args) (set, error) {
	h, err := r.history(a[0])
	if err != nil {
		return nil, err
	}
	// caniuse writes both "15" and "16.0", and a query may say either.
	other := a[1] + ".0"
	if strings.Contains(a[1], ".") {
		other = strings.TrimSuffix(a[1], ".0")
	}
	for _, spelling := range [...]string{a[1], other} {
		if version, ok := h.find(spelling); ok {
			return r.only(h.name, version), nil
		}
	}
	if r.opts.IgnoreUnknownVersions {
		return nil, nil
	}
	known := make([]string, len(h.versions))
	for i, v := range h.versions {
		known[i] = v.Text()
	}
	return nil, unknownVersion(h.name, a[1], known)
}

// labelledVersion resolves "safari tp", "firefox esr" and "op_mini all".
func (r *resolver) labelledVersion(a args) (set, error) {
	h, err := r.history(a[0])
	if err != nil {
		return nil, err
	}
	switch label := strings.ToLower(a[1]); {
	case label == "tp":
		return r.browserVersion(args{h.name, "TP"})
	case label == "all" && h.name == "op_mini":
		return r.only(h.name, label), nil
	case label == "all":
		return nil, fmt.Errorf(`only op_mini has the version "all"; did you mean "%s > 0"?`, h.name)
	case h.name != "firefox":
		return nil, errOnlyFirefoxESR()
	}
	var browsers set
	for version := range strings.SplitSeq(browserdata.FirefoxESR, " ") {
		browsers.add(r.only(h.name, version))
	}
	return browsers, nil
}

func errOnlyFirefoxESR() error { return errors.New(`only firefox has the version "esr"`) }

func (r *resolver) browserRange(a args) (set, error) {
	return r.pickFrom(a[0], func(h history) []browserdata.Version {
		first, _ := h.find(a[1])
		last, _ := h.find(a[2])
		from, to := parseDecimal(cmp.Or(first, a[1])), parseDecimal(cmp.Or(last, a[2]))
		return where(h.versions[:h.released], func(v browserdata.Version) bool {
			return rangeEnd(v.Text()) >= from && parseDecimal(v.Text()) <= to
		})
	})
}

// browserRay resolves "safari >= 15". A range of versions is in if any of it is.
func (r *resolver) browserRay(a args) (set, error) {
	sign, bound := a[1], parseDecimal(a[2])
	value := parseDecimal
	if sign[0] == '>' {
		value = rangeEnd
	}
	return r.pickFrom(a[0], func(h history) []browserdata.Version {
		return where(h.versions[:h.released], func(v browserdata.Version) bool {
			return holds(value(v.Text()), sign, bound)
		})
	})
}

func (r *resolver) esrRay(a args) (set, error) {
	if agent, ok := lookupAgent(a[0]); ok && agent.Name != "firefox" {
		return nil, errOnlyFirefoxESR()
	}
	return r.browserRay(args{a[0], a[1], browserdata.FirefoxESR})
}

func (r *resolver) phantomJS(a args) (set, error) {
	switch a[0] {
	case "1.9":
		return r.only("safari", "5"), nil
	case "2.1":
		return r.only("safari", "6"), nil
	}
	return nil, unknownVersion("phantomjs", a[0], []string{"1.9", "2.1"})
}
