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
RUSTC ?= rustc
CARGO_TARGET_DIR ?= target

C_VERSION := $(shell sed -n '/^\[workspace.package\]/,/^$$/s/^version = "\(.*\)"/\1/p' Cargo.toml)
C_MAJOR := $(firstword $(subst ., ,$(C_VERSION)))
C_SOURCES := Cargo.toml Cargo.lock crates/hanoi-ffi/c.mk \
	$(shell find crates/hanoi-reader crates/hanoi-core crates/hanoi-ffi -name '*.rs' -o -name Cargo.toml)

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
	$(RUSTC) --print cfg >$(@D)/target-cfg
	install -m 755 $(call c_cargo_output,$*)/$(C_SHARED) $(@D)/$(C_SONAME)
	ln -sf $(C_SONAME) $(@D)/$(C_SHARED)
	install -m 644 $(call c_cargo_output,$*)/libhanoi.a $@

# The paths go by the environment, where no character needs quoting.
export PREFIX DESTDIR LIBDIR INCLUDEDIR

install: libhanoi
install uninstall:
	BUILT="$(C_BUILT)" VERSION=$(C_VERSION) SHARED=$(C_SHARED) SONAME=$(C_SONAME) \
		REALNAME=$(C_REALNAME) sh crates/hanoi-ffi/packaging/install.sh $@

test-c: $(C_TESTED)/libhanoi.a
	CC="$(CC)" CXX="$(CXX)" EXPORTS="$(C_EXPORTS) $(C_TESTED)/$(C_SHARED)" VALGRIND="$(VALGRIND)" \
		sh tests/c/run.sh "$(abspath $(C_TESTED))"
