// Embedserver serves a site from one binary, with no build step. Its stylesheets
// and templates are prefixed as they are read, for the config that it embeds.
//
//	go run ./examples/embedserver
package main

import (
	"bytes"
	"context"
	"crypto/sha256"
	"embed"
	"flag"
	"fmt"
	"html/template"
	"log"
	"net/http"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/klauspost/compress/gzhttp"

	"github.com/goprefix/goprefix/prefixer"
)

//go:embed .browserslistrc static templates
var embedded embed.FS

func main() {
	addr := flag.String("addr", "localhost:8080", "the address to listen on")
	flag.Parse()
	if err := run(*addr); err != nil {
		log.Fatal(err)
	}
}

func run(addr string) error {
	handler, err := newHandler()
	if err != nil {
		return err
	}
	server := http.Server{Addr: addr, Handler: handler, ReadHeaderTimeout: 10 * time.Second, IdleTimeout: time.Minute}
	interrupted, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	failed := make(chan error, 1)
	go func() { failed <- server.ListenAndServe() }()
	log.Printf("see http://%s/", addr)
	select {
	case err := <-failed:
		return err
	case <-interrupted.Done():
		grace, cancel := context.WithTimeout(context.Background(), 10*time.Second)
		defer cancel()
		return server.Shutdown(grace)
	}
}

type site struct {
	files *prefixer.FS
	pages *template.Template
}

func newHandler() (http.Handler, error) {
	p, err := prefixer.New(prefixer.Options{})
	if err != nil {
		return nil, err
	}
	s := site{files: p.FS(embedded)}
	warnings, err := s.files.Check()
	for _, warning := range warnings {
		log.Print(warning)
	}
	if err != nil {
		return nil, err
	}
	s.pages, err = template.New("").Funcs(template.FuncMap{"asset": s.assetURL}).ParseFS(s.files, "templates/*.html")
	if err != nil {
		return nil, err
	}
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", s.serveIndex)
	mux.HandleFunc("GET /static/{name...}", s.serveAsset)
	compress, err := gzhttp.NewWrapper(gzhttp.MinSize(200))
	if err != nil {
		return nil, err
	}
	return compress(mux), nil
}

// assetURL returns a URL that changes with the file, so it can be cached for good.
func (s *site) assetURL(name string) (string, error) {
	hash, err := s.files.Hash(name)
	return "/" + name + "?v=" + hash, err
}

func (s *site) serveAsset(w http.ResponseWriter, r *http.Request) {
	name := "static/" + r.PathValue("name")
	hash, err := s.files.Hash(name)
	if err != nil { // no such file, or a folder
		http.NotFound(w, r)
		return
	}
	validate(w, hash)
	// During a deploy, a page may name a version that this server does not have.
	if r.URL.Query().Get("v") == hash {
		w.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
	}
	http.ServeFileFS(w, r, s.files, name)
}

func (s *site) serveIndex(w http.ResponseWriter, r *http.Request) {
	var page bytes.Buffer
	if err := s.pages.ExecuteTemplate(&page, "index.html", nil); err != nil {
		log.Print(err)
		http.Error(w, "The page failed to render.", http.StatusInternalServerError)
		return
	}
	validate(w, fmt.Sprintf("%x", sha256.Sum256(page.Bytes())))
	http.ServeContent(w, r, "index.html", time.Time{}, bytes.NewReader(page.Bytes()))
}

// validate has a browser ask before it uses its copy, and get 304 if that is
// current. The ETag is weak because it stands for the compressed text too.
func validate(w http.ResponseWriter, hash string) {
	w.Header().Set("ETag", `W/"`+hash+`"`)
	w.Header().Set("Cache-Control", "no-cache")
}
