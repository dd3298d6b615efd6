// Frames a building of up to 10 by 11 studs. Needs kit.inc.
#include "fittings.inc"
SpriteCamera(<0, 3.5, 0>)
#macro Stand(Building)
  object { Building rotate -14 * y scale 0.66 }
  object { SoftShadow(7.6, 5.2) translate 0.1 * x }
#end
