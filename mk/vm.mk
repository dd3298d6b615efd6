# The interpreter is quick only while each instruction keeps a jump of its own to the next, and
# its short loops stay loops. These are GCC's names for the passes that would undo that.
INTERPRETER_FLAGS = $(if $(findstring clang,$(shell $(CC) --version)),,-fno-gcse -fno-crossjumping \
	-fno-tree-loop-distribute-patterns -fno-tree-vectorize)
$(BUILD)/obj/noggin/vm/interpret.o: FILE_FLAGS = $(INTERPRETER_FLAGS) -fno-math-errno \
	-fcf-protection=none
