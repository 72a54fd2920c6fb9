# build, cross and test need only Go. The other targets need Node 20.19 or later, and
# lint needs golangci-lint 2. ARGS goes to the tool behind a target, as in
#   make parity ARGS='-run Differential -cases 20000'
GOLANGCI_LINT ?= golangci-lint
TOOLS := tools/node_modules/.package-lock.json
DATA_SOURCES := browserdata/gen/node_modules/.package-lock.json

.PHONY: build cross test update second-run lint parity compilers engines browser bench shapes fuzz pgo data
.PHONY: npm npm-test npm-bench playground playground-test eslint typecheck

build:
	CGO_ENABLED=0 go build -trimpath -o bin/goprefix ./cmd/goprefix

# Compiles the command for every platform that has a release build.
cross:
	for os in linux darwin windows; do for arch in amd64 arm64; do \
		CGO_ENABLED=0 GOOS=$$os GOARCH=$$arch go build -trimpath -o bin/$$os-$$arch/ ./cmd/goprefix || exit; \
	done; done

test:
	go test ./...

# Rewrites the expected output of each fixture, and the generated pages.
update:
	go test ./internal/needs
	go test ./prefixer ./hacks ./internal/walker -run 'Fixtures|Page' -update

# Requires that a second run changes none of 100,000 generated stylesheets.
second-run:
	go test ./prefixer -run SecondRun -count=1 -timeout 0 -sheets 100000 $(ARGS)

lint:
	$(GOLANGCI_LINT) run ./...
	GOOS=js GOARCH=wasm $(GOLANGCI_LINT) run ./playground/wasm

# Writes the npm tarballs to dist/npm. PLATFORMS=linux-x64 builds only that binary.
VERSION ?= $(or $(patsubst v%,%,$(shell git describe --tags --exact-match --match 'v*' 2>/dev/null)),0.0.0)
npm:
	go run ./tools/release npm $(VERSION) $(PLATFORMS)

# Installs those tarballs, and runs the command and the PostCSS plugin.
npm-test: npm $(TOOLS)
	node --test $(ARGS) npm/test/*.test.js

# Times the PostCSS plugin beside Autoprefixer.
npm-bench: npm $(TOOLS)
	node npm/test/bench.js

# Writes the playground to dist/playground. It needs only Go.
playground:
	go run ./tools/release playground

playground-test: playground $(TOOLS)
	node --test $(ARGS) playground/test/*.test.js

eslint: $(TOOLS)
	tools/node_modules/.bin/eslint --config tools/eslint.config.js .

# Checks all JavaScript but the tests against its JSDoc types.
typecheck: $(TOOLS)
	cd tools && npm run --silent typecheck

# Compares goprefix with Autoprefixer and its companions.
parity: $(TOOLS)
	go test -C tools/parity -tags parity -count=1 -timeout 0 -v $(ARGS)

# Checks prefixed sources with Sass, Less, templ, Vue, Svelte and an HTML parser.
compilers: $(TOOLS)
	go test -C tools/compilers -tags compilers -count=1 -timeout 0 -v $(ARGS)

# Installs the browsers on Debian. It needs root.
engines:
	apt-get update -qq
	DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends \
		chromium firefox-esr webkit2gtk-driver xvfb xauth fonts-dejavu-core

# Checks that pages look the same after prefixing, in Chromium, Firefox and WebKit.
browser: $(TOOLS)
	go test -C tools/browser -tags browser -count=1 -v $(ARGS)

# Prints the speed and memory ratios.
bench: build $(TOOLS)
	go run ./tools/bench $(ARGS)

# Fails if ten times a hostile input takes more than 15 times as long.
shapes:
	go test -p 1 ./prefixer ./internal/translate/grid -run '^$$' -bench Shapes -benchtime 1x $(ARGS)

# Fuzzes the parsers: the fast one against the full one, and each dialect.
FUZZTIME ?= 10m
fuzz:
	go test ./internal/css -run '^$$' -fuzz FuzzParse -fuzztime $(FUZZTIME) -fuzzminimizetime 1s $(ARGS)

# Records the profile that guides the compiler when it builds the command.
pgo: $(TOOLS)
	go run -trimpath ./tools/pgo -o cmd/goprefix/default.pgo

# Rewrites every *_table.go, and docs/features.md. UPDATE=1 first pins the newest data
# packages, for the generator and for the tools that goprefix is compared with.
# The audit then fails on a prefixed feature that is neither covered nor skipped.
DATA_PACKAGES := @mdn/browser-compat-data baseline-browser-mapping browserslist caniuse-lite electron-to-chromium node-releases
data: $(DATA_SOURCES)
ifdef UPDATE
	cd browserdata/gen && npm install --save-exact $(DATA_PACKAGES:%=%@latest)
	cd tools && for name in $(DATA_PACKAGES); do \
		npm pkg set "devDependencies.$$name=$$(node -p "require('../browserdata/gen/package.json').dependencies['$$name']")" || exit; \
	done && npm install
endif
	go generate ./browserdata
	go test ./hacks -count=1 -run FeaturesPage -update
	go run ./tools/audit

%/node_modules/.package-lock.json: %/package-lock.json
	cd $* && npm ci
