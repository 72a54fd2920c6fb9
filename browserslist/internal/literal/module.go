package literal

import (
	"errors"
	"strconv"
	"strings"

	"github.com/tdewolff/parse/v2"
	"github.com/tdewolff/parse/v2/js"
)

// Spreading a list into itself doubles it, so their total length has a limit.
const maxSpread = 100_000

// ParseModule returns what a CommonJS or ECMAScript module exports, if it does
// nothing but name and export literals.
func ParseModule(text string) (Value, *Fault) {
	tree, err := js.Parse(parse.NewInputString(text), js.Options{})
	if err != nil {
		fault := &Fault{Cause: "this is not valid JavaScript"}
		if syntax, ok := errors.AsType[*parse.Error](err); ok {
			fault.Offset = offsetOfLine(text, syntax.Line)
			fault.Cause += " (" + syntax.Message + ")"
		}
		return Value{}, fault
	}
	m := module{text: text, names: map[string]Value{}, exports: Value{Kind: Object}}
	for _, statement := range tree.List {
		if !m.run(statement) {
			return Value{}, &Fault{m.at, "the module does more than export a literal list or object"}
		}
	}
	exports := m.exports
	if exports.Kind == Object {
		exports = objectOf(exports.Members, exports.Offset)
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
	text string
	// The tree has no positions, so each token is sought in the text, from the
	// one before it. at is where the last was found.
	at, next int
	names    map[string]Value
	exports  Value
	// Once module.exports is replaced, its keys can no longer be followed.
	replaced bool
	spread   int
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

func (m *module) evaluate(expression js.IExpr) (Value, bool) {
	switch e := expression.(type) {
	case *js.LiteralExpr:
		return m.scalar(e)
	case *js.TemplateExpr:
		if e.Tag == nil && len(e.List) == 0 {
			return m.string(e.Tail)
		}
	case *js.GroupExpr:
		return m.evaluate(e.X)
	case *js.Var:
		m.find(e.Data)
		value, ok := m.names[string(e.Data)]
		return value, ok
	case *js.ArrayExpr:
		return m.list(e)
	case *js.ObjectExpr:
		return m.object(e)
	case *js.CallExpr, *js.DotExpr:
		m.evaluate(startOfChain(e)) // only to point the fault at it
	}
	return Value{}, false
}

// startOfChain returns the a of a.b(c).d.
func startOfChain(expression js.IExpr) js.IExpr {
	for {
		switch e := expression.(type) {
		case *js.CallExpr:
			expression = e.X
		case *js.DotExpr:
			expression = e.X
		default:
			return expression
		}
	}
}

func (m *module) scalar(e *js.LiteralExpr) (Value, bool) {
	if e.TokenType == js.StringToken {
		return m.string(e.Data)
	}
	value := Value{Offset: m.find(e.Data), Text: string(e.Data)}
	switch {
	case e.TokenType == js.NullToken:
		value.Kind = Null
	case e.TokenType == js.TrueToken || e.TokenType == js.FalseToken:
		value.Kind = Bool
	case js.IsNumeric(e.TokenType):
		value.Kind = Number
	}
	return value, value.Kind != Missing
}

// string knows the escapes that JavaScript shares with Go.
func (m *module) string(quoted []byte) (Value, bool) {
	offset := m.find(quoted)
	var content strings.Builder
	for rest := string(quoted[1 : len(quoted)-1]); rest != ""; {
		r, _, tail, err := strconv.UnquoteChar(rest, quoted[0])
		if err != nil {
			return Value{}, false
		}
		content.WriteRune(r)
		rest = tail
	}
	return Value{Kind: String, Offset: offset, Text: content.String()}, true
}

func (m *module) list(e *js.ArrayExpr) (Value, bool) {
	list := Value{Kind: List, Offset: m.find([]byte("["))}
	for _, element := range e.List {
		item, ok := m.evaluate(element.Value)
		switch {
		case !ok:
			return Value{}, false
		case !element.Spread:
			list.Items = append(list.Items, item)
		default:
			if m.spread += len(item.Items); item.Kind != List || m.spread > maxSpread {
				return Value{}, false
			}
			list.Items = append(list.Items, item.Items...)
		}
	}
	return list, true
}

func (m *module) object(e *js.ObjectExpr) (Value, bool) {
	offset := m.find([]byte("{"))
	members := make([]Member, len(e.List))
	for i, property := range e.List {
		if property.Name == nil || property.Name.IsComputed() {
			return Value{}, false
		}
		key, keyOK := Value{Text: string(property.Name.Literal.Data)}, true
		if property.Name.Literal.TokenType == js.StringToken {
			key, keyOK = m.string(property.Name.Literal.Data)
		}
		value, ok := m.evaluate(property.Value)
		if !ok || !keyOK {
			return Value{}, false
		}
		members[i] = Member{key.Text, value}
	}
	return objectOf(members, offset), true
}
