# `make dist` writes every download and the disc to build/dist/, and `make test-ports` tries them
# all out (docs/shipping.md).

DIST_PACKAGES := xorriso zip dpkg-dev binutils
PORT_TEST_PACKAGES := qemu-user debootstrap git man-db desktop-file-utils
DIST := build/dist
RELEASE ?= $(shell sed -n 's/.*TUMBLEBRICK_VERSION "\(.*\)"/\1/p' common/base.h)

.PHONY: players small-ffmpeg dist test-ports
players:
	@scripts/setup.sh $(BUILD_PACKAGES) $(DIST_PACKAGES)
	+@$(AFTER_SETUP) all
	+@$(MAKE) --no-print-directory small-ffmpeg
	+@$(MAKE) --no-print-directory windows
	+@$(MAKE) --no-print-directory arm64

small-ffmpeg:
	@scripts/setup.sh $(BUILD_PACKAGES) dpkg-dev
	@installer/linux/small-ffmpeg.sh ffmpeg-player build/small-ffmpeg

dist: players
	@rm -rf $(DIST)
	@set -e; for title in $(dir $(wildcard content/*/title.ini)); do \
		for target in linux linux-arm64 windows disc; do \
			build/bin/sam export $$title --target $$target --release $(RELEASE) -o $(DIST)/; \
		done; \
	done
	@ln -s ../windows/tools $(DIST)/tumblebrick-tools
	@cd $(DIST) && zip -qr tumblebrick-tools-$(RELEASE)-windows.zip tumblebrick-tools && \
		rm tumblebrick-tools && sha256sum -- * >SHA256SUMS

test-ports:
	@scripts/setup.sh $(BUILD_PACKAGES) $(TEST_PACKAGES) $(WINDOWS_TEST_PACKAGES) $(PORT_TEST_PACKAGES)
	+@$(MAKE) --no-print-directory dist
	+@$(MAKE) --no-print-directory arm64-tests
	@tests/ports/bare-root.sh >/dev/null
	@tests/run.sh build --ports
