# Layout, static analysis and house rules, on all code, tests too.

CODE_FOLDERS := common noggin tools sprconv player sam tests installer
C_FILES := $(call files_under,$(CODE_FOLDERS),%.c %.h)
SHELL_FILES := .ci/run $(call files_under,$(CODE_FOLDERS) scripts content,%.sh)
TIDY_STAMPS := $(patsubst %.c,$(BUILD)/tidy/%.ok,$(filter %.c,$(C_FILES)))

.PHONY: lint-all lint-format lint-shell lint-includes format
lint-all: lint-format lint-shell lint-includes $(TIDY_STAMPS)

lint-format:
	@clang-format --dry-run -Werror $(C_FILES)

format:
	@clang-format -i $(C_FILES)

lint-shell:
	@shellcheck -x $(SHELL_FILES)

lint-includes:
	@scripts/check-includes.sh

# Depending on the object file repeats the analysis whenever a header changes.
$(BUILD)/tidy/%.ok: %.c $(BUILD)/obj/%.o .clang-tidy
	@mkdir -p $(@D)
	@echo "  TIDY  $<"
	@clang-tidy --quiet $< -- $(LANGUAGE_FLAGS) $(BENCH_HEADERS) $(GTK_HEADERS) -fno-caret-diagnostics
	@touch $@

# These have no object file here. They need only mingw's headers, whose gnu_printf clang lacks.
# Windows passes its handles about as integers.
$(BUILD)/tidy/%_windows.ok: %_windows.c $(filter %.h,$(C_FILES)) .clang-tidy
	@mkdir -p $(@D)
	@echo "  TIDY  $<"
	@clang-tidy --quiet --checks=-performance-no-int-to-ptr $< -- --target=$(MINGW) \
		-isystem /usr/$(MINGW)/include $(LANGUAGE_FLAGS) $(WARNINGS) -Wno-ignored-attributes -fno-caret-diagnostics
	@touch $@
