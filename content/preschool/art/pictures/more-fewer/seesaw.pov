// The seesaw, and the trays that carry each group to it.
// render props/seesaw-plank.png 448x44
// render props/seesaw-stand.png 136x144
// render props/seesaw-tray.png 204x56
#version 3.7;
#include "kit.inc"
#include "seesaw.inc"

#ifdef (Is_seesaw_plank) SpriteCamera(<0, 0, 0>) SeesawPlank(11) #end
#ifdef (Is_seesaw_stand) SpriteCamera(<0, 2.6, -1.4>) SeesawStand() SoftShadow(6.8, 5) #end
#ifdef (Is_seesaw_tray) SpriteCamera(<0, 0.5, 0>) SeesawTray(9.6, Purple) SoftShadow(10.2, 4.4) #end
