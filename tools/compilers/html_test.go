//go:build compilers

package compilers

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/goprefix/goprefix/prefixer"
)

var soup = strings.Split(`<p style="S">|<p/style='S'>|<a id="a"style=S>|<g STYLE = "S"/>|<style>a{S}</style>|<style lang=en>a{S}</style >|`+
	`<script>|</script>|</script-x>|<script/>|</SCRIPT >|<textarea>|</textarea>|<title>|</title>|<title/>|<xmp>|</xmp>|`+
	`<iframe>|</iframe>|<noembed>|</noembed>|<noframes>|</noframes>|<noscript>|</noscript>|`+
	`<!--|-->|<!-->|<!--->|--!>|<!x |<?x |</ |<![CDATA[|]]>|>|<|"|'| |<b title="|">|</i style="S">|`+
	`<svg><title/><g style="S"/><![CDATA[><p style="S">]]><style>a&gt;b{S}</style></svg>|`+
	`<svg><foreignObject><xmp><p style="S"></xmp></foreignObject></svg>`, "|")

// An HTML parser must find the same page, with a prefix in each of its styles.
func TestPagesAreReadAsTheStandardReadsThem(t *testing.T) {
	const declaration, copied = "user-select:none", "-webkit-user-select:none;"
	compile, p := startCompilers(t), newPrefixer(t, "safari 15", prefixer.GridOff)
	g, styles := generator{Rand: rand.New(rand.NewPCG(7, 8))}, 0
	for range *cases * 5 {
		source := "<body>"
		for range 8 {
			source += strings.NewReplacer("SCRIPT", "SCRIPT", "STYLE", "STYLE", "S", declaration).Replace(g.pick(soup...))
		}
		original := compile(request{Language: "html", Source: source})
		ours := compile(request{Language: "html", Source: prefix(t, p, "a.html", source)})
		require.Equal(t, original.Code, ours.Code, source)
		for i, style := range original.Styles {
			if style == declaration || style == "a{"+declaration+"}" || style == "a>b{"+declaration+"}" {
				require.Equal(t, strings.Replace(style, declaration, copied+declaration, 1), ours.Styles[i], source)
				styles++
			}
		}
	}
	t.Logf("%d styles", styles)
	assert.Greater(t, styles, *cases)
}
