// render props/book-crayon.avi 80x88 12
#version 3.7;
#include "../studio/studio.inc"
SpriteCamera(<0, 0, 0>)

object { Crayon(Paints[Nth(12)]) translate -2 * y scale <1.35, 1.02, 1.35> rotate -14 * z transform Upright }
