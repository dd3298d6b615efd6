// render props/thing-pear.png 112x112
#version 3.7;
#include "thing.inc"

#declare Model = union {
  blob { threshold 0.5 sphere { 0, 3, 1.6 } sphere { 2.1 * y, 1.9, 1.2 } Plastic(Mix(Lime, Yellow, 0.25)) }
  Bar(3 * y, <0.3, 4.1, 0>, 0.13, Brown) object { Oval(0.8 * x, <0.8, 0.35, 0.12>, Green) rotate 160 * z translate 3.5 * y }
  rotate -8 * z transform Upright
}
Show(Model, 0)
