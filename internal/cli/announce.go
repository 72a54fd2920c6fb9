package cli

import (
	"fmt"
	"slices"
	"time"

	"github.com/goprefix/goprefix/internal/diag"
)

// announce prints an outcome, and returns how many warnings that showed.
func (b *builder) announce(o outcome) (warnings int) {
	c := b.console
	for _, m := range o.messages {
		if b.isRepeat(m) {
			continue
		}
		source := o.source
		if m.Code == diag.WouldChange {
			source = nil // There may be hundreds, and --diff shows them better.
		}
		c.report(o.named(m), source)
		if m.Severity == diag.Warning {
			warnings++
		}
	}
	for _, note := range o.notes {
		c.printer.Note(note)
	}
	if len(o.stdout) > 0 {
		if err := c.write(o.stdout); err != nil {
			c.fail(err)
		}
	}
	if o.changed && b.settings.dryRun() {
		c.status = max(c.status, exitFailure)
	}
	if b.settings.verbose && !o.failed {
		c.printer.Note(o.summary(b.settings.dryRun()))
	}
	return warnings
}

// isRepeat reports whether m was printed before, and is about the targets, which
// many files share, or about a busy file, which a watch tries again and again.
func (b *builder) isRepeat(m diag.Message) bool {
	if m.Code == diag.NoPrefixesNeeded {
		m = diag.Message{Code: m.Code}
	} else if !isAboutTargets(m) && m.Code != diag.FileBusy {
		return false
	}
	if slices.Contains(b.printed, m) {
		return true
	}
	b.printed = append(b.printed, m)
	return false
}

// summary says what was done with a file.
func (o *outcome) summary(dryRun bool) string {
	subject := o.name()
	if o.out != "" && o.out != o.in {
		subject += " -> " + o.out
	}
	if !o.changed {
		return subject + ": unchanged"
	}
	return subject + ": " + changedWord(dryRun)
}

func changedWord(dryRun bool) string {
	if dryRun {
		return "would change"
	}
	return "changed"
}

// counts adds up outcomes.
type counts struct {
	start                            time.Time
	files, changed, failed, warnings int
}

func (t *counts) add(o outcome, warnings int) {
	t.files++
	t.warnings += warnings
	if o.failed {
		t.failed++
	} else if o.changed {
		t.changed++
	}
}

func (t *counts) summary(dryRun bool) string {
	text := fmt.Sprintf("%s: %d %s, %d unchanged",
		counted(t.files, "file"), t.changed, changedWord(dryRun), t.files-t.changed-t.failed)
	if t.failed > 0 {
		text += fmt.Sprintf(", %d failed", t.failed)
	}
	if t.warnings > 0 {
		text += ", " + counted(t.warnings, "warning")
	}
	return fmt.Sprintf("%s (%v)", text, max(time.Since(t.start).Round(time.Millisecond), time.Millisecond))
}

func counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
