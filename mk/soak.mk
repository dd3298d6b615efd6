# `make soak`: eight simulated hours of mashing, across the titles.

.PHONY: soak
soak:
	@scripts/setup.sh $(BUILD_PACKAGES) $(TEST_PACKAGES)
	+@$(AFTER_SETUP) all
	@tests/soak.sh
