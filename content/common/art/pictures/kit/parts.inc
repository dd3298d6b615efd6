// Coloured parts, placed by their centres, for modelling small things in few lines. Needs kit.inc.

#declare Grey = Rgb(158, 170, 192);
#declare Slate = Rgb(76, 80, 108);
#declare Cream = Pale(Honey, 0.65);
#declare Glass = Pale(Aqua, 0.5);

#macro Lump(At, Size, Radius, Colour)
  object { Block(Size.x, Size.y, Size.z, Radius) translate At - Size.y / 2 * y Plastic(Colour) }
#end

// A lump with as many studs as fit on its flat top.
#macro Studded(At, Size, Radius, Colour)
  union {
    Lump(At, Size, Radius, Colour)
    union { Studs(max(1, floor(Size.x - 2 * Radius + 0.45)), max(1, floor(Size.z - 2 * Radius + 0.45)), Size.y / 2) translate At Plastic(Colour) }
  }
#end

#macro Knob(At, Colour) object { Stud translate At Plastic(Colour) } #end
#macro Ball(At, Radius, Colour) sphere { At, Radius Plastic(Colour) } #end
#macro Bar(From, To, Radius, Colour) object { Rod(From, To, Radius) Plastic(Colour) } #end

#macro Horn(From, Wide, To, Narrow, Colour)
  union { sphere { From, Wide } cone { From, Wide, To, Narrow } sphere { To, Narrow } Plastic(Colour) }
#end

// An anticlockwise xy outline, cut from a sheet whose middle is at depth Z.
#macro Cutout(Outline, Z, Depth, Radius, Colour) object { Slab(Outline, Depth, Radius) translate Z * z Plastic(Colour) } #end

// A disc and a ring that face the child, and the same lying flat.
#macro Coin(At, Radius, Depth, Colour)
  object { Disc(Radius, Depth, min(0.15, Depth / 2.1, Radius / 2.1)) translate -Depth / 2 * y rotate -90 * x translate At Plastic(Colour) }
#end
#macro Hoop(At, Radius, Pen, Colour) torus { Radius, Pen rotate 90 * x translate At Plastic(Colour) } #end
#macro Puck(At, Radius, Height, Edge, Colour) object { Disc(Radius, Height, Edge) translate At - Height / 2 * y Plastic(Colour) } #end
#macro Rim(At, Radius, Pen, Colour) torus { Radius, Pen translate At Plastic(Colour) } #end

#macro Bow(At, Radius, From, To, Pen, Colour) object { Arc(At, Radius, From, To, Pen) translate At.z * z Plastic(Colour) } #end

// A smooth tube through Points, tapering from Wide to Narrow.
#macro Tube(Points, Wide, Narrow, Colour)
  #local Last = dimension_size(Points, 1) - 1;
  #local Path = spline { natural_spline #for (I, 0, Last) I / Last, Points[I] #end }
  #local Pieces = 10 * Last;
  union {
    #for (I, 0, Pieces)
      #local Girth = Mix(Wide, Narrow, I / Pieces);
      sphere { Path(I / Pieces), Girth }
      #if (I < Pieces) cone { Path(I / Pieces), Girth, Path((I + 1) / Pieces), Mix(Wide, Narrow, (I + 1) / Pieces) } #end
    #end
    Plastic(Colour)
  }
#end

// A part and its mirror image in x.
#macro Pair(Part) union { object { Part } object { Part scale <-1, 1, 1> } } #end

#macro Eyes(At, Apart, Size)
  union { #for (Side, -1, 1, 2) object { Eye(0) scale Size translate At + Side * Apart * x } #end }
#end

#macro Smile(At, Size) object { Bow(At + 0.7 * Size * y, Size, 215, 325, 0.075, Ink) no_shadow } #end

// Eyes, cheeks and a smile, about 3 studs across at Size 1.
#macro Face(At, Size)
  union {
    Eyes(0.3 * y, 0.75, 0.48) Smile(-0.6 * y, 0.55)
    Pair(Oval(<1.15, -0.5, 0>, <0.3, 0.2, 0.08>, Pink))
    scale Size translate At
  }
#end
