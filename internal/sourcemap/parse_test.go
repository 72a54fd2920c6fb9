package sourcemap

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

const simple = `{"version":3,"sources":["a"],"mappings":"AAAA"}`

var goodMaps = map[string][]string{
	simple:                        {"0:0 a:0:0"},
	"\uFEFF " + simple + "\r\n":   {"0:0 a:0:0"},
	")]}'\n" + simple:             {"0:0 a:0:0"},
	`{"version":3,"mappings":""}`: {},

	`{"mappings":";;gBCgBEC,C;ADDD","x":[{"y":-1.5e3},true,false,null],"names":["m","n"],"sources":["a","b"],"version":3}`: {"2:16 b:16:2 n", "2:17", "3:0 a:15:1"},

	`{"version":3,"sources":["a"],"mappings":"igggggggggggggggggggAAAA"}`:                         {"0:1 a:0:0"},
	`{"version":3,"sources":["a"],"mappings":"IAAA,FACA,AACA"}`:                                   {"0:2 a:1:0", "0:4 a:0:0"},
	`{"version":3,"sourceRoot":"src","sources":["a","http://h/b"],"mappings":"AAAA,CCAA"}`:        {"0:0 src/a:0:0", "0:1 http://h/b:0:0"},
	`{"version":3,"sourceRoot":null,"sources":["\u00e9\/a",null],"names":null,"mappings":"AAAA"}`: {"0:0 é/a:0:0"},
	`{"version":3,"sources":["caf` + "\xE9" + `"],"mappings":"AAAA"}`:                             {"0:0 caf\uFFFD:0:0"},

	`{"version":3,"sections":[
		{"offset":{"line":0,"column":0},"map":{"version":3,"sources":["a"],"names":["m"],"mappings":"AAAAA"}},
		{"offset":{"line":0,"column":5},"map":{"version":3,"mappings":""}},
		{"offset":{"line":0,"column":5},"map":{"version":3,"sources":["b"],"names":["n"],"mappings":"AAAAA;CACA"}},
		{"map":{"version":3,"sources":["c"],"mappings":"EAAA"},"offset":{"line":1,"column":4}}
	]}`: {"0:0 a:0:0 m", "0:5 b:0:0 n", "1:1 b:1:0", "1:4", "1:6 c:0:0"},
}

var badMaps = map[string]string{
	``:                            `expected "{" at line 1, column 1`,
	"\n<!doctype html>":           `expected "{" at line 2, column 1`,
	simple[:len(simple)-1]:        `expected "}"`,
	simple[:len(simple)-3]:        "expected the end of a string",
	simple + "x":                  "expected nothing more",
	`{"a":"\x"}`:                  "expected the end of a string",
	`{"a":"\u12G4"}`:              "expected the end of a string",
	`{"a":nul}`:                   "expected a value",
	`{"sources":[1]}`:             "expected a string",
	`{"version":-3}`:              "expected a whole number",
	`{"version":2,"mappings":""}`: `"version" is not 3`,
	`{"version":3}`:               `no "mappings"`,

	`{"version":3,"sources":["a"],"mappings":";A!AA"}`:       "line 2 are not base64 VLQ",
	`{"version":3,"sources":["a"],"mappings":"AAAg"}`:        "not base64 VLQ",
	`{"version":3,"sources":["a"],"mappings":"ggggggggB"}`:   "not base64 VLQ",
	`{"version":3,"sources":["a"],"mappings":"+/////f"}`:     "out of range",
	`{"version":3,"sources":["a"],"mappings":"AADA"}`:        "out of range",
	`{"version":3,"sources":["a"],"mappings":"AA"}`:          "not 1, 4 or 5",
	`{"version":3,"sources":["a"],"mappings":"AAAAAA"}`:      "not 1, 4 or 5",
	`{"version":3,"sources":["a"],"mappings":"ACAA"}`:        "not listed",
	`{"version":3,"sources":["a"],"mappings":"AAAAA"}`:       "not listed",
	`{"version":3,"sections":[{"offset":{},"url":"a.map"}]}`: `no "map"`,

	`{"version":3,"sections":[{"offset":{"line":2147483647},"map":{"version":3,"mappings":";A"}}]}`: "out of range",
}

func TestParse(t *testing.T) {
	for text, want := range goodMaps {
		m := mustParse(t, text)
		assert.Equal(t, want, describe(m), text)
		assert.Equal(t, want, describe(mustParse(t, string(m.json()))), "written again: %s", text)
	}
}

func TestParseKeepsWhatIsKnownOfSources(t *testing.T) {
	m := mustParse(t, `{"version":3,"sources":["",null,"c"],"sourcesContent":[null,"x\ty"],"ignoreList":[1,7],"mappings":""}`)
	assert.JSONEq(t, `{"version":3,"sources":["",null,"c"],"names":[],"mappings":"",
		"sourcesContent":[null,"x\ty",null],"ignoreList":[1]}`, string(m.json()))
}

func TestParseErrors(t *testing.T) {
	for text, want := range badMaps {
		_, err := parse([]byte(text))
		assert.ErrorContains(t, err, want, text)
	}
}

func TestParseLimits(t *testing.T) {
	halfOfSegments := `{"offset":{},"map":{"version":3,"mappings":"A` + strings.Repeat(",C", maxSegments/2) + `"}}`
	for _, c := range []struct{ text, want string }{
		{strings.Repeat(" ", maxSize) + simple, "limit of 64 MiB"},
		{`{"x":` + strings.Repeat("[", 100_000), "limit of 64 levels"},
		{strings.Repeat(`{"sections":[{"map":`, 100_000), "limit of 64 levels"},
		{`{"sources":[` + strings.Repeat(`"",`, maxListed) + `""]}`, "limit of 1000000 sources"},
		{`{"version":3,"sections":[` + halfOfSegments + "," + halfOfSegments + "]}", "limit of 5000000 mappings"},
		{`{"version":3,"mappings":"","sourceRoot":"` + strings.Repeat("r", 1<<20) + `","sources":[` +
			strings.Repeat(`"a",`, 1000) + `"a"]}`, "limit of 64 MiB"},
	} {
		_, err := parse([]byte(c.text))
		assert.ErrorContains(t, err, c.want)
	}
}

// FuzzMap checks that whatever parses can be composed and written, and that
// the result is valid and reads back the same.
func FuzzMap(f *testing.F) {
	const css = "\uFEFFa{b:é}\r\nc{d:e;f:g}\n\n\xE9"
	for text := range goodMaps {
		f.Add([]byte(text), []byte(css))
	}
	for text := range badMaps {
		f.Add([]byte(text), []byte(css))
	}
	f.Fuzz(func(t *testing.T, text, input []byte) {
		untouched := string(text) + string(input)
		// Every piece of the input is printed twice, cut even inside characters.
		var output []byte
		trace := newTrace(input)
		for at := 0; at < len(input); at += 5 {
			for range 2 {
				trace.mark(len(output), at)
				output = append(output, input[at:min(at+5, len(input))]...)
			}
		}
		maps := []*sourceMap{trace.toInput(output, "in.css")}
		if incoming, err := parse(text); err == nil {
			incoming.rebase("..")
			maps = append(maps, trace.compose(output, incoming))
		}
		for _, m := range maps {
			written := m.json()
			require.True(t, json.Valid(written) && utf8.Valid(written), "%q", written)
			require.Equal(t, describe(m), describe(mustParse(t, string(written))))
		}
		require.Equal(t, untouched, string(text)+string(input))
	})
}

func TestAStringEndsWhereEncodingJSONEndsIt(t *testing.T) {
	pieces := []string{`\n`, `\\`, `\"`, `\`, `n`, `"`, "\n", "é", `\u00e9`, "a", "color: red;"}
	rapid.Check(t, func(t *rapid.T) {
		text := []byte(`"` + strings.Join(rapid.SliceOf(rapid.SampledFrom(pieces)).Draw(t, "pieces"), "") + `"`)
		var want json.RawMessage
		err := json.NewDecoder(bytes.NewReader(text)).Decode(&want)
		r := jsonReader{text: text}
		assert.Equal(t, string(want), string(r.quoted()))
		assert.Equal(t, err == nil, r.err == nil)
	})
}
