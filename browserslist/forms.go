package browserslist

// form is one kind of query.
type form struct {
	// The syntax is that of [match].
	pattern string
	resolve func(*resolver, args) (set, error)
}

// grammar returns every form. The first that matches a clause is the one meant.
// It is a function because some forms resolve queries in turn, which Go does
// not let a variable's initializer refer to.
func grammar() [44]form {
	const baselineScope = "[ with downstream][ including kaios]"
	return [...]form{
		{"defaults", (*resolver).defaults},
		{"dead", (*resolver).dead},
		{"browserslist config", (*resolver).projectConfig},
		{"extends <rest>", (*resolver).extends},

		{"<sign>~<number>%", (*resolver).worldShare},
		{"<sign>~<number>% in <package> stats", (*resolver).statsShare},
		{"<sign>~<number>% in <name>", (*resolver).regionShare},
		{"cover <number>%", (*resolver).worldCover},
		{"cover <number>% in <package> stats", (*resolver).statsCover},
		{"cover <number>% in <name>", (*resolver).regionCover},

		{"last <count> version[s]", (*resolver).lastOfAll},
		{"last <count> major version[s]", (*resolver).lastMajorsOfAll},
		{"last <count> electron version[s]", (*resolver).lastElectrons},
		{"last <count> electron major version[s]", (*resolver).lastElectronMajors},
		{"last <count> node version[s]", (*resolver).lastNodes},
		{"last <count> node major version[s]", (*resolver).lastNodeMajors},
		{"last <count> <browser> version[s]", (*resolver).lastOfOne},
		{"last <count> <browser> major version[s]", (*resolver).lastMajorsOfOne},
		{"unreleased versions", (*resolver).unreleasedOfAll},
		{"unreleased electron version[s]", (*resolver).unreleasedElectrons},
		{"unreleased <browser> version[s]", (*resolver).unreleasedOfOne},

		{"last <number> year[s]", (*resolver).lastYears},
		{"since <date>", (*resolver).since},
		{"baseline <count>" + baselineScope, (*resolver).baselineYear},
		{"baseline newly available" + baselineScope, (*resolver).baselineNewly},
		{"baseline newly available on <date>" + baselineScope, (*resolver).baselineNewlyOn},
		{"baseline widely available" + baselineScope, (*resolver).baselineWidely},
		{"baseline widely available on <date>" + baselineScope, (*resolver).baselineWidelyOn},

		{"[partially ]supports <name>", (*resolver).supports},
		{"fully supports <name>", (*resolver).fullySupports},

		{"electron <version>", (*resolver).electronVersion},
		{"electron <version>~-~<version>", (*resolver).electronRange},
		{"electron~<sign>~<version>", (*resolver).electronRay},
		{"node <version>", (*resolver).nodeVersion},
		{"node <version>~-~<version>", (*resolver).nodeRange},
		{"node~<sign>~<version>", (*resolver).nodeRay},
		{"current node", (*resolver).currentNode},
		{"maintained node versions", (*resolver).maintainedNodes},
		{"phantomjs <version>", (*resolver).phantomJS},

		{"<browser> <version>", (*resolver).browserVersion},
		{"<browser> <version>~-~<version>", (*resolver).browserRange},
		{"<browser>~<sign>~<version>", (*resolver).browserRay},
		{"<browser>~<sign>~esr", (*resolver).esrRay},
		{"<browser> <label>", (*resolver).labelledVersion},
	}
}

func findForm(text string) (form, args, bool) {
	for _, f := range grammar() {
		if a, ok := match(f.pattern, text); ok {
			return f, a, true
		}
	}
	return form{}, args{}, false
}

func (r *resolver) defaults(args) (set, error) {
	return r.resolve(entriesOf("> 0.5%", "last 2 versions", "firefox esr", "not dead"))
}

func (r *resolver) dead(args) (set, error) {
	return r.resolve(entriesOf("baidu >= 0", "ie <= 11", "ie_mob <= 11", "bb <= 10", "op_mob <= 12.1", "samsung 4"))
}
