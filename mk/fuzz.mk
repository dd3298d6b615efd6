# libFuzzer targets, built by clang under ASan and UBSan in build/fuzz (docs/fuzzing.md).

FUZZ_TARGETS := $(patsubst tests/fuzz/%_fuzz.c,%,$(wildcard tests/fuzz/*_fuzz.c))
MINUTES ?= 20

# GCC defines __SANITIZE_ADDRESS__, by which the arenas and the heap show ASan each allocation.
FUZZ_BUILD := BUILD=build/fuzz CC=clang CFLAGS='-O1 -gline-tables-only -D__SANITIZE_ADDRESS__' \
	INSTRUMENT='-fsanitize=fuzzer-no-link,address,undefined,float-cast-overflow \
	-fno-sanitize-recover=all -fno-omit-frame-pointer'

.PHONY: fuzz fuzz-short fuzz-build fuzzers
fuzz: RUN_OPTIONS = --minutes $(MINUTES)
fuzz-short: RUN_OPTIONS = --short
fuzz fuzz-short: fuzz-build
	@printf '%s\n' $(or $(ONLY),$(FUZZ_TARGETS)) | xargs -n 1 -P $(JOBS) tests/fuzz/run.sh $(RUN_OPTIONS)

fuzz-build:
	@scripts/setup.sh $(BUILD_PACKAGES) $(FUZZ_PACKAGES)
	+@$(AFTER_SETUP) build/bin/sam build/bin/noggin build/split_sample
	+@$(AFTER_SETUP) $(FUZZ_BUILD) fuzzers
	@tests/fuzz/seeds.sh build build/fuzz/seeds

$(BUILD)/split_sample: $(BUILD)/obj/tests/fuzz/split_sample.o $(call archives,system common)
	$(call link,$(call link_flags,$(PLAYER_LIBRARIES)))

FUZZERS := $(addprefix build/fuzz/bin/,$(FUZZ_TARGETS))
fuzzers: $(FUZZERS)
$(FUZZERS): build/fuzz/bin/%: $(BUILD)/obj/tests/fuzz/%_fuzz.o $(BUILD)/lib/fuzz.a \
		$(filter-out %/support.a %/noggin.a,$(EVERY_LAYER))
	$(call link,-fsanitize=fuzzer $(EVERY_LIBRARY))
$(BUILD)/lib/fuzz.a: $(addprefix $(BUILD)/obj/tests/fuzz/,inside_vm.o mutate.o sample.o)
# With all that instrumenting, clang takes many minutes to optimise the interpreter's one function.
build/fuzz/obj/noggin/vm/interpret.o: override CFLAGS += -O0
