// Embedserver serves an embedded site whose stylesheets are prefixed as they
// are read, with no build step. In this folder:
//
//	go run .
package main

import (
	"embed"
	"flag"
	"io/fs"
	"log"
	"net/http"
	"time"

	"github.com/goprefix/goprefix/prefixer"
)

//go:embed static
var files embed.FS

func main() {
	addr := flag.String("addr", "localhost:8080", "the address to listen on")
	flag.Parse()

	static, err := fs.Sub(files, "static")
	if err != nil {
		log.Fatal(err)
	}
	p, err := prefixer.New(prefixer.Options{Browsers: []string{"defaults", "safari >= 14"}})
	if err != nil {
		log.Fatal(err)
	}
	server := http.Server{Addr: *addr, Handler: http.FileServerFS(p.FS(static)), ReadHeaderTimeout: time.Minute}
	log.Printf("see http://%s/app.css", *addr)
	log.Fatal(server.ListenAndServe())
}
