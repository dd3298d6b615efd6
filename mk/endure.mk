# `make endure`: the long versions of the tests of crashes and failures.

.PHONY: endure endure-kills
endure: endure-kills

endure-kills:
	@scripts/setup.sh $(BUILD_PACKAGES) $(TEST_PACKAGES)
	+@$(AFTER_SETUP) programs
	@ENDURE=1 tests/play/kill_test.sh | awk '{ print } /^not ok/ { failed = 1 } END { exit failed }'
