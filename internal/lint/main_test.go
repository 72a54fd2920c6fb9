package lint_test

import (
	"log"
	"os"
	"testing"
)

// TestMain keeps the tests from failing once the browser data is six months old.
func TestMain(m *testing.M) {
	if err := os.Setenv("BROWSERSLIST_IGNORE_OLD_DATA", "1"); err != nil {
		log.Fatal(err)
	}
	m.Run()
}
