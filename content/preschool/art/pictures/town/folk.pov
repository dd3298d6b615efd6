// The townsfolk. They wave as they talk, which saves the town an animation.
// render characters/folk-postie/idle.png 92x104 Who=1
// render characters/folk-postie/walk.avi 92x104 4 Who=1
// render characters/folk-postie/talk.avi 92x104 2 Who=1
// render characters/folk-baker/idle.png 92x104 Who=2
// render characters/folk-baker/walk.avi 92x104 4 Who=2
// render characters/folk-baker/talk.avi 92x104 2 Who=2
// render characters/folk-firefighter/idle.png 92x104 Who=3
// render characters/folk-firefighter/walk.avi 92x104 4 Who=3
// render characters/folk-firefighter/talk.avi 92x104 2 Who=3
// render characters/folk-gardener/idle.png 92x104 Who=4
// render characters/folk-gardener/walk.avi 92x104 4 Who=4
// render characters/folk-gardener/talk.avi 92x104 2 Who=4
// render characters/folk-doctor/idle.png 92x104 Who=5
// render characters/folk-doctor/walk.avi 92x104 4 Who=5
// render characters/folk-doctor/talk.avi 92x104 2 Who=5
#version 3.7;
#include "kit.inc"
#include "../../../../common/art/pictures/cast/poses.inc"
#include "../../../../common/art/pictures/cast/parts.inc"
#include "folk.inc"
#ifdef (Is_talk) #declare NearArm = 0.75 + 0.2 * Mouth; #end
#switch (Who)
#case (1) Present(Postie()) #break
#case (2) Present(Baker()) #break
#case (3) Present(Firefighter()) #break
#case (4) Present(Gardener()) #break
#case (5) Present(Doctor()) #break
#end
Camera(<0, 4.3, 0>, 9.8)
