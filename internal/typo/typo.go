// Package typo guesses what a mistyped word was meant to be.
package typo

import "strings"

// No right spelling is this long.
const maxWord = 80

// Nearest returns the candidate that is the fewest slips from the word, or ""
// if more than a third of the word would have to change.
func Nearest(word string, candidates []string) string {
	if len(word) > maxWord {
		return ""
	}
	word = strings.ToLower(word)
	best, fewest := "", (len(word)+1)/3+1
	for _, candidate := range candidates {
		if n := slips(word, candidate); n < fewest {
			best, fewest = candidate, n
		}
	}
	return best
}

// slips counts the letters to add, drop, change or swap to turn a into b.
func slips(a, b string) int {
	twoUp, up, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := 1; i <= len(a); i++ {
		twoUp, up, row = up, row, twoUp
		row[0] = i
		for j := 1; j <= len(b); j++ {
			row[j] = min(up[j], row[j-1], up[j-1]) + 1
			if a[i-1] == b[j-1] {
				row[j] = up[j-1]
			} else if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
				row[j] = min(row[j], twoUp[j-2]+1)
			}
		}
	}
	return row[len(b)]
}
