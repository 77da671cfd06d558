# libhanoi: building, installing and testing. The root Makefile includes this file.
#
#   make libhanoi                     builds the shared and static libraries
#   make install PREFIX=DIR           also takes DESTDIR, LIBDIR and INCLUDEDIR
#   make uninstall PREFIX=DIR
#   make test-c                       also takes VALGRIND=1
#
# PROFILE names the Cargo profile: dev for test-c, and release for the rest.

# Only the command line sets it: shells have variables of this name for other things.
PROFILE :=
PREFIX ?= /usr/local
CARGO ?= cargo
CARGO_TARGET_DIR ?= target

# The installed files hold these paths, so a relative PREFIX is made absolute.
C_PREFIX = $(if $(filter /%,$(firstword $(PREFIX) /)),,$(CURDIR)/)$(PREFIX)
LIBDIR ?= $(C_PREFIX)/lib
INCLUDEDIR ?= $(C_PREFIX)/include

C_VERSION := $(shell sed -n '/^\[workspace.package\]/,/^$$/s/^version = "\(.*\)"/\1/p' Cargo.toml)
C_MAJOR := $(firstword $(subst ., ,$(C_VERSION)))
C_SOURCES := Cargo.toml Cargo.lock crates/hanoi-ffi/c.mk \
	$(shell find crates/hanoi-core crates/hanoi-ffi -name '*.rs' -o -name Cargo.toml)

ifeq ($(shell uname -s),Darwin)
C_SHARED := libhanoi.dylib
C_SONAME := libhanoi.$(C_MAJOR).dylib
C_REALNAME := libhanoi.$(C_VERSION).dylib
C_NAME_FLAG := -Wl,-install_name,@rpath/$(C_SONAME)
C_EXPORTS := nm -gU
else
C_SHARED := libhanoi.so
C_SONAME := libhanoi.so.$(C_MAJOR)
C_REALNAME := libhanoi.so.$(C_VERSION)
C_NAME_FLAG := -Wl,-soname,$(C_SONAME)
C_EXPORTS := nm -D --defined-only
endif

# Each profile's libraries are copied here, where a plain `cargo build`, which sets no soname,
# cannot overwrite them.
C_STAGE := $(CARGO_TARGET_DIR)/c
C_BUILT := $(C_STAGE)/$(or $(PROFILE),release)
C_TESTED := $(C_STAGE)/$(or $(PROFILE),dev)
c_cargo_output = $(CARGO_TARGET_DIR)/$(patsubst dev,debug,$(1))

.PHONY: libhanoi install uninstall test-c
.PRECIOUS: $(C_STAGE)/%/libhanoi.a

libhanoi: $(C_BUILT)/libhanoi.a

# rustc lists the system libraries only when it runs, so a lost list needs a fresh compilation.
$(C_STAGE)/%/libhanoi.a: $(C_SOURCES)
	@mkdir -p $(@D)
	@test -f $(@D)/system-libs || rm -f $(call c_cargo_output,$*)/deps/libhanoi.a
	$(CARGO) rustc --package hanoi-ffi --lib --profile $* --target-dir $(CARGO_TARGET_DIR) -- \
		-C link-arg=$(C_NAME_FLAG) --print "native-static-libs=$(abspath $(@D))/system-libs"
	install -m 755 $(call c_cargo_output,$*)/$(C_SHARED) $(@D)/$(C_SONAME)
	ln -sf $(C_SONAME) $(@D)/$(C_SHARED)
	install -m 644 $(call c_cargo_output,$*)/libhanoi.a $@

# The compiler adds its own runtime, and libgcc_s has no static form.
C_SYSTEM_LIBS = $(filter-out -lgcc_s -lc,$(shell cat $(C_BUILT)/system-libs))
C_TEMPLATE = sed -e 's|@PREFIX@|$(C_PREFIX)|' -e 's|@LIBDIR@|$(LIBDIR)|' \
	-e 's|@INCLUDEDIR@|$(INCLUDEDIR)|' -e 's|@VERSION@|$(C_VERSION)|' -e 's|@MAJOR@|$(C_MAJOR)|' \
	-e 's|@SONAME@|$(C_SONAME)|' -e 's|@REALNAME@|$(C_REALNAME)|' \
	-e 's|@SYSTEM_LIBS@|$(C_SYSTEM_LIBS)|'
C_DESCRIPTIONS := pkgconfig/hanoi.pc cmake/hanoi/hanoi-config.cmake \
	cmake/hanoi/hanoi-config-version.cmake

install: libhanoi
	mkdir -p "$(DESTDIR)$(INCLUDEDIR)" "$(DESTDIR)$(LIBDIR)/pkgconfig" \
		"$(DESTDIR)$(LIBDIR)/cmake/hanoi"
	install -m 644 include/hanoi.h "$(DESTDIR)$(INCLUDEDIR)"
	install -m 644 $(C_BUILT)/libhanoi.a "$(DESTDIR)$(LIBDIR)"
	install -m 755 $(C_BUILT)/$(C_SONAME) "$(DESTDIR)$(LIBDIR)/$(C_REALNAME)"
	ln -sf $(C_REALNAME) "$(DESTDIR)$(LIBDIR)/$(C_SONAME)"
	ln -sf $(C_SONAME) "$(DESTDIR)$(LIBDIR)/$(C_SHARED)"
	@for file in $(C_DESCRIPTIONS); do \
		$(C_TEMPLATE) crates/hanoi-ffi/packaging/$${file##*/}.in >"$(DESTDIR)$(LIBDIR)/$$file" && \
		chmod 644 "$(DESTDIR)$(LIBDIR)/$$file" || exit; \
	done

uninstall:
	rm -f "$(DESTDIR)$(INCLUDEDIR)/hanoi.h"
	for file in libhanoi.a $(C_SHARED) $(C_SONAME) $(C_REALNAME) $(C_DESCRIPTIONS); do \
		rm -f "$(DESTDIR)$(LIBDIR)/$$file" || exit; \
	done
	! test -d "$(DESTDIR)$(LIBDIR)/cmake/hanoi" || rmdir "$(DESTDIR)$(LIBDIR)/cmake/hanoi"

test-c: $(C_TESTED)/libhanoi.a
	CC="$(CC)" CXX="$(CXX)" EXPORTS="$(C_EXPORTS) $(C_TESTED)/$(C_SHARED)" VALGRIND="$(VALGRIND)" \
		sh tests/c/run.sh "$(abspath $(C_TESTED))"
