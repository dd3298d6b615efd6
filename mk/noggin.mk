# The files that are made from NOGGIN's tables, and the lint of scripts.

# Each is made from the template of its name in noggin/reference/.
REFERENCE_FILES := docs/noggin/builtins.md tools/editor-support/gtksourceview/noggin.lang \
	tools/editor-support/vscode/noggin.tmLanguage.json
fresh_copy = $(addprefix $(BUILD)/reference/,$(notdir $(1)))

$(BUILD)/reference/generator: $(BUILD)/obj/noggin/reference/main.o $(call archives,compiler vm common)
	$(call link,$(call link_flags))

$(call fresh_copy,$(REFERENCE_FILES)): $(BUILD)/reference/%: noggin/reference/%.in $(BUILD)/reference/generator
	@$(BUILD)/reference/generator $< $@

.PHONY: reference lint-reference lint-noggin lint-lua
reference: $(call fresh_copy,$(REFERENCE_FILES))
	@$(foreach file,$(REFERENCE_FILES),cp $(call fresh_copy,$(file)) $(file) &&) true

lint-all: lint-reference lint-noggin lint-lua

lint-reference: $(call fresh_copy,$(REFERENCE_FILES))
	@$(foreach file,$(REFERENCE_FILES),cmp $(call fresh_copy,$(file)) $(file) &&) true || \
		{ echo "A file that is made from NOGGIN's tables is stale. Run: make reference" >&2; false; }

# The scripts of tests/language try odd layouts on purpose, and those of tests/fixtures never change.
SCRIPT_FOLDERS := content sam/starter $(filter-out tests/language/ tests/fixtures/,$(wildcard tests/*/))

lint-noggin: $(BUILD)/bin/noggin
	@find $(SCRIPT_FOLDERS) -name '*.nog' -exec $(BUILD)/bin/noggin fmt --check {} +

lint-lua:
	@luacheck --quiet --globals vim -- tests/editors/*.lua
