# The web page and the npm package. The root Makefile includes this file.
#
#   make web          writes web/dist/index.html, and the package's tarball beside it
#   make test-web     tests both; takes CHROMIUM=PATH, and TESTS=WORD to run only some files
#   make test-engines tests the page in Firefox and WebKit
#   make lint-web     Prettier, ESLint and the types
#   make screenshot   takes the README's picture again

WASM_TARGET := wasm32-unknown-unknown
PACKAGE := web/package
WASM_GLUE := $(PACKAGE)/src/generated
WASM_MODULE := $(CARGO_TARGET_DIR)/$(WASM_TARGET)/wasm/hanoi_wasm.wasm
# SIMD makes a search several times as fast. Panic messages would name the builder's home folder.
WASM_FLAGS := ["-Ctarget-feature=+simd128", "--remap-path-prefix=$(HOME)=~"]
NPM_STAGE := $(CARGO_TARGET_DIR)/npm
NPM_RUN := cd web && node_modules/.bin
NPM_READY := web/node_modules/.package-lock.json
NOTICES := CARGO=$(CARGO) $(PYTHON) tools/notices.py hanoi-wasm --target $(WASM_TARGET)

PLAYWRIGHT := export CHROMIUM="$$(web/find-browser)" && $(NPM_RUN)/playwright test

# $(call need,PROGRAM,WHAT TO INSTALL)
need = command -v "$(1)" >/dev/null || { echo "Missing: $(2)" >&2; missing=1; };

.PHONY: web test-web test-engines lint-web screenshot web-tools web-browser wasm npm-package

web: npm-package
	$(NOTICES) --npm web/package-lock.json >$(WASM_GLUE)/notices.txt
	$(NPM_RUN)/vite build page --logLevel warn
	npm pack --silent $(abspath $(NPM_STAGE)) --pack-destination web/dist

test-web: web-browser web
	$(PLAYWRIGHT) $(TESTS) --project package --project page

test-engines: web
	@$(call need,geckodriver,geckodriver with Firefox) \
	$(call need,WebKitWebDriver,WebKitWebDriver (Debian's webkit2gtk-driver)) \
	$(call need,xvfb-run,xvfb-run (Debian's xvfb)) \
	test -z "$$missing"
	$(NPM_RUN)/playwright test --project engines --output test-results/engines

screenshot: web-browser web
	$(PLAYWRIGHT) --project screenshot

lint-web: npm-package
	$(NPM_RUN)/prettier --check --ignore-path ../.gitignore "**/*.{ts,tsx,js,mjs,css,html}"
	$(NPM_RUN)/eslint --max-warnings 0
	$(NPM_RUN)/tsc

npm-package: wasm $(NPM_READY)
	rm -rf $(PACKAGE)/dist $(NPM_STAGE)
	$(NPM_RUN)/tsc --project package
	cp $(WASM_GLUE)/hanoi.js $(PACKAGE)/dist/generated
	mkdir -p $(NPM_STAGE)
	cp -R $(addprefix $(PACKAGE)/,dist package.json README.md) LICENSE-* $(NPM_STAGE)
	$(NOTICES) >$(NPM_STAGE)/NOTICES.txt
	cd $(NPM_STAGE) && npm pkg set version=$(C_VERSION)

wasm: web-tools
	$(CARGO) build --locked --package hanoi-wasm --target $(WASM_TARGET) --profile wasm \
		--config 'target.$(WASM_TARGET).rustflags = $(WASM_FLAGS)'
	$(CARGO) run --locked --quiet --package hanoi-bindgen -- $(WASM_MODULE) $(WASM_GLUE)

$(NPM_READY): web/package-lock.json | web-tools
	cd web && npm ci
	touch $@

web-tools:
	@$(call need,$(CARGO),cargo (Rust 1.88 or later)) \
	web/check-node || missing=1; \
	$(call need,$(PYTHON),$(PYTHON) (Python 3.11 or later)) \
	test -d "$$($(RUSTC) --print target-libdir --target $(WASM_TARGET))" || { missing=1; \
		echo "Missing: Rust's WebAssembly target (rustup target add $(WASM_TARGET))" >&2; }; \
	test -z "$$missing"

web-browser:
	@web/find-browser >/dev/null
