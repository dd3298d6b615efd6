/* What a title's text files become, and what is said of their mistakes. */
#include "common/catalogue.h"
#include "common/effect.h"
#include "common/pak.h"
#include "common/scene_file.h"
#include "tests/support/scratch.h"
#include "tests/support/titles.h"
#include "tests/support/unit.h"

#include <stdio.h>
#include <unistd.h>

static Bytes built_asset(AssetKind kind, const char *name, const char *language, Arena *arena) {
    Pak *pak = pak_open("t.pak", &(Error){0});
    assert_non_null(pak);
    const PakEntry *entry = pak_find(pak, kind, name, language);
    assert_non_null(entry);
    Bytes bytes;
    assert_true(pak_read(pak, entry, arena, &bytes, &(Error){0}));
    pak_close(pak);
    return bytes;
}

static void describe_value(Buffer *out, Value value) {
    if (value.kind == VALUE_NUMBER)
        buffer_format(out, "%.10g", value.number);
    else if (value.kind == VALUE_BOOLEAN)
        buffer_append_text(out, value.boolean ? "TRUE" : "FALSE");
    else if (value.kind == VALUE_STRING)
        buffer_format(out, "<%s>", value.string);
    else if (value.kind == VALUE_OBJECT)
        buffer_format(out, "@%d", (int)value.object);
    for (uint32_t i = 0; i < value.count; i++) {
        describe_value(out, value.items[i]);
        buffer_append_text(out, ",");
    }
}

/* Builds, and checks the scene "main" as "[OBJECT SETTING=VALUE...]... NEED...". */
static void expect_scene(const char *expected) {
    title_put_settings();
    assert_string_equal(title_build("t.pak"), "");
    Arena arena = {0};
    SceneFile scene;
    assert_true(scene_file_open(&scene, built_asset(ASSET_SCENE, "main", "en", &arena), &arena,
                                &(Error){0}));
    Buffer seen = {0};
    for (size_t i = 0; i < scene.object_count; i++) {
        const SceneObject *object = &scene.objects[i];
        buffer_format(&seen, "[%s", object->written_name);
        for (size_t j = 0; j < object->setting_count; j++) {
            buffer_format(&seen, " %s=", object->settings[j].name);
            describe_value(&seen, object->settings[j].value);
        }
        buffer_append_text(&seen, "]");
    }
    for (size_t i = 0; i < scene.need_count; i++)
        buffer_format(&seen, " %s:%s", asset_kind_noun(scene.needs[i].kind), scene.needs[i].name);
    assert_string_equal(buffer_text(&seen), expected);
    buffer_free(&seen);
    arena_free(&arena);
}

/* Each line of the report holds the next of some texts, and there are no more lines. */
static void expect_lines(const char *report, const char *const *texts) {
    for (const char *at = report; *texts || *at; texts++) {
        const char *end = strchr(at, '\n'), *found = *texts ? strstr(at, *texts) : NULL;
        if (!end || !found || found > end) {
            fail_msg("expected \"%s\" next in:\n%s", *texts ? *texts : "the end", report);
            return;
        }
        at = end + 1;
    }
}

#define EXPECT_ERRORS(...)                                                                         \
    do {                                                                                           \
        expect_lines(title_build("bad.pak"), (const char *[]){__VA_ARGS__, NULL});                 \
        assert_int_not_equal(access("bad.pak", F_OK), 0);                                          \
    } while (0)
#define EXPECT_WARNINGS(...) expect_lines(title_build(NULL), (const char *[]){__VA_ARGS__, NULL})

static void fields_take_their_types_from_the_table(void **state) {
    (void)state;
    title_put("scenes/main.sam", "[object Sign]\nTEXT = \" a ; \"\"b\"\" \" ; c\nTint = #f80\n"
                                 "textcolour = #0000FF\nvisible = No\nflip = TRUE\nparent = LATER\n"
                                 "y = +.5\nx = -1e2\n[object]\nname = Later\n[object bare]\n");
    expect_scene("[Sign parent=@2 x=-100 y=0.5 visible=FALSE flip=TRUE tint=16746496 "
                 "text=< a ; \"b\" > textColour=255][Later][bare]");
}

static void properties_take_their_types_from_the_script(void **state) {
    (void)state;
    title_put("scripts/a.nog",
              "PROPERTY friend AS A\nPROPERTY crowd AS LIST OF OBJECT\n"
              "PROPERTY sizes = [1]\nPROPERTY words = [\"\"]\nPROPERTY said = \"\"\n"
              "PROPERTY isOn = FALSE\nPROPERTY shade = 0\n"
              "Print friend.x & Len(crowd) & sizes[1] & words[1] & said & isOn & shade\n");
    title_put("scenes/main.sam", "[object a]\nscript.friend = B\nscript = A\n"
                                 "Script . Crowd = b,nothing , a,\nscript.sizes = [1.5, -2]\n"
                                 "script.words = One, \"2, 3\", \"\"\nscript.said = Hi, there\n"
                                 "script.ison = yes\nscript.shade = #000010\n"
                                 "[object b]\nscript = a\nscript.sizes =\n");
    expect_scene("[a crowd=@2,@0,@1, friend=@2 isOn=TRUE said=<Hi, there> shade=16 sizes=1.5,-2, "
                 "words=<One>,<2, 3>,<>,][b sizes=]");
}

static void includes_nest_and_come_once_where_they_stand(void **state) {
    (void)state;
    title_put("scenes/main.sam", "[object first]\n[scene]\ninclude = Left, right\n[object last]\n");
    title_put("scenes/left.sam", "[scene]\ninclude = both\n[object left]\nparent = last\n");
    title_put("scenes/right.sam", "[scene]\ninclude = both\n[object right]\n");
    title_put("scenes/both.sam", "[scene]\nuses = s\n[object both]\n");
    title_put_sound("sounds/s.wav");
    expect_scene("[first][both][left parent=@5][right][last] sound:s");
}

static void needs_are_all_that_the_scene_can_name(void **state) {
    (void)state;
    const char *const sounds[] = {"picked", "deep", "given", "note1", "noteé", "note10", "spare"};
    for (size_t i = 0; i < COUNT_OF(sounds); i++) {
        char path[64];
        snprintf(path, sizeof path, "sounds/%s.wav", sounds[i]);
        title_put_sound(path);
    }
    const char *const pictures[] = {"props/pup/idle.png",   "props/pup/wave.png",
                                    "props/pup-2.png",      "props/star.png",
                                    "backgrounds/pond.png", "backgrounds/picked.png"};
    for (size_t i = 0; i < COUNT_OF(pictures); i++)
        title_put_picture(pictures[i], 8, 8);
    title_put_sound("dialogs/en/spare.wav");
    title_put("scripts/a.nog", "USE \"b\"\nPROPERTY noise = \"\"\nSound Pick([\"Picked\", noise])\n"
                               "Say \"spare\"\n");
    title_put("scripts/b.nog", "USE \"c\"\n");
    title_put("scripts/c.nog",
              "SUB Burst\nSound \"deep\"\nDIM o = Spawn(\"star\", 0, 0)\nPrint o.x\nEND SUB\n");
    title_put("scenes/main.sam", "[scene]\nbackground = Pond\nuses = NOTE?\n"
                                 "[object a]\nsprite = PUP\nscript = a\nscript.noise = Given\n");
    expect_scene("[a sprite=<pup> noise=<Given>] animation:pup/idle animation:pup/wave "
                 "animation:star/idle background:pond sound:deep sound:given sound:note1 "
                 "sound:noteé sound:picked");
}

static void wrong_values_are_all_explained(void **state) {
    (void)state;
    title_put_settings();
    title_put_picture("props/duck.png", 8, 8);
    title_put("props/goose.psd", "x");
    title_put("scenes/main.sam",
              "[scene]\nbackgrund = a\nuses = dck*\n[object a]\nx = 1,5\ny = 10px\nz =\n"
              "alpha = 50\ntint = 112233\nvisible = maybe\nsprite = duck.png\nwidht = 3\nX = 2\n"
              "[objet b]\nsprite = dcuk\nparent = b\n[object c]\nsprite = goose\nangle = 3; turn\n"
              "parent = d\n[object A]\nsprite = duck\nanimation = idel\nnonsense\n"
              "texture = watr\nscale = -1\nbounce = 80\nframe = 0\nfontSize = 0\n"
              "[object e]\ntexture = Water\n");
    EXPECT_ERRORS("main.sam:2: error: [scene] has no key 'backgrund'. Did you mean 'background'?",
                  ":3: error: no asset is named 'dck*'. Did you mean 'duck*'?",
                  ":5: error: 'x' needs a number, not '1,5'. A comma could mean decimals",
                  ":6: error: 'y' needs a number, not '10px'. Write one number alone",
                  ":7: error: 'z' has no value", ":8: error: 'alpha' runs from 0",
                  ":9: error: 'tint' needs a colour, not '112233'. Did you mean '#112233'?",
                  ":10: error: 'visible' needs true or false",
                  ":11: error: there is no sprite 'duck.png'. Did you mean 'duck'?",
                  ":12: error: an object has no key 'widht'. Did you mean 'width'?",
                  ":13: error: 'X' is already set on line 5",
                  ":14: error: there is no section [objet b]. Did you mean [object b]?",
                  ":15: error: there is no sprite 'dcuk'. Did you mean 'duck'?",
                  ":16: error: 'b' would be carried by itself",
                  ":18: error: there is no sprite 'goose'. There is t/props/goose.psd",
                  ":19: error: 'angle' needs a number, not '3; turn'. A comment starts",
                  ":20: error: there is no object 'd'",
                  ":21: error: there is already an object 'A', at t/scenes/main.sam:4",
                  ":23: error: the sprite 'duck' has no animation 'idel'. Did you mean 'idle'?",
                  ":24: error: this line should be 'key = value'",
                  ":25: error: 'texture' cannot be 'watr'. Choose from: water clouds",
                  ":26: error: 'scale' cannot be less than 0. For a mirror image",
                  ":27: error: 'bounce' runs from 0 to 1", ":28: error: 'frame' counts from 1",
                  ":29: error: 'fontSize' runs from 1 to 512");
}

static void wrong_properties_are_all_explained(void **state) {
    (void)state;
    title_put_settings();
    title_put("scripts/duck.nog", "USE \"tools\"\nPROPERTY friend AS Duck\nPROPERTY speed = 1\n"
                                  "PROPERTY sizes = [1]\nPROPERTY crowd AS LIST OF OBJECT\n"
                                  "Print friend.x & speed & sizes[1] & Len(crowd)\n");
    title_put("scripts/tools.nog", "CONST Size = 1\n");
    title_put("scenes/main.sam",
              "[object a]\nscript = duck\nscript.friend = b\nscript.sped = 2\nspeed = 2\n"
              "script.sizes = 1,5, 2\nscript.crowd = a,, b\nscript.speed = fast\n"
              "[object b]\nscript.speed = 1\n[object c]\nscript = duk\nscript.speed = 1\n"
              "[object d]\nscript = tools\n");
    EXPECT_ERRORS(":3: error: 'script.friend' needs an object that runs the script 'duck', but 'b'",
                  ":4: error: the script 'duck' has no property 'sped'. Did you mean 'speed'?",
                  ":5: error: an object has no key 'speed'. Did you mean 'script.speed'?",
                  ":6: error: 'script.sizes' has commas with and without a space",
                  ":7: error: 'script.crowd' has a comma with nothing before it",
                  ":8: error: 'script.speed' needs a number", ":10: error: 'b' has no script",
                  ":12: error: there is no script 'duk'. Did you mean 'duck'?",
                  ":15: error: 'tools' is a library");
}

static void wrong_settings_and_includes_are_explained_once(void **state) {
    (void)state;
    title_put("title.ini", "[title]\nid = a/b\nstart = mian\nstage = 640,480\nlanguage = English\n"
                           "intro = hello\nnmae = x\n");
    title_put("scenes/main.sam", "[scene]\ninclude = a, nowhere\n");
    title_put("scenes/a.sam", "[scene]\ninclude = b\n");
    title_put("scenes/b.sam", "[scene]\ninclude = a\n[object o]\nx = y\n");
    title_put("scenes/blank.sam", " \n");
    EXPECT_ERRORS("b.sam:2: error: these includes go round in a circle: a includes b includes a",
                  "b.sam:4: error: 'x' needs a number", "blank.sam: error: the file is empty",
                  "main.sam:2: error: there is no scene 'nowhere'",
                  "title.ini:1: error: the title's 'name' is missing",
                  ":2: error: the id names the title's saved games",
                  ":3: error: there is no scene 'mian'. Did you mean 'main'?",
                  ":4: error: the stage cannot be '640,480'",
                  ":5: error: 'English' is not a language's code",
                  ":6: error: there is no movie 'hello'. Its file belongs in movies/",
                  ":7: error: a title has no key 'nmae'. Did you mean 'name'?");
}

static void an_effect_brings_its_images_and_a_cursor_is_everywhere(void **state) {
    (void)state;
    title_put_picture("interface/star.png", 8, 8);
    title_put_picture("interface/cursor.png", 8, 8);
    title_put("interface/pop.effect", "[Effect]\nImage = Star\nlife = 2 TO 1\ncolour = #F00\n");
    title_put("scenes/main.sam", "[scene]\nuses = pop\n");
    expect_scene(" animation:cursor/idle animation:star/idle effect:pop");
    Arena arena = {0};
    Effect effect;
    assert_true(effect_open(&effect, built_asset(ASSET_EFFECT, "pop", "", &arena), &(Error){0}));
    assert_true(effect.ranges[EFFECT_LIFE].low == 1 && effect.ranges[EFFECT_LIFE].high == 2);
    assert_true(effect.colour_count == 1 && effect.colours[0] == 0xFF0000);
    arena_free(&arena);
}

static void wrong_effects_and_paths_are_all_explained(void **state) {
    (void)state;
    title_put_settings();
    title_put("interface/a.effect", "[effect]\nimage = star\ncolor = #F00\nlife = 1-2\nfade = 2\n");
    title_put("interface/b.effect", "[effect]\n");
    title_put("scenes/main.sam",
              "[path hop]\n0 = 0,0, out\n0,5 = 1, 1\n1 = 1,5, 2\n2 = 1\n"
              "3 = 1, 1, fast\n0.0 = 1, 1\ncurve = true\n[path late]\n1 = 0, 0\n2 = 1, 1\n"
              "[object a]\npath = hip\n");
    EXPECT_ERRORS("a.effect:2: error: there is no sprite 'star'",
                  ":3: error: an effect has no key 'color'. Did you mean 'colour'?",
                  "A range is written like '1 to 2'", ":5: error: 'fade' must be from 0 to 1",
                  "b.effect:1: error: an effect needs a picture",
                  "main.sam:3: error: a key's time needs a number, not '0,5'. A comma",
                  ":4: error: this key has commas with and without",
                  ":5: error: a key is a time and a place", ":6: error: there is no easing 'fast'",
                  ":7: error: each key must be later",
                  ":8: error: a path has no key 'curve'. Did you mean 'curved'?",
                  ":9: error: a path needs two keys or more, and the first is at 0",
                  ":13: error: there is no path 'hip' in the scene 'main'. Did you mean 'hop'?");
}

static void an_animation_is_checked_where_the_sprite_is_certain(void **state) {
    (void)state;
    title_put_settings();
    title_put_picture("props/duck.png", 80, 80);
    title_put_picture("props/pup/wave.png", 80, 80);
    title_put("scripts/a.nog", "ON Start\nME.Play \"wave\"\nEND ON\n");
    title_put("scenes/main.sam", "[object a]\nsprite = duck\nscript = a\n");
    EXPECT_ERRORS("a.nog:2: error: the sprite 'duck' has no animation 'wave'. It has 'idle'.");
    title_put("scenes/main.sam",
              "[object a]\nsprite = duck\nscript = a\n[object b]\nsprite = pup\nscript = a\n");
    EXPECT_WARNINGS("a.nog:2: warning: the sprite 'duck' has no animation 'wave'");
    title_put("scripts/a.nog", "ON Start\nME.sprite = \"pup\"\nME.Play \"wave\"\nEND ON\n");
    assert_string_equal(title_build(NULL), "");
}

static void a_needed_asset_must_serve_the_titles_own_language(void **state) {
    (void)state;
    title_put_settings();
    title_put_picture("props/es/sign.png", 8, 8);
    title_put("scenes/main.sam", "[object a]\nsprite = sign\n");
    EXPECT_ERRORS("t/props/es/sign.png: error: this animation is only for the language 'es'");
}

static void fuzzy_empty_and_obsolete_texts_are_untranslated(void **state) {
    (void)state;
    title_put("scenes/main.sam", "[scene]\n");
    title_put("text/fr.po",
              "\xEF\xBB\xBFmsgid \"\"\r\nmsgstr \"Plural-Forms: nplurals=2; plural=n>1;\\n\"\r\n"
              "msgid \"Pond.Ask\"\nmsgstr \"\"\n\"Où \"\n\"\\\"ça\\\"\"\n"
              "#, fuzzy\rmsgid \"fuzzy\"\rmsgstr \"x\"\nmsgid \"empty\"\nmsgstr \"\"\n"
              "#~ msgid \"old\"\n#~ msgstr \"x\"\n"
              "msgctxt \"menu\"\nmsgid \"quit\"\nmsgstr \"Quitter\"\n"
              "msgid \"duck\"\nmsgid_plural \"ducks\"\nmsgstr[0] \"canard\"\n"
              "msgstr[1] \"canards\"\n");
    expect_scene("");
    Arena arena = {0};
    Catalogue texts;
    assert_true(catalogue_open(&texts, built_asset(ASSET_TEXT, "text", "fr", &arena), &(Error){0}));
    assert_int_equal(texts.count, 4);
    assert_string_equal(catalogue_find(&texts, "pond.ask"), "Où \"ça\"");
    assert_string_equal(catalogue_find(&texts, "menu|quit"), "Quitter");
    assert_string_equal(catalogue_find(&texts, "quit"), "Quitter");
    assert_string_equal(catalogue_find_plural(&texts, "duck", 0), "canard");
    assert_string_equal(catalogue_find_plural(&texts, "duck", 2), "canards");
    arena_free(&arena);
}

static void a_po_file_is_utf8_whatever_its_header_says(void **state) {
    (void)state;
    Arena arena = {0};
    title_put("scenes/main.sam", "[scene]\n");
    for (const char *const *name = (const char *[]){"ASCII", "GBK", "SHIFT_JIS", NULL}; *name;
         name++) {
        title_put("text/fr.po",
                  arena_format(&arena,
                               "msgid \"\"\nmsgstr \"Content-Type: text/plain; charset=%s\\n\"\n"
                               "msgid \"a\"\nmsgstr \"€\\\"の\\n\"\n",
                               *name));
        expect_scene("");
        Catalogue texts;
        assert_true(
            catalogue_open(&texts, built_asset(ASSET_TEXT, "text", "fr", &arena), &(Error){0}));
        assert_string_equal(catalogue_find(&texts, "a"), "€\"の\n");
    }
    arena_free(&arena);
}

static void a_broken_po_file_brings_no_errors_in_scripts(void **state) {
    (void)state;
    title_put_settings();
    title_put("scenes/main.sam", "[scene]\n");
    title_put("scripts/a.nog", "Print Text(\"a\")\n");
    title_put("text/en.po", "msgid \"a\"\nmsgstr \"x\"\n\nmsgid \"a\"\nmsgstr \"y\"\n");
    title_put("text/es.po", "\nmsgid \"a\"\nmsgid_plural \"b\"\nmsgstr[0] \"x\"\n");
    title_put("text/it.po", "msgid \"\"\nmsgstr \"Plural-Forms: nplurals=2; plural=n <> 1;\"\n");
    title_put("text/de.po", "domain \"farm\"\nmsgid \"a\"\nmsgstr \"x\"\n");
    EXPECT_ERRORS("de.po: error: a title's texts have no domains",
                  "en.po:4: error: duplicate message definition",
                  "es.po:2: error: this has 1 of the 2 plural forms",
                  "it.po:1: error: the rule in Plural-Forms cannot be read");
}

static void targets_are_measured_where_they_show(void **state) {
    (void)state;
    title_put_settings();
    title_put_picture("props/p.png", 100, 100);
    title_put_picture("backgrounds/wide.png", 1280, 480);
    title_put("scripts/s.nog", "ON Click\nPrint 1\nEND ON\n");
    title_put("scenes/main.sam",
              "[scene]\nbackground = wide\n"
              "[object fine]\nsprite = p\nscript = s\nx = 1000\ny = 100\n"
              "[object shrunk]\nsprite = p\nscript = s\nscale = 0.5\nx = 100\ny = 100\n"
              "[object rider]\nwidth = 80\nheight = 80\nparent = scenery\nx = 1020\ny = 100\n"
              "[object lost]\nsprite = p\ndraggable = true\nx = 300\ny = 900\n"
              "[object pinned]\nsprite = p\nscript = s\nparallax = 0\nx = 640\ny = 300\n"
              "[object waiting]\nsprite = p\nscript = s\nvisible = false\nx = -500\n"
              "[object scenery]\nsprite = p\nx = 10\n");
    EXPECT_WARNINGS(":8: warning: 'shrunk' is too small for a child to hit: 50 by 50",
                    ":14: warning: 'rider' overlaps 'fine' by 60 by 80",
                    ":20: warning: 'lost' lies off the stage",
                    ":25: warning: 'pinned' lies partly off the stage");
}

static void dead_ends_and_leftovers_are_warned_of(void **state) {
    (void)state;
    title_put_settings();
    title_put("scenes/main.sam", "[object a]\nscript = go\n");
    title_put("scenes/level1.sam", "[scene]\ninclude = frame\n");
    title_put("scenes/level2.sam", "[scene]\n");
    title_put("scenes/island.sam", "[scene]\ninclude = frame\n");
    title_put("scenes/frame.sam", "[object home]\nscript = home\n");
    title_put("scripts/go.nog", "Say \"number.\" & 1\nSay \"later\"\nGoScene \"level\" & 1\n");
    title_put("scripts/home.nog", "GoScene \"main\"\n");
    title_put("scripts/spare.nog", "Print 1\n");
    title_put("text/en.po", "msgid \"later\"\nmsgstr \"Later\"\n");
    title_put_sound("dialogs/en/number.1.wav");
    title_put("dialogs/en/notes.txt", "");
    title_put("dialogs/en/numbr.1.segs", "");
    title_put_sound("sounds/spare.wav");
    title_put_sound("props/stray.wav");
    EXPECT_WARNINGS("numbr.1.segs: warning: this has no effect",
                    "stray.wav: warning: this is left out",
                    "island.sam:1: warning: the scene 'island' cannot be reached",
                    "level2.sam:1: warning: the scene 'level2' cannot be left",
                    "go.nog:2: warning: the line 'later' is not recorded",
                    "spare.nog:1: warning: the script 'spare' is unused",
                    "spare.wav: warning: the sound 'spare' is unused");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(fields_take_their_types_from_the_table),
        SCRATCH_TEST(properties_take_their_types_from_the_script),
        SCRATCH_TEST(includes_nest_and_come_once_where_they_stand),
        SCRATCH_TEST(needs_are_all_that_the_scene_can_name),
        SCRATCH_TEST(wrong_values_are_all_explained),
        SCRATCH_TEST(wrong_properties_are_all_explained),
        SCRATCH_TEST(wrong_settings_and_includes_are_explained_once),
        SCRATCH_TEST(an_effect_brings_its_images_and_a_cursor_is_everywhere),
        SCRATCH_TEST(wrong_effects_and_paths_are_all_explained),
        SCRATCH_TEST(an_animation_is_checked_where_the_sprite_is_certain),
        SCRATCH_TEST(a_needed_asset_must_serve_the_titles_own_language),
        SCRATCH_TEST(fuzzy_empty_and_obsolete_texts_are_untranslated),
        SCRATCH_TEST(a_po_file_is_utf8_whatever_its_header_says),
        SCRATCH_TEST(a_broken_po_file_brings_no_errors_in_scripts),
        SCRATCH_TEST(targets_are_measured_where_they_show),
        SCRATCH_TEST(dead_ends_and_leftovers_are_warned_of),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
