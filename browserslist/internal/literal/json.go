package literal

import (
	"encoding/json"
	"errors"
	"strings"
)

// ParseJSON reads a JSON text.
func ParseJSON(file *File) (Value, *Fault) {
	if data := []byte(file.Text); !json.Valid(data) {
		err := json.Unmarshal(data, new(json.RawMessage))
		fault := &Fault{Cause: "not valid JSON: " + err.Error()}
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			fault.Offset = max(0, int(syntax.Offset)-1)
		}
		return Value{}, fault
	}
	w := jsonWalker{file: file, text: file.Text}
	return w.value(), nil
}

// jsonWalker walks a text that is known to be valid, and so of limited depth.
// Unlike json.Decoder it tells where a token starts, and needs no reflection
// for a plain string, which a fresh process would pay for dearly.
type jsonWalker struct {
	file *File
	text string
	at   int
}

// peek skips to the next value or closing bracket.
func (w *jsonWalker) peek() byte {
	for strings.IndexByte(" \t\r\n,:", w.text[w.at]) >= 0 {
		w.at++
	}
	return w.text[w.at]
}

func (w *jsonWalker) value() Value {
	first := w.peek()
	v := Value{File: w.file, Offset: w.at}
	switch first {
	case '"':
		v.Kind, v.Text = String, w.string()
	case '[':
		for w.at++; w.peek() != ']'; {
			v.Items = append(v.Items, w.value())
		}
		v.Kind = List
		w.at++
	case '{':
		for w.at++; w.peek() != '}'; {
			key := w.string()
			v.Members = append(v.Members, Member{key, w.value()})
		}
		v = objectOf(v.Members, w.file, v.Offset)
		w.at++
	case 'n':
		v.Kind, v.Text = Null, w.word()
	case 't', 'f':
		v.Kind, v.Text = Bool, w.word()
	default:
		v.Kind, v.Text = Number, w.word()
	}
	return v
}

func (w *jsonWalker) word() string {
	start := w.at
	for w.at < len(w.text) && strings.IndexByte(" \t\r\n,]}", w.text[w.at]) < 0 {
		w.at++
	}
	return w.text[start:w.at]
}

func (w *jsonWalker) string() string {
	start, escaped := w.at, false
	for w.at++; w.text[w.at] != '"'; w.at++ {
		if w.text[w.at] == '\\' {
			w.at++
			escaped = true
		}
	}
	w.at++
	if !escaped {
		return w.text[start+1 : w.at-1]
	}
	var content string
	_ = json.Unmarshal([]byte(w.text[start:w.at]), &content) // the text is valid
	return content
}
