# What differs on macOS, with Homebrew's libraries. Untested: see docs/shipping.md.

BREW := $(shell brew --prefix)
STANDARD_FONT ?= $(HOME)/Library/Fonts/Andika-Regular.ttf
override CPPFLAGS += -D_DARWIN_C_SOURCE -isystem $(BREW)/include
# FFmpeg and fontconfig are loaded from the first of these folders that has them.
override LDFLAGS += -L$(BREW)/lib -Wl,-rpath,@executable_path/../Frameworks -Wl,-rpath,$(BREW)/lib \
	-Wl,-headerpad_max_install_names
ONLY_NEEDED := -Wl,-dead_strip_dylibs
# player/system/leaks.c needs no help from this linker.
LEAK_WRAPPERS :=
