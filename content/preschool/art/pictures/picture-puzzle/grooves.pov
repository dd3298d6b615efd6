// The lines on the empty board, a frame for each cut.
// render props/puzzle-grooves.avi 288x228 3
#version 3.7;
#include "kit.inc"
#include "jigsaw.inc"
FlatCamera()

#declare Cut = Cuts[frame_number - 1];
#for (Row, 0, Cut.y - 1) #for (Column, 0, Cut.x - 1) CutPiece(Cut, Column, Row) CutLine(1.1, Rgb(186, 136, 92)) #end #end
