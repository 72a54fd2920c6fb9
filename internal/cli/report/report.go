// Package report prints messages for people, as compilers do, or for programs,
// as lines of JSON or annotations.
package report

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"runtime"
	"strings"
	"unicode"

	"golang.org/x/term"

	"github.com/goprefix/goprefix/internal/diag"
)

// Format is a way to print messages.
type Format uint8

// The values of [Printer.Format].
const (
	// Text is for people.
	Text Format = iota
	// JSON prints each message as one line of JSON, and nothing else.
	JSON
	// GitHub prints the commands with which GitHub Actions annotates a file.
	GitHub
)

// Printer writes messages. It is not safe for concurrent use.
type Printer struct {
	Format Format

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

// Print writes a message. If source is not nil, people also see the line that
// the message is about.
func (p *Printer) Print(m diag.Message, source *Source) {
	switch p.Format {
	case JSON:
		p.PrintJSON(NewRecord(m))
	case GitHub:
		p.write(annotation(m))
	case Text:
		p.printText(m, source)
	}
}

func (p *Printer) printText(m diag.Message, source *Source) {
	style := red
	if m.Severity == diag.Warning {
		style = yellow
	}
	text := p.paint(bold, printable(place(m))+":") + " " + p.paint(style, m.Severity.String()+":") + " " + printable(m.Text)
	if m.Severity == diag.Warning {
		text += " " + p.paint(faint, "["+string(m.Code)+"]")
	}
	if e := source.excerpt(m.Line, m.Column); e != (excerpt{}) {
		text += fmt.Sprintf("\n%s %s\n%s %s%s",
			p.paint(faint, fmt.Sprintf("%5d |", m.Line)), printable(e.before+e.from),
			p.paint(faint, fmt.Sprintf("%*s |", max(5, len(fmt.Sprint(m.Line))), "")), blank(e.before), p.paint(style, "^"))
	}
	p.write(text + "\n")
}

// Note writes a line that is neither a warning nor an error.
func (p *Printer) Note(text string) {
	if p.Format != JSON {
		p.write(printable(text) + "\n")
	}
}

func (p *Printer) write(text string) {
	p.ClearProgress()
	_, _ = io.WriteString(p.out, text) // A failure to report cannot be reported.
}

func place(m diag.Message) string {
	return diag.Position(cmp.Or(m.File, "goprefix"), m.Line, m.Column)
}

// printable keeps the bytes of a file, or of its name, from acting on the terminal
// or starting a line of their own.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\t' {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

// PrintableLines returns text with no control characters but tabs and line ends.
func PrintableLines(text []byte) []byte {
	lines := strings.Split(strings.ReplaceAll(string(text), "\r\n", "\n"), "\n")
	for i, line := range lines {
		lines[i] = printable(line)
	}
	return []byte(strings.Join(lines, "\n"))
}
