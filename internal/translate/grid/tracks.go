package grid

import (
	"math"
	"strings"

	"github.com/goprefix/goprefix/internal/css"
)

func (t *Translator) translateRows(decl css.Node) {
	rule := decl.Parent()
	if hasTemplate(rule) {
		return // the template writes the rows
	}
	t.addTracks(decl, msRows, t.gapAt(decl).row)
	if t.host.GridMode(rule) == Autoplace && !rule.Declares("grid-template-columns") {
		t.incomplete(decl, "autoplacement for IE needs both track lists; add grid-template-columns to this rule")
	}
}

func (t *Translator) translateColumns(decl css.Node) {
	rule, g := decl.Parent(), t.gapAt(decl)
	added := t.addTracks(decl, msColumns, g.column)
	if t.host.GridMode(rule) != Autoplace || hasTemplate(rule) {
		return
	}
	if rows := rule.Find("grid-template-rows"); !rows.Exists() {
		t.incomplete(decl, "autoplacement for IE needs both track lists; add grid-template-rows to this rule")
	} else if added && !t.wasCleared(rule) {
		t.autoplace(rows, decl, g)
	}
}

// addTracks adds the old form of a track list, and reports whether it has one.
func (t *Translator) addTracks(decl css.Node, name, gap string) bool {
	if rule := decl.Parent(); t.host.GridMode(rule) == NoAutoplace && !hasTemplate(rule) {
		gap = "" // nothing would move the children off the extra tracks
	}
	tracks := oldTracks(decl, decl.Value(), gap)
	if tracks != "" {
		t.addCopy(decl, name, tracks)
	}
	return tracks != ""
}

// oldTracks returns a track list of decl in IE's syntax, with a track for the
// gap between any two, or "" if the list cannot be written so.
func oldTracks(decl css.Node, list, gap string) string {
	var out strings.Builder
	for _, part := range css.Split(list) {
		text := part.Text
		if part.IsCall("repeat") {
			if text = readRepeat(part).old(decl, gap); text == "" {
				return ""
			}
		} else if part.Kind == css.Space && gap != "" {
			text = " " + gap + text
		}
		decl.Reserve(1, out.Len()+len(text))
		out.WriteString(text)
	}
	return out.String()
}

// repeat holds the arguments of "repeat()".
type repeat struct{ count, tracks []css.Part }

func readRepeat(call css.Part) repeat {
	var r repeat
	_, args, _ := call.Args()
	into := &r.count
	for _, part := range css.Split(args) {
		if part.IsDivider(',') {
			into = &r.tracks
		} else {
			*into = append(*into, part)
		}
	}
	return r
}

// old returns "(tracks)[count]", or the tracks written out if there is a gap.
// It returns "" if an argument is missing, or a count that it needs is unknown.
func (r repeat) old(decl css.Node, gap string) string {
	if len(r.count) == 0 || len(r.tracks) == 0 {
		return ""
	}
	if gap == "" {
		return "(" + css.Join(r.tracks) + ")[" + css.Join(r.count) + "]"
	}
	count, unit, ok := css.CutNumber(css.Join(r.count))
	if !ok || unit != "" || count < 1 {
		return ""
	}
	between := " " + gap + " "
	decl.Reserve(len(r.tracks)/2, len(between))
	var once strings.Builder
	for _, track := range r.tracks {
		if track.Kind != css.Space {
			once.WriteString(between + track.Text)
		}
	}
	decl.Reserve(clamp(count), once.Len())
	return strings.TrimPrefix(strings.Repeat(once.String(), clamp(count)), between)
}

// countTracks counts as Autoprefixer does: a line name is a track, and so is
// each round of a "repeat()", however many tracks it has.
func countTracks(list string) int {
	count := 0.0
	for _, part := range css.Split(list) {
		if part.IsCall("repeat") {
			count += math.Abs(leadingInteger(css.Join(readRepeat(part).count)))
		} else if part.Kind != css.Space {
			count++
		}
	}
	return clamp(count)
}

// clamp makes an int of a count. The largest is still past the expansion limit.
func clamp(count float64) int { return int(min(count, math.MaxInt32)) }
