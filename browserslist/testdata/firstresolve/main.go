// Firstresolve prints how many nanoseconds its first Resolve takes.
package main

import (
	"fmt"
	"log"
	"time"

	"github.com/goprefix/goprefix/browserslist"
)

func main() {
	start := time.Now()
	if _, err := browserslist.Resolve([]string{"defaults"}, browserslist.Options{}); err != nil {
		log.Fatal(err)
	}
	fmt.Print(time.Since(start).Nanoseconds())
}
