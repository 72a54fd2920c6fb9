// Firstresolve prints how many nanoseconds its first Resolve takes.
package main

import (
	"fmt"
	"log"
	"time"

	"github.com/goprefix/goprefix/browserslist"
)

// query is "defaults" spelled out, since that word is answered from a table.
const query = "> 0.5%, last 2 versions, firefox esr, not dead"

func main() {
	start := time.Now()
	if _, err := browserslist.Resolve([]string{query}, browserslist.Options{}); err != nil {
		log.Fatal(err)
	}
	fmt.Print(time.Since(start).Nanoseconds())
}
