package prefixer_test

import (
	"errors"
	"fmt"
	"log"
	"net/http"
	"net/http/httptest"
	"testing/fstest"

	"github.com/goprefix/goprefix/prefixer"
)

func Example() {
	p, err := prefixer.New(prefixer.Options{Browsers: []string{"safari 14"}})
	if err != nil {
		log.Fatal(err)
	}
	res, err := p.Process([]byte("a{user-select:none}"), prefixer.File{Path: "app.css"})
	if err != nil {
		log.Fatal(err)
	}
	for _, warning := range res.Warnings {
		log.Print(warning)
	}
	fmt.Printf("%s\n", res.CSS)
	// Output: a{-webkit-user-select:none;user-select:none}
}

func ExampleSyntaxError() {
	p, err := prefixer.New(prefixer.Options{})
	if err != nil {
		log.Fatal(err)
	}
	_, err = p.Process([]byte("a{}\nb{"), prefixer.File{Path: "app.css"})
	if bad, ok := errors.AsType[*prefixer.SyntaxError](err); ok {
		fmt.Println(bad.File, bad.Line, bad.Column)
	}
	// Output: app.css 2 1
}

func ExampleMapMode() {
	p, err := prefixer.New(prefixer.Options{Map: prefixer.MapExternal})
	if err != nil {
		log.Fatal(err)
	}
	res, err := p.Process([]byte("a{}"), prefixer.File{Path: "src/app.css", OutPath: "dist/app.css"})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s\n%s\n", res.CSS, res.Map)
	// Output:
	// a{}
	// /*# sourceMappingURL=app.css.map */
	// {"version":3,"file":"app.css","sources":["../src/app.css"],"names":[],"mappings":"AAAA,GAAG","sourcesContent":["a{}"]}
}

func ExamplePrefixer_FS() {
	static := fstest.MapFS{"app.css": {Data: []byte("a{user-select:none}")}} // or an embed.FS
	p, err := prefixer.New(prefixer.Options{Browsers: []string{"safari 14"}})
	if err != nil {
		log.Fatal(err)
	}
	handler := http.FileServerFS(p.FS(static))

	response := httptest.NewRecorder()
	handler.ServeHTTP(response, httptest.NewRequest(http.MethodGet, "/app.css", nil))
	fmt.Println(response.Body)
	// Output: a{-webkit-user-select:none;user-select:none}
}

func ExampleFS_Check() {
	static := fstest.MapFS{"app.css": {Data: []byte("a{")}}
	p, err := prefixer.New(prefixer.Options{})
	if err != nil {
		log.Fatal(err)
	}
	warnings, err := p.FS(static).Check()
	fmt.Println(len(warnings), err)
	// Output: 0 app.css:1:1: unclosed block: add the "}"
}
