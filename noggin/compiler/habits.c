#include "noggin/compiler/habits.h"
#include "common/text.h"

#include <string.h>
#include <strings.h>

#define STATEMENT(meant, words, advice)                                                            \
    { HABIT_STATEMENT, TOKEN_##meant, words, advice }
#define ELSEWHERE(place, words, advice)                                                            \
    { HABIT_##place, TOKEN_BAD, words, advice }

static const Habit habits[] = {
    STATEMENT(END_IF, "endif fi", "Write END IF, as two words"),
    STATEMENT(END_SUB, "endsub", "Write END SUB, as two words"),
    STATEMENT(END_FUNCTION, "endfunction", "Write END FUNCTION, as two words"),
    STATEMENT(END_ON, "endon", "Write END ON, as two words"),
    STATEMENT(END_STATE, "endstate", "Write END STATE, as two words"),
    STATEMENT(END_TYPE, "endtype", "Write END TYPE, as two words"),
    STATEMENT(END_SELECT, "endselect", "Write END SELECT, as two words"),
    STATEMENT(END_MEANWHILE, "endmeanwhile", "Write END MEANWHILE, as two words"),
    STATEMENT(WEND, "endwhile", "A WHILE ends with WEND"),
    STATEMENT(NEXT, "endfor", "A FOR ends with NEXT"),
    STATEMENT(ELSEIF, "elif elsif", "Write ELSEIF"),
    STATEMENT(ELSE, "otherwise", "Write ELSE"),
    STATEMENT(SUB, "def define func fn procedure void",
              "Write SUB Name ... END SUB, or FUNCTION for one that gives a value"),
    STATEMENT(DIM, "var local int float double bool boolean string number global static",
              "Make a variable with DIM: DIM score = 0"),
    STATEMENT(BAD, "let", "Make a variable with DIM score = 0, and change it with score = 1"),
    STATEMENT(BAD, "set", "To set a variable, write its name first: score = 0"),
    STATEMENT(BAD, "change", "To change a variable by some amount, write: score += 1"),
    STATEMENT(BAD, "redim", "A list grows by itself: Append list, item"),
    STATEMENT(COLON, "call", "To run a SUB, write just its name: Hop 3"),
    STATEMENT(COLON, "public private", "Take it out: other scripts can use every top-level name"),
    STATEMENT(FOR, "foreach", "Write FOR EACH, as two words"),
    STATEMENT(SELECT, "switch match", "Write SELECT CASE value ... END SELECT"),
    STATEMENT(BAD, "default", "Write CASE ELSE"),
    STATEMENT(DO, "forever", "To repeat for ever, put the lines between DO and LOOP"),
    STATEMENT(ON, "when", "To answer an event, write ON Click ... END ON"),
    STATEMENT(TYPE, "class struct structure",
              "To keep values together, write TYPE Name ... END TYPE"),
    STATEMENT(BAD, "goto gosub",
              "Repeat lines with DO ... LOOP, name them with SUB, or change state with BECOME"),
    STATEMENT(BAD, "break", "To leave a loop, write EXIT FOR, EXIT WHILE or EXIT DO"),
    STATEMENT(BAD, "continue", "Put the rest of the loop inside an IF instead"),
    STATEMENT(BAD, "pass", "A block may be empty, so take it out"),
    STATEMENT(BAD, "import require include", "To bring in a library, write USE \"name\""),
    STATEMENT(BAD, "sleep delay pause", "Write WAIT and a number of seconds: WAIT 0.5"),
    STATEMENT(BAD, "echo puts printf println alert msgbox", "To write a line, use Print"),
    STATEMENT(BAD, "broadcast", "To send a message to every object, write Send \"name\""),
    STATEMENT(BAD, "input", "To hear the keyboard, write ON Typed(text) or ON Key(name)"),
    STATEMENT(BAD, "try catch except", "A fault ends only its own task, so there is none to catch"),
    STATEMENT(BAD, "hide", "To hide an object, write ME.visible = FALSE"),
    STATEMENT(BAD, "show", "To show an object, write ME.visible = TRUE"),
    STATEMENT(BAD, "glide", "To glide, write ME.MoveTo x, y, seconds"),

    ELSEWHERE(VALUE, "null nil none undefined", "Write NOTHING"),
    ELSEWHERE(VALUE, "this self my myself", "The object that runs this script is ME"),
    ELSEWHERE(VALUE, "yes", "Write TRUE"),
    ELSEWHERE(VALUE, "no", "Write FALSE"),
    ELSEWHERE(VALUE, "console", "To write a line, use Print"),
    ELSEWHERE(VALUE, "math", "Write just the name: Floor(n), Sqrt(n), Random(1, 6)"),
    ELSEWHERE(VALUE, "repeat",
              "Repeat lines with FOR i = 1 TO 10 ... NEXT, and an animation with ME.Repeat"),
    ELSEWHERE(VALUE, "range", "To count, write FOR i = 1 TO 10"),
    ELSEWHERE(VALUE, "rnd rand randint", "Write Random(low, high)"),
    ELSEWHERE(VALUE, "int cint parseint", "Floor(n) rounds down, and Val(text) reads a number"),
    ELSEWHERE(VALUE, "tostring cstr", "Str(value) makes text of a value"),
    ELSEWHERE(VALUE, "tonumber", "Val(text) reads a number"),
    ELSEWHERE(VALUE, "length ubound", "Len(list) counts a list, a map or a text"),
    ELSEWHERE(VALUE, "ucase", "Write Upper(text)"),
    ELSEWHERE(VALUE, "lcase", "Write Lower(text)"),
    ELSEWHERE(VALUE, "instr", "Write Find(text, part)"),
    ELSEWHERE(VALUE, "mousex", "Write PointerX"),
    ELSEWHERE(VALUE, "mousey", "Write PointerY"),

    ELSEWHERE(MEMBER, "length count size", "Len(list) counts a list, a map or a text"),
    ELSEWHERE(MEMBER, "push add", "To add to a list, write Append list, item"),
    ELSEWHERE(MEMBER, "contains includes", "Has(list, item) and Find(text, part) look for things"),
    ELSEWHERE(MEMBER, "hide show hidden", "Set its 'visible' to TRUE or FALSE"),
    ELSEWHERE(MEMBER, "rotation rotate direction", "Its 'angle' turns it"),
    ELSEWHERE(MEMBER, "opacity", "Its 'alpha' fades it, from 1 to 0"),
    ELSEWHERE(MEMBER, "color colour", "Set its 'tint', or its 'textColour'"),

    ELSEWHERE(TYPE, "int integer long float double single real", "Every number is a NUMBER"),
    ELSEWHERE(TYPE, "text str char", "Text is a STRING"),
    ELSEWHERE(TYPE, "bool", "Write BOOLEAN"),
    ELSEWHERE(TYPE, "array list", "Say what the list holds: LIST OF NUMBER"),
    ELSEWHERE(TYPE, "dict dictionary table map", "Say what the map holds: MAP OF NUMBER"),
    ELSEWHERE(TYPE, "sprite", "Anything on the stage is an OBJECT"),

    ELSEWHERE(EVENT, "tap touch press pressed clicked mousedown", "Write ON Click"),
    ELSEWHERE(EVENT, "load init create ready begin", "Write ON Start"),
    ELSEWHERE(EVENT, "update frame", "Write ON Tick"),
    ELSEWHERE(EVENT, "timer", "Write ON Every and a number of seconds"),
    ELSEWHERE(EVENT, "hover mouseover", "Write ON Enter"),
    ELSEWHERE(EVENT, "collide collision", "Write ON Hit(other)"),
    ELSEWHERE(EVENT, "keydown keypress", "Write ON Key(name)"),
    ELSEWHERE(EVENT, "receive", "Write ON Message \"name\""),
};

const Habit *habit_find(HabitPlace place, const char *word) {
    for (size_t i = 0; i < COUNT_OF(habits); i++)
        if (habits[i].place == place && text_has_word(habits[i].words, word))
            return &habits[i];
    return NULL;
}
