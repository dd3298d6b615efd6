// render props/thing-tree.png 112x112
#version 3.7;
#include "thing.inc"
#include "scenery.inc"

#declare Model = union {
  object { Tree(0) translate 1.2 * y } Puck(<0, 0.7, 0>, 1, 1.4, 0.15, Mix(Brown, Honey, 0.2))
}
Show(Model, -10)
