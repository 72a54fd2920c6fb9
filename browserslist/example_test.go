package browserslist_test

import (
	"fmt"
	"log"

	"github.com/goprefix/goprefix/browserslist"
)

func ExampleResolve() {
	browsers, err := browserslist.Resolve([]string{"ie >= 9, not ie 10", "iOS 15.3"}, browserslist.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(browsers)
	// Output: [ie 11 ie 9 ios_saf 15.2-15.3]
}

func ExampleError() {
	_, err := browserslist.Resolve([]string{"defaults, chorme >= 100"}, browserslist.Options{})
	fmt.Println(err)
	// Output: query "chorme >= 100": unknown browser "chorme"; did you mean "chrome"?
}

func ExampleCoverage() {
	browsers, err := browserslist.Resolve([]string{"cover 80% in US"}, browserslist.Options{})
	if err != nil {
		log.Fatal(err)
	}
	percent, err := browserslist.Coverage(browsers, "US", browserslist.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(percent >= 80)
	// Output: true
}
