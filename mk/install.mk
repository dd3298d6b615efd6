# `make install` and `make uninstall`. The programs go in a folder of their own, laid out as build/
# is, so that they find each other and the players to export. PREFIX/bin has links to them.

PREFIX ?= /usr/local
COMMANDS := noggin sprconv bgconv sam tumblebrick
# Either may hold spaces, so recipes take them from the environment.
install uninstall: export INSTALL_TO = $(DESTDIR)$(PREFIX)

# What `sam export` runs.
EXPORT_FILES := installer/icon.png installer/licences.sh installer/linux/gather.sh \
	installer/linux/autorun.sh $(wildcard installer/export/* installer/linux/package/*)
EXPORT_KIT := $(addprefix $(BUILD)/,$(EXPORT_FILES) installer/LICENSE)
programs: $(EXPORT_KIT)
$(BUILD)/installer/LICENSE: LICENSE
$(addprefix $(BUILD)/,$(EXPORT_FILES)): $(BUILD)/%: %
$(EXPORT_KIT):
	@mkdir -p $(@D)
	@cp $< $@

MAN_PAGES := $(COMMANDS:%=$(BUILD)/man/%.1)
$(MAN_PAGES): $(BUILD)/man/%.1: $(BUILD)/bin/% installer/man-page.sh
	@mkdir -p $(@D)
	@installer/man-page.sh $< >$@

.PHONY: install uninstall
install: programs $(MAN_PAGES)
	@installer/tools.sh install $(BUILD) $(COMMANDS)

uninstall:
	@installer/tools.sh uninstall $(BUILD) $(COMMANDS)
