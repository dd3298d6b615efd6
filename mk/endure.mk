# The tests of crashes, failures and threads. `make endure` runs their long versions.

# See tests/failures/injector.h.
FAILURE_TESTS := $(patsubst tests/unit/%.c,$(BUILD)/tests/%,$(wildcard tests/unit/failure_*_test.c))
INJECTED := malloc calloc realloc strdup setvbuf opendir readdir64 closedir mkdir rename fopen64 \
	SDL_CreateThread
$(BUILD)/obj/tests/failures/%.o $(BUILD)/tidy/tests/failures/%.ok: private LANGUAGE_FLAGS += \
	-D_GNU_SOURCE -DFIXTURE_FOLDER='"$(CURDIR)/tests/fixtures/release-1"'
$(FAILURE_TESTS): $(BUILD)/tests/%: $(BUILD)/obj/tests/unit/%.o $(call objects_under,tests/failures) \
		$(EVERY_LAYER)
	$(call link,$(INJECTED:%=-Xlinker --wrap=%) $(call EVERY_LIBRARY,cmocka))

ALL_OK := awk '{ print } /^not ok/ { failed = 1 } END { exit failed }'

.PHONY: test-threads endure endure-kills endure-failures run-failures
test-threads:
	@scripts/setup.sh $(BUILD_PACKAGES) $(TEST_PACKAGES)
	+@$(AFTER_SETUP) all
	+@$(AFTER_SETUP) SANITIZE=thread build/threads/bin/tumblebrick
	@BUILD=build/threads tests/threads/monkey.sh | $(ALL_OK)

endure: endure-kills endure-failures

endure-kills:
	@scripts/setup.sh $(BUILD_PACKAGES) $(TEST_PACKAGES)
	+@$(AFTER_SETUP) programs
	@ENDURE=1 tests/play/kill_test.sh | $(ALL_OK)

# Under the sanitizer, each allocation from an arena is one that can fail.
endure-failures:
	@scripts/setup.sh $(BUILD_PACKAGES) $(TEST_PACKAGES)
	+@$(AFTER_SETUP) SANITIZE=1 run-failures

run-failures: $(FAILURE_TESTS)
	@set -e; for test in $^; do ENDURE=1 $$test; done
