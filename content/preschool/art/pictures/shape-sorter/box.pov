// The jack-in-the-box: the box, its lid, its key, and each of the three who spring out of it.
// render props/sorter-box.png 440x180
// render props/sorter-lid.png 128x56
// render props/sorter-key.avi 56x72 4
// render props/sorter-jack.avi 136x208 3
#version 3.7;
#include "kit.inc"
#include "riders.inc"
#include "shapes.inc"

#ifdef (Is_sorter_box)
  SpriteCamera(<0, 3.1, 0>)
  ToyBox(19.4, 5.9)
  #for (Side, -1, 1, 2) union { Studs(6, 3, 6.5) translate 6.5 * Side * x Plastic(Red) } #end
  object { Block(5, 0.3, 3, 0.12) translate 6.24 * y Plastic(Ink) }
  object { SoftShadow(22, 8) }
#end

#ifdef (Is_sorter_lid)
  SpriteCamera(<0, 0.5, 0>)
  union { Block(5.6, 0.5, 3.6, 0.2) Studs(5, 3, 0.5) Plastic(Yellow) }
#end

#ifdef (Is_sorter_key)
  SpriteCamera(<0, 0, 0>)
  union {
    Rod(-1.2 * x, 0.4 * x, 0.24)
    #for (Side, -1, 1, 2) torus { 0.55, 0.24 rotate 90 * x translate <0.4, 0.75 * Side, 0> } #end
    rotate 180 * clock * x Plastic(Yellow) transform Upright
  }
#end

#ifdef (Is_sorter_jack)
  SpriteCamera(<0, 5.1, 0>)
  Spring(3.4, 4)
  #for (Petal, 0, 9) object { Oval(<1.45, 3.5, 0>, <0.75, 0.3, 0.55>, (mod(Petal, 2) ? White : Green)) rotate 36 * Petal * y } #end
  object { Rider(frame_number - 1, 0) rotate 8 * x scale 2.1 translate 3.7 * y }
  union {
    cone { 0, 0.95, 1.8 * y, 0.1 Plastic(Red) }
    torus { 0.92, 0.16 Plastic(White) }
    sphere { 1.85 * y, 0.32 Plastic(White) }
    rotate -10 * z translate <0.15, 7.8, 0.3>
  }
#end
