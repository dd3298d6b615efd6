// The bus. The numbers on its board are in sum-sign.pov.
// render props/bus-inside.png 600x300
// render props/bus-side.png 484x220
// render props/bus-wheel.png 60x60
#version 3.7;
#include "kit.inc"
#include "bus.inc"
SpriteCamera(<0, 0, 0>)

#ifdef (Is_bus_inside) BusInside() #end
#ifdef (Is_bus_side) BusSide() #end
#ifdef (Is_bus_wheel) object { BusWheel() transform Upright } #end
