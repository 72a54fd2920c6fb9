package literal

import (
	"errors"
	"strings"

	"github.com/tdewolff/parse/v2"
	"github.com/tdewolff/parse/v2/js"
)

// ParseModule returns what a CommonJS or ECMAScript module exports, if it does
// nothing but name, join and export literals. require gives the exports of
// another module.
func ParseModule(file *File, require func(name string) (Value, bool)) (Value, *Fault) {
	text := file.Text
	tree, err := js.Parse(parse.NewInputString(text), js.Options{})
	if err != nil {
		fault := &Fault{Cause: "this is not valid JavaScript"}
		if syntax, ok := errors.AsType[*parse.Error](err); ok {
			fault.Offset = offsetOfLine(text, syntax.Line)
			fault.Cause += " (" + syntax.Message + ")"
		}
		return Value{}, fault
	}
	m := module{file: file, text: text, require: require, names: map[string]Value{}, exports: Value{Kind: Object, File: file}}
	for _, statement := range tree.List {
		if !m.run(statement) {
			return Value{}, &Fault{m.at, "the module does more than join and export lists of queries"}
		}
	}
	exports := m.exports
	if exports.Kind == Object {
		exports = objectOf(exports.Members, exports.File, exports.Offset)
	}
	if exports.Get("__esModule").Truthy() {
		return exports.Get("default"), nil
	}
	return exports, nil
}

func offsetOfLine(text string, number int) (offset int) {
	for line := range strings.Lines(text) {
		if number--; number <= 0 {
			break
		}
		offset += len(line)
	}
	return offset
}

// module is the state of a module, after the statements read so far.
type module struct {
	file    *File
	text    string
	require func(name string) (Value, bool)
	// The tree has no positions, so each token is sought in the text, from the
	// one before it. at is where the last was found.
	at, next int
	names    map[string]Value
	exports  Value
	// Once module.exports is replaced, its keys can no longer be followed.
	replaced bool
	joined   int
}

func (m *module) find(token []byte) int {
	if i := strings.Index(m.text[m.next:], string(token)); i >= 0 {
		m.at = m.next + i
		m.next = m.at + len(token)
	} else {
		m.next = len(m.text)
	}
	return m.at
}

// run reports false for a statement that it cannot follow.
func (m *module) run(statement js.IStmt) bool {
	switch s := statement.(type) {
	case *js.Comment, *js.EmptyStmt, *js.DirectivePrologueStmt:
		return true
	case *js.VarDecl:
		return m.declare(s)
	case *js.ImportStmt:
		return m.importDefault(s)
	case *js.ExportStmt:
		return s.Default && m.replace(s.Decl)
	case *js.ExprStmt:
		if assignment, ok := s.Value.(*js.BinaryExpr); ok && assignment.Op == js.EqToken {
			return m.assign(dottedName(assignment.X), assignment.Y)
		}
		return m.markESModule(s.Value)
	}
	return false
}

func (m *module) declare(declaration *js.VarDecl) bool {
	for _, element := range declaration.List {
		name, ok := element.Binding.(*js.Var)
		if !ok {
			return false
		}
		if m.names[string(name.Data)], ok = m.evaluate(element.Default); !ok {
			return false
		}
	}
	return true
}

// importDefault follows: import list from "./list.js".
func (m *module) importDefault(s *js.ImportStmt) bool {
	name, ok := m.string(s.Module)
	if !ok || s.Default == nil || len(s.List) > 0 {
		return false
	}
	m.names[string(s.Default)], ok = m.require(name.Text)
	return ok
}

func (m *module) replace(expression js.IExpr) (ok bool) {
	m.exports, ok = m.evaluate(expression)
	m.replaced = true
	return ok
}

func (m *module) assign(target string, expression js.IExpr) bool {
	if target == "module.exports" {
		return m.replace(expression)
	}
	key, ok := strings.CutPrefix(strings.TrimPrefix(target, "module."), "exports.")
	if !ok || m.replaced || strings.Contains(key, ".") {
		return false
	}
	value, ok := m.evaluate(expression)
	m.exports.Members = append(m.exports.Members, Member{key, value})
	return ok
}

// markESModule follows the call with which a compiler marks its output:
// Object.defineProperty(exports, "__esModule", {value: true}).
func (m *module) markESModule(expression js.IExpr) bool {
	call, ok := expression.(*js.CallExpr)
	if !ok || m.replaced || dottedName(call.X) != "Object.defineProperty" || len(call.Args.List) != 3 {
		return false
	}
	key, _ := m.evaluate(call.Args.List[1].Value)
	descriptor, ok := m.evaluate(call.Args.List[2].Value)
	m.exports.Members = append(m.exports.Members, Member{key.Text, descriptor.Get("value")})
	return ok && key.Text == "__esModule" && dottedName(call.Args.List[0].Value) == "exports"
}

// dottedName spells out a name of up to three parts, such as module.exports.
func dottedName(expression js.IExpr) string {
	suffix := ""
	for range 3 {
		switch e := expression.(type) {
		case *js.Var:
			return string(e.Data) + suffix
		case *js.DotExpr:
			expression, suffix = e.X, "."+e.Y.String()+suffix
		}
	}
	return ""
}
