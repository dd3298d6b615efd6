# The ARM64 Linux player, cross-built into build/arm64/ against Debian's own arm64 libraries
# (docs/shipping.md). A second make, with ARM64_ROOT set, builds it by the usual rules.

ARM64_PACKAGES := gcc-aarch64-linux-gnu libc6-dev-arm64-cross dpkg-dev
ARM64_LIBRARIES := libc6-dev zlib1g-dev libzstd-dev libutf8proc-dev libsdl2-dev libsdl2-ttf-dev \
	libvorbis-dev libfribidi-dev libharfbuzz-dev libpng-dev libsqlite3-dev libjansson-dev \
	libinih-dev libfontconfig-dev libavcodec-dev libswscale-dev libcmocka-dev
ARM64 := build/arm64
AARCH64 := aarch64-linux-gnu

ifndef ARM64_ROOT

.PHONY: arm64 arm64-tests
arm64 arm64-tests:
	@scripts/setup.sh $(BUILD_PACKAGES) $(ARM64_PACKAGES)
	@installer/linux/small-ffmpeg.sh ffmpeg-arm64 $(ARM64)/small-ffmpeg
	@mkdir -p $(ARM64)/work
	@root=$$(installer/linux/sysroot.sh arm64 $(ARM64_LIBRARIES)) && ln -sfn "$$root" $(ARM64)/work/sysroot
	+@PKG_CONFIG_SYSROOT_DIR=$(ARM64)/work/sysroot \
		PKG_CONFIG_LIBDIR=$(ARM64)/work/sysroot/usr/lib/$(AARCH64)/pkgconfig:$(ARM64)/work/sysroot/usr/share/pkgconfig \
		$(AFTER_SETUP) ARM64_ROOT=$(ARM64)/work/sysroot BUILD=$(ARM64)/work SANITIZE= CC=$(AARCH64)-gcc \
		AR=$(AARCH64)-ar CFLAGS=-O2 TOOL_LIBRARIES= $(ARM64)/kit \
		$(if $(filter arm64-tests,$@),$(ARM64)/work/paint_test $(ARM64)/work/compositor_test)

else

override CPPFLAGS += --sysroot=$(ARM64_ROOT)
override LDFLAGS += --sysroot=$(ARM64_ROOT) -s -Wl,--allow-shlib-undefined

$(ARM64)/kit: $(BUILD)/bin/tumblebrick $(ARM64_ROOT)/var/lib/dpkg/status installer/linux/gather.sh
	@echo "  KIT   $@"
	@rm -rf $@ $@.new
	@installer/linux/gather.sh player $< $@.new $(ARM64_ROOT)
	@mv $@.new $@

$(BUILD)/%_test: $(BUILD)/obj/tests/unit/%_test.o $(BUILD)/obj/tests/support/pictures.o \
		$(call archives,system common)
	$(call link,$(call link_flags,cmocka $(PLAYER_LIBRARIES)))

endif
