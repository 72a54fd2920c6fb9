// Package literal reads the data in a JSON file or a JavaScript module, with
// the place of each value. It runs no code.
package literal

// Kind is the type of a [Value].
type Kind uint8

// The kinds of value. Missing is that of the zero Value.
const (
	Missing Kind = iota
	Null
	Bool
	Number
	String
	List
	Object
)

// File is a source text.
type File struct {
	Path, Text string
}

// Value is a literal in a source text.
type Value struct {
	Kind Kind
	// It starts at the byte Offset of File, which may be one that a module requires.
	File   *File
	Offset int
	// Text is the content of a String, and the spelling of a Bool or a Number.
	Text string
	// Items are those of a List.
	Items []Value
	// Members are those of an Object, in order, with each key once.
	Members []Member
}

// Member is a key of an object, with its value.
type Member struct {
	Key string
	Value
}

// Fault says why a text cannot be read.
type Fault struct {
	// Offset is the byte at fault.
	Offset int
	Cause  string
}

// Get returns the value of a key, or a Missing one.
func (v Value) Get(key string) Value {
	for _, m := range v.Members {
		if m.Key == key {
			return m.Value
		}
	}
	return Value{}
}

// Truthy reports whether JavaScript takes the value for true.
func (v Value) Truthy() bool {
	switch v.Kind {
	case Bool, Number:
		return v.Text != "false" && v.Text != "0"
	case String:
		return v.Text != ""
	default:
		return v.Kind == List || v.Kind == Object
	}
}

// objectOf builds an object in which, as in JavaScript, a repeated key keeps
// its first place and its last value.
func objectOf(members []Member, file *File, offset int) Value {
	places := make(map[string]int, len(members))
	unique := members[:0]
	for _, m := range members {
		if i, ok := places[m.Key]; ok {
			unique[i] = m
		} else {
			places[m.Key] = len(unique)
			unique = append(unique, m)
		}
	}
	return Value{Kind: Object, File: file, Offset: offset, Members: unique}
}
