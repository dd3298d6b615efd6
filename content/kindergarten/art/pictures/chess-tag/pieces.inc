// The six pieces, on a base 2 studs across. Needs kit.inc and parts.inc.
// The child's team is white with round bases, and the other purple with square ones.
#macro ChessPiece(Kind, Team)
  #if (Team = 1) #local Main = White; #else #local Main = Mix(Purple, Ink, 0.25); #end
  #if (Team = 1) #local Trim = Aqua; #else #local Trim = Orange; #end
  union {
    #if (Team = 1) Puck(0.2 * y, 0.98, 0.4, 0.14, Trim) #else Lump(0.2 * y, <1.9, 0.4, 1.6>, 0.08, Trim) #end
    #switch (Kind)
      #case (1)
        cone { 0.4 * y, 0.62, 0.95 * y, 0.36 Plastic(Main) } Ball(1.45 * y, 0.68, Main) Face(<0, 1.55, -0.68>, 0.38) #break
      #case (2)
        Lump(<0.2, 1.2, 0>, <1.05, 1.7, 1>, 0.3, Main) Lump(<-0.05, 2.1, 0>, <1.35, 1.05, 1.05>, 0.36, Main)
        object { Lump(<0, 0, 0>, <1, 0.72, 0.95>, 0.3, Main) rotate 18 * z translate <-0.62, 1.8, 0> }
        Horn(<0.25, 2.5, -0.25>, 0.2, <0.32, 3, -0.25>, 0.06, Main)
        #for (N, 0, 3) Lump(<0.72 + 0.04 * N, 2.4 - 0.45 * N, 0>, <0.45, 0.42, 0.6>, 0.12, Trim) #end
        object { Eye(0) scale 0.27 translate <-0.08, 2.22, -0.54> } Ball(<-0.88, 1.85, -0.42>, 0.07, Ink)
        object { Smile(<0, 0, 0>, 0.55) scale 0.55 translate <-0.5, 1.58, -0.5> } #break
      #case (3)
        cone { 0.4 * y, 0.65, 1.2 * y, 0.36 Plastic(Main) } Puck(1.2 * y, 0.6, 0.2, 0.08, Trim)
        Horn(1.85 * y, 0.66, 2.6 * y, 0.2, Main) Ball(2.92 * y, 0.19, Trim)
        Bar(<0.08, 2.3, -0.48>, <0.3, 2.58, -0.2>, 0.06, Trim) Face(<0, 1.88, -0.68>, 0.37) #break
      #case (4)
        Puck(1.15 * y, 0.72, 1.5, 0.08, Main) Puck(2.05 * y, 0.9, 0.4, 0.08, Main)
        #for (N, 0, 5) object { Lump(<0, 2.4, -0.68>, <0.48, 0.45, 0.36>, 0.06, Trim) rotate 60 * N * y } #end
        Face(<0, 1.2, -0.75>, 0.42) #break
      #case (5)
        cone { 0.4 * y, 0.8, 1.3 * y, 0.38 Plastic(Main) } Ball(1.85 * y, 0.68, Main) Puck(2.4 * y, 0.55, 0.3, 0.08, Yellow)
        #for (N, 0, 5) union { Horn(<0, 2.45, -0.42>, 0.16, <0, 2.95, -0.68>, 0.05, Yellow) Ball(<0, 3, -0.7>, 0.13, Pink) rotate 60 * N * y } #end
        Face(<0, 1.9, -0.68>, 0.38) #break
      #case (6)
        cone { 0.4 * y, 0.85, 1.3 * y, 0.5 Plastic(Main) } Lump(1.75 * y, <1.45, 1.1, 1.25>, 0.35, Main) Puck(2.42 * y, 0.72, 0.36, 0.1, Yellow)
        Bar(2.6 * y, 3.35 * y, 0.15, Yellow) Bar(<-0.33, 3.05, 0>, <0.33, 3.05, 0>, 0.15, Yellow) Face(<0, 1.75, -0.66>, 0.42) #break
    #end
  }
#end
