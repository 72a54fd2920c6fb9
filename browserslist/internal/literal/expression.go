package literal

import (
	"slices"
	"strconv"
	"strings"

	"github.com/tdewolff/parse/v2/js"
)

// Joining a list to itself doubles it, so the total of all joins has a limit.
const maxJoined = 100_000

// evaluate reports false for an expression that it cannot follow.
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
	case *js.DotExpr:
		object, ok := m.evaluate(e.X)
		member := object.Get(e.Y.String())
		return member, ok && member.Kind != Missing
	case *js.CallExpr:
		return m.call(e)
	}
	return Value{}, false
}

// call follows require("./list"), Object.freeze(list) and list.concat(more).
func (m *module) call(e *js.CallExpr) (Value, bool) {
	args := e.Args.List
	if name := dottedName(e.X); len(args) == 1 && !args[0].Rest && (name == "require" || name == "Object.freeze") {
		value, ok := m.evaluate(args[0].Value)
		if !ok || name != "require" {
			return value, ok
		}
		if value.Kind != String {
			return Value{}, false
		}
		return m.require(value.Text)
	}
	method, ok := e.X.(*js.DotExpr)
	if !ok {
		m.evaluate(e.X) // only to point the fault at it
		return Value{}, false
	}
	list, ok := m.evaluate(method.X)
	if !ok || list.Kind != List || method.Y.String() != "concat" || !m.join(len(list.Items)) {
		return Value{}, false
	}
	list.Items = slices.Clone(list.Items)
	for _, arg := range args {
		more, ok := m.evaluate(arg.Value)
		if more.Kind != List {
			more.Items = []Value{more}
		}
		if !ok || arg.Rest || !m.join(len(more.Items)) {
			return Value{}, false
		}
		list.Items = append(list.Items, more.Items...)
	}
	return list, true
}

// join reports whether the limit has room for n more items.
func (m *module) join(n int) bool {
	m.joined += n
	return m.joined <= maxJoined
}

func (m *module) scalar(e *js.LiteralExpr) (Value, bool) {
	if e.TokenType == js.StringToken {
		return m.string(e.Data)
	}
	value := Value{File: m.file, Offset: m.find(e.Data), Text: string(e.Data)}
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
	return Value{Kind: String, File: m.file, Offset: offset, Text: content.String()}, true
}

func (m *module) list(e *js.ArrayExpr) (Value, bool) {
	list := Value{Kind: List, File: m.file, Offset: m.find([]byte("["))}
	for _, element := range e.List {
		item, ok := m.evaluate(element.Value)
		switch {
		case !ok:
			return Value{}, false
		case !element.Spread:
			list.Items = append(list.Items, item)
		default:
			if item.Kind != List || !m.join(len(item.Items)) {
				return Value{}, false
			}
			list.Items = append(list.Items, item.Items...)
		}
	}
	return list, true
}

func (m *module) object(e *js.ObjectExpr) (Value, bool) {
	offset := m.find([]byte("{"))
	var members []Member
	for _, property := range e.List {
		if property.Spread {
			other, ok := m.evaluate(property.Value)
			if !ok || other.Kind != Object || !m.join(len(other.Members)) {
				return Value{}, false
			}
			members = append(members, other.Members...)
			continue
		}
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
		members = append(members, Member{key.Text, value})
	}
	return objectOf(members, m.file, offset), true
}
