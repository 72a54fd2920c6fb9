package prefixer

import (
	"bytes"
	"errors"
	"fmt"
	"hash/fnv"
	"io"
	"io/fs"
	"path"
	"strings"

	"github.com/goprefix/goprefix/internal/css"
)

// FS is a view of a file system in which stylesheets, pages and Go templates
// read as prefixed, and everything else as it is. It is safe for concurrent
// use, and suits http.FileServerFS and template.ParseFS.
//
// A file is prefixed when it is first opened or its size is asked for, and
// again when its size or modification time changes. One that cannot be parsed
// reads as it is, since browsers are more lenient; [FS.Check] reports it.
//
// A prefixed file has no modification time, because its text also changes with
// the targets and with goprefix. Use [FS.Hash] as its ETag.
type FS struct {
	base          fs.FS
	sheets, pages Prefixer
	cache         fileCache
}

// FS returns the prefixed view of fsys. A Browserslist config in fsys comes
// before any on disk.
//
// Files are told apart by extension, whatever [Options.Syntax] is. The view
// holds no new files, so a source map is written inline or not at all.
func (p *Prefixer) FS(fsys fs.FS) *FS {
	inView := *p
	inView.targets, inView.opts.Syntax = p.targets.In(fsys), SyntaxAuto
	v := &FS{base: fsys, sheets: inView, pages: inView, cache: fileCache{limit: maxCachedBytes}}
	v.pages.opts.Map = MapAuto // A page has no map, and asking for one gives a warning.
	return v
}

// prefixerFor returns nil for a file that no browser reads CSS from.
func (v *FS) prefixerFor(name string) *Prefixer {
	if strings.EqualFold(path.Ext(name), ".css") {
		return &v.sheets
	}
	if syntax := SyntaxOf(name); syntax == SyntaxHTML || syntax == SyntaxXML {
		return &v.pages
	}
	return nil
}

// rewrites reports whether the file reads as prefixed.
func (v *FS) rewrites(name string, info fs.FileInfo) bool {
	return info.Mode().IsRegular() && info.Size() <= css.MaxSize && v.prefixerFor(name) != nil
}

// Open implements [fs.FS]. A bad config gives an [*fs.PathError] that wraps a
// *browserslist.Error.
func (v *FS) Open(name string) (fs.File, error) {
	f, info, err := v.openBase(name)
	if err != nil {
		return nil, err
	}
	if dir, ok := f.(fs.ReadDirFile); ok && info.IsDir() {
		return &prefixedDir{dir, v, name}, nil
	}
	if !v.rewrites(name, info) {
		return f, nil
	}
	defer f.Close()
	c, err := v.content(name, f, info)
	if err != nil {
		return nil, err
	}
	return &prefixedFile{bytes.NewReader(c.text), prefixedInfo{info, int64(len(c.text))}}, nil
}

// ReadLink implements [fs.ReadLinkFS].
func (v *FS) ReadLink(name string) (string, error) { return fs.ReadLink(v.base, name) }

// Lstat implements [fs.ReadLinkFS].
func (v *FS) Lstat(name string) (fs.FileInfo, error) {
	info, err := fs.Lstat(v.base, name)
	if err == nil && v.rewrites(name, info) {
		return fs.Stat(v, name)
	}
	return info, err
}

// Hash returns 32 hex digits that change with the text of a file as the view
// gives it. They suit an ETag or a version in a URL, and are not cryptographic.
func (v *FS) Hash(name string) (string, error) {
	f, info, err := v.openBase(name)
	if err != nil {
		return "", err
	}
	defer f.Close()
	c, err := v.content(name, f, info)
	return c.hash, err
}

// Check prefixes every file now, and returns all warnings. The error joins a
// [*SyntaxError] for each file that reads as it is because it cannot be parsed,
// and any error that Open would give. Call it as a server starts.
func (v *FS) Check() (warnings []Warning, err error) {
	var errs []error
	seen := map[Warning]bool{} // Every file repeats the warnings about its config.
	err = fs.WalkDir(v.base, ".", func(name string, _ fs.DirEntry, err error) error {
		var c content
		if err == nil && v.prefixerFor(name) != nil {
			c, err = v.check(name)
		}
		errs = append(errs, err, c.unparsed)
		for _, w := range c.warnings {
			if !seen[w] {
				seen[w], warnings = true, append(warnings, w)
			}
		}
		return nil
	})
	return warnings, errors.Join(append(errs, err)...)
}

func (v *FS) check(name string) (content, error) {
	// Look before opening, which on a named pipe would wait for ever.
	info, err := fs.Stat(v.base, name)
	if err != nil || !info.Mode().IsRegular() {
		return content{}, err
	}
	if info.Size() > css.MaxSize {
		cause := fmt.Sprintf("the file is past the limit on input size, %d MiB", css.MaxSize>>20)
		return content{}, &SyntaxError{File: name, Line: 1, Column: 1, Cause: cause}
	}
	f, info, err := v.openBase(name)
	if err != nil {
		return content{}, err
	}
	defer f.Close()
	return v.content(name, f, info)
}

func (v *FS) openBase(name string) (fs.File, fs.FileInfo, error) {
	f, err := v.base.Open(name)
	if err != nil {
		return nil, nil, err
	}
	info, err := f.Stat()
	if err != nil {
		return nil, nil, errors.Join(err, f.Close())
	}
	return f, info, nil
}

// content is what the view knows of one version of a file. Of a file that it
// does not rewrite, that is the hash alone.
type content struct {
	hash     string
	text     []byte
	warnings []Warning
	unparsed error
}

func (v *FS) content(name string, f fs.File, info fs.FileInfo) (content, error) {
	c, err := v.cache.get(name, info, func() (c content, err error) {
		var text io.Reader = f
		if v.rewrites(name, info) {
			if c, err = v.prefix(name, f); err != nil {
				return c, err
			}
			text = bytes.NewReader(c.text)
		}
		hash := fnv.New128a() // Linking crypto/sha256 would slow the start of the command.
		_, err = io.Copy(hash, text)
		c.hash = fmt.Sprintf("%x", hash.Sum(nil))
		return c, err
	})
	if err != nil {
		return content{}, &fs.PathError{Op: "open", Path: name, Err: err}
	}
	return c, nil
}

func (v *FS) prefix(name string, f fs.File) (content, error) {
	src, err := io.ReadAll(f)
	if err != nil {
		return content{}, err
	}
	res, err := v.prefixerFor(name).Process(src, File{Path: name, OutPath: name, fsys: v.base})
	if bad, ok := errors.AsType[*SyntaxError](err); ok {
		return content{text: src, unparsed: bad}, nil
	}
	return content{text: res.CSS, warnings: res.Warnings}, err
}
