// Package compilers checks what goprefix writes into sources against the programs
// that read them: Sass, Less, templ, Vue, Svelte and an HTML parser. Run it with
// "make compilers".
package compilers
