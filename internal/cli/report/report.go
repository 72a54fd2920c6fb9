// Package report prints messages for people, as compilers do, or for programs,
// as lines of JSON.
package report

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"runtime"
	"strings"
	"unicode"

	"golang.org/x/term"
)

// Severity says whether a message makes the run fail.
type Severity string

// The values of [Message.Severity].
const (
	Warning Severity = "warning"
	Error   Severity = "error"
)

// Message is a warning or an error.
type Message struct {
	// File is empty if the message is about the run as a whole.
	File string `json:"file"`
	// Line and Column start at 1. Both are 0 if it is about the whole file.
	Line     int      `json:"line"`
	Column   int      `json:"column"`
	Severity Severity `json:"severity"`
	Code     string   `json:"code"`
	Text     string   `json:"message"`
	// Excerpt is the source around the place, if it is known.
	Excerpt Excerpt `json:"-"`
}

// Printer writes messages. It is not safe for concurrent use.
type Printer struct {
	// JSON prints each message as one line of JSON, and nothing else.
	JSON bool

	out      io.Writer
	terminal terminal
	progress progress
}

// terminal is what is known about the device behind a Printer. It is found out
// when there is something to print, which most runs never have.
type terminal struct {
	probed, escapes, colour bool
}

// NewPrinter returns a Printer that writes to out.
func NewPrinter(out io.Writer) *Printer { return &Printer{out: out} }

// IsTerminal reports whether f is a terminal.
func IsTerminal(f *os.File) bool { return term.IsTerminal(int(f.Fd())) }

func (p *Printer) device() terminal {
	if !p.terminal.probed {
		f, isFile := p.out.(*os.File)
		escapes := isFile && IsTerminal(f) && understandsEscapes()
		p.terminal = terminal{probed: true, escapes: escapes, colour: escapes && os.Getenv("NO_COLOR") == ""}
	}
	return p.terminal
}

func understandsEscapes() bool {
	name := os.Getenv("TERM")
	if runtime.GOOS == "windows" && name == "" {
		// The old console prints escape sequences as text.
		return os.Getenv("WT_SESSION") != "" || os.Getenv("TERM_PROGRAM") != ""
	}
	return name != "dumb"
}

// ANSI styles.
const (
	bold   = "1"
	red    = "1;31"
	yellow = "1;33"
	faint  = "2"
)

func (p *Printer) paint(style, text string) string {
	if !p.device().colour {
		return text
	}
	return "\x1b[" + style + "m" + text + "\x1b[0m"
}

// Print writes a message.
func (p *Printer) Print(m Message) {
	if p.JSON {
		encoder := json.NewEncoder(p.out)
		encoder.SetEscapeHTML(false)
		_ = encoder.Encode(m) // A failure to report cannot be reported.
		return
	}
	style := red
	if m.Severity == Warning {
		style = yellow
	}
	text := p.paint(bold, printable(m.place())+":") + " " + p.paint(style, string(m.Severity)+":") + " " + printable(m.Text)
	if m.Severity == Warning {
		text += " " + p.paint(faint, "["+m.Code+"]")
	}
	if m.Excerpt != (Excerpt{}) {
		text += fmt.Sprintf("\n%s %s\n%s %s%s",
			p.paint(faint, fmt.Sprintf("%5d |", m.Line)), printable(m.Excerpt.Before+m.Excerpt.From),
			p.paint(faint, fmt.Sprintf("%*s |", max(5, len(fmt.Sprint(m.Line))), "")), blank(m.Excerpt.Before), p.paint(style, "^"))
	}
	p.write(text + "\n")
}

// Note writes a line that is neither a warning nor an error.
func (p *Printer) Note(text string) {
	if !p.JSON {
		p.write(printable(text) + "\n")
	}
}

func (p *Printer) write(text string) {
	p.ClearProgress()
	_, _ = io.WriteString(p.out, text) // A failure to report cannot be reported.
}

func (m *Message) place() string {
	switch {
	case m.File == "":
		return "goprefix"
	case m.Line == 0:
		return m.File
	}
	return fmt.Sprintf("%s:%d:%d", m.File, m.Line, m.Column)
}

// printable keeps a file's bytes from acting on the terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\t' && r != '\n' {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}
