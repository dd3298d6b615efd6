#include "common/buffer.h"
#include "common/language.h"
#include "common/title_folder.h"
#include "common/title_shares.h"
#include "tests/support/scratch.h"
#include "tests/support/titles.h"
#include "tests/support/unit.h"

#include <unistd.h>

/* `paths` has a '|' after each. `expected` has "KIND NAME" and any "@LANGUAGE" for each file but
 * the sprites, then "?PATH" for what is no asset, then "!PATH: MESSAGE" for each mistake. */
static void expect_scan(const char *paths, const char *expected) {
    Arena arena = {0};
    for (const char *at = paths; *at; at = strchr(at, '|') + 1)
        title_put(arena_copy(&arena, at, strcspn(at, "|")), "");
    TitleFolder title;
    assert_true(title_folder_scan(&title, "t", &arena, &(Error){0}));
    Buffer seen = {0};
    for (size_t i = 0; i < title.files.count; i++) {
        const TitleFile *file = &title.files.items[i];
        assert_string_equal(file->short_path, file->path + strlen("t/"));
        if (file->kind != ASSET_SPRITE)
            buffer_format(&seen, "%s %s%s%s|", asset_kind_noun(file->kind), file->name,
                          *file->language ? "@" : "", file->language);
    }
    for (size_t i = 0; i < title.others.count; i++)
        buffer_format(&seen, "?%s|", title.others.items[i]);
    for (size_t i = 0; i < title.mistakes.count; i++)
        buffer_format(&seen, "!%s: %s|", title.mistakes.items[i].path,
                      title.mistakes.items[i].message);
    assert_string_equal(buffer_text(&seen), expected);
    buffer_free(&seen);
    arena_free(&arena);
}

static void folders_give_kinds_in_any_letter_case(void **state) {
    (void)state;
    expect_scan("Scenes/Pond.SAM|SCRIPTS/lib/es/Duck.nog|Props/ZOE\xCC\x88.png|backgrounds/a.tga|"
                "sounds/farm/Big Quack.wav|dialogs/EN/pond.ask.ogg|text/pt-BR.po|music/m.mod|"
                "movies/m.mpg|interface/fonts/round.ttf|interface/arrow.tga|interface/chalk.font|"
                "interface/Chalk.tga|art/x.png|",
                "scene pond|script duck|animation arrow/idle|animation zo\xC3\xAB/idle|"
                "background a|sound big quack|line pond.ask@en|text text@pt_br|song m|movie m|"
                "font chalk|font round|?t/interface/Chalk.tga|");
}

static void litter_is_ignored_and_other_files_are_noted(void **state) {
    (void)state;
    expect_scan("props/Thumbs.db|props/.DS_Store|props/._a.png|props/a.png~|props/a.png.bak|"
                "props/a.png|props/a.psd|props/empty/Thumbs.db|",
                "animation a/idle|?t/props/a.psd|");
}

static void a_language_is_told_from_a_sprite(void **state) {
    (void)state;
    expect_scan("props/sign.png|props/es/sign.png|props/es-MX/sign.png|props/haw/sign.png|"
                "text/haw.po|props/no/idle.png|props/ox/walk.png|props/pup/wave.avi|"
                "props/pup/de/wave.avi|props/fr/pup/wave.avi|props/pup/hi/1.png|"
                "props/pup/hi/2.png|",
                "animation no/idle|animation ox/walk|animation pup/hi|animation pup/wave|"
                "animation pup/wave@de|animation pup/wave@fr|animation sign/idle|"
                "animation sign/idle@es|animation sign/idle@es_mx|animation sign/idle@haw|"
                "text text@haw|");
}

static void numbered_pictures_are_one_animation(void **state) {
    (void)state;
    expect_scan("props/a/f_0001.png|props/a/f_0002.png|props/b/walk/1.png|props/b/walk/2.png|"
                "props/c/face1.png|props/c/face2.png|props/d/take1.avi|props/d/take2.avi|",
                "animation a/idle|animation b/walk|animation c/face1|animation c/face2|"
                "animation c/idle|animation d/take1|animation d/take2|");
}

static void two_files_with_one_name_are_one_mistake(void **state) {
    (void)state;
    expect_scan("characters/duck/idle.avi|props/Duck.png|sounds/duck.wav|sounds/DUCK.ogg|",
                "animation duck/idle|sound duck|"
                "!t/props/Duck.png: this and t/characters/duck are both the sprite 'duck'. Rename "
                "or remove one|"
                "!t/sounds/duck.wav: this and t/sounds/DUCK.ogg are both the sound 'duck'. Rename "
                "or remove one|");
}

static void a_link_to_its_own_folder_ends(void **state) {
    (void)state;
    title_put("sounds/notes.txt", "");
    assert_int_equal(symlink(".", "t/sounds/again"), 0);
    Arena arena = {0};
    TitleFolder title;
    assert_true(title_folder_scan(&title, "t", &arena, &(Error){0}));
    assert_int_equal(title.mistakes.count, 1);
    assert_contains(title.mistakes.items[0].message, "too deep");
    arena_free(&arena);
}

static void the_title_of_a_file_is_found_from_anywhere(void **state) {
    (void)state;
    Arena arena = {0};
    title_put("Title.INI", "");
    title_put("scripts/lib/a.nog", "");
    assert_string_equal(title_folder_of("t/scripts/lib/a.nog", &arena), "t");
    assert_null(title_folder_of("a.nog", &arena));
    assert_int_equal(chdir("t/scripts/lib"), 0);
    assert_string_equal(title_folder_of("a.nog", &arena), "../..");
    arena_free(&arena);
}

static void language_codes_have_one_spelling(void **state) {
    (void)state;
    char code[LANGUAGE_SIZE];
    assert_true(language_fold("zh-Hant-TW", code));
    assert_string_equal(code, "zh_hant_tw");
    const char *const refused[] = {"", "e", "english", "en-", "en_a", "en/us", "é"};
    for (size_t i = 0; i < COUNT_OF(refused); i++)
        assert_false(language_fold(refused[i], code));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(folders_give_kinds_in_any_letter_case),
        SCRATCH_TEST(litter_is_ignored_and_other_files_are_noted),
        SCRATCH_TEST(a_language_is_told_from_a_sprite),
        SCRATCH_TEST(numbered_pictures_are_one_animation),
        SCRATCH_TEST(two_files_with_one_name_are_one_mistake),
        SCRATCH_TEST(a_link_to_its_own_folder_ends),
        SCRATCH_TEST(the_title_of_a_file_is_found_from_anywhere),
        cmocka_unit_test(language_codes_have_one_spelling),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
