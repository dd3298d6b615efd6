// render props/thing-duck.png 112x112
#version 3.7;
#include "thing.inc"
#include "duck.inc"

#declare Model = union {
  Duck(0, 0)
}
Show(Model, 0)
