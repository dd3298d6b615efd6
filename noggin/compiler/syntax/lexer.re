/* NOGGIN's tokens, then the signs that people bring from other languages and word processors.
 * The text is known to be UTF-8, and ends in its only zero byte. */
#include "noggin/compiler/syntax/lexer.h"

#include <string.h>

static bool add(Lexer *lexer, TokenKind kind) {
    lexer_add(lexer, kind);
    return true;
}

static bool instead(Lexer *lexer, TokenKind meant, const char *purpose) {
    lexer_mend(lexer, meant, "%s, write '%s' instead of '%.*s'", purpose, token_spelling(meant),
               (int)(lexer->cursor - lexer->start), lexer->start);
    return true;
}

static bool refuse(Lexer *lexer, TokenKind meant, const char *advice) {
    lexer_mend(lexer, meant, "%s", advice);
    return true;
}

/* Points at the first `length` bytes of a match that looked further. */
static bool refuse_first(Lexer *lexer, int length, TokenKind meant, const char *advice) {
    lexer->cursor = lexer->start + length;
    return refuse(lexer, meant, advice);
}

static bool foreign_comment(Lexer *lexer, const char *more) {
    lexer_mend(lexer, TOKEN_EOF, "a comment starts with ' instead of '%.*s'%s",
               (int)(lexer->cursor - lexer->start), lexer->start, more);
    lexer_skip_line(lexer);
    return true;
}

static bool block_comment(Lexer *lexer) {
    refuse(lexer, TOKEN_EOF, "start each line of a comment with ' instead of using '/*' and '*/'");
    const char *end = strstr((const char *)lexer->cursor, "*/");
    while (*lexer->cursor && (!end || lexer->cursor < (const uint8_t *)end + 2))
        lexer->line += *lexer->cursor++ == '\n';
    return true;
}

/* A closing brace is no new mistake after an opening one. */
static bool brace(Lexer *lexer, bool opens) {
    if (!opens && lexer->has_seen_brace) {
        lexer->script->unit->health[lexer->line] = LINE_BROKEN;
        return add(lexer, TOKEN_BAD);
    }
    lexer->has_seen_brace = true;
    if (token_continues_line(lexer_previous(lexer)->kind))
        return refuse(lexer, TOKEN_BAD,
                      "a list goes in square brackets instead of '{' and '}': [1, 2, 3]. A map "
                      "starts empty: DIM ages AS MAP OF NUMBER");
    return refuse(lexer, TOKEN_BAD,
                  "NOGGIN does not use '{' and '}'. A block ends with words, as in IF ... THEN "
                  "... END IF");
}

/* Two minus signs are fine in the middle of a sum. */
static bool two_minus_signs(Lexer *lexer) {
    if (lexer_previous(lexer)->kind == TOKEN_NEWLINE)
        return foreign_comment(lexer, "");
    lexer->cursor--;
    return add(lexer, TOKEN_MINUS);
}

/* At the end of a line, where Visual Basic would go on to the next. */
static bool underscore(Lexer *lexer) {
    const uint8_t *end = lexer->cursor;
    lexer->cursor = lexer->start + 1;
    if (lexer->has_underscore_name) {
        lexer_word(lexer);
        return true;
    }
    refuse(lexer, TOKEN_EOF, "a line needs no '_' to go on. End it with a comma, an operator or an "
                             "open bracket");
    lexer->cursor = end;
    lexer->line++;
    return true;
}

bool lexer_scan(Lexer *lexer) {
    const uint8_t *marker;
    lexer->start = lexer->cursor;
    /*!re2c
    re2c:api:style = free-form;
    re2c:define:YYCTYPE = uint8_t;
    re2c:define:YYCURSOR = "lexer->cursor";
    re2c:define:YYMARKER = marker;
    re2c:encoding:utf8 = 1;
    re2c:yyfill:enable = 0;

    end = [\x00];
    blank = [ \t];
    odd_space = [\u00A0\u2000-\u200B\u202F\u205F\u2060\u3000\uFEFF\u200E\u200F];
    space = blank | odd_space | [\f\v];
    line_end = blank* [\r\n\x00];
    in_line = [^\r\n\x00];
    in_string = in_line \ ["];
    digit = [0-9];
    letter = [A-Za-z_];
    number = (digit+ ("." digit+)? | "." digit+) ([eE] [+-]? digit+)?;
    curly = [\u201C\u201D\u201E\u00AB\u00BB];
    curly_single = [\u2018\u2019`\u00B4];

    end                                 { return false; }
    "\r"? "\n"                          { lexer_newline(lexer); return true; }
    space+                              { lexer_space(lexer); return true; }
    "'" in_line*                        { lexer_comment(lexer); return true; }
    letter (letter | digit)*            { lexer_word(lexer); return true; }
    number                              { lexer_number(lexer); return true; }
    ["] (in_string | ["]["])* ["]       { lexer_string(lexer); return true; }

    "("  { return add(lexer, TOKEN_OPEN_ROUND); }
    ")"  { return add(lexer, TOKEN_CLOSE_ROUND); }
    "["  { return add(lexer, TOKEN_OPEN_SQUARE); }
    "]"  { return add(lexer, TOKEN_CLOSE_SQUARE); }
    ","  { return add(lexer, TOKEN_COMMA); }
    "."  { return add(lexer, TOKEN_DOT); }
    ":"  { return add(lexer, TOKEN_COLON); }
    "^"  { return add(lexer, TOKEN_CARET); }
    "*"  { return add(lexer, TOKEN_STAR); }
    "/"  { return add(lexer, TOKEN_SLASH); }
    "\\" { return add(lexer, TOKEN_BACKSLASH); }
    "+"  { return add(lexer, TOKEN_PLUS); }
    "-"  { return add(lexer, TOKEN_MINUS); }
    "&"  { return add(lexer, TOKEN_AMPERSAND); }
    "="  { return add(lexer, TOKEN_EQUAL); }
    "<>" { return add(lexer, TOKEN_NOT_EQUAL); }
    "<"  { return add(lexer, TOKEN_LESS); }
    "<=" { return add(lexer, TOKEN_LESS_EQUAL); }
    ">"  { return add(lexer, TOKEN_GREATER); }
    ">=" { return add(lexer, TOKEN_GREATER_EQUAL); }
    "+=" { return add(lexer, TOKEN_ADD_ASSIGN); }
    "-=" { return add(lexer, TOKEN_SUBTRACT_ASSIGN); }
    "*=" { return add(lexer, TOKEN_MULTIPLY_ASSIGN); }
    "/=" { return add(lexer, TOKEN_DIVIDE_ASSIGN); }
    "&=" { return add(lexer, TOKEN_JOIN_ASSIGN); }

    "==" "="? { return instead(lexer, TOKEN_EQUAL, "to compare two values"); }
    ":="      { return instead(lexer, TOKEN_EQUAL, "to set a variable"); }
    "!=" "="? | "~=" | "><" | [\u2260]
              { return instead(lexer, TOKEN_NOT_EQUAL, "for \"is not equal to\""); }
    "=<" | [\u2264] { return instead(lexer, TOKEN_LESS_EQUAL, "for \"at most\""); }
    "=>" | [\u2265] { return instead(lexer, TOKEN_GREATER_EQUAL, "for \"at least\""); }
    "&&"      { return instead(lexer, TOKEN_AND, "to ask whether both are true"); }
    "|" "|"?  { return instead(lexer, TOKEN_OR, "to ask whether either is true"); }
    "!"       { return instead(lexer, TOKEN_NOT, "for the opposite of a test"); }
    "%"       { return instead(lexer, TOKEN_MOD, "for what is left over after dividing"); }
    "**"      { return instead(lexer, TOKEN_CARET, "for a power"); }
    ".."      { return instead(lexer, TOKEN_AMPERSAND, "to join texts"); }
    [\u00D7]  { return instead(lexer, TOKEN_STAR, "to multiply"); }
    [\u00F7]  { return instead(lexer, TOKEN_SLASH, "to divide"); }
    [\u2010-\u2015\u2212]
              { return instead(lexer, TOKEN_MINUS, "this is a word processor's dash. For minus"); }
    "++"      { return refuse(lexer, TOKEN_BAD, "to add one, write '+= 1' instead of '++'"); }
    "--" line_end
              { return refuse_first(lexer, 2, TOKEN_BAD,
                                    "to take one away, write '-= 1' instead of '--'"); }
    "--"      { return two_minus_signs(lexer); }
    "#"       { return foreign_comment(lexer, ""); }
    "//"      { return foreign_comment(lexer, lexer->line_has_token
                                                  ? ". To divide and round down, write '\\'" : ""); }
    "/*"      { return block_comment(lexer); }
    "{"       { return brace(lexer, true); }
    "}"       { return brace(lexer, false); }
    ";" blank* [\r\n\x00'/]
              { return refuse_first(lexer, 1, TOKEN_EOF,
                                    "a line needs no ';' at its end. Take it out"); }
    ";"       { return refuse(lexer, TOKEN_BAD, "NOGGIN does not use ';'. Write '&' to join "
                              "texts, or ':' between two statements"); }
    "$"       { return refuse(lexer, TOKEN_EOF, "a name cannot have '$' in it. Take it out"); }
    "?"       { return refuse(lexer, TOKEN_BAD, "NOGGIN does not use '?'. To choose between two "
                              "things, write IF ... THEN ... ELSE"); }
    "_" space* "\r"? "\n" { return underscore(lexer); }
    "_" space* end        { lexer->cursor--; return underscore(lexer); }

    ["] (in_string \ [\\])* ([\\] ["] (letter (in_string \ [\\])* [\\] ["]) (in_string \ [\\])*)+ ["]
              { return refuse(lexer, TOKEN_BAD, "to put a quote mark in a text, write it twice "
                              "instead of using '\\': \"say \"\"hi\"\"\""); }
    curly (in_string \ curly)* (curly | ["])? | ["] (in_string \ curly)* curly
              { return refuse(lexer, TOKEN_BAD, "these are a word processor's curly quotes. Write "
                              "text between straight quotes: \"like this\""); }
    curly_single (in_line \ curly_single)* curly_single?
              { return refuse(lexer, TOKEN_BAD, "this is a curly or slanted quote. Write text "
                              "between straight double quotes, \"like this\", and start a "
                              "comment with a straight '"); }
    ["] (in_string | ["]["])*
              { return refuse(lexer, TOKEN_BAD, "this string is never closed. End the text with "
                              "a \" on the same line"); }
    *         { lexer_other_character(lexer); return true; }
    */
}
