# How sources become libraries, programs and titles. Sources are found by folder.

ifeq ($(SANITIZE),thread)
BUILD := build/threads
CFLAGS ?= -O1 -g1
INSTRUMENT := -fsanitize=thread
else ifdef SANITIZE
BUILD := build/sanitize
CFLAGS ?= -O1 -g1
INSTRUMENT := -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all \
	-fno-omit-frame-pointer
else
BUILD := build
CFLAGS ?= -O2 -g
endif

ifeq ($(shell uname),Darwin)
include installer/macos/settings.mk
endif

# pkg-config is asked when a recipe first needs the answer, and only once.
PKG_CONFIG ?= pkg-config
COMMON_LIBRARIES := zlib libzstd libutf8proc
MEDIA_LIBRARIES := libavformat libavcodec libswscale libswresample libavutil
PLAYER_LIBRARIES := sdl2 SDL2_ttf vorbisfile fribidi harfbuzz libpng sqlite3 jansson inih
TOOL_LIBRARIES := $(MEDIA_LIBRARIES) vorbisenc vorbisfile vorbis ogg libopenmpt fluidsynth inih jansson
LIBRARY_HEADERS = $(eval LIBRARY_HEADERS := $$(patsubst -I%,-isystem %,$$(shell $(PKG_CONFIG) \
	--cflags-only-I $(COMMON_LIBRARIES) $(PLAYER_LIBRARIES) $(TOOL_LIBRARIES))))$(LIBRARY_HEADERS)
link_flags = $(shell $(PKG_CONFIG) --libs $(1) $(COMMON_LIBRARIES)) -lm -pthread

# With these passes on, GCC 12.2 can drop a call whose loop it has rewritten to store through base 0.
SAFETY_FLAGS := $(if $(findstring clang,$(shell $(CC) --version 2>&1)),,-fno-ipa-modref -fno-ipa-pure-const)
# No fused multiply-add, so that every processor computes the same run.
LANGUAGE_FLAGS = -std=c11 -D_XOPEN_SOURCE=700 -D_FILE_OFFSET_BITS=64 -ffp-contract=off \
	-I. -I$(BUILD)/generated $(LIBRARY_HEADERS)
WARNINGS := -Wall -Wextra -Werror -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla
COMPILE = $(CC) $(LANGUAGE_FLAGS) $(WARNINGS) $(SAFETY_FLAGS) $(INSTRUMENT) $(CPPFLAGS) $(CFLAGS) $(FILE_FLAGS) \
	-MMD -MP -c $< -o $@

files_under = $(sort $(foreach entry,$(wildcard $(addsuffix /*,$(1))),\
	$(filter $(2),$(entry)) $(call files_under,$(entry),$(2))))
# Of NAME_posix.c and NAME_windows.c, one is linked.
PLATFORM ?= posix
FOREIGN_FILES := $(patsubst %,\%_%.c,$(filter-out $(PLATFORM),posix windows))
objects_under = $(patsubst %,$(BUILD)/obj/%.o,$(basename \
	$(filter-out %/main.c $(FOREIGN_FILES),$(call files_under,$(1),%.c %.re))))

$(BUILD)/obj/%.o: %.c
	@mkdir -p $(@D)
	@echo "  CC    $<"
	@$(COMPILE)

$(BUILD)/obj/common/folder.o: FILE_FLAGS = -D_DEFAULT_SOURCE # for d_type

$(BUILD)/generated/%.c: %.re
	@mkdir -p $(@D)
	@echo "  RE2C  $<"
	@re2c -W -Werror --no-generation-date $< -o $@

$(BUILD)/obj/%.o: $(BUILD)/generated/%.c
	@mkdir -p $(@D)
	@echo "  CC    $<"
	@$(COMPILE)

# One archive a layer, so that a program links only the layers that it names.
archives = $(patsubst %,$(BUILD)/lib/%.a,$(1))
$(call archives,common): $(call objects_under,common)
$(call archives,vm): $(call objects_under,noggin/vm noggin/tables)
$(call archives,compiler): $(call objects_under,noggin/compiler)
$(call archives,noggin): $(call objects_under,noggin/command noggin/lsp)
$(call archives,media): $(call objects_under,tools/media tools/font)
$(call archives,bgconv): $(call objects_under,tools/bgconv)
$(call archives,sprconv): $(call objects_under,sprconv)
$(call archives,system): $(call objects_under,player/system)
$(call archives,game): $(call objects_under,player/session player/game player/report)
$(call archives,sam): $(filter-out $(call objects_under,sam/edit sam/editor),$(call objects_under,sam))
$(call archives,support): $(call objects_under,tests/support)
$(BUILD)/lib/%.a:
	@mkdir -p $(@D)
	@rm -f $@
	@$(AR) rcs $@ $^

ONLY_NEEDED ?= -Wl,--as-needed
define link
	@mkdir -p $(@D)
	@echo "  LINK  $@"
	@$(CC) $(INSTRUMENT) $(LDFLAGS) $^ $(ONLY_NEEDED) $(1) -o $@
endef

$(BUILD)/bin/noggin: $(BUILD)/obj/noggin/command/main.o $(call archives,noggin compiler vm common)
	$(call link,$(call link_flags,jansson inih))
$(BUILD)/bin/sprconv: $(BUILD)/obj/sprconv/main.o $(call archives,sprconv media common)
	$(call link,$(call link_flags,$(TOOL_LIBRARIES)))
$(BUILD)/bin/bgconv: $(BUILD)/obj/tools/bgconv/main.o $(call archives,bgconv media common)
	$(call link,$(call link_flags,$(TOOL_LIBRARIES)))
$(BUILD)/bin/sam: $(BUILD)/obj/sam/main.o $(call archives,sam sprconv bgconv media compiler vm common)
	$(call link,$(call link_flags,$(TOOL_LIBRARIES)) -lgettextpo)
$(BUILD)/bin/tumblebrick: $(BUILD)/obj/player/main.o $(call archives,game system vm common)
	$(call link,$(call link_flags,$(PLAYER_LIBRARIES)))
# For player/system/leaks.c.
LEAK_WRAPPERS ?= -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=strdup,--wrap=free
$(BUILD)/bin/tumblebrick $(BUILD)/tests/leaks_test: private override LDFLAGS += $(LEAK_WRAPPERS)

EVERY_LAYER := $(call archives,support sam game system noggin sprconv bgconv media compiler vm common)
EVERY_LIBRARY = $(call link_flags,$(1) $(PLAYER_LIBRARIES) $(TOOL_LIBRARIES)) -lgettextpo
$(BUILD)/tests/%: $(BUILD)/obj/tests/unit/%.o $(EVERY_LAYER)
	$(call link,$(call EVERY_LIBRARY,cmocka))
$(BUILD)/obj/tests/bench/%.o: FILE_FLAGS = $(BENCH_HEADERS)
BENCH_HEADERS = $(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags pixman-1))
$(BUILD)/bench/%: $(BUILD)/obj/tests/bench/%.o $(filter-out %/support.a,$(EVERY_LAYER))
	$(call link,$(call EVERY_LIBRARY,pixman-1))
$(BUILD)/bench/empty_bench: $(BUILD)/obj/tests/bench/empty_bench.o $(call archives,system common)
	$(call link,-Xlinker --no-as-needed $(call link_flags,$(PLAYER_LIBRARIES)))

.PHONY: programs unit-tests benchmarks FORCE
programs: $(addprefix $(BUILD)/bin/,noggin sprconv bgconv sam tumblebrick)
unit-tests: $(patsubst tests/unit/%.c,$(BUILD)/tests/%,$(wildcard tests/unit/*_test.c))
benchmarks: $(patsubst tests/bench/%.c,$(BUILD)/bench/%,$(wildcard tests/bench/*_bench.c))

# sam knows what is out of date, and file names in a title may hold spaces, which make cannot track.
TITLES := $(patsubst content/%/title.ini,$(BUILD)/%.pak,$(wildcard content/*/title.ini))
$(TITLES): $(BUILD)/%.pak: $(BUILD)/bin/sam FORCE
	@echo "  SAM   $@"
	@$(BUILD)/bin/sam build content/$* -o $@

-include $(call files_under,$(BUILD)/obj,%.d)
