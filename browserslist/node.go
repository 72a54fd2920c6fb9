package browserslist

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"slices"
	"strings"
	"time"

	"github.com/goprefix/goprefix/browserdata"
)

func (r *resolver) nodesOf(versions []string) (browsers set, _ error) {
	for _, version := range versions {
		browsers.insert(r.id(Browser{"node", version}))
	}
	return browsers, nil
}

func (r *resolver) lastNodes(a args) (set, error) {
	return r.nodesOf(lastItems(browserdata.NodeVersions(), parseCount(a[0])))
}

func (r *resolver) lastNodeMajors(a args) (set, error) {
	return r.nodesOf(lastMajors(browserdata.NodeVersions(), parseCount(a[0]), func(v string) string { return v }))
}

func (r *resolver) nodeVersion(a args) (set, error) {
	known := browserdata.NodeVersions()
	if version, ok := newestOfLine(known, a[0]); ok {
		return r.only("node", version), nil
	}
	parts := strings.Split(a[0], ".")
	if r.opts.IgnoreUnknownVersions && len(parts) <= 3 && !slices.Contains(parts, "") {
		return nil, nil
	}
	return nil, unknownVersion("node", a[0], known)
}

// newestOfLine returns the last version that is the line or starts with it.
func newestOfLine(versions []string, line string) (string, bool) {
	for _, version := range slices.Backward(versions) {
		if rest, ok := strings.CutPrefix(version, line); ok && (rest == "" || rest[0] == '.') {
			return version, true
		}
	}
	return "", false
}

func (r *resolver) nodeRange(a args) (set, error) {
	from, to := parseSemver(a[0]), parseSemver(a[1])
	return r.nodesOf(where(browserdata.NodeVersions(), func(v string) bool { return parseSemver(v).within(from, to) }))
}

func (r *resolver) nodeRay(a args) (set, error) {
	bound := parseSemver(a[1])
	return r.nodesOf(where(browserdata.NodeVersions(), func(v string) bool { return parseSemver(v).satisfies(a[0], bound) }))
}

func (r *resolver) maintainedNodes(args) (set, error) {
	known, now := browserdata.NodeVersions(), seconds(r.now)
	var maintained []string
	for _, line := range browserdata.NodeLines() {
		if version, ok := newestOfLine(known, line.Version); ok && float64(line.Start) < now && now < float64(line.End) {
			maintained = append(maintained, version)
		}
	}
	return r.nodesOf(maintained)
}

func (r *resolver) currentNode(args) (_ set, err error) {
	if r.node == "" {
		if r.node, err = askNode(); err != nil {
			return nil, fmt.Errorf(`%w; name a version instead, as in "node 22"`, err)
		}
	}
	return r.only("node", r.node), nil
}

func askNode() (string, error) {
	ctx, cancel := context.WithTimeout(context.Background(), 10*time.Second)
	defer cancel()
	cmd := exec.CommandContext(ctx, "node", "--version")
	cmd.WaitDelay = time.Second
	out, err := cmd.Output()
	if errors.Is(err, exec.ErrNotFound) {
		return "", errors.New("there is no node on PATH")
	} else if err != nil {
		return "", fmt.Errorf(`"node --version" failed: %w`, err)
	}
	answer := strings.TrimSpace(string(out))
	if _, ok := match("v<count>.<count>.<package>", answer); !ok {
		return "", fmt.Errorf(`"node --version" printed %s, which is not a version`, quote(answer))
	}
	return answer[1:], nil
}
