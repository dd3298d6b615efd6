# `make` builds the tools, the player and the title. `make run` and `make test` first install
# whatever is missing. CONTRIBUTING.md lists the other targets.

BUILD_PACKAGES := gcc libc6-dev pkg-config re2c zlib1g-dev libsdl2-dev libsdl2-ttf-dev \
	libvorbis-dev libavcodec-dev libavformat-dev libavutil-dev libswscale-dev \
	libswresample-dev libinih-dev libgettextpo-dev libjansson-dev libutf8proc-dev libfribidi-dev \
	libsqlite3-dev libzstd-dev libharfbuzz-dev libfontconfig-dev libpng-dev libopenmpt-dev \
	libfluidsynth-dev fluidr3mono-gm-soundfont fonts-sil-andika \
	libgtk-3-dev libgtksourceview-4-dev adwaita-icon-theme librsvg2-common
TEST_PACKAGES := libcmocka-dev ffmpeg imagemagick sox jq sqlite3 strace xvfb xauth xdotool neovim \
	xfonts-base libxml2-utils libgtksourceview-4-common espeak-ng timgm6mb-soundfont gettext locales pocketsphinx-en-us
LINT_PACKAGES := clang-format clang-tidy shellcheck lua-check libcmocka-dev libpixman-1-dev \
	mingw-w64-x86-64-dev
FUZZ_PACKAGES := clang libclang-rt-14-dev llvm ffmpeg procps
BENCH_PACKAGES := libpixman-1-dev lua5.4 luajit ffmpeg jq imagemagick time xvfb xdotool

JOBS := $(shell getconf _NPROCESSORS_ONLN)
# A second make, so that pkg-config is asked only once the packages are there.
AFTER_SETUP = $(MAKE) --no-print-directory $(if $(findstring -j,$(MAKEFLAGS)),,-j$(JOBS))

.DEFAULT_GOAL := all
.DELETE_ON_ERROR:
.SECONDARY:
.SUFFIXES:
.PHONY: all run test test-sanitized lint bench clean

include mk/build.mk
include $(filter-out mk/build.mk,$(wildcard mk/*.mk))

all: programs $(TITLES)

run:
	@scripts/setup.sh $(BUILD_PACKAGES)
	+@$(AFTER_SETUP) all
	@scripts/play.sh $(BUILD)/bin/tumblebrick $(BUILD)/preschool.pak

test:
	@scripts/setup.sh $(BUILD_PACKAGES) $(TEST_PACKAGES)
	+@$(AFTER_SETUP) all unit-tests
	@tests/run.sh build

test-sanitized:
	@scripts/setup.sh $(BUILD_PACKAGES) $(TEST_PACKAGES)
	+@$(AFTER_SETUP) all
	+@$(AFTER_SETUP) SANITIZE=1 programs unit-tests
	@tests/run.sh build/sanitize

lint:
	@scripts/setup.sh $(BUILD_PACKAGES) $(LINT_PACKAGES)
	+@$(AFTER_SETUP) -k lint-all

bench:
	@scripts/setup.sh $(BUILD_PACKAGES) $(BENCH_PACKAGES)
	+@$(AFTER_SETUP) all benchmarks
	@tests/bench/run.sh $(BUILD) $(ONLY)

clean:
	rm -rf build
