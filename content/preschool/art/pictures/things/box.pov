// render props/thing-box.png 112x112
#version 3.7;
#include "thing.inc"

#declare Model = union {
  #local Card = Mix(Honey, Brown, 0.3);
  difference { Lump(<0, 1.7, 0>, <4, 3.4, 4>, 0.1, Card) box { <-1.85, 0.2, -1.85>, <1.85, 4, 1.85> Plastic(Card * 0.6) } }
  #for (I, 0, 3)
    object { Lump(<0.75, 0, 0>, <1.5, 0.16, 3.8>, 0.07, Pale(Card, 0.2)) rotate (I = 1 ? -20 : 30) * z translate <1.95, 3.35, 0> rotate 90 * I * y }
  #end
  Lump(<0, 0.6, -2>, <0.8, 1.2, 0.08>, 0.03, Cream)
}
Show(Model, -28)
