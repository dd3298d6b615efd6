// The animals that children choose as their badges.
// render props/badge-animal/cat.png 88x88
// render props/badge-animal/bear.png 88x88
// render props/badge-animal/fox.png 88x88
// render props/badge-animal/pig.png 88x88
// render props/badge-animal/lion.png 88x88
// render props/badge-animal/mouse.png 88x88
// render props/badge-animal/cow.png 88x88
// render props/badge-animal/chick.png 88x88
// render props/badge-animal/monkey.png 88x88
// render props/badge-animal/elephant.png 88x88
// render props/badge-animal/tiger.png 88x88
// render props/badge-animal/penguin.png 88x88
#version 3.7;
#include "kit.inc"
SpriteCamera(<0, 0, 0>)

#declare Grey = Rgb(170, 176, 200);
#declare Cream = Pale(Honey, 0.7);
#declare Night = Rgb(58, 66, 110);
#macro Both(Thing) object { Thing } object { Thing scale <-1, 1, 1> } #end
#macro Head(Colour)
  union { Block(4.4, 3.7, 2.4, 0.95) Studs(2, 1, 3.7) translate <0, -1.85, 1.2> Plastic(Colour) }
  #for (Side, -1, 1, 2) object { Eye(0) scale 0.54 translate <0.98 * Side, 0.35, -0.2> } #end
  Both(Oval(<1.55, -0.65, -0.05>, <0.33, 0.22, 0.2>, Pink))
#end
#macro RoundEars(Place, Size, Colour, Lining)
  Both(union { Oval(0, <1, 1, 0.4>, Colour) Oval(-0.25 * z, <0.62, 0.62, 0.25>, Lining) scale Size translate Place + z })
#end
#macro PointedEars(Height, Colour, Lining)
  Both(union {
    object { Slab(array[3] { <-0.6, 0>, <0.6, 0>, <0, Height> }, 0.7, 0.22) Plastic(Colour) }
    object { Slab(array[3] { <-0.3, 0>, <0.3, 0>, <0, Height * 0.7> }, 0.9, 0.12) Plastic(Lining) }
    rotate -24 * z translate <1.4, 1.55, 0.9>
  })
#end
#macro Muzzle(Colour, Nose)
  Oval(<0, -0.85, 0>, <1.05, 0.75, 0.45>, Colour) Oval(<0, -0.48, -0.45>, <0.33, 0.23, 0.2>, Nose)
  Both(object { Arc(<0.3, -0.8>, 0.3, -180, -20, 0.06) translate -0.46 * z Plastic(Ink) })
#end
#macro Snout(Width, Colour) Oval(<0, -0.85, 0>, <Width, 0.68, 0.6>, Colour) Both(Oval(<0.32 * Width, -0.8, -0.52>, <0.14, 0.22, 0.1>, Mix(Ink, Red, 0.3))) #end
#macro Whiskers() #for (Hair, 0, 1) Both(object { Rod(<1.3, -0.9 - 0.2 * Hair, -0.3>, <2.6, -0.7 - 0.6 * Hair, -0.3>, 0.055) Plastic(Ink) }) #end #end
#macro Beak() Oval(<0, -0.5, -0.2>, <0.62, 0.32, 0.6>, Orange) Oval(<0, -0.85, -0.1>, <0.42, 0.28, 0.45>, Mix(Orange, Red, 0.4)) #end
#macro Mask(Colour) Both(Oval(<0.85, 0.25, 0.08>, <1.05, 1.15, 0.22>, Colour)) Oval(<0, -0.8, 0.1>, <1.7, 0.9, 0.3>, Colour) #end

union {
  #ifdef (Is_cat) Head(White) PointedEars(1.2, Grey, Pink) Muzzle(White, Pink) Whiskers() Oval(<1, 0.9, 0.2>, <1.05, 0.9, 0.3>, Grey) #end
  #ifdef (Is_bear) Head(Mix(Brown, Honey, 0.15)) RoundEars(<1.8, 1.8, 0>, 0.85, Mix(Brown, Honey, 0.15), Cream) Muzzle(Cream, Ink) #end
  #ifdef (Is_fox) Head(Mix(Orange, Red, 0.35)) PointedEars(1.45, Mix(Orange, Red, 0.35), Ink) Both(object { Oval(0, <1.45, 0.68, 0.5>, White) rotate 18 * z translate <1.2, -0.95, 0.35> }) Muzzle(White, Ink) #end
  #ifdef (Is_pig) Head(Pale(Pink, 0.4)) PointedEars(0.9, Pale(Pink, 0.4), Pink) Snout(0.9, Pink) #end
  #ifdef (Is_lion) #for (Lock, 0, 11) Oval(vrotate(<2.25, 0, 1.8>, 30 * Lock * z), <0.8, 0.8, 0.6>, Mix(Brown, Orange, 0.4)) #end Head(Mix(Yellow, Honey, 0.5)) RoundEars(<1.6, 1.75, 0>, 0.55, Honey, Brown) Muzzle(White, Brown) #end
  #ifdef (Is_mouse) Head(Grey) RoundEars(<1.85, 1.75, 0>, 1.2, Grey, Pink) Muzzle(Pale(Grey, 0.6), Pink) Whiskers() #end
  #ifdef (Is_cow) Head(White) Oval(<-1.1, 0.7, 0.15>, <1, 1.05, 0.25>, Brown) Both(Oval(<2.45, 0.8, 1>, <0.62, 0.38, 0.3>, Brown)) Both(cone { <1.3, 1.6, 1>, 0.42, <1.9, 2.8, 1>, 0.12 Plastic(Honey) }) Snout(1.55, Pale(Pink, 0.35)) #end
  #ifdef (Is_chick) Head(Yellow) Beak() #for (Tuft, -1, 1) object { Oval(y, <0.3, 0.7, 0.3>, Red) rotate 30 * Tuft * z translate <0, 1.3, 0.6> } #end Both(Oval(<2.3, -0.9, 1>, <0.55, 0.75, 0.4>, Yellow)) #end
  #ifdef (Is_monkey) Head(Brown) RoundEars(<2.3, 0.1, 0>, 0.78, Brown, Cream) Mask(Cream) object { Arc(<0, -0.45>, 0.75, -35, -145, 0.07) translate -0.22 * z Plastic(Ink) } Both(sphere { <0.16, -0.5, -0.2>, 0.09 Plastic(Ink) }) #end
  #ifdef (Is_elephant) Head(Pale(Blue, 0.5)) Both(Oval(<2.15, 0.3, 1.2>, <1, 1.7, 0.3>, Pale(Blue, 0.4))) union { Rod(-0.4 * y, -1.7 * y, 0.45) Arc(<0.65, -1.7>, 0.65, 180, 340, 0.42) translate -0.4 * z Plastic(Pale(Blue, 0.4)) } #end
  #ifdef (Is_tiger) Head(Orange) RoundEars(<1.75, 1.75, 0>, 0.7, Orange, White) Muzzle(White, Pink) #for (Stripe, -1, 1) Oval(<0.5 * Stripe, 1.35, 0.15>, <0.14, 0.5 - 0.12 * abs(Stripe), 0.25>, Ink) Both(Oval(<1.95, 0.25 + 0.42 * Stripe, 0.3>, <0.36, 0.11, 0.3>, Ink)) #end #end
  #ifdef (Is_penguin) Head(Night) Mask(White) Beak() #end
  scale 0.68 rotate <10, -6, 0> translate -0.2 * y
}
