# The editor: sam/edit, which uses GLib and no toolkit, and sam/editor, its GTK shell. It is a program
# of its own, so that sam starts quickly and runs where there is no desktop.

headers_of = $(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags-only-I $(1)))
GLIB_HEADERS = $(eval GLIB_HEADERS := $$(call headers_of,glib-2.0))$(GLIB_HEADERS)
GTK_HEADERS = $(eval GTK_HEADERS := $$(call headers_of,gtksourceview-4))$(GTK_HEADERS)
$(BUILD)/obj/sam/editor/%.o $(BUILD)/obj/tests/editor/%.o: FILE_FLAGS = $(GTK_HEADERS)
$(BUILD)/obj/sam/edit/%.o $(BUILD)/obj/tests/unit/edit_%.o: FILE_FLAGS = $(GLIB_HEADERS)

$(call archives,edit): $(call objects_under,sam/edit)
$(BUILD)/bin/sam-editor: $(BUILD)/obj/sam/editor/main.o $(call objects_under,sam/editor) \
		$(call archives,edit) $(filter-out %/support.a,$(EVERY_LAYER))
	$(call link,$(call EVERY_LIBRARY,gtksourceview-4))
programs: $(BUILD)/bin/sam-editor

EDIT_TESTS := $(patsubst tests/unit/%.c,$(BUILD)/tests/%,$(wildcard tests/unit/edit_*_test.c))
$(EDIT_TESTS): $(BUILD)/tests/%: $(BUILD)/obj/tests/unit/%.o $(call archives,edit) $(EVERY_LAYER)
	$(call link,$(call EVERY_LIBRARY,cmocka glib-2.0))

# Stands in for a file manager in the editor's test.
$(BUILD)/tests/file_dragger: $(BUILD)/obj/tests/editor/file_dragger.o
	$(call link,$(call link_flags,gtk+-3.0))
unit-tests: $(BUILD)/tests/file_dragger

# The highlighting rules are built in, so that the editor needs no installing.
$(BUILD)/generated/noggin_lang.inc: tools/editor-support/gtksourceview/noggin.lang
$(BUILD)/generated/script_colours.inc: sam/editor/script_colours.xml
EDITOR_TEXTS := $(BUILD)/generated/noggin_lang.inc $(BUILD)/generated/script_colours.inc
$(EDITOR_TEXTS):
	@mkdir -p $(@D)
	@od -An -v -tu1 $^ | sed 's/[0-9][0-9]*/&,/g' >$@
$(BUILD)/obj/sam/editor/script_look.o: $(EDITOR_TEXTS)
