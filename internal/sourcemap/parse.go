package sourcemap

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"strings"
)

// Limits on an incoming map, which bound the memory that a hostile one takes.
const (
	maxSize     = 64 << 20
	maxSegments = 5_000_000
	maxListed   = 1_000_000 // items in all of its lists together
	maxDepth    = 64
)

func errTooLarge() error { return fmt.Errorf("it is past the limit of %d MiB", maxSize>>20) }

// parse reads a source map or an index map. The result refers to text.
//
// Errors are clauses about the map, such as `it has no "mappings"`.
func parse(text []byte) (*sourceMap, error) {
	if len(text) > maxSize {
		return nil, errTooLarge()
	}
	text = bytes.TrimPrefix(text, []byte(bom))
	if bytes.HasPrefix(text, []byte(")]}")) { // a guard against being run as a script
		_, text, _ = bytes.Cut(text, []byte("\n"))
	}
	p := parser{jsonReader: jsonReader{text: text}}
	m := p.mapObject()
	if p.peek(); p.at < len(text) {
		p.expected("nothing more")
	}
	if p.err != nil {
		return nil, p.err
	}
	m.segments = sortSegments(m.segments)
	return m, nil
}

// parser counts against the limits across all the sections of a map.
type parser struct {
	jsonReader
	listed, segments, rootBytes int
}

// fields holds the values of a map's keys, which may come in any order.
type fields struct {
	version        int32
	root, mappings quoted
	urls, contents []quoted
	names          []quoted
	ignored        []int32
	sections       *sourceMap
}

func (p *parser) mapObject() *sourceMap {
	f := p.fields()
	switch {
	case p.err != nil:
	case f.version != 3:
		p.fail(errors.New(`its "version" is not 3`))
	case f.sections != nil:
		return f.sections
	case f.mappings == nil:
		p.fail(errors.New(`it has no "mappings"`))
	default:
		segments, err := decodeMappings(f.mappings.decode(), len(f.urls), len(f.names), maxSegments-p.segments)
		p.fail(err)
		p.segments += len(segments)
		return &sourceMap{sources: p.sources(f), names: f.names, segments: segments}
	}
	return &sourceMap{}
}

func (p *parser) fields() (f fields) {
	p.object(func(key string) {
		switch key {
		case "version":
			f.version = p.count()
		case "sourceRoot":
			f.root = p.optional()
		case "mappings":
			f.mappings = p.quoted()
		case "sources":
			p.items(func() { f.urls = append(f.urls, p.optional()) })
		case "sourcesContent":
			p.items(func() { f.contents = append(f.contents, p.optional()) })
		case "names":
			p.items(func() { f.names = append(f.names, p.quoted()) })
		case "ignoreList":
			p.items(func() { f.ignored = append(f.ignored, p.count()) })
		case "sections":
			f.sections = &sourceMap{}
			p.items(func() { p.section(f.sections) })
		default:
			p.skip()
		}
	})
	return f
}

func (p *parser) items(item func()) {
	p.array(func() {
		if p.listed++; p.listed > maxListed {
			p.fail(fmt.Errorf("it is past the limit of %d sources, names and sections", maxListed))
		}
		item()
	})
}

func (p *parser) sources(f fields) []source {
	root := string(f.root.decode())
	if root != "" && !strings.HasSuffix(root, "/") {
		root += "/"
	}
	// The root is written out before every source.
	if int64(len(root))*int64(len(f.urls)) > int64(maxSize-p.rootBytes) {
		p.fail(errTooLarge())
		return nil
	}
	p.rootBytes += len(root) * len(f.urls)

	sources := make([]source, len(f.urls))
	for i := range sources {
		url := string(f.urls[i].decode())
		if url != "" && scheme(url) == "" {
			url = root + url
		}
		sources[i].url, sources[i].unnamed = url, f.urls[i] == nil
		if i < len(f.contents) {
			sources[i].quoted = f.contents[i]
		}
	}
	for _, i := range f.ignored {
		if int(i) < len(sources) {
			sources[i].ignored = true
		}
	}
	return sources
}

// section reads one section of an index map, and joins it to whole.
func (p *parser) section(whole *sourceMap) {
	var offset position
	var part *sourceMap
	p.object(func(key string) {
		switch key {
		case "offset":
			offset = p.offset()
		case "map":
			part = p.mapObject()
		default:
			p.skip()
		}
	})
	if part == nil {
		p.fail(errors.New(`one of its sections has no "map"`))
	}
	if p.err == nil {
		p.fail(whole.join(part, offset))
	}
}

func (p *parser) offset() (offset position) {
	p.object(func(key string) {
		switch key {
		case "line":
			offset.line = p.count()
		case "column":
			offset.column = p.count()
		default:
			p.skip()
		}
	})
	return offset
}

// join appends part, whose generated text starts at offset.
func (m *sourceMap) join(part *sourceMap, offset position) error {
	// The previous section ends here, even if this one maps nothing yet.
	if n := len(m.segments); n > 0 && m.segments[n-1].generated == offset {
		m.segments = m.segments[:n-1]
	}
	if len(part.segments) == 0 || part.segments[0].generated != (position{}) {
		m.segments = append(m.segments, segment{offset, nowhere()})
	}
	for _, s := range part.segments {
		if s.generated.line > math.MaxInt32-offset.line || s.generated.column > math.MaxInt32-offset.column {
			return errors.New(`the "offset" of one of its sections is out of range`)
		}
		if s.generated.line == 0 {
			s.generated.column += offset.column
		}
		s.generated.line += offset.line
		if s.origin.source != none {
			s.origin.source += int32(len(m.sources))
		}
		if s.origin.name != none {
			s.origin.name += int32(len(m.names))
		}
		m.segments = append(m.segments, s)
	}
	m.sources = append(m.sources, part.sources...)
	m.names = append(m.names, part.names...)
	return nil
}
