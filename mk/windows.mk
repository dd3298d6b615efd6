# The Windows player and command-line tools, cross-built into build/windows/ (docs/windows.md).
# A second make, with PLATFORM=windows, compiles by the usual rules and links by those below.

WINDOWS_PACKAGES := gcc-mingw-w64-x86-64-posix g++-mingw-w64-x86-64-posix libz-mingw-w64-dev \
	dpkg-dev tcl nsis
WINDOWS_TEST_PACKAGES := wine wine64

WINDOWS := build/windows
MINGW := x86_64-w64-mingw32
WINDOWS_LIBRARIES_player := zstd utf8proc jansson inih vorbis png fribidi sqlite sdl2-ttf ffmpeg-player
WINDOWS_LIBRARIES_tools := zstd utf8proc jansson inih vorbis gettextpo openmpt ffmpeg-tools

ifneq ($(PLATFORM),windows)

.PHONY: windows windows-player
windows windows-player:
	@scripts/setup.sh $(BUILD_PACKAGES) $(WINDOWS_PACKAGES)
	+@$(call build_windows,player)
	+@$(if $(filter windows,$@),$(call build_windows,tools))

# The two parts have libraries of their own, since the player's FFmpeg is far smaller.
windows_prefix = $(WINDOWS)/work/libraries/$(1)
build_windows = rm -rf $(windows_prefix) && \
	installer/libraries/build.sh windows $(windows_prefix) $(WINDOWS_LIBRARIES_$(1)) && \
	PKG_CONFIG_LIBDIR=$(windows_prefix)/lib/pkgconfig:/usr/$(MINGW)/lib/pkgconfig \
	$(AFTER_SETUP) PLATFORM=windows BUILD=$(WINDOWS)/work LIBRARIES=$(windows_prefix) SANITIZE= \
		CC=$(MINGW)-gcc-posix AR=$(MINGW)-ar CFLAGS=-O2 STANDARD_FONT=$(notdir $(STANDARD_FONT)) \
		FONT_FILE=$(STANDARD_FONT) $(if $(filter player,$(1)),TOOL,PLAYER)_LIBRARIES= \
		lay-out-$(1)

else

LIBRARY_HEADERS := -isystem $(LIBRARIES)/include -isystem $(LIBRARIES)/include/SDL2
# HAVE_LIBC has SDL.h include the standard headers, as it does elsewhere.
# GCC cannot align the stack for AVX on Windows, so the assembler must not count on it.
CPPFLAGS += -DHAVE_LIBC -DSDL_MAIN_HANDLED -Wa,-muse-unaligned-vector-move

$(BUILD)/manifest.o: installer/windows/program.manifest
	@mkdir -p $(@D)
	@echo '1 24 "$<"' | $(MINGW)-windres --preprocessor=cat -J rc -o $@

# The stack is as large as Linux's. For --wrap, see common/start_windows.c.
EVERY_PROGRAM := $(BUILD)/manifest.o $(BUILD)/obj/common/start_windows.o
windows_link = $(call link,-static -s -Xlinker --gc-sections -Xlinker --wrap=main \
	-Xlinker --stack=0x800000 -Xlinker --no-insert-timestamp $(1))
TOOLS := $(patsubst %,$(BUILD)/%.exe,noggin sprconv bgconv sam)
$(TOOLS) $(BUILD)/tumblebrick.exe: private .EXTRA_PREREQS := $(wildcard $(LIBRARIES)/lib/*.a)
FFMPEG_DLLS = $(patsubst lib%,$(LIBRARIES)/lib/lib%.dll.a,$(MEDIA_LIBRARIES))
TOOL_FLAGS = $(FFMPEG_DLLS) $(call link_flags,$(filter-out fluidsynth $(MEDIA_LIBRARIES),$(TOOL_LIBRARIES)))

# The linker keeps every function that has an unwinding table, used or not. These libraries need
# none, since no longjmp or exception passes through them.
NEVER_UNWOUND := SDL2 SDL2_ttf sqlite3 harfbuzz vorbis ogg zstd jansson utf8proc
$(BUILD)/tumblebrick.exe: $(EVERY_PROGRAM) $(BUILD)/obj/player/main.o $(call archives,game system vm common)
	@for name in $(NEVER_UNWOUND); do \
		$(MINGW)-objcopy -R '.[px]data*' $(LIBRARIES)/lib/lib$$name.a || exit; done
	$(call windows_link,-mwindows $(LEAK_WRAPPERS) $(call link_flags,$(PLAYER_LIBRARIES)))
$(BUILD)/noggin.exe: $(EVERY_PROGRAM) $(BUILD)/obj/noggin/command/main.o $(call archives,noggin compiler vm common)
	$(call windows_link,$(call link_flags,jansson inih))
$(BUILD)/sprconv.exe: $(EVERY_PROGRAM) $(BUILD)/obj/sprconv/main.o $(call archives,sprconv media common)
	$(call windows_link,$(TOOL_FLAGS))
$(BUILD)/bgconv.exe: $(EVERY_PROGRAM) $(BUILD)/obj/tools/bgconv/main.o $(call archives,bgconv media common)
	$(call windows_link,$(TOOL_FLAGS))
$(BUILD)/sam.exe: $(EVERY_PROGRAM) $(BUILD)/obj/sam/main.o $(call archives,sam sprconv bgconv media compiler vm common)
	$(call windows_link,$(TOOL_FLAGS) -lgettextpo)

.PHONY: lay-out-player lay-out-tools
lay-out-player: $(BUILD)/tumblebrick.exe
	@rm -rf $(WINDOWS)/player $(WINDOWS)/licences $(WINDOWS)/installer
	@install -D -t $(WINDOWS)/player $^ $(LIBRARIES)/bin/*.dll
	@install -D -t $(WINDOWS)/installer installer/windows/make-setup.sh
	@cp installer/windows/*.ns[ih] $(WINDOWS)/installer
	@install -D -m 644 -t $(WINDOWS)/licences/player $(LIBRARIES)/licences/*
	@cp LICENSE $(WINDOWS)/licences/player/tumblebrick.txt
	@$(foreach name,libz-mingw-w64 mingw-w64-common nsis-common fonts-sil-andika,\
		cp /usr/share/doc/$(name)/copyright $(WINDOWS)/licences/player/$(name).txt &&) true

lay-out-tools: $(TOOLS)
	@rm -rf $(WINDOWS)/tools
	@install -D -t $(WINDOWS)/tools $^ $(LIBRARIES)/bin/*.dll
	@cp $(WINDOWS)/player/tumblebrick.exe $(WINDOWS)/player/fribidi.dll $(WINDOWS)/tools
	@cp $(FONT_FILE) $(WINDOWS)/tools
	@cp -R $(WINDOWS)/licences/player $(WINDOWS)/tools/licences
	@cp $(LIBRARIES)/licences/* /usr/share/common-licenses/GPL-3 $(WINDOWS)/tools/licences

endif
