// The grown-ups' controls. A white one is tinted by its script.
// render props/form-widget/wide.png 188x64
// render props/form-widget/tab.png 124x68
// render props/form-widget/small.png 64x64
// render props/form-widget/off.png 104x56
// render props/form-widget/on.png 104x56
// render props/form-widget/pip.png 22x30
#version 3.7;
#include "kit.inc"
SpriteCamera(<0, 0, 0>)

#macro Key(Width, Height, Pegs)
  union { Block(Width, Height, 0.9, 0.22) Studs(Pegs, 1, Height) translate -(Height / 2 + 0.1) * y Plastic(White) finish { emission 0.42 } }
#end
#macro Switch(Side, Colour)
  union {
    object { Rod(-1.3 * x, 1.3 * x, 1.2) scale <1, 1, 0.2> Plastic(Colour) }
    union {
      object { Disc(1.02, 0.5, 0.2) rotate -90 * x Plastic(White) finish { emission 0.5 } }
      #if (Side > 0) union { Rod(<-0.45, 0, 0>, <-0.12, -0.36, 0>, 0.13) Rod(<-0.12, -0.36, 0>, <0.48, 0.34, 0>, 0.13) translate -0.5 * z Plastic(Colour) } #end
      translate <1.3 * Side, 0, -0.2>
    }
    transform Upright
  }
#end

#ifdef (Is_wide) Key(9.2, 2.5, 8) #end
#ifdef (Is_tab) Key(6, 2.7, 5) #end
#ifdef (Is_small) Key(2.9, 2.5, 2) #end
#ifdef (Is_pip) Key(1, 0.9, 1) #end
#ifdef (Is_off) Switch(-1, Rgb(170, 176, 200)) #end
#ifdef (Is_on) Switch(1, Green) #end
