// render props/thing-apple.png 112x112
#version 3.7;
#include "thing.inc"

#declare Model = union {
  #for (I, 0, 23) object { Oval(0.75 * x, <1.45, 1.95, 1.45>, Red) rotate -10 * z rotate 15 * I * y } #end
  Bar(1.3 * y, <-0.25, 2.8, 0>, 0.15, Brown) object { Oval(0.85 * x, <0.85, 0.38, 0.14>, Green) rotate 28 * z translate 2.2 * y }
}
Show(Model, 0)
