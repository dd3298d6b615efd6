// The houses of Numbers: each wears its number, and has that many windows.
// render props/numbers-house/one.png 160x184 Value=1
// render props/numbers-house/two.png 160x184 Value=2
// render props/numbers-house/three.png 160x184 Value=3
// render props/numbers-house/four.png 160x184 Value=4
// render props/numbers-house/five.png 160x184 Value=5
// render props/numbers-house/six.png 160x184 Value=6
#version 3.7;
#include "kit.inc"
#include "building.inc"

#declare Wall = array[6] { Yellow, Aqua, Pink, Lime, Orange, Purple };
#declare Trim = array[6] { Red, Blue, Purple, Green, Blue, Red };
#declare Columns = array[6] { 1, 2, 3, 2, 3, 3 };
#declare Across = Columns[Value - 1];
#declare Floors = ceil(Value / Across);
#declare Width = max(6, 2 * Across + 2);
#declare Rows = 3 + Floors;
#declare Top = Rows * BrickHeight;

Stand(union {
  Walls(Width, 3, Rows, Wall[Value - 1])
  Doorway(<0, 0, -1.5>, Trim[Value - 1])
  #for (N, 0, Value - 1)
    #declare OnFloor = min(Across, Value - div(N, Across) * Across);
    Window(<2.2 * (mod(N, Across) - (OnFloor - 1) / 2), 2.85 + 1.58 * div(N, Across) - 0.1 * (Floors - 1), -1.5>)
  #end
  object { Course(Width + 1, 3, Trim[Value - 1]) translate Top * y }
  object { Numeral(Value) scale <1.55, 1.45, 2> translate <0, Top + 3, -0.3> Plastic(Trim[Value - 1]) }
})
