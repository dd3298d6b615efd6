// render props/backdrop/f002.png 432x324
#version 3.7;
#include "../studio/studio.inc"
#include "indoors.inc"
Camera(<0, 0, 0>, 32)

plane {
  z, 40 hollow no_shadow finish { ambient 0 diffuse 0 emission 1 }
  pigment { gradient y colour_map { [0 Rgb(48, 150, 226)] [1 Rgb(150, 232, 250)] } scale 24 translate y * Air(320, 420, 40).y }
}
union {
  #for (Row, 0, 4) #for (X, -16, 16, 4) object { Plate(4, 4, Pale(Honey, 0.55)) translate Ground(320, 385) + <X + 2 * mod(Row, 2), -0.4, -4 * Row> } #end #end
}
#for (I, 0, 5)
  #declare Root = Ground(30 + 38 * I + 390 * (I > 2), 395 + 12 * mod(I, 2));
  #declare Tall = 1.2 + 0.5 * mod(I + 1, 3);
  Tube(array[5] { Root, Root + <0.5, Tall, 0>, Root + <-0.4, 2 * Tall, 0>, Root + <0.5, 3 * Tall, 0>, Root + <0, 4 * Tall, 0> }, 0.5, 0.22, Pale(Mix(Green, Lime, mod(I, 2)), 0.15))
#end
#for (Coral, 0, 1)
  union {
    #for (I, -2, 2) Tube(array[3] { <0, 0, 0>, <0.75 * I, 1.3, 0>, <0.95 * I, 3.4 - 0.5 * abs(I), 0> }, 0.4, 0.3, Pale(Paints[6 - 5 * Coral], 0.15)) #end
    scale 1 - 0.3 * Coral translate Ground(190 + 250 * Coral, 400)
  }
#end
#for (I, 0, 8) object { Hoop(Air(90 + 230 * mod(I, 3) + 14 * mod(I, 2), 40 + 24 * I, 10), 0.2 + 0.08 * mod(I, 4), 0.05, White) no_shadow } #end
object { Star(Red) scale 0.9 rotate 50 * x translate Ground(330, 440) + 0.4 * y }
