package prefixer

// Options configures a [Prefixer]. The zero value gives Autoprefixer's
// defaults.
type Options struct {
	// Browsers holds Browserslist queries. If it is empty, the Browserslist
	// config above [File.Path] applies, then "defaults". The single query
	// "none" selects no browser, so that prefixes are only removed.
	Browsers []string
	// Env names the section of the Browserslist config to use.
	Env string
	// Config is the path of a Browserslist config to use instead of the
	// nearest one.
	Config string
	// Stats is the path of the usage data that "in my stats" reads.
	Stats string
	// IgnoreUnknownVersions skips a queried version that the data lacks,
	// which is otherwise an error.
	IgnoreUnknownVersions bool

	// Grid says whether grid layout is translated for Internet Explorer.
	Grid Grid
	// Flexbox says which drafts of flexbox get prefixes.
	Flexbox Flexbox
	// NoAdd adds no prefixes.
	NoAdd bool
	// NoRemove keeps the prefixes that the targets no longer need.
	NoRemove bool
	// NoCascade does not indent prefixed copies to line their names up.
	NoCascade bool
	// NoSupports leaves @supports conditions, and the declarations under
	// them, without new prefixes.
	NoSupports bool
	// Extra also adds the prefixes that Autoprefixer lacks.
	Extra bool
	// NoGuards gives Autoprefixer's output even where that changes how a page
	// looks in a current browser.
	NoGuards bool

	// Map says what source map is written.
	Map MapMode
	// Syntax is the language of the input.
	Syntax Syntax
	// LogEdits fills [Result.Edits].
	LogEdits bool
	// Ignore holds the features that [Prefixer.Lint] does not report, each as in
	// [Finding.Feature], or as it is written: ":has()", "text-wrap".
	Ignore []string
}

// Grid says whether grid layout is translated for Internet Explorer.
type Grid uint8

// The values of [Options.Grid].
const (
	// GridUnset follows the AUTOPREFIXER_GRID variable, and is off without it.
	GridUnset Grid = iota
	// GridOff translates grids only where a control comment asks.
	GridOff
	// GridAutoplace translates grids and places their children by :nth-child.
	GridAutoplace
	// GridNoAutoplace translates grids but places no child by itself.
	GridNoAutoplace
)

// Flexbox says which drafts of flexbox get prefixes.
type Flexbox uint8

// The values of [Options.Flexbox].
const (
	// FlexboxOn writes every draft that the targets need.
	FlexboxOn Flexbox = iota
	// FlexboxOff adds no flexbox prefixes.
	FlexboxOff
	// FlexboxNo2009 leaves out WebKit's "display: -webkit-box" draft.
	FlexboxNo2009
)

// MapMode says what source map is written.
type MapMode uint8

// The values of [Options.Map].
const (
	// MapAuto writes a map in the form in which one came in. Without
	// [File.OutPath], an external map is not read and its comment stays.
	MapAuto MapMode = iota
	// MapNone writes no map, and removes the sourceMappingURL comment.
	MapNone
	// MapExternal returns the map in [Result.Map], and ends the CSS with a
	// comment that names it as [File.OutPath] plus ".map".
	MapExternal
	// MapInline ends the CSS with a comment that holds the map.
	MapInline
	// MapKeep reads and writes no map, and leaves any sourceMappingURL comment as it is.
	MapKeep
)

// Syntax is the language of a source file.
type Syntax uint8

// The values of [Options.Syntax].
const (
	// SyntaxAuto goes by the extension of [File.Path], as [SyntaxOf] does.
	SyntaxAuto Syntax = iota
	// SyntaxCSS is plain CSS.
	SyntaxCSS
	// SyntaxSCSS is Sass in its SCSS form.
	SyntaxSCSS
	// SyntaxLess is Less.
	SyntaxLess
	// SyntaxHTML is a page or template, whose style elements and style
	// attributes are prefixed.
	SyntaxHTML
	// SyntaxXML is XHTML or SVG.
	SyntaxXML
	// SyntaxTempl is a file of templ, whose css blocks are prefixed too.
	SyntaxTempl
	// SyntaxVue is a single-file component of Vue.
	SyntaxVue
	// SyntaxSvelte is a component of Svelte.
	SyntaxSvelte
	// SyntaxAstro is a component of Astro.
	SyntaxAstro
)
