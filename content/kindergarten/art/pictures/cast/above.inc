// For floors seen from above: ground is stretched in depth, so that a cell is square on the stage.
// Figures keep the usual camera. Needs kit.inc.
#declare Tilt = 55;
#declare Upright = transform { rotate Tilt * x }
#declare Deep = 1 / sin(radians(Tilt));
