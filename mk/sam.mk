# What is built into sam.

# The font that sam puts into every title. A relative path is from the folder that sam is in.
STANDARD_FONT ?= /usr/share/fonts/truetype/andika/Andika-Regular.ttf

# A change to any of these makes sam convert again what it has cached.
CONVERTER_SOURCES := sam/build/converters.c $(call files_under,sprconv tools,%.c %.h) \
	$(sort $(wildcard common/*.[ch]))

$(BUILD)/generated/sam_settings.h: FORCE
	@mkdir -p $(@D)
	@printf '#define STANDARD_FONT "%s"\n#define CONVERTERS_CHECKSUM "%s"\n' '$(STANDARD_FONT)' \
		"$$(cat $(CONVERTER_SOURCES) | cksum)" >$@.new
	@if cmp -s $@.new $@; then rm $@.new; else mv $@.new $@; fi
$(BUILD)/obj/sam/build/converters.o: $(BUILD)/generated/sam_settings.h

# The text files of `sam new`, as rows of a path and its bytes.
STARTER_FILES := $(call files_under,sam/starter,%.ini %.sam %.nog %.po)
$(BUILD)/generated/sam_starter.inc: $(STARTER_FILES)
	@mkdir -p $(@D)
	@for file in $(STARTER_FILES:sam/starter/%=%); do \
		printf '{"%s", ' $$file; od -An -v -tx1 sam/starter/$$file | sed 's/ /\\x/g; s/.*/"&"/'; echo '},'; \
	done >$@
$(BUILD)/obj/sam/command_new.o: $(BUILD)/generated/sam_starter.inc
