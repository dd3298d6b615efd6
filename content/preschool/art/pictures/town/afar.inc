// Lights a picture that is many screens wide evenly: the kit's own lights are too near. Needs kit.inc.
#macro EvenlyLit(Things)
  light_group {
    light_source { <-1900, 3300, -3200> * 2, rgb <1.0, 0.94, 0.84> area_light 2200 * x, 2200 * z, 5, 5 adaptive 0 circular orient }
    light_source { <3200, 1300, -2600> * 2, rgb <0.25, 0.29, 0.37> shadowless }
    object { Things }
    global_lights off
  }
#end
