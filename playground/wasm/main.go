//go:build js && wasm

// Wasm gives the playground's worker the function "ask", from JSON to JSON.
package main

import (
	"encoding/json"
	"syscall/js"

	"github.com/goprefix/goprefix/playground"
)

func main() {
	js.Global().Set("ask", js.FuncOf(func(_ js.Value, args []js.Value) any {
		var q playground.Question
		if err := json.Unmarshal([]byte(args[0].String()), &q); err != nil {
			panic(err)
		}
		answer, err := json.Marshal(playground.Ask(q))
		if err != nil {
			panic(err)
		}
		return string(answer)
	}))
	select {}
}
