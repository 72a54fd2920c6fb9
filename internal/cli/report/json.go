package report

import (
	"encoding/json"
	"fmt"
	"strings"
	"unicode"

	"github.com/goprefix/goprefix/internal/diag"
)

// Record is a message as JSON. Embed it to add fields.
type Record struct {
	File     string    `json:"file"`
	Line     int       `json:"line"`
	Column   int       `json:"column"`
	Severity string    `json:"severity"`
	Code     diag.Code `json:"code"`
	Text     string    `json:"message"`
}

// NewRecord returns m as JSON has it.
func NewRecord(m diag.Message) Record {
	return Record{m.File, m.Line, m.Column, m.Severity.String(), m.Code, m.Text}
}

// PrintJSON writes a [Record], or a struct that embeds one, as one line.
func (p *Printer) PrintJSON(record any) {
	var line strings.Builder
	encoder := json.NewEncoder(&line)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(record) // Records hold only strings and numbers.
	// The encoder leaves DEL and the controls above it raw.
	var escaped strings.Builder
	for _, r := range line.String() {
		if r != '\n' && unicode.IsControl(r) {
			fmt.Fprintf(&escaped, `\u%04x`, r)
		} else {
			escaped.WriteRune(r)
		}
	}
	p.write(escaped.String())
}
