package walker

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/diag"
	"github.com/goprefix/goprefix/internal/plan"
	"github.com/goprefix/goprefix/internal/prefix"
	"github.com/goprefix/goprefix/internal/translate/gradient"
	"github.com/goprefix/goprefix/internal/translate/grid"
)

func (w *walker) addValues(block css.Node, at place) {
	if at.inSupports && w.opts.NoSupports {
		return
	}
	for n := range block.Marked(forValues) {
		if n.HasMarked(forValues) {
			w.addValues(n, at.inside(n))
		} else if n.Kind() == css.Decl && (n.Has(forValues) || !n.Has(sameValue)) && !w.isValueOff(n) {
			w.prefixValue(n, w.family(n), at.vendor)
		}
	}
}

// family returns the standard property of a declaration, or nil if the plan
// does not know it.
func (w *walker) family(decl css.Node) *plan.Property {
	const unknown = -1
	switch tag := decl.Tag(); {
	case tag > 0:
		return w.plan.Numbered(tag)
	case tag == unknown:
		return nil
	}
	_, name := prefix.Cut(decl.Name())
	p := w.plan.Property(name)
	if p == nil {
		decl.SetTag(unknown)
		return nil
	}
	decl.SetTag(p.Family.Number)
	return p.Family
}

// familyName is [plan.Plan.Family] for a declaration.
func (w *walker) familyName(decl css.Node) string {
	if p := w.family(decl); p != nil {
		return p.Name
	}
	_, rest := prefix.Cut(decl.Name())
	return css.Key(rest)
}

// isValueOff reports whether a comment or an option leaves a value alone.
func (w *walker) isValueOff(decl css.Node) bool {
	if decl.Is("display") {
		masked := css.Mask(decl.Value())
		if strings.Contains(masked, "grid") && w.GridMode(decl) == grid.Off ||
			strings.Contains(masked, "flex") && w.opts.NoFlexbox {
			return true
		}
	}
	return decl.Is("content") && !w.hasExtraImage(decl) || w.Disabled(decl)
}

func displays(key, masked, layout string) bool {
	return key == "display" && strings.Contains(masked, layout)
}

// translation is a value with all its keywords and functions written for one prefix.
type translation struct {
	prefix prefix.Prefix
	value  string
	// first is the first keyword or function that was translated.
	first *plan.Value
	// guard, if set, corrected the value.
	guard *Guard
}

// untranslated tells why some function of a value has no form for some prefix.
type untranslated struct {
	// prefixes are all of those, and hinted is whether a colour hint is a cause.
	prefixes prefix.Set
	hinted   bool
	// stopped is the last form that a guard stopped, if it has a guard.
	stopped translation
}

// translate returns the forms of a declaration's value, in the order of their
// copies, and what is missing from them.
func (w *walker) translate(decl css.Node, in *plan.Property, vendor prefix.Prefix) (forms []translation, missing untranslated) {
	key, masked, letters := "", "", css.LettersOf(decl.Value())
	for v := range w.plan.AddedValues(in) {
		if v.Letters&^letters != 0 {
			continue
		}
		if masked == "" {
			key, masked = decl.Key(), css.Mask(decl.Value())
		}
		if !v.Hack.Matches(key, masked, v.Name) || v.Hack.YieldsTo != "" && decl.Parent().DeclaresValue(key, v.Hack.YieldsTo) {
			continue
		}
		for _, with := range v.Add {
			if !with.Fits(vendor) || v.Hack.Skip != nil && v.Hack.Skip(key, with) {
				continue
			}
			i := slices.IndexFunc(forms, func(t translation) bool { return t.prefix == with })
			value := decl.RawValue()
			if i >= 0 {
				value = forms[i].value
			}
			switch value, guard, err := w.translateOnce(v, value, with); {
			case err != nil:
				missing.prefixes |= with
				missing.hinted = missing.hinted || errors.Is(err, gradient.ErrHint)
				if guard != nil {
					missing.stopped = translation{with, decl.Value(), v, guard}
				}
				w.untranslated(edit{reason: addValue, node: decl, prefix: with, value: with.String() + v.Name})
			case i >= 0:
				forms[i].value, forms[i].guard = value, cmp.Or(guard, forms[i].guard)
			case forms == nil:
				forms = append(make([]translation, 0, len(v.Add)), translation{with, value, v, guard})
			default:
				forms = append(forms, translation{with, value, v, guard})
			}
		}
	}
	return forms, missing
}

// valueForm is a value with one keyword or function to translate for one prefix.
type valueForm struct {
	feature *plan.Value
	value   string
	prefix  prefix.Prefix
}

type translatedForm struct {
	value string
	guard *Guard
	err   error
}

// translateOnce remembers the slow translations, since a sheet repeats its gradients.
func (w *walker) translateOnce(v *plan.Value, value string, with prefix.Prefix) (string, *Guard, error) {
	const most = 4096
	if v.Hack.Rewrite == nil || len(w.forms) == most {
		return w.translateOne(v, value, with)
	}
	key := valueForm{v, value, with}
	form, known := w.forms[key]
	if !known {
		if w.forms == nil {
			w.forms = map[valueForm]translatedForm{}
		}
		form.value, form.guard, form.err = w.translateOne(v, value, with)
		w.forms[key] = form
	}
	return form.value, form.guard, form.err
}

func (w *walker) prefixValue(decl css.Node, in *plan.Property, outer prefix.Prefix) {
	forms, missing := w.translate(decl, in, vendorOf(decl, outer))
	if missing.stopped.guard != nil {
		e := w.valueEdit(decl, missing.stopped)
		w.log(diag.Skip, &e)
	}
	if missing.hinted {
		w.Warn(decl, diag.GradientHint,
			"-webkit-gradient() has no colour hints, so the oldest WebKit gets no gradient; write a colour stop instead")
	}
	if len(forms) > 0 && !w.isValueCopy(decl, in, outer) && !isBesideForm(decl) {
		w.writeForms(decl, forms, missing)
	}
}

// isBesideForm picks both of "-webkit-mask: -webkit-gradient(…), image-set(…);
// -webkit-mask: linear-gradient(…), -webkit-image-set(…)". They are copies, though
// the standard value that they came from has become one of them.
func isBesideForm(decl css.Node) bool {
	isForm := func(n css.Node) bool { return n.Is(decl.Key()) && hasPrefixedValue(n) }
	return prefix.Of(decl.Name()) != prefix.None && isForm(decl) && (isForm(decl.Prev()) || isForm(decl.Next()))
}

// writeForms puts a copy before a declaration for each form of its value. A
// prefixed property takes its own vendor's form in place, if the guards let it.
func (w *walker) writeForms(decl css.Node, forms []translation, missing untranslated) {
	own, name := prefix.Cut(decl.Key())
	if own == "-pie-" {
		return // The CSS3 PIE script reads standard values.
	}
	for _, form := range forms {
		switch e := w.valueEdit(decl, form); {
		case form.value == decl.Value():
		case form.value == decl.RawValue() && w.getsPrefix(name) &&
			(!isGridProperty(name) || decl.Has(fromGrid) && strings.HasPrefix(name, "grid-template-")):
			// Autoprefixer repeats a value such as "max-content/**/" unchanged, and
			// its next run would give the repeat prefixed copies of its own.
		case len(forms) > 1 && form.prefix == prefix.Of(own) && decl.Next().Is(decl.Key()) && decl.Next().RawValue() == form.value:
			// This is the form for another dialect, which could translate nothing.
		case form.prefix == prefix.Of(own):
			if !w.keepsValue(decl, missing.prefixes&form.prefix != 0) {
				w.replace(e)
			} else if e.guard = &neverReplace; !hasValue(decl, form.value) {
				w.insert(e, nil)
			}
		case !w.hasPrefixedProperty(decl, name, form.prefix) && !hasValue(decl, form.value):
			w.insert(e, nil)
		}
	}
}

func (w *walker) valueEdit(decl css.Node, form translation) edit {
	e := edit{reason: addValue, node: decl, feature: form.first.Name, prefix: form.prefix, value: form.value, guard: form.guard}
	if w.opts.LogEdits {
		e.spelling = cmp.Or(form.first.Spell(e.prefix), "-webkit-gradient")
	}
	return e
}

// isValueCopy reports whether a declaration is a form of one below it that
// could be translated only in part. The first run leaves such a copy alone.
func (w *walker) isValueCopy(decl css.Node, in *plan.Property, outer prefix.Prefix) bool {
	if !hasPrefixedValue(decl) {
		return false
	}
	for member := range w.below(decl, copyReach) {
		forms, _ := w.translate(member, in, vendorOf(member, outer))
		if slices.ContainsFunc(forms, func(t translation) bool { return t.value == decl.RawValue() }) {
			return true
		}
	}
	return false
}

// hasPrefixedProperty reports whether the block has a prefixed property that
// carries the form already.
func (w *walker) hasPrefixedProperty(decl css.Node, name string, with prefix.Prefix) bool {
	if p := w.plan.Property(name); p != nil {
		return decl.Parent().Declares(p.Spell(with))
	}
	return with == with.Vendor() && !css.IsCustom(name) && decl.Parent().Declares(with.String()+name)
}

// hasValue reports whether the block gives the property of decl this value too.
func hasValue(decl css.Node, value string) bool {
	return decl.Parent().DeclaresLike(decl.Key(), value, func(other css.Node) bool {
		return other != decl && other.RawValue() == value || equalButForFirstSpace(other.Value(), value)
	})
}

func equalButForFirstSpace(a, b string) bool {
	const spaces = " \t\n\r\f"
	for i := range min(len(a), len(b)) {
		if css.IsSpace(a[i]) && css.IsSpace(b[i]) {
			return strings.TrimLeft(a[i:], spaces) == strings.TrimLeft(b[i:], spaces)
		}
		if a[i] != b[i] {
			return false
		}
	}
	return len(a) == len(b)
}
