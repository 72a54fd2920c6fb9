package report

import (
	"fmt"
	"time"
)

// redrawEvery is also the wait before the first drawing, so that a short run
// does not flicker.
const redrawEvery = 100 * time.Millisecond

type progress struct {
	due   time.Time
	shown bool
}

// Progress shows on a terminal how many of the files are done. Call it with
// done at 0 when the work starts.
func (p *Printer) Progress(done, total int) {
	if p.Format != Text || !p.device().escapes {
		return
	}
	now := time.Now()
	if done > 0 && now.Before(p.progress.due) {
		return
	}
	p.progress.due = now.Add(redrawEvery)
	if done > 0 {
		p.write(fmt.Sprintf("%d/%d files (%d%%)", done, total, 100*done/total))
		p.progress.shown = true
	}
}

// ClearProgress erases the line of progress, if one is shown.
func (p *Printer) ClearProgress() {
	if p.progress.shown {
		p.progress.shown = false
		p.write("\r\x1b[K")
	}
}
