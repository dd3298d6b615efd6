// Cuts a picture into interlocking pieces. Units are the picture's pixels, from its top left, with y up.

#declare PictureSize = <288, 228, 0>;
#declare Cuts = array[3] { <2, 2, 1>, <3, 2, 1>, <3, 3, 1> };

#macro FlatCamera()
  camera {
    orthographic location <image_width / 2, -image_height / 2, -500> direction z
    right image_width * x up image_height * y
  }
#end

#macro Printed(File, Smooth) pigment { image_map { png File once #if (Smooth) interpolate 3 #end } } finish { ambient 0 diffuse 0 emission 1 } #end

// Adds one side to Outline. Joint is 1 for a knob, -1 for a socket and 0 for a straight edge.
#macro CutSide(From, To, Joint)
  #declare Outline[Corners] = From;
  #declare Corners = Corners + 1;
  #if (Joint != 0)
    #local Along = vnormalize(To - From);
    #local Out = Joint * <-Along.y, Along.x, 0>;
    #for (Step, -12, 12)
      #local Far = abs(Step);
      #local Turn = radians(Far <= 8 ? 15 * Far : 120 - 30 * (Far - 8));
      // Round the head, and then back the other way round the neck.
      #local Bend = (Far <= 8 ? <10 * sin(Turn), 11 + 10 * cos(Turn)> : <12.12 - 4 * sin(Turn), 4 - 4 * cos(Turn)>);
      #declare Outline[Corners] = (From + To) / 2 + Along * Bend.x * (Step < 0 ? -1 : 1) + Out * Bend.y;
      #declare Corners = Corners + 1;
    #end
  #end
#end

// Knobs and sockets alternate like the squares of a chessboard, so neighbours always fit.
#macro CutPiece(Cut, Column, Row)
  #declare Outline = array[110];
  #declare Corners = 0;
  #local Cell = PictureSize / Cut * <1, -1, 1>;
  #local Joint = 1 - 2 * mod(Column + Row, 2);
  CutSide(Cell * <Column, Row, 0>, Cell * <Column + 1, Row, 0>, -Joint * (Row > 0))
  CutSide(Cell * <Column + 1, Row, 0>, Cell * <Column + 1, Row + 1, 0>, Joint * (Column < Cut.x - 1))
  CutSide(Cell * <Column + 1, Row + 1, 0>, Cell * <Column, Row + 1, 0>, -Joint * (Row < Cut.y - 1))
  CutSide(Cell * <Column, Row + 1, 0>, Cell * <Column, Row, 0>, Joint * (Column > 0))
#end

#macro CutLine(Pen, Colour)
  union { #for (I, 0, Corners - 1) cylinder { Outline[I], Outline[mod(I + 1, Corners)], Pen } #end Glow(Colour) }
#end

// Every piece of every cut, each with its cell's middle in the middle of a 192x160 place on the sheet.
#macro PieceSheet(File)
  FlatCamera()
  #local Print = texture { Printed(File, false) translate -y scale PictureSize + z }
  #local Place = 0;
  #for (Level, 0, 2) #local Cut = Cuts[Level]; #for (Row, 0, Cut.y - 1) #for (Column, 0, Cut.x - 1)
    CutPiece(Cut, Column, Row)
    union {
      polygon { Corners + 1 #for (I, 0, Corners) , Outline[mod(I, Corners)] #end texture { Print } }
      CutLine(0.9, Rgb(92, 60, 56))
      translate -PictureSize / Cut * <Column + 0.5, -Row - 0.5, 0> + <192 * mod(Place, 5) + 96, -160 * div(Place, 5) - 80, 0>
    }
    #local Place = Place + 1;
  #end #end #end
#end
